import pytest

from tutor.engine.decisions import Refused
from tutor.errors import BadInput
from tutor.features.learn import checks, teach_aloud
from tutor.features.learn.attempt import Attempt
from tutor.features.learn.lessons import every_lesson, lessons, lessons_on, paths, tasks
from tutor.features.learn.pace import length_of
from tutor.features.learn.places import coaching_due, last_left, lesson_after, next_place, places
from tutor.features.learn.task_checks import task_faults
from tutor.features.learn.term_words import terms_used
from tutor.formats.progress import Progress


def played(name, taps):
    return Attempt.at_task(tasks()[name]).after(taps)


def test_every_task_can_be_passed_and_missed_and_no_term_comes_too_soon():
    assert list(checks.verify()) == []
    assert list(teach_aloud.verify()) == []


def test_the_course_is_whole():
    assert len(lessons()) >= 14
    assert len(places(*lessons().values())) >= 70
    assert {"quick", "delhi", "bahmani", "vijayanagara"} <= set(paths())
    for who in ("delhi", "bahmani", "vijayanagara"):
        tonight = {place.id.partition("/")[0] for place in places(*lessons_on(who))}
        assert {f"{who}-decrees", "events", "timur"} <= tonight


def test_the_short_path_is_no_longer_than_41_tasks_2500_words_and_180_taps():
    length = length_of(places(*lessons_on("quick")))
    assert length.tasks <= 41 and length.words <= 2500 and length.taps <= 180


@pytest.mark.parametrize(
    ("without", "fault"),
    [
        ("turns/command-and-decree", "no turn from the real set-up is played within 5 minutes"),
        ("bahmani-decrees/conspire", "no task plays bahmani's conspire"),
        ("successions/zenith-campaign", "no task plays a Succession"),
        ("timur/last-stand", "no task plays the ending"),
        ("control/all-the-others", "uses “amir” before it is taught"),
    ],
)
def test_a_path_that_breaks_a_promise_is_found(without, fault):
    route = [place for place in places(*lessons_on("quick")) if place.id != without]
    assert any(fault in found for found in checks.path_faults("quick", paths()["quick"], route))


def test_the_event_is_no_way_round_a_task_that_is_not_about_it():
    for place in places(*lessons().values()):
        attempt = Attempt.at_task(place.task)
        if "event" in attempt.offered and not place.task.is_about_the_event:
            with pytest.raises(BadInput, match="other kinds of turn"):
                attempt.tapped("event")


@pytest.mark.parametrize(
    ("name", "taps"),
    [
        ("map/vindhya", ["madhyadesh", "malwa", "2", "gondwana", "madhyadesh", "2"]),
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
    assert played(name, taps).status == "passed"


def test_an_illegal_try_is_refused_and_changes_nothing():
    attempt = Attempt.at_task(tasks()["control/first-rebellion"])
    with pytest.raises(Refused):
        attempt.tapped("gujarat")
    assert attempt.tapped("malwa").status == "passed"


def test_a_legal_miss_says_what_the_goal_lacks():
    attempt = played("control/paying", ["madhyadesh", "gujarat"])
    assert (attempt.status, attempt.lacking) == ("missed", ["The Bahmanis have 3 points, and should have 4."])
    assert attempt.undo().status == "playing"


@pytest.mark.parametrize(
    ("name", "change", "fault"),
    [
        ("control/first-rebellion", {"solution": ("gujarat",)}, "the solution is refused"),
        (
            "control/first-rebellion",
            {"wrong": ("malwa",)},
            "the wrong answer should have missed, but is passed",
        ),
        ("control/paying", {"solution": ("madhyadesh", "gujarat")}, "should have passed, but is missed"),
        ("control/paying", {"solution": ("rally",)}, "doesn't answer"),
        ("control/paying", {"text": "word " * 60}, "the limit is 60"),
        ("control/paying", {"teaches": ("comand",)}, "Did you mean “command”"),
        ("control/paying", {"teaches": ("command", "unit", "fort", "amir")}, "teaches 4 terms"),
        ("control/paying", {"miss": "Try Gujarat."}, "gives away Gujarat"),
        (
            "events/stay-eligible",
            {"done": tasks()["events/stay-eligible"].done.model_copy(update={"eligible": {}})},
            "without its point",
        ),
        ("cavalry/screen", {"dice": {"delhi": (1, 6, 6, 6)}}, "doing nothing passes"),
    ],
)
def test_a_bad_task_is_found(name, change, fault):
    assert any(fault in found for found in task_faults(tasks()[name].model_copy(update=change)))


def test_terms_are_spotted_in_their_inflections():
    text = "Rebelling Amirs Rebelled and Controlled two Cities with a Limited Command."
    assert terms_used(text) == ["rebelling", "amir", "rebel", "control", "city", "limited-command"]


def test_continue_goes_on_from_the_latest_task_and_ignores_unknown_ids():
    assert next_place(Progress()).id == "control/first-rebellion"
    assert next_place(Progress(tasks=("goals/forts", "gone/away"))).id == "goals/influence"
    assert next_place(Progress(tasks=("control/structures-count",))).lesson.id == "first-turn"
    assert next_place(Progress(tasks=("timur/both-fronts",))).id == "control/first-rebellion"
    assert next_place(Progress(tasks=tuple(place.id for place in places(*lessons().values())))) is None


def test_only_a_part_of_the_course_is_left_unfinished_for_continue():
    assert last_left(["control/paying", "puzzle/the-empty-fort", "gone/away"]) == "control/paying"
    assert last_left(["control/paying", "coached/delhi"]) == "coached/delhi"


def test_the_next_lesson_follows_the_path():
    assert lesson_after(lessons()["events"], "delhi").id == "as-delhi"
    assert lesson_after(every_lesson()["the-deck"], "quick") is None
    assert lesson_after(every_lesson()["as-bahmani"], "quick").id == "south-to-the-end"
    assert lesson_after(lessons()["cavalry"], "quick").id == "influence"


def test_the_coached_cards_come_when_the_paths_tasks_are_done():
    progress = Progress(path="delhi", tasks=tuple(place.id for place in places(*lessons_on("delhi"))))
    assert coaching_due(progress).seat == "delhi"
    assert coaching_due(Progress(path="delhi")) is None
    assert coaching_due(progress.passing("coached/delhi")) is None


def test_timurs_battle_is_fought_out_when_the_last_turn_earned_cavalry():
    attempt = played(
        "timur/both-fronts", ["command_and_decree", "collect_tribute", "conscript", "delhi", "5", "done"]
    )
    assert attempt.status == "playing"
    assert "charge_4" in attempt.game.decision.legal()
