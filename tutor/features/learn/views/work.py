"""The learner's work on the open task. Its taps and hints are remembered until the task is passed."""

from contextlib import suppress
from dataclasses import dataclass, replace

import streamlit as st

from tutor.board.switches import current_switches
from tutor.engine.decisions import Refused
from tutor.engine.session import Holder
from tutor.errors import BadInput
from tutor.features.learn.attempt import Attempt
from tutor.features.learn.lessons import every_lesson, played
from tutor.features.learn.model import Task
from tutor.features.learn.places import Place
from tutor.features.learn.views.learner import Learner, open_learner
from tutor.kit.storage import store
from tutor.vijayanagara.switches import NO_SWITCHES, Switches


@dataclass
class Work:
    place: Place  # in the words of `switches`
    asked_for: Switches
    switches: Switches  # the reader's, unless they would spoil the task
    holder: Holder[Attempt]
    recalled: bool  # the browser had said what it remembers
    hints: int = 0

    @property
    def attempt(self) -> Attempt:
        return self.holder.session

    def show_hints(self, count: int) -> None:
        self.hints = count
        self.changed(self.attempt)

    def show_me(self) -> None:
        solved, labels = played(self.place.task, self.place.task.solution, self.switches)
        self.holder.keep(replace(solved, shown=tuple(labels)))

    def changed(self, attempt: Attempt) -> None:
        learner, self.recalled = open_learner(), True
        if attempt.status == "passed":
            learner.keep(learner.progress.passing(self.place.id, shown=bool(attempt.shown)))
            learner.work_on(self.place.id, "")
        else:
            learner.work_on(self.place.id, " ".join([str(self.hints), *attempt.taps]))


def open_work(place: Place, learner: Learner) -> Work:
    work: Work | None = st.session_state.get("work")
    wanted = current_switches()
    same_task = work and (work.place.lesson.id, work.place.id) == (place.lesson.id, place.id)
    if work and same_task and (work.asked_for, work.recalled) == (wanted, store().loaded):
        return work
    switches = wanted if _can_be_done(place.task, wanted) else NO_SWITCHES
    lesson = every_lesson(switches)[place.lesson.id]
    place = Place(lesson, lesson.tasks[place.number - 1])
    hints, *taps = learner.unfinished.get(place.id, "").split() or ["0"]
    attempt = Attempt.at_task(place.task, switches)
    with suppress(BadInput, Refused):  # the task or the switches may have changed since
        attempt, _ = played(place.task, taps, switches) if taps else (attempt, [])
    work = st.session_state["work"] = Work(place, wanted, switches, Holder(attempt), store().loaded)
    work.hints = next((count for count in range(len(place.task.hints) + 1) if str(count) == hints), 0)
    work.holder.on_change = work.changed
    return work


def _can_be_done(task: Task, switches: Switches) -> bool:
    try:
        return switches == NO_SWITCHES or played(task, task.solution, switches)[0].status == "passed"
    except (BadInput, Refused):
        return False
