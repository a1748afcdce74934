"""Take over the guided game against the computer, lose the page and the server, and play to the end."""

from playwright.sync_api import expect

from tests.browser.harness import assert_no_sideways_scroll, button, map_space, tap, visit, wait_until_idle

MOST_TAPS = 250  # far more than the longest stand against Timur needs
# A Sultan who only waits for Timur. The cards and dice are random, so any question may come.
IDLE_ANSWERS = (
    ".st-key-table-skip button",
    '[class*="-option-pass"] button',
    '[class*="-option-done"] button',
    '[class*="st-key-table-"][class*="-go"] button',
    '[class*="-option-"] button',
    "[data-space].offered",
)


def test_taking_over_the_guided_game(page, server):
    visit(page, "/guided-game?step=chittor")
    page.get_by_text("What is on the map").scroll_into_view_if_needed()
    tap(page.get_by_role("button", name="Next", exact=True))
    expect(page.locator(".bar-title")).to_be_in_viewport()
    expect(page.get_by_role("heading", name="What would you do?")).to_be_in_viewport()
    assert_no_sideways_scroll(page)
    tap(page.get_by_role("button", name="Take over from here"))
    tap(page.get_by_role("link", name="Play Delhi"))

    tap(button(page, "-option-limited"))
    tap(button(page, "-option-conscript"))
    tap(map_space(page, "delhi"))
    question = page.locator(".question").inner_text()
    assert "Troops" in question
    expect(visit(page, page.url).locator(".question")).to_have_text(question)

    # Neither tab is reloaded after the restart, and the first tap on each must count.
    other = visit(page.context.new_page(), "/aids")
    server.stop()
    for tab in (page, other):
        expect(tab.get_by_test_id("stApp")).not_to_have_attribute("data-test-connection-state", "CONNECTED")
    server.start()
    for tab in (page, other):
        wait_until_idle(tab, 500)
    tap(other.get_by_role("radio", name="Mongols"))
    expect(other.locator(".aid.mongols")).to_be_visible()
    other.close()
    expect(page.locator(".question")).to_have_text(question)
    tap(button(page, "-option-5"))
    if (skip := page.locator(".st-key-table-skip button")).count():
        tap(skip)
    expect(page.locator(".st-key-table-news")).to_contain_text("5 Troops")

    result = page.locator("h2.result")
    anything = page.locator(", ".join(IDLE_ANSWERS)).or_(result)
    for _ in range(MOST_TAPS):
        expect(anything.first).to_be_visible()
        if result.count():
            break
        tap(next(found.first for found in map(page.locator, IDLE_ANSWERS) if found.count()))
    expect(page.get_by_text("The game is over")).to_be_visible()
    assert_no_sideways_scroll(page)
