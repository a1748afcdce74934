"""Three cards from the real set-up, against the computer, with a word on each of the learner's turns."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

from tutor.analysis.coach.moves import ToldMove, move_of
from tutor.analysis.coach.verdicts import verdict
from tutor.analysis.players import Situation, Suggestion, suggest
from tutor.analysis.players.aims import aims, in_words
from tutor.analysis.players.line import Line
from tutor.engine.decisions import CHANCE, Effect
from tutor.engine.game import Game
from tutor.engine.session import Moment, RecordedStep, Session
from tutor.features.learn.model import Coached
from tutor.scenarios.chance import seeded_answer
from tutor.vijayanagara.modes import play
from tutor.vijayanagara.pieces import Faction
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import Switches

_SLIGHT = 0.015  # A loss of less than this, in the chance to win, is no mistake.


@dataclass(frozen=True, kw_only=True)
class CoachedGame(Session[State]):
    """It waits before each draw and each rival's turn, so that the learner sees them one at a time."""

    coached: Coached
    computer: Callable[[Situation], Suggestion] = suggest

    @classmethod
    def at_setup(
        cls, coached: Coached, switches: Switches, computer: Callable[[Situation], Suggestion] = suggest
    ) -> Self:
        return cls.begin(Game(setup(switches), play), coached=coached, computer=computer).moved_on()

    def replaying(self, answers: Iterable[str]) -> Self:
        """Return the game after all the answers that it had been given, with no thinking."""
        game = self
        for name in list(answers)[len(self.answers) :]:
            game = game.answer(name, tapped=game.is_yours)
        return game._finished_by_others()

    @property
    def is_over(self) -> bool:
        return self._cards_done == len(self.coached.cards)

    @property
    def is_yours(self) -> bool:
        return self.decision is not None and self.decision.who == self.coached.seat

    @property
    def card_number(self) -> int:
        return self._cards_done + (self.state.turn.card is not None)

    @property
    def last_turn(self) -> RecordedStep[State] | None:
        """It is the turn that has just ended, until anything else happens."""
        step = self.steps[self.at.step - 1]
        return step if step.start.turn.card and not self.at.given else None

    @property
    def your_turns(self) -> list[RecordedStep[State]]:
        done = (step for step in self.steps[: self.at.step] if step.start.turn.card)
        return [step for step in done if step.start.turn.to_act == self.coached.seat]

    def tapped(self, name: str) -> Self:
        return self.answer(name)._finished_by_others()

    def moved_on(self) -> Self:
        """Draw the next card, or play the next rival's turn."""
        if self.is_over or self.is_yours:
            return self
        if self.state.turn.card is None:
            return self.answer(self.coached.cards[self._cards_done], tapped=False)
        return self._answered_by_another()._finished_by_others()

    def turn_taken_back(self) -> Self:
        """Go back to the start of the turn that has just ended."""
        return self.go_to(Moment(self.at.step - 1, 0)) or self

    @property
    def _cards_done(self) -> int:
        return sum(card in self.state.turn.seen for card in self.coached.cards)

    def _finished_by_others(self) -> Self:
        game = self
        while game.at.given and not game.is_yours:
            game = game._answered_by_another()
        return game

    def _answered_by_another(self) -> Self:
        assert self.decision
        if self.decision.who == CHANCE:
            return self.answer(str(seeded_answer(self)), tapped=False)
        return self.answer(*self.computer(Situation.of(self.game)).answers, tapped=False)


class Word(NamedTuple):
    """The coach's opinion of one turn."""

    played: str
    text: str
    better: ToldMove | None = None
    lesson: str | None = None


def situation_of(step: RecordedStep[State]) -> Situation:
    return Situation(step.start, step.procedure, step.answers)


def word_on(turn: Situation, who: Faction) -> Word:
    """Judge a finished turn. There is always something to say, even when the call is too close."""
    line = Line(*turn)
    found = verdict(line, who)
    if found is None:
        gains = in_words(aims(turn.start, line.state, who), certain=True)
        text = f"The coach sees nothing clearly better.{f' It served to {gains}.' if gains else ''}"
        return Word(_in_brief(line.state.log), text)
    if found.cost <= 0:
        return Word(found.played.words, f"Well played. {found.why.text}")
    liking = "Fair. The coach slightly prefers" if found.cost < _SLIGHT else "The coach prefers"
    text = f"{liking}: {found.other.words}. {found.why.text}"
    return Word(found.played.words, text, found.other, found.why.lesson)


def told(turn: RecordedStep[State]) -> str:
    """Say in a line what a rival did."""
    who = turn.start.turn.to_act
    assert who
    return f"{who.label}: {_in_brief(list(turn.effects))}."


def effects_of(move: ToldMove, step: RecordedStep[State]) -> list[Effect]:
    """Return what the move would do from the start of the step, as far as it is certain."""
    return Line(step.start, step.procedure, move.answers).state.log


def _in_brief(effects: list[Effect]) -> str:
    return move_of(effects, (), len(effects)).words
