"""A count of the deck, kept as the taps that made it, so that one Undo takes back any one of them."""

from typing import NamedTuple

from tutor.vijayanagara import deck
from tutor.vijayanagara.cards import KEEPS_AN_EVENT, Card

SKIP, RESTART, KEPT = "skip", "restart", "kept_"  # the taps that are not a card; the last precedes a number


class Count(NamedTuple):
    taps: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()
    kept: Card | None = None  # the Event that card 26 took out of the deck

    @classmethod
    def of(cls, cards: tuple[Card, ...], kept: Card | None) -> "Count":
        return cls((KEPT + kept, *cards) if kept else cards, cards, kept)

    def allows(self, tap: str) -> bool:
        if tap == SKIP:
            return bool(deck.rest_of_quarter(self.cards))
        if tap == RESTART:
            return bool(self.cards or self.kept)
        if tap.startswith(KEPT):
            return tap.removeprefix(KEPT) in deck.unseen_events((*self.cards, KEEPS_AN_EVENT), self.kept)
        return deck.can_come_next(tap, self.cards, self.kept)

    def after(self, tap: str) -> "Count":
        taps = (*self.taps, tap)
        if tap == RESTART:  # only the count before this one is kept for Undo, so the link stays short
            since = self.taps.index(RESTART) + 1 if RESTART in self.taps else 0
            return Count(taps[since:])
        if tap.startswith(KEPT):
            return Count(taps, self.cards, tap.removeprefix(KEPT))
        cards = deck.rest_of_quarter(self.cards) if tap == SKIP else (tap,)
        return Count(taps, self.cards + cards, self.kept)
