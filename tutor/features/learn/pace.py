"""How long a stretch of the course takes, estimated from its words and taps. No learner has been timed."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.features.learn.lessons import opening
from tutor.features.learn.places import Place


class Pace(NamedTuple):
    words_a_minute: int
    seconds_a_tap: float
    seconds_a_task: int  # of thought


CAREFUL = Pace(180, 3.1, 12)


class Length(NamedTuple):
    tasks: int
    words: int
    taps: int

    def minutes(self, pace: Pace) -> float:
        seconds = self.taps * pace.seconds_a_tap + self.tasks * pace.seconds_a_task
        return self.words / pace.words_a_minute + seconds / 60


def length_of(route: Sequence[Place]) -> Length:
    """Count from the opening screen, with each solution's taps and one more to go on."""
    tasks = {place.id: place.task for place in route}.values()
    recaps = [line for lesson, task in route[:-1] if task is lesson.tasks[-1] for line in lesson.recap]
    texts = [*opening().texts, *recaps, *(f"{task.text} {task.goal} {task.then}" for task in tasks)]
    return Length(len(tasks), len(" ".join(texts).split()), sum(len(task.solution) + 1 for task in tasks))
