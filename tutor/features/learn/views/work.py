"""The work on the open task or puzzle. Its taps and hints are remembered until it is passed."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import streamlit as st

from tutor.board.panel import Panel
from tutor.board.switches import current_switches
from tutor.engine.decisions import Refused
from tutor.engine.session import Holder
from tutor.errors import BadInput
from tutor.features.learn.attempt import Attempt
from tutor.features.learn.views.learner import Learner, open_learner
from tutor.kit.storage import store
from tutor.vijayanagara.switches import Switches


@dataclass
class Work:
    start: Attempt
    holder: Holder[Attempt]
    asked_for: Switches
    hints: int  # how many have been seen
    provisional: bool  # nothing has been done in it, and the browser has yet to say what it remembers

    @property
    def attempt(self) -> Attempt:
        return self.holder.session

    def panel(self, *, prices: bool = True) -> Panel[Attempt]:
        return Panel(self.holder, "task", type(self.start).tapped, self.attempt.hidden, prices, odds=False)

    def start_again(self) -> None:
        self.holder.keep(self.start)

    def see_hints(self, count: int) -> None:
        self.hints = count
        self.remember(self.attempt)

    def remember(self, attempt: Attempt) -> None:
        learner, name, self.provisional = open_learner(), attempt.task.progress_id, False
        if attempt.status == "passed":
            learner.keep(learner.progress.passing(name, shown=bool(attempt.shown)))
            learner.work_on(name, "")
        else:
            learner.work_on(name, " ".join([str(self.hints), *attempt.taps]))


def open_work(name: str, learner: Learner, begin: Callable[[], Attempt]) -> Work:
    """Return the work on the task with that id in progress, as the learner left it."""
    work: Work | None = st.session_state.get("work")
    switches, loaded = current_switches(), store().loaded
    is_open = work and (work.start.task.progress_id, work.asked_for) == (name, switches)
    if work and is_open and not (work.provisional and loaded):
        return work
    seen, *taps = learner.unfinished.get(name, "").split() or ["0"]
    attempt = start = begin()
    with suppress(BadInput, Refused):  # the task or the switches may have changed since
        attempt = start.after(taps)
    hints = next((count for count in range(len(start.task.hints) + 1) if str(count) == seen), 0)
    work = st.session_state["work"] = Work(start, Holder(attempt), switches, hints, provisional=not loaded)
    work.holder.on_change = work.remember
    return work
