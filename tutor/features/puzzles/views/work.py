"""The solver's work on the open puzzle. Its taps and hints are remembered until it is solved."""

from contextlib import suppress
from dataclasses import dataclass, replace

import streamlit as st

from tutor.engine.decisions import Refused
from tutor.engine.session import Holder
from tutor.errors import BadInput
from tutor.features.puzzles.attempt import PuzzleAttempt
from tutor.features.puzzles.model import Puzzle
from tutor.features.puzzles.views.solver import Solver, standing
from tutor.kit.storage import store


@dataclass
class Work:
    start: PuzzleAttempt
    holder: Holder[PuzzleAttempt]
    solver: Solver
    recalled: bool  # the browser had said what it remembers
    hinted: bool = False

    @property
    def attempt(self) -> PuzzleAttempt:
        return self.holder.session

    def show_hint(self) -> None:
        self.hinted = True
        self.changed(self.attempt)

    def show_me(self) -> None:
        self.holder.keep(self.start.after(self.start.task.solution))

    def start_again(self) -> None:
        self.holder.keep(self.start)

    def changed(self, attempt: PuzzleAttempt) -> None:
        name, self.recalled = attempt.task.progress_id, True
        if attempt.status == "passed":
            self.solver.keep(self.solver.progress.passing(name, shown=bool(attempt.shown)))
            self.solver.work_on(name, "")
        else:
            self.solver.work_on(name, " ".join([str(int(self.hinted)), *attempt.taps]))


def open_work(puzzle: Puzzle, solver: Solver) -> Work:
    work: Work | None = st.session_state.get("puzzle-work")
    if work and (work.start.task.id, work.recalled) == (puzzle.id, store().loaded):
        work.solver = solver
        if work.attempt.status != "passed" or standing(solver, puzzle) != "open":  # else progress was reset
            return work
    hints, *taps = solver.unfinished.get(puzzle.progress_id, "").split() or ["0"]
    attempt = start = PuzzleAttempt.at_task(puzzle)
    with suppress(BadInput, Refused):  # the puzzle may have changed since
        attempt = replace(start.after(taps), shown=())
    work = Work(start, Holder(attempt), solver, store().loaded, hinted=hints == "1")
    work.holder.on_change = work.changed
    st.session_state["puzzle-work"] = work
    return work
