"""A learner's go at a task. The engine plays everyone else, and judges the outcome."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from tutor.engine.decisions import CHANCE, Decision, Effect
from tutor.engine.game import Game
from tutor.features.learn.model import Task
from tutor.scenarios.expectations import lacks
from tutor.scenarios.runner import effects_between, run, start
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.battle import sides
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import Switches
from tutor.vijayanagara.transfers import TRANSFER

DECLINE = ("done", "no_shift", "decline", "no")
_NEED_AN_ACTION = ("command_and_decree", "command", "limited")
_SPARE_DIE = 6  # a miss, in a battle that the task didn't plan for

Status = Literal["playing", "passed", "missed"]


@dataclass(frozen=True, slots=True)
class Attempt:
    task: Task
    game: Game[State]
    origin: Game[State]  # as the learner found it
    previous: "Attempt | None" = None
    steps: frozenset[int] = frozenset()  # those in which the learner has tapped
    status: Status = "playing"
    taps: tuple[str, ...] = ()

    @classmethod
    def begin(cls, task: Task, switches: Switches | None = None) -> Self:
        game = start(task, switches)
        if task.opening:
            game = run(game, task.opening)[-1].game
        begun = cls(task, game, game)._played_on()
        return replace(begun, origin=begun.game)

    def tapped(self, name: str) -> Self:
        """Raises as `Game.answer` does. The task passes as soon as stopping there would meet its goal."""
        attempt = replace(self, taps=(*self.taps, name))._answered(name)
        stopped = attempt.stopped()
        if stopped._at_rest and not stopped.lacking:
            return replace(stopped, previous=self, status="passed")
        return replace(attempt, previous=self, status="playing" if attempt._goes_on else "missed")

    def stopped(self) -> Self:
        """With whatever is left of the action under way declined."""
        attempt = self
        while (decision := attempt.game.decision) and decision.who == self.task.you:
            decline = next((name for name in decision.legal() if name in DECLINE), None)
            if decline is None or (attempt.steps and attempt._at_rest):
                break
            attempt = attempt._answered(decline)
        return attempt

    @property
    def lacking(self) -> list[str]:
        return lacks(self.task.done, self.game)

    @property
    def news(self) -> list[Effect]:
        return effects_between(self.origin, self.game)

    @property
    def led_nowhere(self) -> bool:
        """Whether the learner chose a kind of turn for which this task offers no action."""
        return self.status == "missed" and self.taps[-1] in _NEED_AN_ACTION

    @property
    def hidden(self) -> list[str]:
        """The options of the open question that this task leaves out."""
        return _hidden(self.task, self.game.decision) if self.game.decision else []

    @property
    def _at_rest(self) -> bool:
        return bool(self.steps) and len(self.game.past) not in self.steps

    @property
    def _turns_are_up(self) -> bool:
        return self._at_rest and len(self.steps) >= self.task.turns

    @property
    def _goes_on(self) -> bool:
        decision = self.game.decision
        if decision is None or decision.who != self.task.you:
            return False
        # A battle that the last turn led to, such as Timur's, is fought out before the task is judged.
        has_time = not self._turns_are_up or "battle" in decision.facts
        return has_time and any(name not in self.hidden for name in self._legal)

    @property
    def _legal(self) -> list[str]:
        return list(self.game.decision.legal()) if self.game.decision else []

    def _answered(self, name: str) -> Self:
        steps = self.steps | {len(self.game.past)}
        return replace(self, game=self.game.after(name), steps=steps)._played_on()

    def _played_on(self) -> Self:
        """Answers in place, so only for an attempt whose game has just been made."""
        while (decision := self.game.decision) and (name := self._automatic(decision)):
            self.game.answer(name)
        return self

    def _automatic(self, decision: Decision) -> str | None:
        task, legal = self.task, self._legal
        if decision.who == CHANCE:
            return _die(task, decision) if decision.question == "die" else None
        if decision.question == "who":
            return None if self._turns_are_up else task.you
        if decision.who != task.you:
            return next(name for name in (*task.rivals, *DECLINE, "pass", *legal) if name in legal)
        offered = [name for name in legal if name not in self.hidden]
        only_action = decision.question == "try" and len(task.offer) == 1
        if len(offered) == 1 and (only_action or offered[0] in DECLINE):
            return offered[0]
        return None


def _hidden(task: Task, decision: Decision) -> list[str]:
    def optional(name: str) -> bool:
        return decision.question == "try" or name == TRANSFER or (name in ACTIONS and bool(task.offer))

    return [n for n in (*decision.options, *decision.asides) if optional(n) and n not in task.offer]


def _die(task: Task, decision: Decision) -> str:
    roller = decision.facts["roller"]
    rolled = len(sides(decision.facts["battle"], roller)[0].dice)
    return str(next(iter(task.dice.get(roller, ())[rolled:]), _SPARE_DIE))
