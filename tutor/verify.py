"""Running all of `content/` through the engine."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tutor.errors import BadInput
from tutor.features import search
from tutor.features.aids import aids
from tutor.features.cards import catalogue
from tutor.features.glossary import terms as glossary
from tutor.features.guided_game import checks as guided_game
from tutor.features.guided_game.script import steps
from tutor.features.learn import checks as course
from tutor.features.learn import lessons, teach_aloud
from tutor.features.learn.puzzles import checks as puzzle_checks
from tutor.features.learn.puzzles.model import puzzles
from tutor.features.rulings import rulings
from tutor.features.strategy import guides as strategy
from tutor.features.table import examples
from tutor.other_games import guide

_CHECKS: tuple[Callable[[], Iterable[str]], ...] = (
    glossary.verify,
    catalogue.verify,
    aids.verify,
    rulings.verify,
    course.verify,
    teach_aloud.verify,
    puzzle_checks.verify,
    guided_game.verify,
    examples.verify,
    guide.verify,
    strategy.verify,
    search.verify,
)
_COUNTS: dict[str, Callable[[], int]] = {
    "terms": lambda: len(glossary.terms()),
    "rulings": lambda: len(rulings.rulings()),
    "lessons": lambda: len(lessons.lessons()),
    "tasks": lambda: len(lessons.tasks()),
    "guided_game_steps": lambda: len(steps()),
    "puzzles": lambda: len(puzzles()),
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
