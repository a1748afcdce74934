"""A go at a puzzle: one whole turn with no dice to come, against rivals who reply as well as they can."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, Self

from tutor.engine.decisions import CHANCE
from tutor.errors import BadInput
from tutor.features.learn.attempt import Attempt
from tutor.features.learn.puzzles.model import Puzzle
from tutor.features.learn.puzzles.resistance import Resistance
from tutor.vijayanagara.turn import Box

NO_LUCK = "That is legal, but it leaves the result to luck. This puzzle has a sure way."


@dataclass(frozen=True, kw_only=True)
class PuzzleAttempt(Attempt):
    task: Puzzle
    # What `resistance` has found, for each run of finished steps. A reply is then searched for only once.
    searched: dict[Hashable, dict[Hashable, bool]] = field(default_factory=dict, compare=False, repr=False)

    @property
    def resistance(self) -> Resistance:
        known = self.searched.setdefault(tuple(step.answers for step in self.steps[: self.at.step]), {})
        return Resistance(self.task.you, self.task.done, self.task.kind == "cavalry", known)

    def policy(self) -> str | None:
        decision = self.decision
        assert decision
        if decision.who == CHANCE:
            return None
        if self._is_over:
            return Box.EVENT if self._event_would_spoil_it() else None
        battle_is_over = self.task.kind == "cavalry" and decision.question in ("select", "second_action")
        if decision.who != self.task.you or battle_is_over or self._turns_are_up:
            return self.resistance.best(self.game)
        return None

    def tapped(self, name: str) -> Self:
        """Answer as the solver. Raises `BadInput` at an answer that would roll dice or draw a card."""
        attempt = self.answer(name)
        rolls = attempt.decision and attempt.decision.who == CHANCE and attempt.at.step == self.at.step
        if rolls or name == "attack":
            raise BadInput(NO_LUCK)
        if any(effect.verb == "card" for effect in attempt.news):  # `tutor verify` finds such a position
            raise BadInput("the next card comes up by itself. Give the “quarter”, and no discards.")
        return attempt

    @cached_property
    def status(self) -> Literal["playing", "passed", "missed"]:
        if not self._turns_are_up:
            return "playing"
        return "missed" if self.lacking else "passed"

    @property
    def met_the_event(self) -> bool:
        """It is true if a rival replied with the Event."""
        choices = (effect.facts for effect in self.news if effect.verb == "choice")
        return any(made["choice"] == Box.EVENT and made["who"] != self.task.you for made in choices)

    @property
    def _is_over(self) -> bool:
        """The solver has finished, and no rival is in the middle of a reply."""
        return not self.game.answers and self._turns_are_up

    def _event_would_spoil_it(self) -> bool:
        """Only the next faction replies, and only with the Event."""
        assert self.decision and self.last_stop
        if self.task.kind != "deny" or self.at.step != self.last_stop.step + 1 or self.lacking:
            return False
        return Box.EVENT in self.decision.legal() and not self.resistance.holds_after(self.game, Box.EVENT)
