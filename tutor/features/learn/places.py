"""Where a learner stands in the course, and what comes next."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.features.learn.lessons import (
    SHORT_PATH,
    WHOLE_COURSE,
    every_lesson,
    lessons,
    lessons_on,
    opening,
    paths,
    tasks,
)
from tutor.features.learn.model import Coached, Lesson, Task
from tutor.formats.progress import Progress


class Place(NamedTuple):
    lesson: Lesson
    task: Task

    @property
    def id(self) -> str:
        return self.task.progress_id

    @property
    def number(self) -> int:
        return [task.id for task in self.lesson.tasks].index(self.task.id) + 1


def path_of(progress: Progress) -> str:
    return progress.path if progress.path in paths() else SHORT_PATH


def places(*course: Lesson) -> list[Place]:
    return [Place(lesson, task) for lesson in course for task in lesson.tasks]


def open_in(progress: Progress, *course: Lesson) -> list[Place]:
    return [place for place in places(*course) if place.id not in progress.tasks]


def taught_by(place: Place) -> set[str]:
    """Return the terms taught up to and with this task, on the first path that has its lesson."""
    path = next(name for name, path in paths().items() if place.lesson.id in path.lessons)
    before = paths()[path].lessons.index(place.lesson.id)
    done = [*places(*lessons_on(path)[:before]), *places(place.lesson)[: place.number]]
    return {*opening().teaches, *(term for earlier in done for term in earlier.task.teaches)}


def lesson_after(lesson: Lesson, path: str) -> Lesson | None:
    """Follow the learner's path if the lesson is on it, and else the first path that has it."""
    routes = (paths()[name].lessons for name in (path, WHOLE_COURSE, *paths()))
    names = next(names for names in routes if lesson.id in names)
    following = names[names.index(lesson.id) + 1 :]
    return every_lesson()[following[0]] if following else None


def last_left(begun: Sequence[str]) -> str | None:
    """Return the latest of these that is part of the course: a task, or a path's coached cards."""
    course = {*tasks(), *(path.coached.id for path in paths().values() if path.coached)}
    return next((name for name in reversed(begun) if name in course), None)


def next_place(progress: Progress, left_at: str | None = None) -> Place | None:
    """Return the task left unfinished, or the first open one after that passed last, or any open one."""
    on_path, everywhere = places(*lessons_on(path_of(progress))), places(*lessons().values())
    known = {place.id: place for place in (*everywhere, *on_path)}
    if left_at in known and left_at not in progress.tasks:
        return known[left_at]
    latest = next((task for task in reversed(progress.tasks) if task in known), None)
    onward: list[Place] = []
    for route in (everywhere, on_path):
        if latest in (names := [place.id for place in route]):
            onward = route[names.index(latest) :]
    return next((place for place in (*onward, *on_path, *everywhere) if place.id not in progress.tasks), None)


def coaching_due(progress: Progress, left_at: str | None = None) -> Coached | None:
    """Return unfinished coached cards, if they were left last or are all that remains of the path."""
    path = path_of(progress)
    due = [one.coached for one in paths().values() if one.coached and one.coached.id == left_at]
    if (own := paths()[path].coached) and not open_in(progress, *lessons_on(path)):
        due.append(own)
    return next((coached for coached in due if coached.id not in progress.tasks), None)
