"""The 35-card deck (2.1). Nothing is shuffled ahead: a card is drawn at the moment it is revealed."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.vijayanagara.cards import (
    EVENTS,
    FLAG_ORDER,
    INVASIONS,
    SOME_EVENT,
    SOME_INVASION,
    SUCCESSIONS,
    TIMUR,
    Card,
)

QUARTERS = 4
EVENTS_PER_QUARTER = 6
SPECIALS_PER_QUARTER = 2  # Mongol Invasions, but Timurid cards in the last quarter
INVASIONS_PER_DIRECTOR = 4


class Quarter(NamedTuple):
    """This is the quarter being drawn from, and what is still in it."""

    number: int
    events: int
    invasions: int
    timurids: int


def quarter(revealed: Sequence[Card]) -> Quarter:
    number, events, specials = 1, EVENTS_PER_QUARTER, SPECIALS_PER_QUARTER
    for card in revealed:
        if card in FLAG_ORDER or card == SOME_EVENT:
            events -= 1
        elif card in SUCCESSIONS:
            number, events, specials = number + 1, EVENTS_PER_QUARTER, SPECIALS_PER_QUARTER
        else:
            specials -= 1
    return (
        Quarter(number, events, 0, specials) if number == QUARTERS else Quarter(number, events, specials, 0)
    )


def rest_of_quarter(revealed: Sequence[Card]) -> tuple[Card, ...]:
    """Return the unknown cards that must come up before the next quarter. The last has none."""
    left = quarter(revealed)
    if left.number == QUARTERS:
        return ()
    return (*[SOME_EVENT] * left.events, *[SOME_INVASION] * left.invasions, SUCCESSIONS[left.number - 1])


def skipped_to(revealed: Sequence[Card], number: int) -> list[Card]:
    """Add the unnamed discards and the Successions that lead up to this quarter."""
    cards = list(revealed)
    while quarter(cards).number < min(number, QUARTERS):
        cards += rest_of_quarter(cards)
    return cards


def unseen_events(revealed: Sequence[Card], kept: Card | None = None) -> list[Card]:
    gone = {*revealed, kept}
    return [card for card in EVENTS if card not in gone]


def next_cards(revealed: Sequence[Card], kept: Card | None = None) -> dict[Card, int]:
    """Give each card that can come next a whole-number weight. None can follow the second Timurid."""
    left = quarter(revealed)
    if left.number == QUARTERS and not left.timurids:
        return {}
    if not (left.events or left.invasions or left.timurids):
        return {SUCCESSIONS[left.number - 1]: 1}
    events = unseen_events(revealed, kept)
    invasions = {card: INVASIONS_PER_DIRECTOR - revealed.count(card) for card in INVASIONS}
    all_invasions = sum(invasions.values())
    # Each kind's share of the quarter is spread evenly over the faces that it could still show.
    each_event = left.events * all_invasions
    weights = dict.fromkeys(events, each_event) if each_event else {}
    for card, copies in invasions.items():
        if weight := left.invasions * copies * len(events):
            weights[card] = weight
    if weight := left.timurids * all_invasions * len(events):
        weights[TIMUR] = weight
    return weights


def can_come_next(card: Card, revealed: Sequence[Card], kept: Card | None = None) -> bool:
    """Say whether this card can come next. It may be a discard that is known only by its kind."""
    faces = {SOME_EVENT: EVENTS, SOME_INVASION: INVASIONS}.get(card, (card,))
    return not next_cards(revealed, kept).keys().isdisjoint(faces)
