"""Take over the guided game against the computer, lose the page and the server, and play to the end."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import assert_no_sideways_scroll, map_space, tap, visit

MOST_TAPS = 60
# A Sultan who only waits for Timur. The cards and dice are random, so any question may come.
IDLE_ANSWERS = (
    '[class*="-option-pass"] button',
    '[class*="-option-done"] button',
    '[class*="st-key-table-"][class*="-go"] button',
    '[class*="-option-"] button',
    "[data-space].offered",
)


def option(page, name):
    return page.locator(f'[class*="-option-{name}"] button').first


@pytest.mark.parametrize("laptop", [False, True], ids=["phone", "laptop"])
def test_taking_over_the_guided_game(new_page, server, laptop):
    page = visit(new_page(laptop=laptop), "/guided-game?step=chittor")
    page.get_by_text("What the pieces are").scroll_into_view_if_needed()
    tap(page.get_by_role("button", name="Next", exact=True))
    expect(page.locator(".bar-title")).to_be_in_viewport()
    expect(page.get_by_role("heading", name="What would you do?")).to_be_in_viewport()
    assert_no_sideways_scroll(page)
    tap(page.get_by_role("button", name="Take over from here"))
    tap(page.get_by_role("link", name="Play Delhi"))

    tap(option(page, "limited"))
    tap(option(page, "conscript"))
    tap(map_space(page, "delhi"))
    question = page.locator(".question").inner_text()
    assert "Troops" in question
    expect(visit(page, page.url).locator(".question")).to_have_text(question)
    server.restart()
    expect(visit(page, page.url).locator(".question")).to_have_text(question)
    tap(option(page, "5"))

    result = page.locator("h2.result")
    anything = page.locator(", ".join(IDLE_ANSWERS)).or_(result)
    for _ in range(MOST_TAPS):
        expect(anything.first).to_be_visible(timeout=30_000)
        if result.count():
            break
        tap(next(found.first for found in map(page.locator, IDLE_ANSWERS) if found.count()))
    expect(page.get_by_text("The game is over")).to_be_visible()
    assert_no_sideways_scroll(page)
