"""Endless questions. Each is made from a seed, leans toward a close case, and is answered by the engine."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from tutor.features.learn.drills import battles, board, tracks
from tutor.features.learn.drills.question import Question
from tutor.formats.progress import Progress, Tally

_WEIGHT_PER_MISS = 2


class Drill(NamedTuple):
    title: str
    lesson: str
    ask: Callable[[Random], Question]


# The keys are stored in players' progress.
DRILLS = {
    "control": Drill("Who has Control?", "control", board.control),
    "adjacent": Drill("Is it adjacent?", "map", board.adjacent),
    "legal": Drill("Is this legal?", "delhi-commands", board.legal),
    "rally": Drill("How many does Rally place?", "rally-and-migrate", board.rally),
    "hits": Drill("How many hits?", "battles", battles.hits),
    "cavalry": Drill("Charge or Screen?", "cavalry", battles.charge_or_screen),
    "income": Drill("What is the income?", "turns", tracks.income),
    "score": Drill("What is the score?", "goals", tracks.score),
    "turn": Drill("Who may act?", "turns", tracks.turn),
}


def question(kind: str, seed: int) -> Question:
    return DRILLS[kind].ask(Random(f"{kind} {seed}"))


def next_kind(progress: Progress, seed: int) -> str:
    """What the learner got wrong comes up more often, until it has been put right."""
    weights = [1 + _WEIGHT_PER_MISS * progress.drills.get(kind, Tally()).owed for kind in DRILLS]
    return Random(seed).choices(list(DRILLS), weights)[0]
