"""A game is checkpoints plus answers. The running generator is only a cache, which a fork rebuilds."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, Self, TypeVar

from tutor.engine.decisions import Decision, Effect, NotAnOption, Play, Refused


class GameState(Protocol):
    log: list[Effect]

    def copy(self) -> Self:
        """Return an independent copy with an empty log."""


S = TypeVar("S", bound=GameState)
Procedure = Callable[[S], Play[None] | None]  # gives the next step, or None when the game is over


@dataclass(slots=True)
class Step(Generic[S]):
    """A step is kept once it is finished, without its forced answers. Nothing in it may change."""

    start: S
    procedure: Procedure[S]
    answers: tuple[str, ...]
    effects: tuple[Effect, ...]


class Game(Generic[S]):
    """A game runs one step after another, and answers for itself wherever there is no choice."""

    def __init__(
        self, start: S, procedure: Procedure[S], answers: Iterable[str] = (), past: Sequence[Step[S]] = ()
    ) -> None:
        self.procedure = procedure
        self.past = list(past)
        self.start = start.copy()  # the checkpoint of the step under way
        self.state = start.copy()
        self.answers: list[str] = []  # given so far in this step
        self.skipped: list[str] = []  # forced since the last answer
        self.decision: Decision | None = None
        self._step = procedure(self.state)
        self._run(None)
        for name in answers:
            self.answer(name)

    def answer(self, name: str) -> None:
        """Give an answer. One that raises `NotAnOption` or `Refused` changes nothing."""
        decision = self.decision
        if decision is None or (option := decision.option(name)) is None:
            raise NotAnOption(name)
        if refusals := [*decision.why_not(option)]:
            raise Refused(refusals)
        self.answers.append(str(name))
        self.skipped = []
        self._run(option)

    def fork(self) -> "Game[S]":
        return Game(self.start, self.procedure, self.answers, self.past)

    def after(self, *names: str) -> "Game[S]":
        """Return a new game with these answers given. This one is untouched."""
        return Game(self.start, self.procedure, [*self.answers, *names], self.past)

    def effects(self, since: int = 0) -> list[Effect]:
        """Return all that has happened, from the step with that index on."""
        return [effect for step in self.past[since:] for effect in step.effects] + self.state.log

    def _run(self, answer: str | None) -> None:
        while (step := self._step) is not None:
            try:
                decision = next(step) if answer is None else step.send(answer)
            except StopIteration:
                self._next_step()
                answer = None
                continue
            answer = None if decision.instructive else decision.only_option()
            if answer is None:
                self.decision = decision
                return
            self.skipped.append(answer)
        self.decision = None

    def _next_step(self) -> None:
        state = self.state
        self.past.append(Step(self.start, self.procedure, tuple(self.answers), tuple(state.log)))
        state.log = []
        self.start, self.answers = state.copy(), []
        self._step = self.procedure(state)
