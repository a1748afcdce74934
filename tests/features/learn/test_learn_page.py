import json

import pytest

from tests.app import open_app, page_text, stored_text
from tutor.features.learn.drills import DRILLS, question
from tutor.features.learn.lessons import lessons

EMPTY = {"progress": None}


def press(app, label):
    next(button for button in app.button if label in button.label).click().run()
    assert not app.exception


def passed(app):
    return json.loads(stored_text(app, "progress"))["tasks"]


@pytest.mark.parametrize("lesson", lessons())
def test_show_me_passes_each_lessons_last_task(lesson):
    task = lessons()[lesson].tasks[-1]
    app = open_app("/learn", {"lesson": lesson, "task": task.id}, storage=EMPTY)
    assert task.hints[0] not in page_text(app)
    for _ in task.hints:
        press(app, "Hint")
    press(app, "Show me")
    assert passed(app) == [f"{lesson}/{task.id}"]
    press(app, "Finish the lesson")
    assert "Remember" in page_text(app)


def test_an_illegal_try_gets_the_reason_and_a_miss_what_is_lacking():
    app = open_app("/learn", {"lesson": "cavalry", "task": "screen"}, storage=EMPTY)
    press(app, "Screen their 1")
    assert "You can't Screen a 1" in page_text(app)
    press(app, "Screen their 5")
    assert "Karnataka is Uncontrolled, and it should be Controlled by Vijayanagara" in page_text(app)
    assert stored_text(app, "progress") is None
    press(app, "Try again")
    press(app, "Screen their 2")
    assert passed(app) == ["cavalry/screen"]


@pytest.mark.parametrize("kind", DRILLS)
def test_a_wrong_drill_answer_is_explained_and_counted(kind):
    asked = question(kind, 5)
    app = open_app("/learn", {"view": "drills", "drill": kind, "seed": "5"}, storage=EMPTY)
    wrong = next(choice for choice in asked.choices if choice != asked.answer)
    app.button(key=f"drill-{kind}-5-{wrong}").click().run()
    assert asked.why[0].text in page_text(app)
    assert json.loads(stored_text(app, "progress"))["drills"][kind]["wrong"] == 1


@pytest.mark.parametrize("text", ['{"format": 9, "kind": "progress"}', '{"format": 1, "kind": "prog'])
def test_unreadable_progress_is_left_untouched(text):
    app = open_app("/learn", {"lesson": "turns", "task": "pass"}, storage={"progress": text})
    press(app, "Pass")
    assert "left as it is" in page_text(app)
    assert stored_text(app, "progress") == text


def test_reset_forgets_and_a_bad_link_is_named():
    saved = {"progress": '{"format": 1, "kind": "progress", "tasks": ["control/paying"]}'}
    app = open_app("/learn", {"lesson": "contrl"}, storage=saved)
    assert "Did you mean “control”" in page_text(app)
    assert "1 of 41 tasks done" in page_text(app)
    press(app, "Yes, forget it all")
    assert stored_text(app, "progress") is None


def test_the_script_steps_through():
    app = open_app("/learn", {"view": "teach"}, storage=EMPTY)
    press(app, "Next")
    assert "How each of us scores" in page_text(app)


def test_choosing_the_event_shows_its_text():
    app = open_app("/learn", {"lesson": "turns", "task": "command-and-decree"}, storage=EMPTY)
    assert "Golconda Diamond Mines" not in page_text(app)
    press(app, "Event")
    assert "Golconda Diamond Mines" in page_text(app)


def test_a_turn_with_no_action_on_offer_says_so():
    app = open_app("/learn", {"lesson": "turns", "task": "pass"}, storage=EMPTY)
    press(app, "Command and Decree")
    assert "this task leaves out the actions" in page_text(app)
