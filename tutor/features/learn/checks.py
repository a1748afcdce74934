"""The course's promises, which `tutor verify` holds every path to."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from tutor.errors import quoted, unknown
from tutor.features.glossary.terms import terms
from tutor.features.learn.attempt import Attempt
from tutor.features.learn.lessons import SHORT_PATH, every_lesson, lessons, lessons_on, opening, paths
from tutor.features.learn.model import Path, Task
from tutor.features.learn.pace import length_of
from tutor.features.learn.places import Place, places
from tutor.features.learn.task_checks import MOST_NEW_TERMS, task_faults
from tutor.features.learn.term_words import terms_used
from tutor.formats.content import faults_in
from tutor.scenarios.expectations import happened
from tutor.vijayanagara.actions import ACTIONS_OF
from tutor.vijayanagara.cards import EVENTS, SUCCESSIONS
from tutor.vijayanagara.pieces import PLAYERS

MINUTES_TO_A_TURN = 5
SHORT_PATH_MINUTES = 30
# What the solutions of every path must do between them, in the words of an expectation's `did`.
MUST_MEET = {
    **{
        f"{who}'s {name}": f"{who} {name}"
        for who in PLAYERS
        for name, action in ACTIONS_OF[who].items()
        if not action.is_command
    },
    "a Charge": "charge",
    "a Screen": "screen",
    "an Influence shift": "influence",
    "an Event": "event",
    "an Invasion": "plunder",
    "the ending": "victory",
}


def verify() -> Iterator[str]:
    for lesson in lessons().values():
        where = f"content/lessons, entry {lesson.id}"
        yield from faults_in(f"{where}: ", unknown(lesson.terms, terms(), "term"))
        for task in lesson.tasks:
            yield from faults_in(f"{where}, task {task.id}: ", task_faults(task))
    known = every_lesson()
    for lesson in known.values():
        if len({task.id for task in lesson.tasks}) < len(lesson.tasks):
            yield f"The lesson {quoted(lesson.id)} has two tasks with the same id."
        if not any(lesson.id in path.lessons for path in paths().values()):
            yield f"content/course.yaml: no path has the lesson {quoted(lesson.id)}."
    if len(opening().teaches) > MOST_NEW_TERMS or {*terms_used(*opening().texts)} - {*opening().teaches}:
        yield f"content/course.yaml, opening: it must teach its terms, {MOST_NEW_TERMS} at most."
    for name, path in paths().items():
        faults = list(unknown(path.lessons, known, "lesson"))
        for fault in faults or path_faults(name, path, places(*lessons_on(name))):
            yield f"content/course.yaml, path {name}: {fault}"


def path_faults(name: str, path: Path, route: Sequence[Place]) -> Iterator[str]:
    yield from _used_too_soon(route)
    yield from _never_met([place.task for place in route])
    before = len(list(takewhile(lambda place: not _is_a_real_turn(place.task), route)))
    if length_of(route[: before + 1]).minutes > MINUTES_TO_A_TURN or before == len(route):
        yield f"no turn from the real set-up is played within {MINUTES_TO_A_TURN} minutes."
    if name == SHORT_PATH and (minutes := length_of(route).minutes) > SHORT_PATH_MINUTES:
        yield f"it takes {minutes:.1f} minutes, and the limit is {SHORT_PATH_MINUTES}."
    if name in PLAYERS and not (path.coached and path.coached.seat == name):
        yield "it must end with coached cards in its own seat."
    if path.coached:
        yield from unknown(path.coached.cards, EVENTS, "Event")


def _is_a_real_turn(task: Task) -> bool:
    return "setup" in task.points and task.position.turn.card in EVENTS


def _used_too_soon(route: Sequence[Place]) -> Iterator[str]:
    """With the limit on what a task teaches, this also limits the new terms that it uses."""
    taught = set(opening().teaches)
    for place in route:
        lesson, task = place
        taught.update(task.teaches)
        recap = lesson.recap if task is lesson.tasks[-1] else ()
        for term in terms_used(task.text, task.goal, *task.hints, task.miss, task.then, *recap):
            if term not in taught:
                yield f"{place.id} uses {quoted(term)} before it is taught."


def _never_met(tasks: Sequence[Task]) -> Iterator[str]:
    effects = [effect for task in tasks for effect in Attempt.at_task(task).after(task.solution).news]
    yield from (f"no task plays {what}." for what, deed in MUST_MEET.items() if not happened(deed, effects))
    if not any(task.position.turn.card in SUCCESSIONS for task in tasks):
        yield "no task plays a Succession."
