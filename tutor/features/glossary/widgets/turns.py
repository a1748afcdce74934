"""The sequence of play and the deck on their own, with what happens on the map left out."""

from collections.abc import Iterable, Sequence
from random import Random

from tutor.analysis.players import chance_answer, random_answer
from tutor.engine.decisions import CHANCE, Effect
from tutor.engine.game import Game
from tutor.vijayanagara import deck, sequence
from tutor.vijayanagara.cards import Card
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import Box

_ABOUT_TURNS = ("card", "choice", "stay_eligible", "eligibility")


def after(game: Game[State], choice: str, cards: Sequence[Card], seed: int = 0) -> Game[State]:
    """Take that choice, carry it out anyhow, and go on to the next turn. `cards` are drawn first."""
    game = game.after(choice)
    while (decision := game.decision) and decision.question != "turn":
        if decision.question == "draw":
            planned = (card for card in cards if card not in game.state.turn.seen and decision.option(card))
            game.answer(next(planned, None) or chance_answer(game, seed))
        else:
            game.answer((chance_answer if decision.who == CHANCE else random_answer)(game, seed))
    return game


def about_turns(effects: Iterable[Effect]) -> list[Effect]:
    return [
        e for e in effects if e.verb in _ABOUT_TURNS or e.rule.number == sequence.RULE_FOR[Box.PASS].number
    ]


def dealt(revealed: Sequence[Card], seed: int) -> tuple[Card, ...]:
    """With one more card, if the game isn't over."""
    weights = deck.next_cards(revealed)
    drawn = (
        Random(f"{seed} {len(revealed)}").choices(list(weights), list(weights.values())) if weights else []
    )
    return (*revealed, *drawn)
