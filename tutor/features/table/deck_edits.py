"""Setting the deck and the turn by hand, for a game copied from a real table."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tutor.vijayanagara import deck
from tutor.vijayanagara.cards import (
    FLAG_ORDER,
    SOME_EVENT,
    SOME_INVASION,
    SUCCESSIONS,
    TIMUR,
    Card,
)
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.state import Dynasty, State
from tutor.vijayanagara.turn import Box, Turn


class Progress(NamedTuple):
    """The quarter, and how many of its cards have been discarded."""

    quarter: int
    events: int
    specials: int


def progress(turn: Turn) -> Progress:
    left = deck.quarter(turn.seen)
    specials = deck.SPECIALS_PER_QUARTER - left.invasions - left.timurids
    return Progress(left.number, deck.EVENTS_PER_QUARTER - left.events, specials)


def with_progress(state: State, wanted: Progress) -> State:
    """Discards that have names keep them for as long as they fit. The Dynasty follows the quarter."""
    quarters: list[list[Card]] = [[]]
    for card in state.turn.seen:
        quarters[-1].append(card)
        if card in SUCCESSIONS:
            quarters.append([])
    earlier = [card for cards in quarters[: wanted.quarter - 1] for card in cards]
    seen = deck.skipped_to(earlier, wanted.quarter)
    known = quarters[wanted.quarter - 1] if wanted.quarter <= len(quarters) else []
    events = [card for card in known if card in FLAG_ORDER or card == SOME_EVENT]
    specials = [card for card in known if card not in (*events, *SUCCESSIONS)]
    special = TIMUR if wanted.quarter == deck.QUARTERS else SOME_INVASION
    seen += (events + [SOME_EVENT] * wanted.events)[: wanted.events]
    seen += (specials + [special] * wanted.specials)[: wanted.specials]

    changed = _with_turn(state, seen=tuple(seen), over=False)
    if wanted.quarter != progress(state.turn).quarter:
        changed.dynasty = Dynasty.KHALJI if wanted.quarter == 1 else Dynasty.TUGHLAQ
    return changed


def with_deck_for_dynasty(before: State, after: State) -> State:
    """Choosing the Tughlaqs says that the first Succession has been played."""
    turn = after.turn
    if before.dynasty != after.dynasty == Dynasty.TUGHLAQ and not turn.seen and turn.card not in SUCCESSIONS:
        return with_progress(after, Progress(2, 0, 0))
    return after


def with_card(state: State, card: Card | None) -> State:
    return _with_turn(state, card=card, acted=(), part=0)


def with_ineligible(state: State, factions: Iterable[Faction]) -> State:
    out = set(factions)
    acted = tuple((who, box) for who, box in state.turn.acted if who not in out)
    return _with_turn(state, ineligible=tuple(who for who in PLAYERS if who in out), acted=acted)


def with_box(state: State, who: Faction, box: Box | None) -> State:
    """Set what the faction has done on the face-up Event. With None, it is still to act."""
    boxes = {**dict(state.turn.acted), who: box}
    order = FLAG_ORDER.get(state.turn.card or "", ())
    return _with_turn(state, acted=tuple((each, done) for each in order if (done := boxes.get(each))))


def _with_turn(state: State, **changes: object) -> State:
    changed = state.copy()
    changed.turn = replace(state.turn, **changes)  # type: ignore[arg-type]
    return changed
