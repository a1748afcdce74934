"""Running all of `content/` through the engine."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tutor.errors import BadInput
from tutor.teaching import aids, cards, glossary, guided_game, other_games, rulings, search
from tutor.teaching.course import lessons, teach_aloud
from tutor.teaching.table import examples

_CHECKS: tuple[Callable[[], Iterable[str]], ...] = (
    glossary.verify,
    cards.verify,
    aids.verify,
    rulings.verify,
    lessons.verify,
    teach_aloud.verify,
    guided_game.verify,
    examples.verify,
    other_games.verify,
    search.verify,
)
_COUNTS: dict[str, Callable[[], int]] = {
    "terms": lambda: len(glossary.terms()),
    "rulings": lambda: len(rulings.rulings()),
    "lessons": lambda: len(lessons.lessons()),
    "tasks": lambda: sum(len(lesson.tasks) for lesson in lessons.lessons().values()),
    "guided_game_steps": lambda: len(guided_game.steps()),
}


class Report(NamedTuple):
    counts: dict[str, int]
    faults: list[str]


def verify() -> Report:
    """A file that can't be read is a fault like any other, and the rest is still checked."""
    faults: list[str] = []
    for check in _CHECKS:
        try:
            for fault in check():
                faults.append(fault)
        except BadInput as error:
            faults += error.faults
    counts = dict.fromkeys(_COUNTS, 0)
    for name, count in _COUNTS.items():
        try:
            counts[name] = count()
        except BadInput as error:
            faults += error.faults
    return Report(counts, list(dict.fromkeys(faults)))
