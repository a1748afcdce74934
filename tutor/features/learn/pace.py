"""How long a stretch of the course takes, estimated from its words and taps. No learner has been timed."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.features.learn.lessons import opening
from tutor.features.learn.places import Place

# A careful reader's pace.
WORDS_A_MINUTE = 180
SECONDS_A_TAP = 3.1
SECONDS_OF_THOUGHT = 12  # for each task


class Length(NamedTuple):
    tasks: int
    words: int
    taps: int

    @property
    def minutes(self) -> float:
        seconds = self.taps * SECONDS_A_TAP + self.tasks * SECONDS_OF_THOUGHT
        return self.words / WORDS_A_MINUTE + seconds / 60


def length_of(route: Sequence[Place]) -> Length:
    """Count from the opening screen, with each solution's taps and one more to go on."""
    tasks = {place.id: place.task for place in route}.values()
    recaps = [line for lesson, task in route[:-1] if task is lesson.tasks[-1] for line in lesson.recap]
    texts = [*opening().texts, *recaps, *(f"{task.text} {task.goal} {task.then}" for task in tasks)]
    return Length(len(tasks), len(" ".join(texts).split()), sum(len(task.solution) + 1 for task in tasks))
