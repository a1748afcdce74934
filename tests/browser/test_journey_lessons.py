"""The opening and eight tasks, with a wrong try and a hint; close the tab; come back and continue."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import assert_no_sideways_scroll, button, follow, map_space, tap, visit
from tutor.features.learn.lessons import lessons_on
from tutor.vijayanagara.board import SPACES


def solve(page, task):
    for name in task.solution:
        tap(map_space(page, name) if name in SPACES else button(page, f"-option-{name}"))
    assert_no_sideways_scroll(page)
    tap(
        page.get_by_role("button", name="Next task").or_(page.get_by_role("button", name="Finish the lesson"))
    )


@pytest.mark.parametrize("device", ["phone", "laptop"])
def test_two_lessons_then_continue(device, request):
    page = visit(request.getfixturevalue(device), "/learn")
    tap(page.get_by_role("link", name="Start"))
    expect(page.get_by_text("Timur is coming")).to_be_visible()
    tap(page.get_by_role("link", name="Your first turn"))
    tap(map_space(page, "gujarat"))
    expect(page.get_by_text("You can't Rebel in Gujarat: you have 1 piece there")).to_be_visible()
    tap(page.get_by_role("button", name="Hint"))
    expect(page.get_by_text("Compare the two counters")).to_be_visible()
    first, second, *_ = lessons_on("quick")
    for task in first.tasks:
        solve(page, task)
    tap(page.get_by_role("button", name="Next lesson"))
    for task in second.tasks[:3]:
        solve(page, task)

    again = page.context.new_page()
    page.close()
    visit(again, "/")
    tap(again.get_by_role("link", name="Continue"))
    expect(again.get_by_text("Take Control of a Province with one Migrate.")).to_be_visible()


def test_the_longest_open_cards_leave_every_button_on_a_short_phone(phone):
    phone.set_viewport_size({"width": 390, "height": 720})
    visit(phone, "/learn?lesson=dynasty&task=by-event")
    expect(button(phone, "-option-pass")).to_be_in_viewport(ratio=1)
    follow(phone, "/learn?lesson=events&task=pick-the-province")
    expect(button(phone, "-option-pass")).to_be_in_viewport(ratio=1)


def test_two_tabs_keep_each_others_progress(phone):
    first = visit(phone, "/learn?lesson=control")
    second = visit(phone.context.new_page(), "/learn?lesson=goals&task=tribute")
    tap(map_space(first, "malwa"))
    tap(map_space(second, "malwa"))
    expect(visit(first, "/learn").get_by_text("2 of 38 tasks done")).to_be_visible()
