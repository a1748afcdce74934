"""What is left in the deck, from a position or from cards tapped in, which the link holds as `seen`."""

from collections.abc import Sequence
from typing import NamedTuple

import streamlit as st

from tutor.analysis.odds.deck import (
    POINTS,
    SOME_SUCCESSION,
    DeckOdds,
    deck_odds,
)
from tutor.board.answer import show_basis
from tutor.board.odds_charts import bars, show_bars
from tutor.board.table_position import table_position
from tutor.errors import quoted
from tutor.kit.address import NONE
from tutor.kit.components import asset
from tutor.kit.display import show_heading, show_table
from tutor.kit.links import write_link
from tutor.kit.parameters import choice, free_text, name_fault
from tutor.kit.text import show_note, show_text
from tutor.kit.theme import add_style
from tutor.vijayanagara import deck
from tutor.vijayanagara.cards import EVENTS, INVASIONS, SOME_EVENT, TIMUR, Card
from tutor.vijayanagara.state import State
from tutor.wording import card_name, counted
from tutor.wording.odds import percent

SEEN = free_text("seen", most=1000, kept="deck")  # "none", unlike no value, does not follow the Table
_KEPT = choice("kept", EVENTS, None, kept="deck")
DECK_PARAMETERS = (SEEN, _KEPT)
_KINDS = {SOME_SUCCESSION: "A Succession"}


class _Seen(NamedTuple):
    cards: tuple[Card, ...] = ()
    kept: Card | None = None  # the Event that card 26 took out of the deck


def show_deck_odds(linked: State | None = None) -> None:
    """Show the odds. Cards tapped in come first, then the link's position, then the Table's."""
    add_style(asset("odds.css"))
    table = table_position()
    on_table = _seen_in(table)
    seen = _read() if SEEN.given else _seen_in(linked or table)
    source = " From the Table." if seen == on_table else " From the position in the link."
    odds = deck_odds(*seen)
    first, second = st.columns(2, gap="medium")
    with first.container(key="odds-first"):
        show_note(_where(seen.cards, odds) + (source if seen.cards and not SEEN.given else ""))
        if any(odds.next_kind.values()):
            rows = [(_KINDS.get(kind) or card_name(kind), percent(p)) for kind, p in odds.next_kind.items()]
            show_table((), rows, title="The next card")
        if any(odds.first.values()):
            rows = [(who.label, percent(chance)) for who, chance in odds.first.items()]
            show_table((), rows, title="An Event comes next, with this flag first")
            show_text("An Ineligible faction is skipped, wherever its flag is.", quiet=True)
        _show_inputs(seen, on_table)
    with second.container(key="odds-second"):
        chart = st.container()  # filled last, so that no figure waits for it
        show_basis("The deck", "2.1", POINTS)
        if len(odds.cards_left) > 1:
            with chart:
                _show_cards_left(odds)


def _seen_in(state: State | None) -> _Seen:
    return _Seen(state.turn.revealed, state.turn.kept) if state else _Seen()


def _read() -> _Seen:
    """Return the cards tapped in. Those that could not have come up are named and skipped."""
    kept = _KEPT.value
    cards: list[Card] = []
    for name in SEEN.value.lower().replace(",", " ").split():
        if deck.can_come_next(name, cards, kept):
            cards.append(name)
        elif name != NONE:
            name_fault(
                f"The link's seen has {quoted(name)}, which was ignored. "
                f"No such card can come up after {counted(len(cards), 'card')} like these."
            )
    return _Seen(tuple(cards), kept)


def _where(cards: Sequence[Card], odds: DeckOdds) -> str:
    fewest, most = min(odds.cards_left), max(odds.cards_left)
    if not most:
        return "The second Timurid card is out: no more cards are played."
    left = counted(most, "more card") if fewest == most else f"{fewest} to {most} more cards"
    seen = counted(len(cards), "card")
    return f"Quarter {deck.quarter(cards).number}, with {seen} seen. The game ends in {left}."


def _show_inputs(seen: _Seen, on_table: _Seen) -> None:
    def write(cards: Sequence[Card]) -> None:
        write_link(seen=cards or NONE, kept=seen.kept if cards else None)

    def button(label: str, cards: Sequence[Card], name: str, *, legal: bool) -> None:
        # Every tap on a counter counts. On the others, the count in the key makes a second tap stale.
        counts = name in (SOME_EVENT, "undo")
        key = f"deck-{name}" if counts else f"deck-{name}-{len(seen.cards)}"
        with st.container(key=f"counting-{name}" if counts else None, width="content"):
            st.button(label, key=key, disabled=not legal, on_click=write, args=[cards])

    show_heading("Tap in each card as it comes up")
    with st.container(horizontal=True, key="odds-spends"):
        for card in (SOME_EVENT, *INVASIONS, TIMUR):
            if (legal := deck.can_come_next(card, *seen)) or card == SOME_EVENT:
                button(card_name(card), (*seen.cards, card), card, legal=legal)
        if rest := deck.rest_of_quarter(seen.cards):
            label = (
                card_name(rest[-1])
                if len(rest) == 1
                else f"Skip to quarter {deck.quarter(seen.cards).number + 1}"
            )
            button(label, (*seen.cards, *rest), SOME_SUCCESSION, legal=True)
    with st.expander("An Event by its number, for exact flags"):
        key = f"deck-number-{len(seen.cards)}"
        st.session_state[key] = None
        numbers = [card for card in deck.next_cards(*seen) if card in EVENTS]
        if numbers:
            st.pills(
                "The Event's number",
                numbers,
                key=key,
                on_change=lambda: write((*seen.cards, *filter(None, [st.session_state[key]]))),
                label_visibility="collapsed",
                wrap=True,
            )
        else:
            show_text("No Event can come next.", quiet=True)
    if seen.cards:
        named = [card for card in seen.cards if card in EVENTS]
        numbered = f" Events seen by number: {', '.join(named)}." if named else ""
        show_text(f"Last: {card_name(seen.cards[-1])}.{numbered}", quiet=True)
    with st.container(horizontal=True):
        button("Undo", seen.cards[:-1], "undo", legal=bool(seen.cards))
        button("Start again", (), "clear", legal=bool(seen.cards))
        if on_table.cards and seen != on_table:
            st.button(
                "Use the Table's cards",
                on_click=lambda: write_link(view="deck", seen=None, kept=None, position=None),
            )


def _show_cards_left(odds: DeckOdds) -> None:
    left = odds.cards_left
    mean = float(sum(count * chance for count, chance in left.items()))
    point = (
        f"{mean:.1f} on average, counting the second Timurid card. "
        f"The chance that it is the deck's last card is {percent(left[max(left)])}."
    )
    show_bars("Cards left before the game ends", [bars(left)], "Cards", point, key="deck-cards-left")
