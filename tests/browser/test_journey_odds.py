"""From the home page to the odds of a supported attack on a Fort, then the dice and the advice."""

from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.harness import (
    assert_no_sideways_scroll,
    button,
    follow,
    inputs,
    tap,
    visit,
    wait_until_idle,
)

# As unlike the sample as such a battle can be.
BATTLE = [
    ("row-attacker", "Vijayanagara"),
    ("row-attackers", "3"),
    ("row-support", "1"),
    ("row-attacker_cavalry", "2"),
    ("row-defenders", "2"),
    ("row-defender_cavalry", "0"),
    ("row-bystanders", "1"),
    ("row-goal", "Wipe out"),
]


def option(page, key, name):
    return page.locator(f".st-key-{key}").get_by_role("radio", name=name, exact=True)


def test_a_supported_attack_on_a_fort(page):
    visit(page, "/")
    tap(page.get_by_role("link", name="Work out odds"))
    answer = page.locator(".answer")
    for key, name in BATTLE:
        tap(option(page, key, name))
        expect(answer).to_be_in_viewport(ratio=1)
    assert inputs(page)["taps"] <= 10
    assert inputs(page)["keys"] == 0
    # Three dice must all hit on 4, with two steps of Charge: (4³ + 3·2·4² + 3·4) / 6³.
    expect(answer).to_contain_text("80% Vijayanagara: chance to remove every defending piece")
    expect(page.get_by_text("Most often Bahmani loses 3 (80%)").first).to_be_attached()  # the charts followed
    assert_no_sideways_scroll(page)

    tap(option(page, "odds-view", "Dice"))
    for die, face in zip(["0-0", "0-1", "0-2", "1-0", "1-1"], "25316", strict=True):
        tap(option(page, f"row-roll-{die}", face))
    advice = "Vijayanagara: Charge the 5 to a 4; keep the other token."
    expect(answer).to_contain_text(advice)
    expect(answer).to_be_in_viewport(ratio=1)
    assert_no_sideways_scroll(page)
    expect(visit(page, page.url).locator(".answer")).to_contain_text(advice)


def test_quick_taps_all_count_in_a_battle_and_in_the_deck(phone):
    visit(phone, "/odds")
    for key, name in [
        ("row-attackers", "2"),
        ("row-defenders", "1"),
        ("row-attackers", "5"),
        ("row-support", "0"),
    ]:
        option(phone, key, name).tap()
    tap(option(phone, "row-attackers", "6"))
    tap(option(phone, "row-attackers", "9"))
    assert "attackers=9&defenders=1&defender_structure=1" in phone.url
    expect(option(phone, "row-defenders", "1")).to_be_checked()

    follow(phone, "/cards?view=deck")  # its buttons must also stay put
    taps = ["event", *["invasion_bahmani"] * 2, "event", "skip", "event", "undo", "undo", "event"]
    places = {name: button(phone, f"deck-{name}").bounding_box() for name in taps}
    for name in taps:
        phone.touchscreen.tap(places[name]["x"] + 20, places[name]["y"] + 20)
    expect(phone.locator(".st-key-deck-where")).to_contain_text("Quarter 1, with 5 cards seen")
    wait_until_idle(phone)
    assert "seen=event,invasion_bahmani,invasion_bahmani,event,event" in unquote(phone.url)
    assert {name: button(phone, f"deck-{name}").bounding_box() for name in taps} == places
