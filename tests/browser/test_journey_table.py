"""Copy a mid-game position to the Table, ask “Can I…?”, and get Timur's odds for it."""

from playwright.sync_api import expect

from tests.browser.harness import assert_no_sideways_scroll, button, map_space, tap, visit

# From the set-up: the Bahmanis gather in Gujarat, and the Mongols are on the frontier.
ADDED = {"gujarat": ("Obedient Amirs", 2), "mountain_passes": ("Invaders", 4)}


def test_a_copied_position_answers_can_i_and_gives_timurs_odds(page):
    tap(visit(page, "/").get_by_role("link", name="Play at the Table"))
    tap(button(page, "table-copy"))
    for space, (piece, count) in ADDED.items():
        tap(map_space(page, space))
        for _ in range(count):
            tap(page.get_by_role("button", name=f"{piece}: more"))
    tap(page.get_by_role("button", name="Tughlaq"))
    assert_no_sideways_scroll(page)
    tap(button(page, "table-done"))
    assert "1 Troop, 3 Obedient Amirs" in map_space(page, "gujarat").get_attribute("aria-label")

    tap(page.get_by_role("link", name="Can I…?"))
    tap(page.get_by_role("radio", name="Bahmani"))
    tap(page.get_by_role("radio", name="Rebel"))
    tap(map_space(page, "gujarat"))
    expect(page.locator(".verdict")).to_have_text("Yes.")
    expect(page.locator(".verdict")).to_be_in_viewport()
    tap(map_space(page, "madhyadesh"))  # 2 Amirs to 2 Troops is no majority
    expect(page.locator(".verdict")).to_have_text("No.")
    assert_no_sideways_scroll(page)

    tap(button(page, "st-key-bar-menu"))
    tap(page.get_by_test_id("stPopoverBody").get_by_role("link", name="Table"))
    tap(page.get_by_role("link", name="Timur's odds"))
    expect(page.get_by_text("From the Table's position.")).to_be_visible()
    expect(page.locator(".answer")).to_contain_text("points for Delhi, on average")
    expect(page.locator(".st-key-row-mongols-0").get_by_role("radio", name="4", exact=True)).to_be_checked()
    expect(page.get_by_text("Invaders, still to come")).to_be_in_viewport()
    before = page.locator(".answer").inner_text()
    tap(page.get_by_text("Add the first Timurid card's 4 Invaders"))  # half of the 8 Available
    expect(page.locator(".answer")).not_to_have_text(before, use_inner_text=True)
    assert_no_sideways_scroll(page)
