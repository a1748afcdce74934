"""The sequence of play and the deck on their own, with what happens on the map left out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from tutor.analysis.players import random_answer
from tutor.engine.decisions import CHANCE, Decision, Effect, Play
from tutor.engine.game import Game
from tutor.engine.session import Session
from tutor.scenarios.chance import seeded_answer
from tutor.vijayanagara import deck, sequence
from tutor.vijayanagara.cards import Card
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import Box, Turn

_ABOUT_TURNS = ("card", "choice", "stay_eligible", "eligibility")


@dataclass(frozen=True, kw_only=True)
class Turns(Session[State]):
    """The reader chooses each kind of turn, and the policy carries it out anyhow."""

    cards: Sequence[Card]  # these are drawn first

    def policy(self) -> str | None:
        decision, seen = self.decision, self.state.turn.seen
        if decision is None or decision.question == "turn":
            return None
        planned = [card for card in self.cards if card not in seen and decision.option(card)]
        if decision.question == "draw" and planned:
            return planned[0]
        return seeded_answer(self) or random_answer(self.game, self.seed + self.at.step)


def about_turns(effects: Iterable[Effect]) -> list[Effect]:
    return [
        e for e in effects if e.verb in _ABOUT_TURNS or e.rule.number == sequence.RULE_FOR[Box.PASS].number
    ]


def deal(seen: Sequence[Card]) -> Session[State]:
    """Return a session in which each step turns over one card, and nothing else happens."""

    def turn_over(state: State, cards: Mapping[Card, int]) -> Play[None]:
        card = yield Decision(CHANCE, "draw", list(cards), instructive=True, weights=list(cards.values()))
        state.turn = Turn(seen=(*state.turn.seen, card))

    def next_step(state: State) -> Play[None] | None:
        cards = deck.next_cards(state.turn.seen)
        return turn_over(state, cards) if cards else None

    return Session.begin(Game(State(turn=Turn(seen=tuple(seen))), next_step))
