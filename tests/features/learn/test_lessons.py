import pytest

from tutor.engine.decisions import Refused
from tutor.features.learn import lessons as course
from tutor.features.learn import teach_aloud
from tutor.features.learn.attempt import Attempt
from tutor.features.learn.lessons import lessons, paths, played, task_faults
from tutor.features.learn.places import lesson_after, next_place, places
from tutor.features.learn.term_words import terms_used
from tutor.formats.progress import Progress


def task(name):
    lesson, which = name.split("/")
    return next(task for task in lessons()[lesson].tasks if task.id == which)


def test_every_task_can_be_passed_and_missed_and_no_term_comes_too_soon():
    assert list(course.verify()) == []
    assert list(teach_aloud.verify()) == []


def test_the_course_is_whole():
    assert len(lessons()) >= 14
    assert len(places(*lessons().values())) >= 70
    assert {"quick", "delhi", "bahmani", "vijayanagara"} <= set(paths())
    assert all(f"{who}-decrees" in paths()[who].lessons for who in ("delhi", "bahmani", "vijayanagara"))


@pytest.mark.parametrize(
    ("name", "taps"),
    [
        ("map/vindhya", ["madhyadesh", "malwa", "2", "gondwana", "madhyadesh", "2"]),
        ("first-game/a-strong-start", ["event", "unshaded"]),  # card 13 gives 2 Influence
        ("control/paying", ["maharashtra", "gujarat"]),
        (
            "vijayanagara-decrees/two-steps",
            [
                "command_and_decree",
                "migrate",
                "maharashtra",
                "karnataka",
                "done",
                "compel",
                "gujarat",
                "place_raja",
                "place_raja",
            ],
        ),
    ],
)
def test_any_legal_solution_passes(name, taps):
    assert played(task(name), taps)[0].status == "passed"


def test_an_illegal_try_is_refused_and_changes_nothing():
    attempt = Attempt.at_task(task("control/first-rebellion"))
    with pytest.raises(Refused):
        attempt.tapped("gujarat")
    assert attempt.tapped("malwa").status == "passed"


def test_a_legal_miss_says_what_the_goal_lacks():
    attempt, _ = played(task("control/paying"), ["madhyadesh", "gujarat"])
    assert (attempt.status, attempt.lacking) == ("missed", ["The Bahmanis have 3 points, and should have 4."])
    assert attempt.undo().status == "playing"


@pytest.mark.parametrize(
    ("name", "change", "fault"),
    [
        ("control/first-rebellion", {"solution": ("gujarat",)}, "the solution is refused"),
        ("control/first-rebellion", {"wrong": ("malwa",)}, "should be refused or miss"),
        ("control/paying", {"solution": ("madhyadesh", "gujarat")}, "doesn't pass"),
        ("control/paying", {"solution": ("rally",)}, "doesn't answer"),
        ("control/paying", {"text": "word " * 60}, "the limit is 60"),
        ("control/paying", {"teaches": ("comand",)}, "Did you mean “command”"),
        ("cavalry/screen", {"dice": {"delhi": (1, 6, 6, 6)}}, "doing nothing passes"),
    ],
)
def test_a_bad_task_is_found(name, change, fault):
    assert any(fault in found for found in task_faults(task(name).model_copy(update=change)))


def test_terms_are_spotted_in_their_inflections():
    text = "Rebelling Amirs Rebelled and Controlled two Cities with a Limited Command."
    assert terms_used(text) == ["rebelling", "amir", "rebel", "control", "city", "limited-command"]


def test_continue_goes_on_from_the_latest_task_and_ignores_unknown_ids():
    assert next_place(Progress()).id == "control/first-rebellion"
    assert next_place(Progress(tasks=("goals/forts", "gone/away"))).id == "goals/influence"
    assert next_place(Progress(tasks=("timur/both-fronts",))).id == "control/first-rebellion"
    assert next_place(Progress(tasks=tuple(place.id for place in places(*lessons().values())))) is None


def test_the_next_lesson_follows_the_path():
    assert lesson_after(lessons()["cavalry"], "delhi").id == "delhi-decrees"
    assert lesson_after(lessons()["first-game"], "quick") is None
    assert lesson_after(lessons()["cavalry"], "quick").id == "influence"


def test_timurs_battle_is_fought_out_when_the_last_turn_earned_cavalry():
    task = next(task for task in lessons()["timur"].tasks if task.id == "both-fronts")
    attempt, _ = played(task, ["command_and_decree", "collect_tribute", "conscript", "delhi", "5", "done"])
    assert attempt.status == "playing"
    assert "charge_4" in attempt.game.decision.legal()
