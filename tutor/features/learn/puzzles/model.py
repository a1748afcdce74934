"""A puzzle, as `content/puzzles/` has it. See docs/puzzles.md."""

from functools import cache
from typing import Literal

from tutor.features.learn.model import Task
from tutor.formats.content import load_entries

Grade = Literal["easy", "medium", "hard"]
Kind = Literal["province", "order", "deny", "cavalry", "mongols"]

GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")
KINDS: dict[Kind, str] = {
    "province": "Take or save a Province",
    "order": "Command and Decree",
    "deny": "Mind the Event",
    "cavalry": "Spend Cavalry",
    "mongols": "Direct the Mongols",
}


class Puzzle(Task):
    """It is a task in which every action is on offer, and the rivals resist."""

    home: str = "puzzle"
    title: str  # it must not give the answer away
    grade: Grade
    kind: Kind
    game: int  # the seed of the self-play game that it comes from
    idea: str  # its name, which `then` explains
    text: str = ""
    miss: str = ""


@cache
def puzzles() -> dict[str, Puzzle]:
    """Return them by id, the easiest grade first."""
    written = load_entries("puzzles", Puzzle).values()
    return {puzzle.id: puzzle for puzzle in sorted(written, key=lambda puzzle: GRADES.index(puzzle.grade))}
