"""Where a learner stands in the course, and what comes next."""

from typing import NamedTuple

from tutor.features.learn.lessons import WHOLE_COURSE, lessons, paths
from tutor.features.learn.model import Lesson, Task
from tutor.formats.progress import Progress


class Place(NamedTuple):
    lesson: Lesson
    task: Task

    @property
    def id(self) -> str:
        return f"{self.lesson.id}/{self.task.id}"

    @property
    def number(self) -> int:
        return [task.id for task in self.lesson.tasks].index(self.task.id) + 1


def path_of(progress: Progress) -> str:
    return progress.path if progress.path in paths() else next(iter(paths()))


def lessons_on(path: str) -> list[Lesson]:
    return [lessons()[name] for name in paths()[path].lessons]


def places(*course: Lesson) -> list[Place]:
    return [Place(lesson, task) for lesson in course for task in lesson.tasks]


def passed_in(progress: Progress, *course: Lesson) -> int:
    return sum(place.id in progress.tasks for place in places(*course))


def lesson_after(lesson: Lesson, path: str) -> Lesson | None:
    """Follow the learner's path if the lesson is on it, and else the whole course."""
    names = paths()[path if lesson.id in paths()[path].lessons else WHOLE_COURSE].lessons
    following = names[names.index(lesson.id) + 1 :]
    return lessons()[following[0]] if following else None


def next_place(progress: Progress, left_at: str | None = None) -> Place | None:
    """Return the task left unfinished, or the first open one after that passed last, or any open one."""
    on_path, everywhere = places(*lessons_on(path_of(progress))), places(*lessons().values())
    known = {place.id: place for place in everywhere}
    if left_at in known and left_at not in progress.tasks:
        return known[left_at]
    latest = next((known[task] for task in reversed(progress.tasks) if task in known), None)
    onward: list[Place] = []
    if latest:
        route = on_path if latest.lesson.id in paths()[path_of(progress)].lessons else everywhere
        onward = route[[place.id for place in route].index(latest.id) :]
    return next((place for place in (*onward, *on_path, *everywhere) if place.id not in progress.tasks), None)
