"""The course: its lessons, the selections made from them, and the paths through both."""

from collections.abc import Sequence

from tutor.errors import BadInput, quoted, unknown
from tutor.features.learn.attempt import Attempt
from tutor.features.learn.model import Course, Lesson, Opening, Path, SelectedLesson, Task
from tutor.formats.content import load_entries, load_file
from tutor.vijayanagara.switches import NO_SWITCHES, Switches
from tutor.wording import option_label, question_text

SHORT_PATH, WHOLE_COURSE = "quick", "all"


def lessons(switches: Switches = NO_SWITCHES) -> dict[str, Lesson]:
    """Return the lessons by subject. Between them they hold every task once."""
    return load_entries("lessons", Lesson, switches)


def opening() -> Opening:
    return load_file("course", Course).opening


def every_lesson(switches: Switches = NO_SWITCHES) -> dict[str, Lesson]:
    """Return the lessons by subject, and then the selections."""
    by_subject = lessons(switches)
    tasks = {lesson.id_of(task): task for lesson in by_subject.values() for task in lesson.tasks}
    found = dict(by_subject)
    for one in load_file("course", Course, switches).selections:
        faults = list(unknown(one.tasks, tasks, "task"))
        if one.id in found:
            faults.append("this id is already used.")
        if faults:
            raise BadInput(*(f"content/course.yaml, selection {one.id}: {fault}" for fault in faults))
        chosen = {"tasks": tuple(tasks[name] for name in one.tasks), "names": one.tasks, "terms": ()}
        found[one.id] = SelectedLesson.model_construct(**{**dict(one), **chosen})
    return found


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
    known = every_lesson()
    return [known[name] for name in paths()[path].lessons]


def taught_by(lesson: Lesson, task: Task) -> set[str]:
    """Return the terms taught up to and with this task, on the first path that has its lesson."""
    path = next(name for name, path in paths().items() if lesson.id in path.lessons)
    taught = set(opening().teaches)
    for earlier in lessons_on(path):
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
