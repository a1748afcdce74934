"""The course: its lessons, the selections made from them, and the paths through both."""

from contextlib import suppress
from functools import cache

from tutor.engine.decisions import Refused
from tutor.errors import BadInput
from tutor.features.learn.attempt import Attempt
from tutor.features.learn.model import Course, Introduction, Lesson, Path, Task
from tutor.formats.content import load_entries, load_file, one_of, within
from tutor.vijayanagara.switches import NO_SWITCHES, Switches

SHORT_PATH, WHOLE_COURSE = "quick", "all"


def lessons(switches: Switches = NO_SWITCHES) -> dict[str, Lesson]:
    """Return the lessons by subject. Between them they hold every task once."""
    return load_entries("lessons", Lesson, switches)


@cache
def tasks(switches: Switches = NO_SWITCHES) -> dict[str, Task]:
    """Return every task, by the id that progress keeps it under."""
    return {task.progress_id: task for lesson in lessons(switches).values() for task in lesson.tasks}


def opening() -> Introduction:
    return load_file("course", Course).opening


@cache
def every_lesson(switches: Switches = NO_SWITCHES) -> dict[str, Lesson]:
    """Return the lessons by subject, and then the selections."""
    found, known = dict(lessons(switches)), tasks(switches)
    for one in load_file("course", Course, switches).selections:
        with within(f"content/course.yaml, selection {one.id}: "):
            if one.id in found:
                raise BadInput("this id is already used.")
            chosen = tuple(known[one_of(name, known, "a task")] for name in one.tasks)
        found[one.id] = Lesson.model_construct(None, **dict(one, tasks=chosen, terms=()))
    return found


@cache
def paths() -> dict[str, Path]:
    written = load_file("course", Course).paths
    whole = Path(
        title="The whole course",
        short="Everything",
        summary="A first turn, then every subject in full. Under two hours.",
        lessons=(written[SHORT_PATH].lessons[0], *lessons()),
    )
    return {**written, WHOLE_COURSE: whole}


def lessons_on(path: str) -> list[Lesson]:
    return [every_lesson()[name] for name in paths()[path].lessons]


def attempt_at(name: str, switches: Switches) -> Attempt:
    """Begin a task under the reader's switches, or without them if they would spoil it."""
    with suppress(BadInput, Refused):
        start = Attempt.at_task(tasks(switches)[name], switches)
        if not switches.on or start.after(start.task.solution).status == "passed":
            return start
    return Attempt.at_task(tasks()[name])
