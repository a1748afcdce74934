import json

from playwright.sync_api import expect

from tests.browser.harness import (
    assert_no_sideways_scroll,
    button,
    follow,
    map_space,
    tap,
    visit,
    wait_until_idle,
)
from tutor.board.copy_facts import facts
from tutor.kit.storage import PREFIX

DIFFERS = {"matches": False, "ours": "00000000", "note": "My copy has this otherwise. " * 4}
ALL_DIFFERS = json.dumps({"format": 1, "kind": "copy", "findings": dict.fromkeys(facts(), DIFFERS)})


def assert_fits_one_screen(page):
    assert_no_sideways_scroll(page)
    assert page.locator(".st-key-screen-standing").bounding_box()["y"] >= 0
    box = page.locator(".st-key-table-question").bounding_box()
    assert page.locator(".standing").evaluate("box => box.scrollWidth <= box.clientWidth")
    assert box["y"] + box["height"] <= page.viewport_size["height"]


def test_a_crowded_game_fits_a_phone_and_survives_a_reload_in_mid_battle(phone):
    phone.set_viewport_size({"width": 320, "height": 640})
    assert_fits_one_screen(visit(phone, "/table?example=late-game"))  # with three two-digit scores
    phone.set_viewport_size({"width": 390, "height": 720})
    for option in ("command_and_decree", "attack"):
        assert_fits_one_screen(phone)
        tap(button(phone, f"-option-{option}"))
    tap(map_space(phone, "jaunpur"))
    tap(button(phone, "-option-2"))
    expect(phone.get_by_text("Attack on Delhi in Jaunpur")).to_be_visible()
    assert_fits_one_screen(phone)
    tap(phone.get_by_role("button", name="Roll", exact=True))
    assert_fits_one_screen(phone)
    dice = phone.locator(".battle-die").all_inner_texts()
    assert len(dice) == 4 + 2

    phone.add_init_script(f"localStorage.setItem('{PREFIX}copy', {json.dumps(ALL_DIFFERS)})")
    visit(phone, "/table")
    expect(phone.locator(".battle-die")).to_have_text(dice)
    tap(button(phone, "table-undo"))
    tap(phone.get_by_role("button", name="Roll", exact=True))
    expect(phone.locator(".battle-die")).to_have_text(dice)

    # Nor do an owner's warnings push the buttons off the screen.
    tap(button(follow(phone, "/table?card=timur"), "table-skip"))
    assert phone.locator(".st-key-table-question .copy-warning").count() > 1
    assert_fits_one_screen(phone)


def test_an_impossible_copy_survives_a_reload_and_a_real_card_is_picked_on_one_screen(phone):
    visit(phone, "/table")
    tap(button(phone, "table-copy"))
    tap(map_space(phone, "bengal"))
    for _ in range(7):  # the set-up leaves 6 Amirs Available
        phone.get_by_role("button", name="Obedient Amirs: more").tap()
    expect(phone.get_by_text("There are 15 Amirs on the map")).to_be_visible()
    visit(phone, "/table")
    expect(button(phone, "table-done")).to_be_disabled()
    tap(map_space(phone, "bengal"))
    tap(phone.get_by_role("button", name="Obedient Amirs: less"))
    tap(button(phone, "table-done"))
    tap(button(phone, "table-status"))
    tap(button(phone, "table-mode"))
    expect(phone.locator(".question")).to_have_text("Which card came up?")
    assert_fits_one_screen(phone)


def double_tap(target, *, slow):
    """The second half lands before the page has answered the first, or if `slow`, after."""
    page, box = target.page, target.bounding_box()
    for waits in (slow, True):
        page.touchscreen.tap(box["x"] + 20, box["y"] + box["height"] / 2)
        if waits:
            wait_until_idle(page)
    page.evaluate("document.querySelectorAll('.tap-lid').forEach((lid) => lid.remove())")


def test_a_double_tap_answers_one_question_and_gives_one_hint(phone):
    visit(phone, "/table?example=late-game")
    # With the 350 ms stretched, the second half comes in time however slowly the next screen is drawn.
    phone.evaluate("""() => {
      const later = setTimeout;
      window.setTimeout = (call, wait, ...rest) => later(call, wait === 350 ? 600000 : wait, ...rest);
    }""")
    double_tap(button(phone, "-option-command_and_decree"), slow=True)
    expect(phone.locator(".question")).to_contain_text("Which comes first")
    for slow in (False, True):
        double_tap(button(phone, "table-hint"), slow=slow)
        expect(phone.get_by_role("button", name="Best plan")).to_be_visible()
        double_tap(button(phone, "table-hide-hint"), slow=slow)
        expect(phone.locator(".advice")).to_have_count(0)

    follow(phone, "/learn?lesson=battles&task=losses")  # It has one hint, so "Show me" comes next.
    double_tap(phone.get_by_role("button", name="Hint"), slow=True)
    expect(phone.get_by_role("button", name="Show me")).to_be_visible()
    expect(phone.get_by_text("One way:")).to_have_count(0)


def test_a_double_tap_two_tabs_and_full_storage_lose_nothing_silently(phone):
    visit(phone, "/table?example=late-game")
    other = visit(phone.context.new_page(), "/table")
    button(phone, "-option-pass").evaluate("button => { button.click(); button.click(); }")
    expect(phone.locator(".question")).to_contain_text("Vijayanagara")

    tap(button(other, "-option-limited"))
    expect(other.get_by_text("Another tab has changed your saved game")).to_be_visible()
    tap(other.get_by_role("button", name="Use the other tab's"))
    expect(other.locator(".question")).to_contain_text("Vijayanagara")

    other.evaluate(
        "() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }; }"
    )
    tap(button(other, "-option-pass"))
    expect(other.get_by_text("storage is full")).to_be_visible()
    tap(button(other, "table-status"))
    tap(button(other, "table-game"))
    with other.expect_download() as download:
        button(other, "table-download").tap()
    assert download.value.path().read_text().count('"answers":["pass"]') == 2
