"""The proof that each puzzle can be solved, and not by the obvious move or by doing nothing."""

from collections.abc import Iterator

from tutor.features.learn.puzzles.attempt import PuzzleAttempt
from tutor.features.learn.puzzles.model import Puzzle, puzzles
from tutor.features.learn.puzzles.resistance import MOST_TRIED
from tutor.features.learn.task_checks import ending_faults, too_wordy
from tutor.formats.content import faults_in
from tutor.vijayanagara.choices import DONE
from tutor.vijayanagara.turn import Box

MOST_WORDS = 40  # before the solver acts: more would push the buttons off a phone's first screen


def verify() -> Iterator[str]:
    for puzzle in puzzles().values():
        yield from faults_in(f"content/puzzles, entry {puzzle.id}: ", faults(puzzle))


def faults(puzzle: Puzzle) -> Iterator[str]:
    """Raises `BadInput` if the puzzle's opening can't be played."""
    yield from too_wordy(puzzle, MOST_WORDS)
    start = PuzzleAttempt.at_task(puzzle)
    if not start.decision or start.decision.who != puzzle.you:
        yield f"the first question is not for {puzzle.you}."
        return
    yield from ending_faults("the solution", start, puzzle.solution, "passed")
    yield from ending_faults("the obvious move", start, puzzle.wrong, "missed")
    if puzzle.kind == "cavalry":
        resistance = start.resistance
        if resistance.holds_after(start.game, DONE):
            yield "it can be solved without spending a token."
        if not resistance.holds(start.game) or resistance.tried >= MOST_TRIED:
            yield "no way is proved to work against every reply."
    elif puzzle.kind != "mongols":  # their director may not Pass
        yield from ending_faults("Passing", start, [Box.PASS], "missed")
