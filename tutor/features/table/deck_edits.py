"""Setting the deck and the turn by hand, for a game copied from a real table."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tutor.engine.decisions import allowed
from tutor.vijayanagara import deck
from tutor.vijayanagara.cards import (
    FLAG_ORDER,
    KEEPS_AN_EVENT,
    SOME_EVENT,
    SOME_INVASION,
    STAY_ELIGIBLE,
    SUCCESSIONS,
    TIMUR,
    Card,
)
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.sequence import why_not_choose
from tutor.vijayanagara.special_cards import SECOND_TIMURID, SPECIAL_CARDS, face_up
from tutor.vijayanagara.state import Dynasty, State
from tutor.vijayanagara.turn import Box, Turn


class Discarded(NamedTuple):
    """The quarter, and how many of its cards have been discarded."""

    quarter: int
    events: int
    specials: int


def progress(turn: Turn) -> Discarded:
    left = deck.quarter(turn.seen)
    specials = deck.SPECIALS_PER_QUARTER - left.invasions - left.timurids
    return Discarded(left.number, deck.EVENTS_PER_QUARTER - left.events, specials)


def with_progress(state: State, wanted: Discarded, original: Turn | None = None) -> State:
    """Discards that have names keep them for as long as they fit. The Dynasty follows the quarter.

    The names come from the turn before the edit, if given, so that a count can be changed back.
    """
    named = {*state.turn.seen} - {SOME_EVENT, SOME_INVASION, TIMUR, *SUCCESSIONS}
    quarters: list[list[Card]] = [[]]
    for card in original.seen if original and named <= {*original.seen} else state.turn.seen:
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
    """Choosing the Tughlaqs says that the first Succession has been played. The Khaljis take that back."""
    turn = after.turn
    if before.dynasty != after.dynasty == Dynasty.TUGHLAQ and not turn.seen and turn.card not in SUCCESSIONS:
        return with_progress(after, Discarded(2, 0, 0))
    if before.dynasty != after.dynasty == Dynasty.KHALJI and list(turn.seen) == deck.skipped_to([], 2):
        return _with_turn(after, seen=())
    return after


def faults(state: State) -> list[str]:
    """Name what is wrong between the deck and the Dynasty, which a position alone does not check."""
    if state.dynasty == Dynasty.KHALJI and SUCCESSIONS[0] in state.turn.seen:
        return [
            "The first Succession has been discarded, so the Khalji Dynasty is over. Choose Tughlaq, "
            "or go back to quarter 1 under “The deck and whose turn it is”."
        ]
    return []


def by_hand(state: State) -> dict[str, State]:
    """Return, for each card that could be carried out now, the position with only its turn taken."""
    turn, who = state.turn, state.turn.to_act
    if turn.card is None or turn.over:
        return {}
    if turn.card not in FLAG_ORDER:
        if face_up(turn) == SECOND_TIMURID:  # The app still gives the final score.
            return {"this card": _with_turn(state, part=len(SPECIAL_CARDS[SECOND_TIMURID].parts) - 1)}
        done = _with_turn(state, seen=turn.revealed, card=None, part=0)
        done.dynasty = Dynasty.TUGHLAQ if turn.card == SUCCESSIONS[0] else done.dynasty
        return {"this card": done}
    if who is None or not allowed(why_not_choose(state, who, Box.EVENT)):
        return {}

    def taken(card: Card) -> State:
        return with_box(state, who, Box.EVENT_STAYING_ELIGIBLE if card in STAY_ELIGIBLE else Box.EVENT)

    kept = (
        {"the kept Event": _with_turn(taken(turn.kept), keeper=None)}
        if turn.kept and turn.keeper == who
        else {}
    )
    return {"the Event": taken(turn.card), **kept}


def card_by_hand(start: State, draft: State) -> Card | None:
    """Return the card that the draft carries out, if its turn is one that `by_hand` gives."""
    for name, done in by_hand(start).items():
        card = start.turn.kept if name == "the kept Event" else start.turn.card
        if done.turn == (with_kept(draft, None, None) if card == KEEPS_AN_EVENT else draft).turn:
            return card
    return None


def with_kept(state: State, card: Card | None, keeper: Faction | None) -> State:
    return _with_turn(state, kept=card, keeper=keeper if card else None)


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
