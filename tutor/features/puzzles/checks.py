"""The proof that each puzzle can be solved, and not by the obvious move or by doing nothing."""

from collections.abc import Iterable, Iterator

from tutor.engine.decisions import Refused
from tutor.errors import BadInput, unknown
from tutor.features.puzzles.attempt import PuzzleAttempt
from tutor.features.puzzles.model import Puzzle, puzzles
from tutor.features.puzzles.resistance import MOST_TRIED
from tutor.vijayanagara.choices import DONE
from tutor.vijayanagara.open_points import OPEN_POINTS
from tutor.vijayanagara.turn import Box

MOST_WORDS = 40  # before the solver acts: more would push the buttons off a phone's first screen


def verify() -> Iterator[str]:
    for puzzle in puzzles().values():
        yield from (f"content/puzzles, entry {puzzle.id}: {fault}" for fault in faults(puzzle))


def faults(puzzle: Puzzle) -> Iterator[str]:
    yield from unknown(puzzle.points, OPEN_POINTS, "open point")
    if (words := len(f"{puzzle.text} {puzzle.goal}".split())) > MOST_WORDS:
        yield f"it has {words} words before the solver acts, and the limit is {MOST_WORDS}."
    try:
        start = PuzzleAttempt.at_task(puzzle)
    except BadInput as error:
        yield from error.faults
        return
    if not start.decision or start.decision.who != puzzle.you:
        yield f"the first question is not for {puzzle.you}."
        return
    yield from _ends("the solution", start, puzzle.solution, "passed")
    yield from _ends("the obvious move", start, puzzle.wrong, "missed")
    if puzzle.kind == "cavalry":
        resistance = start.resistance
        if resistance.holds_after(start.game, DONE):
            yield "it can be solved without spending a token."
        if not resistance.holds(start.game) or resistance.tried >= MOST_TRIED:
            yield "no way is proved to work against every reply."
    elif puzzle.kind != "mongols":  # their director may not Pass
        yield from _ends("Passing", start, [Box.PASS], "missed")


def _ends(name: str, start: PuzzleAttempt, taps: Iterable[str], wanted: str) -> Iterator[str]:
    try:
        attempt = start.after(taps)
    except Refused as refused:
        yield f"{name} is refused: {refused}."
    except BadInput as error:
        yield from (f"in {name}, {fault}" for fault in error.faults)
    else:
        if any(effect.verb == "card" for effect in attempt.news):
            yield f"after {name} the next card comes up by itself. Give the “quarter”, and no discards."
        if attempt.status != wanted:
            yield " ".join([f"{name} should have {wanted}, but is {attempt.status}.", *attempt.lacking])
