"""Endless questions. Each is made from a seed, leans toward a close case, and is answered by the engine."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from tutor.features.learn.drills import battles, board, tracks
from tutor.features.learn.drills.question import Quiz
from tutor.features.learn.lessons import opening, tasks
from tutor.features.learn.term_words import terms_used
from tutor.formats.progress import Progress, Tally

MOST_SEED = 10**9
_WEIGHT_PER_MISS = 2
_MOST_TRIES = 60


class Drill(NamedTuple):
    title: str
    task: str  # the one that teaches it
    ask: Callable[[Random], Quiz]


# The keys are stored in players' progress.
DRILLS = {
    "control": Drill("Who has Control?", "control/already-independent", board.control),
    "adjacent": Drill("Is it adjacent?", "map/next-door", board.adjacent),
    "legal": Drill("Is this legal?", "control/all-the-others", board.legal),
    "rally": Drill("How many does Rally place?", "rally-and-migrate/bonuses", board.rally),
    "hits": Drill("How many hits?", "battles/more-units", battles.hits),
    "cavalry": Drill("Charge or Screen?", "first-game/cavalry", battles.charge_or_screen),
    "income": Drill("What is the income?", "turns/income", tracks.income),
    "score": Drill("What is the score?", "goals/influence", tracks.score),
    "turn": Drill("Who may act?", "turns/shut-out", tracks.turn),
}


def question(kind: str, seed: int) -> Quiz:
    asked = DRILLS[kind].ask(Random(f"{kind} {seed}"))
    return replace(asked, task=asked.task or DRILLS[kind].task)


def is_taught(asked: Quiz, progress: Progress) -> bool:
    """Check that the learner has done the question's task, and has met every term in it and its answer."""
    done = [task for name, task in tasks().items() if name in progress.tasks]
    known = {*opening().teaches, *(term for task in done for term in task.teaches)}
    used = terms_used(asked.text, *(line.text for line in asked.why))
    return asked.task in progress.tasks and known.issuperset(used)


def next_question(
    progress: Progress, seed: int, *, only: str | None = None, everything: bool = False
) -> tuple[str, int] | None:
    """Return the kind and seed of a question, from this seed on, or None if none has been taught.

    What the learner got wrong comes up more often, until it has been put right.
    """
    kinds = [only] if only else [k for k in DRILLS if everything or DRILLS[k].task in progress.tasks]
    weights = [1 + _WEIGHT_PER_MISS * progress.drills.get(kind, Tally()).owed for kind in kinds]
    for step in range(_MOST_TRIES if kinds else 0):
        later = (seed + step) % MOST_SEED
        (kind,) = Random(later).choices(kinds, weights)
        if everything or is_taught(question(kind, later), progress):
            return kind, later
    return (only, seed) if only else None  # a kind that was asked for by name is wanted, taught or not
