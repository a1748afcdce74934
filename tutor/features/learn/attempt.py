"""A learner's go at a task: a session whose policy plays everyone else. The engine judges the outcome."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

from tutor.engine.decisions import CHANCE, Decision, Effect
from tutor.engine.session import DIE, Moment, Session
from tutor.errors import BadInput, quoted
from tutor.features.learn.model import Task
from tutor.scenarios import runner
from tutor.scenarios.expectations import unmet
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.battle import sides
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import Switches
from tutor.vijayanagara.transfers import TRANSFER
from tutor.vijayanagara.turn import Box
from tutor.wording import option_label, question_text

DECLINE = ("done", "no_shift", "decline", "no")
_NEED_AN_ACTION = ("command_and_decree", "command", "limited")
_NOT_THE_EVENT = "In a game you could take the card's Event. This task is about the other kinds of turn."
_SPARE_DIE = 6  # a miss, in a battle that the task didn't plan for


@dataclass(frozen=True, kw_only=True)
class Attempt(Session[State]):
    task: Task
    shown: tuple[str, ...] = ()  # the labels of the taps, if "Show me" made them

    @classmethod
    def at_task(cls, task: Task, switches: Switches | None = None) -> Self:
        return cls.taking_over(runner.after(runner.start(task, switches), task.opening), task=task)

    def policy(self) -> str | None:
        task, decision = self.task, self.decision
        assert decision
        if decision.who == CHANCE:
            return _die(task, decision) if decision.question == DIE else None
        if decision.question == "who":
            return None if self._turns_are_up else task.you
        if decision.who != task.you:
            legal = list(decision.legal())
            return next(name for name in (*task.rivals, *DECLINE, "pass", *legal) if name in legal)
        offered = self.offered
        only_action = decision.question == "try" and len(task.offer) == 1
        return offered[0] if len(offered) == 1 and (only_action or offered[0] in DECLINE) else None

    def tapped(self, name: str) -> Self:
        """Answer as the learner. The task passes as soon as declining the rest would meet its goal."""
        if name == Box.EVENT and not self.task.is_about_the_event:
            raise BadInput(_NOT_THE_EVENT)
        attempt = stopped = self.answer(name)
        while (decision := stopped.decision) and decision.who == self.task.you and not stopped._at_rest:
            decline = next((name for name in decision.legal() if name in DECLINE), None)
            if decline is None:
                break
            stopped = stopped.answer(decline, tapped=False)
        return stopped if stopped.status == "passed" else attempt

    def after(self, taps: Iterable[str]) -> Self:
        """Give these taps. Raises `Refused` or `BadInput`."""
        attempt = self
        for name in taps:
            decision = attempt.decision
            if attempt.status != "playing" or decision is None:
                raise BadInput(f"it is already {attempt.status} before {quoted(name)}.")
            if decision.option(name) is None or name in attempt.hidden:
                asked, offered = question_text(decision), ", ".join(attempt.offered)
                raise BadInput(f"{quoted(name)} doesn't answer “{asked}” Offered: {offered}.")
            attempt = attempt.tapped(name)
        return attempt

    def solution_shown(self) -> Self:
        attempt, labels = self.restart(), []
        for name in self.task.solution:
            assert attempt.decision
            labels.append(option_label(attempt.decision, attempt.decision.option(name) or name))
            attempt = attempt.tapped(name)
        return replace(attempt, shown=tuple(labels))

    def restart(self) -> Self:
        return replace(super().restart(), shown=())

    @cached_property
    def status(self) -> Literal["playing", "passed", "missed"]:
        if self._at_rest and not self.lacking:
            return "passed"
        return "playing" if self._goes_on or not self.can_undo else "missed"

    @property
    def taps(self) -> list[str]:
        return [self.steps[step].answers[given] for step, given in self._stops]

    @property
    def lacking(self) -> list[str]:
        return unmet(self.task.done, self)

    @property
    def news(self) -> list[Effect]:
        """It is all that has happened since the learner's first tap."""
        return self.effects(self._stops[0]) if self._stops else []

    @property
    def led_nowhere(self) -> bool:
        """It is true if the learner chose a kind of turn for which this task offers no action."""
        return self.status == "missed" and self.taps[-1] in _NEED_AN_ACTION

    @property
    def hidden(self) -> list[str]:
        """The task leaves out these options of the open question."""
        decision, offer = self.decision, self.task.offer
        if decision is None:
            return []

        def optional(name: str) -> bool:
            return decision.question == "try" or name == TRANSFER or (name in ACTIONS and bool(offer))

        return [n for n in (*decision.options, *decision.asides) if optional(n) and n not in offer]

    @property
    def offered(self) -> list[str]:
        hidden = self.hidden
        return [name for name in self.decision.legal() if name not in hidden] if self.decision else []

    @property
    def _stops(self) -> list[Moment]:
        return sorted(self.stops_before())

    @property
    def _at_rest(self) -> bool:
        return self.last_stop is not None and self.last_stop.step < self.at.step

    @property
    def _turns_are_up(self) -> bool:
        return self._at_rest and len({stop.step for stop in self._stops}) >= self.task.turns

    @property
    def _goes_on(self) -> bool:
        decision = self.decision
        if decision is None or decision.who != self.task.you:
            return False
        # A battle that the last turn led to, such as Timur's, is fought out before the task is judged.
        return bool(self.offered) and (not self._turns_are_up or "battle" in decision.facts)


def _die(task: Task, decision: Decision) -> str:
    roller = decision.facts["roller"]
    rolled = len(sides(decision.facts["battle"], roller)[0].dice)
    return str(next(iter(task.dice.get(roller, ())[rolled:]), _SPARE_DIE))
