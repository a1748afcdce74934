"""A line of play that is only imagined: one step of the game, run on a copy."""

from collections.abc import Callable, Iterable
from itertools import takewhile
from typing import Any

from tutor.engine.decisions import Decision, Play
from tutor.engine.game import Procedure
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.state import State

Points = tuple[float, float, float]  # for Delhi, the Bahmanis and Vijayanagara
Verdict = tuple[object, int, Points]  # a judge, the length of the log when it last looked, and what it saw
NOTHING: Points = (0.0, 0.0, 0.0)


def only_for(who: str, points: float) -> Points:
    delhi, bahmani, vijayanagara = (points if other == who else 0.0 for other in PLAYERS)
    return delhi, bahmani, vijayanagara


def plus(points: Points, more: Points, times: float = 1.0) -> Points:
    return points[0] + times * more[0], points[1] + times * more[1], points[2] + times * more[2]


class Line:
    """A line is a lean `Game` that trusts its answers. It stops at the step's end, so it draws no card."""

    def __init__(self, start: State, procedure: Procedure[State], answers: Iterable[str] = ()) -> None:
        self.start, self.procedure = start, procedure
        self.answers: list[tuple[str, str]] = []  # who gave each, and what; forced ones are left out
        self.battles = 0  # fought with imagined dice
        self.luck = NOTHING  # what they are worth on average, beyond the dice that it shows
        self.verdict: Verdict | None = None
        self.denies: Faction | None = None  # the rival from whom this turn keeps a strong Event
        self._replay([])
        self._go_on(_forced(self.decision))
        for name in answers:
            self.answer(name)

    def answer(self, name: str) -> "Line":
        assert self.decision
        option = self.decision.option(name)
        assert option is not None
        self.answers.append((self.decision.who, option))
        return self._go_on(option)

    def fork(self) -> "Line":
        line = Line.__new__(Line)
        line.start, line.procedure = self.start, self.procedure
        line.battles, line.luck, line.verdict = self.battles, self.luck, self.verdict
        line.answers, line.denies = self.answers.copy(), None
        line._replay(self._sent)
        return line

    def aside(self, procedure: Callable[[State], Play[Any]]) -> "Line":
        """Return a line that runs one small part of the rules from here, so that its forks replay little."""
        line = Line(self.state, procedure)
        line.battles, line.luck = self.battles, self.luck
        if self.verdict and self.verdict[1] == len(self.state.log):
            line.verdict = (self.verdict[0], 0, self.verdict[2])
        return line

    def adopt(self, aside: "Line") -> "Line":
        """Give the answers that were found in an aside, now that this line has come to the same questions."""
        for _, name in aside.answers:
            self.answer(name)
        self.battles, self.luck = aside.battles, aside.luck
        return self

    def own_answers(self, since: "Line") -> tuple[str, ...]:
        """Return the answers given after an earlier point of this line, until a die or a rival has a say."""
        given = self.answers[len(since.answers) :]
        return tuple(str(name) for _, name in takewhile(lambda answer: answer[0] == since.who, given))

    def is_certain(self, since: "Line") -> bool:
        """Tell whether no die and no rival has had a say after an earlier point of this line."""
        return all(who == since.who for who, _ in self.answers[len(since.answers) :])

    @property
    def names(self) -> tuple[str, ...]:
        """Return the answers as a game takes them."""
        return tuple(str(name) for _, name in self.answers)

    @property
    def asked(self) -> Decision:
        """Return the open decision of a line that is not finished."""
        assert self.decision
        return self.decision

    @property
    def who(self) -> Faction:
        return Faction(self.asked.who)

    @property
    def question(self) -> str | None:
        return self.decision.question if self.decision else None

    def _replay(self, sent: list[str]) -> None:
        self.state = self.start.copy()
        step = self.procedure(self.state)
        assert step
        self._step, self._sent = step, sent.copy()
        try:
            self.decision: Decision | None = next(step)
            for option in sent:
                self.decision = step.send(option)
        except StopIteration:
            self.decision = None

    def _go_on(self, option: str | None) -> "Line":
        """Send this answer, and then every answer that is forced."""
        try:
            while option:
                self._sent.append(option)
                self.decision = self._step.send(option)
                option = _forced(self.decision)
        except StopIteration:
            self.decision = None
        return self


def _forced(decision: Decision | None) -> str | None:
    if decision is None or decision.instructive or decision.question == "die":
        return None
    return decision.only_option()
