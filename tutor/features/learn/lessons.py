"""The course: its lessons and paths, and the proof that each task can be done and can be missed."""

from collections.abc import Iterator, Sequence

from tutor.engine.decisions import Refused
from tutor.errors import BadInput, quoted, unknown
from tutor.features.glossary.terms import terms
from tutor.features.learn.attempt import DECLINE, Attempt
from tutor.features.learn.model import Course, Lesson, Path, Task
from tutor.features.learn.term_words import terms_used
from tutor.formats.content import load_entries, load_file
from tutor.vijayanagara.open_points import OPEN_POINTS
from tutor.vijayanagara.switches import NO_SWITCHES, Switches
from tutor.wording import option_label, question_text

MOST_WORDS = 60  # before the learner acts
WHOLE_COURSE = "all"


def lessons(switches: Switches = NO_SWITCHES) -> dict[str, Lesson]:
    return load_entries("lessons", Lesson, switches)


def paths() -> dict[str, Path]:
    whole = Path(
        title="The whole course",
        short="Everything",
        summary="The whole game, in under two hours.",
        lessons=tuple(lessons()),
    )
    return {**load_file("course", Course).paths, WHOLE_COURSE: whole}


def taught_by(lesson: Lesson, task: Task) -> set[str]:
    """Return the terms that the whole course has taught, up to and with this task."""
    taught: set[str] = set()
    for earlier in lessons().values():
        for other in earlier.tasks:
            taught.update(other.teaches)
            if (earlier.id, other.id) == (lesson.id, task.id):
                return taught
    return taught


def played(task: Task, taps: Sequence[str], switches: Switches | None = None) -> tuple[Attempt, list[str]]:
    """Return the attempt after these taps, and their labels. Raises `Refused` or `BadInput`."""
    attempt, labels = Attempt.at_task(task, switches), []
    for name in taps:
        decision = attempt.decision
        if attempt.status != "playing" or decision is None:
            raise BadInput(f"the task is already {attempt.status} before {quoted(name)}.")
        option = decision.option(name)
        if option is None or name in attempt.hidden:
            offered = ", ".join(attempt.offered)
            raise BadInput(f"{quoted(name)} doesn't answer “{question_text(decision)}” Offered: {offered}.")
        labels.append(option_label(decision, option))
        attempt = attempt.tapped(name)
    return attempt, labels


def verify() -> Iterator[str]:
    for lesson in lessons().values():
        where = f"content/lessons, entry {lesson.id}"
        yield from (f"{where}: {fault}" for fault in unknown(lesson.terms, terms(), "term"))
        if len({task.id for task in lesson.tasks}) < len(lesson.tasks):
            yield f"{where}: two tasks have the same id."
        for task in lesson.tasks:
            yield from (f"{where}, task {task.id}: {fault}" for fault in task_faults(task))
    for name, path in paths().items():
        if faults := list(unknown(path.lessons, lessons(), "lesson")):
            yield from (f"content/course.yaml, path {name}: {fault}" for fault in faults)
        else:
            yield from _used_too_soon(name, [lessons()[lesson] for lesson in path.lessons])


def task_faults(task: Task) -> Iterator[str]:
    yield from unknown(task.teaches, terms(), "term")
    yield from unknown(task.points, OPEN_POINTS, "open point")
    if (words := len(f"{task.text} {task.goal}".split())) > MOST_WORDS:
        yield f"it has {words} words before the learner acts, and the limit is {MOST_WORDS}."
    for check in (_solution_passes, _nothing_fails, _wrong_answer_fails):
        try:
            yield from check(task)
        except BadInput as error:
            yield from error.faults


def _solution_passes(task: Task) -> Iterator[str]:
    try:
        attempt, _ = played(task, task.solution)
    except Refused as refused:
        yield f"the solution is refused: {refused}."
        return
    if attempt.status != "passed":
        decision = attempt.decision
        asking = (
            f" It stops at “{question_text(decision)}”" if attempt.status == "playing" and decision else ""
        )
        yield f"the solution doesn't pass.{asking} {' '.join(attempt.lacking)}"


def _nothing_fails(task: Task) -> Iterator[str]:
    attempt = Attempt.at_task(task)
    while attempt.status == "playing" and (decision := attempt.decision):
        idle = [
            n
            for n in decision.legal()
            if n in (*DECLINE, "pass") and n not in (*attempt.hidden, *task.solution[:1])
        ]
        if not idle:
            break
        attempt = attempt.tapped(idle[0])
    if attempt.status == "passed":
        yield "doing nothing passes."
    elif not attempt.can_undo and not attempt.lacking and not task.opening:
        yield "the goal holds before the learner acts."


def _wrong_answer_fails(task: Task) -> Iterator[str]:
    try:
        attempt, _ = played(task, task.wrong)
    except Refused:
        return
    if attempt.status != "missed":
        decision = attempt.decision
        asking = f", at “{question_text(decision)}”" if decision else ""
        yield f"the wrong answer should be refused or miss, but is {attempt.status}{asking}"


def _used_too_soon(path: str, course: Sequence[Lesson]) -> Iterator[str]:
    taught: set[str] = set()
    for lesson in course:
        for task in lesson.tasks:
            taught.update(task.teaches)
            recap = lesson.recap if task is lesson.tasks[-1] else ()
            for term in terms_used(task.text, task.goal, *task.hints, task.then, *recap):
                if term not in taught:
                    where = f"content/lessons, entry {lesson.id}, task {task.id}"
                    yield f"{where}: the path {quoted(path)} uses {quoted(term)} before it is taught."
