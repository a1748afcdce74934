import json
from urllib.parse import parse_qsl

import pytest

from tests.app import memory_of, open_app, page_text, stored_text
from tutor.features.learn.drills import DRILLS, question
from tutor.features.learn.lessons import lessons, tasks
from tutor.features.learn.places import places
from tutor.formats.memory import write_inputs
from tutor.formats.progress import Progress, write_progress
from tutor.vijayanagara.special_cards import face_up
from tutor.wording.cards import card_text

EMPTY = {"progress": None}


def press(app, label):
    next(button for button in app.button if label in button.label).click().run()
    assert not app.exception


def passed(app):
    return json.loads(stored_text(app, "progress"))["tasks"]


def test_hints_come_one_at_a_time_and_then_show_me():
    app = open_app("/learn", {"lesson": "control", "task": "first-rebellion"}, storage=EMPTY)
    for number in range(1, len(tasks()["control/first-rebellion"].hints) + 1):
        assert f"Hint {number}:" not in page_text(app)
        assert "Show me" not in [button.label for button in app.button]
        press(app, "Hint")
        assert f"Hint {number}:" in page_text(app)
    press(app, "Show me")
    assert "One way: Malwa" in page_text(app)


@pytest.mark.parametrize("lesson", lessons())
def test_show_me_passes_each_lessons_last_task(lesson):
    task = lessons()[lesson].tasks[-1]
    all_hints_seen = {"inputs:/learn:unfinished": write_inputs({task.progress_id: str(len(task.hints))})}
    app = open_app("/learn", {"lesson": lesson, "task": task.id}, storage=all_hints_seen)
    press(app, "Show me")
    assert passed(app) == [f"{lesson}/{task.id}"]
    assert json.loads(stored_text(app, "progress"))["shown"] == passed(app)
    press(app, "Finish the lesson")
    assert "Remember" in page_text(app)


def test_a_tap_counts_before_the_browser_has_answered():
    app = open_app("/learn", {"lesson": "turns", "task": "command-and-decree"}, loaded=False)
    press(app, "Command and Decree")
    assert any("Rally" in button.label for button in app.button)


def test_an_illegal_try_gets_the_reason_and_a_miss_the_rule():
    app = open_app("/learn", {"lesson": "cavalry", "task": "screen"}, storage=EMPTY)
    press(app, "Screen their 1")
    assert "You can't Screen a 1" in page_text(app)
    press(app, "Screen their 5")
    assert "only if the die that it takes was a hit" in page_text(app)
    assert stored_text(app, "progress") is None
    press(app, "Try again")
    press(app, "Screen their 2")
    assert passed(app) == ["cavalry/screen"]


def test_a_shown_task_is_marked_apart_until_it_is_solved_in_either_of_its_lessons():
    app = open_app("/learn", {"lesson": "turns", "task": "pass"}, storage=EMPTY)
    press(app, "Hint")
    press(app, "Show me")
    assert "1 of 38 tasks done, 1 of them by “Show me”" in page_text(
        open_app("/learn", storage=memory_of(app))
    )
    app = open_app("/learn", {"lesson": "the-card", "task": "pass"}, storage=memory_of(app))
    press(app, "Pass")
    assert "1 of 38 tasks done." in page_text(open_app("/learn", storage=memory_of(app)))


def test_drills_wait_for_a_lesson_unless_everything_is_wanted():
    app = open_app("/learn", {"view": "drills"}, storage=EMPTY)
    assert "nothing to ask yet" in page_text(app)
    press(app, "Ask me about everything")
    assert any(button.key.startswith("drill-") for button in app.button if button.key)


@pytest.mark.parametrize("kind", DRILLS)
def test_a_wrong_drill_answer_is_explained_and_counted(kind):
    asked = question(kind, 5)
    app = open_app("/learn", {"view": "drills", "drill": kind, "seed": "5"}, storage=EMPTY)
    wrong = next(choice for choice in asked.choices if choice != asked.answer)
    app.button(key=f"drill-{kind}-5-{wrong}").click().run()
    assert asked.why[0].text in page_text(app)
    assert json.loads(stored_text(app, "progress"))["drills"][kind]["wrong"] == 1
    assert json.loads(stored_text(app, "progress"))["answered"] == [f"{kind}/5"]


def test_only_the_first_answer_to_a_drill_counts():
    asked, missed = question("hits", 5), write_progress(Progress().drilled("hits", 5, right=False))
    app = open_app("/learn", {"view": "drills", "drill": "hits", "seed": "5"}, storage={"progress": missed})
    app.button(key=f"drill-hits-5-{asked.answer}").click().run()
    assert asked.why[0].text in page_text(app) and "only the first answer counts" in page_text(app)
    assert stored_text(app, "progress") == missed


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
    assert "1 of 38 tasks done" in page_text(app)
    press(app, "Yes, forget it all")
    assert stored_text(app, "progress") is None


def test_the_script_steps_through():
    app = open_app("/learn", {"view": "teach"}, storage=EMPTY)
    press(app, "Next")
    assert "How each of us scores" in page_text(app)


@pytest.mark.parametrize(
    "place", [p for p in places(*lessons().values()) if p.task.position.turn.card][::4], ids=lambda p: p.id
)
def test_a_task_on_a_card_shows_the_card(place):
    app = open_app("/learn", {"lesson": place.lesson.id, "task": place.task.id}, storage=EMPTY)
    assert card_text(face_up(place.task.position.turn)).title in page_text(app)


def test_the_last_task_cannot_be_passed_by_its_event():
    app = open_app("/learn", {"lesson": "first-game", "task": "a-strong-start"}, storage=EMPTY)
    press(app, "**Event")
    assert "This task is about the other kinds of turn" in page_text(app)
    assert stored_text(app, "progress") is None


def test_a_turn_with_no_action_on_offer_says_so():
    app = open_app("/learn", {"lesson": "turns", "task": "pass"}, storage=EMPTY)
    press(app, "Command and Decree")
    assert "this task leaves out the actions" in page_text(app)


def test_an_unfinished_task_is_remembered_and_continue_names_its_lesson():
    done = {"progress": '{"format": 1, "kind": "progress", "tasks": ["control/paying"]}'}
    app = open_app("/learn", {"lesson": "turns", "task": "command-and-decree"}, storage=done)
    press(app, "Hint")
    press(app, "Command and Decree")
    links = [link.proto for link in open_app("/learn", storage=memory_of(app)).get("page_link")]
    onward = next(link for link in links if "Continue" in link.label)
    assert onward.query_string == "lesson=first-turn&task=command-and-decree"
    back = open_app("/learn", dict(parse_qsl(onward.query_string)), storage=memory_of(app))
    assert "Hint 1" in page_text(back) and any("Rally" in button.label for button in back.button)


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("lesson=timur&task=last-stand&switches=four_dice_in_delhi", "always with 4 dice"),
        ("lesson=timur&task=last-stand&switches=final_plunder", "Each round in Delhi costs Resources"),
        ("lesson=timur&task=both-fronts&switches=four_dice_in_delhi", "1, 5, 6 and 6"),
        ("lesson=battles&task=losses&switches=units_only_losses", "a defender's"),
    ],
)
def test_a_tasks_words_follow_the_switches(link, words):
    assert words in page_text(open_app("/learn", dict(parse_qsl(link))))
    assert words not in page_text(open_app("/learn", dict(parse_qsl(link)[:2])))
