"""What the puzzles need of the learner's progress. The page hands them the course's own."""

from typing import Literal, Protocol

from tutor.features.puzzles.model import Puzzle
from tutor.formats.progress import Progress


class Solver(Protocol):
    progress: Progress

    @property
    def unfinished(self) -> dict[str, str]: ...
    def keep(self, progress: Progress) -> None: ...
    def work_on(self, task: str, done: str | None = None) -> None: ...


def standing(solver: Solver, puzzle: Puzzle) -> Literal["solved", "shown", "open"]:
    if puzzle.progress_id in solver.progress.shown:
        return "shown"
    return "solved" if puzzle.progress_id in solver.progress.tasks else "open"
