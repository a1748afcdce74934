"""The odds of the deck (2.1), from the cards revealed so far."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from tutor.vijayanagara import deck
from tutor.vijayanagara.cards import EVENTS, FLAG_ORDER, INVASIONS, SOME_EVENT, SUCCESSIONS, TIMUR, Card
from tutor.vijayanagara.pieces import PLAYERS, Faction

SOME_SUCCESSION = "succession"
POINTS = ("deck", "event_text")  # the open points relied on

_KINDS = {
    SOME_EVENT: EVENTS,
    **{invasion: (invasion,) for invasion in INVASIONS},
    SOME_SUCCESSION: SUCCESSIONS,
    TIMUR: (TIMUR,),
}
_QUARTER_SIZE = deck.EVENTS_PER_QUARTER + deck.SPECIALS_PER_QUARTER


class DeckOdds(NamedTuple):
    """Every chance is 0 once the second Timurid card is out."""

    next_kind: dict[str, Fraction]
    first: dict[Faction, Fraction]  # that the next card is an Event with this faction's flag first
    cards_left: dict[int, Fraction]  # still to be revealed, the second Timurid card included


def deck_odds(revealed: Sequence[Card], kept: Card | None = None) -> DeckOdds:
    """A discard known only by its kind is as likely to be one unseen face as another, so it needs no care."""
    weights = deck.next_cards(revealed, kept)

    def chance(cards: Iterable[Card]) -> Fraction:
        return Fraction(sum(weights.get(card, 0) for card in cards), sum(weights.values()) or 1)

    return DeckOdds(
        {kind: chance(cards) for kind, cards in _KINDS.items()},
        {who: chance(card for card, flags in FLAG_ORDER.items() if flags[0] == who) for who in PLAYERS},
        _cards_left(deck.quarter(revealed)),
    )


def _cards_left(left: deck.Quarter) -> dict[int, Fraction]:
    size, timurids, above = left.events + left.invasions + left.timurids, left.timurids, 0
    if later := deck.QUARTERS - left.number:
        above = size + later + (later - 1) * _QUARTER_SIZE  # each later quarter has a Succession on top
        size, timurids = _QUARTER_SIZE, deck.SPECIALS_PER_QUARTER
    if not timurids:
        return {0: Fraction(1)}
    # The last Timurid card lies at `place`, with any other somewhere above it.
    return {
        above + place: Fraction(comb(place - 1, timurids - 1), comb(size, timurids))
        for place in range(timurids, size + 1)
    }
