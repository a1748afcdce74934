"""A line of play that is only imagined: one step of the game, run on a copy."""

from collections.abc import Iterable

from tutor.engine.decisions import Decision
from tutor.engine.game import Procedure
from tutor.vijayanagara.state import State

Points = tuple[float, float, float]  # for Delhi, the Bahmanis and Vijayanagara
NOTHING: Points = (0.0, 0.0, 0.0)


class Line:
    """A lean `Game`. It stops at the end of the step, so it never draws a card, and trusts its answers."""

    __slots__ = ("_sent", "_step", "answers", "battles", "decision", "luck", "procedure", "start", "state")

    def __init__(self, start: State, procedure: Procedure[State], answers: Iterable[str] = ()) -> None:
        self.start, self.procedure = start, procedure
        self.answers: list[tuple[str, str]] = []  # who gave each, and what; forced ones are left out
        self.battles = 0  # fought with imagined dice
        self.luck = NOTHING  # what they are worth on average, beyond the dice that it shows
        self._replay([])
        self._skip_forced()
        for name in answers:
            self.answer(name)

    def answer(self, name: str) -> "Line":
        assert self.decision
        option = self.decision.option(name)
        assert option is not None
        self.answers.append((self.decision.who, option))
        self._send(option)
        self._skip_forced()
        return self

    def fork(self) -> "Line":
        line = Line.__new__(Line)
        line.start, line.procedure = self.start, self.procedure
        line.battles, line.luck = self.battles, self.luck
        line.answers = self.answers.copy()
        line._replay(self._sent)
        return line

    @property
    def question(self) -> str | None:
        return self.decision.question if self.decision else None

    def _replay(self, sent: list[str]) -> None:
        self.state = self.start.copy()
        step = self.procedure(self.state)
        assert step
        self._step = step
        self._sent: list[str] = []
        self.decision: Decision | None = next(step, None)
        for option in sent:
            self._send(option)

    def _send(self, option: str) -> None:
        self._sent.append(option)
        try:
            self.decision = self._step.send(option)
        except StopIteration:
            self.decision = None

    def _skip_forced(self) -> None:
        while self.decision and not self.decision.instructive and (only := self.decision.only_option()):
            self._send(only)
