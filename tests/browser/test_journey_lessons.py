"""The first two lessons, with a wrong try and a hint; close the tab; come back and continue."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import assert_no_sideways_scroll, map_space, tap, visit
from tutor.features.learn.lessons import lessons, played
from tutor.vijayanagara.board import SPACES


def solve(page, task):
    for name, label in zip(task.solution, played(task, task.solution)[1], strict=True):
        tap(map_space(page, name) if name in SPACES else page.get_by_role("button", name=label, exact=True))
    assert_no_sideways_scroll(page)
    tap(
        page.get_by_role("button", name="Next task").or_(page.get_by_role("button", name="Finish the lesson"))
    )


@pytest.mark.parametrize("device", ["phone", "laptop"])
def test_two_lessons_then_continue(device, request):
    page = visit(request.getfixturevalue(device), "/learn")
    tap(page.get_by_role("link", name="Start"))
    tap(map_space(page, "gujarat"))
    expect(page.get_by_text("You can't Rebel in Gujarat: you have 1 piece there")).to_be_visible()
    tap(page.get_by_role("button", name="Hint"))
    expect(page.get_by_text("Count the pieces in each")).to_be_visible()
    for name in ("control", "goals"):
        for task in lessons()[name].tasks:
            solve(page, task)
        if name == "control":
            tap(page.get_by_role("button", name="Next lesson"))

    again = page.context.new_page()
    page.close()
    visit(again, "/")
    tap(again.get_by_role("link", name="Continue"))
    expect(again.get_by_text("March 3 Troops into Malwa.")).to_be_visible()


def test_two_tabs_keep_each_others_progress(phone):
    first = visit(phone, "/learn?lesson=control")
    second = visit(phone.context.new_page(), "/learn?lesson=goals")
    tap(map_space(first, "malwa"))
    tap(map_space(second, "gujarat"))
    expect(visit(first, "/learn").get_by_text("2 of 41 tasks done")).to_be_visible()
