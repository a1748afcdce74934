"""The score pad and the check of one's own copy, on a phone."""

from playwright.sync_api import expect

from tests.browser.harness import assert_no_sideways_scroll, button, follow, inputs, map_space, tap, visit


def test_a_mid_game_score_takes_a_tap_for_each_thing_that_changed(phone):
    visit(phone, "/score")
    for owner, provinces in {
        None: ("gujarat", "madhyadesh", "maharashtra"),
        "Vijayanagara": ("karnataka", "tamilakam"),
        "Neither": ("andhra",),
    }.items():
        if owner:
            tap(phone.locator(".st-key-score-owner button", has_text=owner))
        for province in provinces:
            tap(map_space(phone, province))
    rows = {
        "bahmani-structures": 2,
        "bahmani-influence": 1,
        "vijayanagara-structures": 2,
        "vijayanagara-influence": 2,
    }
    for row, number in rows.items():
        tap(phone.locator(f".st-key-{row} button").nth(number))
    expect(phone.locator(".totals b")).to_have_text(["9", "8", "7"])
    expect(phone.locator(".totals")).to_be_in_viewport()
    assert inputs(phone)["taps"] == 12
    assert_no_sideways_scroll(phone)


def test_a_note_is_kept_without_pressing_enter_and_shows_on_the_card(phone):
    visit(phone, "/sources?view=check&fact=16")
    tap(button(phone, "differs-16"))
    phone.get_by_label("What does your copy say?").fill("Two Amirs")
    tap(button(phone, "noted-16"))
    tap(button(phone, "matches-17"))
    expect(visit(phone, "/cards?card=16").locator(".face .copy-warning")).to_contain_text("“Two Amirs”")
    expect(follow(phone, "/cards?card=17").locator(".face .chip")).to_contain_text(
        "Checked against your copy"
    )


def test_the_odds_point_to_a_warning_only_while_they_rest_on_what_differs(phone):
    def pointer():
        return phone.locator(".answer").evaluate("card => getComputedStyle(card, '::after').content")

    visit(phone, "/sources?view=check&fact=mongol_dice")
    tap(button(phone, "differs-mongol_dice"))
    follow(phone, "/odds?attacker=mongols&defender=delhi")
    expect(phone.locator(".basis .copy-warning")).to_have_count(1)
    assert "Your copy differs" in pointer()
    tap(phone.locator(".st-key-row-attacker button", has_text="Bahmani"))
    expect(phone.locator(".basis .copy-warning")).to_have_count(0)
    assert pointer() == "none"


def test_the_report_is_copied_and_an_aid_is_printed(phone):
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(phone, "/sources?view=check&fact=16")
    tap(button(phone, "differs-16"))
    follow(phone, "/sources?view=check&fact=result").get_by_role("button", name="Copy the report").tap()
    expect(phone.get_by_role("button", name="Copied")).to_be_visible()
    assert "\n- 16 DIFFERS: no note\n" in phone.evaluate("navigator.clipboard.readText()")
    follow(phone, "/aids").evaluate("() => { window.print = () => (document.title = 'Printed'); }")
    phone.get_by_role("button", name="Print", exact=True).tap()
    expect(phone).to_have_title("Printed")
