"""What is left in the deck, from a position or from the taps that the link holds as `seen`."""

from collections.abc import Mapping, Sequence

import streamlit as st

from tutor.analysis.odds.deck import POINTS, DeckOdds, deck_odds
from tutor.board.answer import show_basis
from tutor.board.odds_charts import bars, show_bar_chart
from tutor.board.table_position import table_position
from tutor.errors import quoted
from tutor.features.cards.deck_count import KEPT, RESTART, SKIP, Count
from tutor.kit.address import NONE
from tutor.kit.components import add_style
from tutor.kit.display import show_heading, show_note, show_table, show_text
from tutor.kit.links import write_link
from tutor.kit.parameters import choice, free_text, name_fault
from tutor.vijayanagara import deck
from tutor.vijayanagara.cards import EVENTS, INVASIONS, KEEPS_AN_EVENT, SOME_EVENT, TIMUR, Card
from tutor.vijayanagara.state import State
from tutor.wording import card_name, counted
from tutor.wording.odds import percent

SEEN = free_text("seen", most=2000, kept="deck")  # "none", unlike no value, does not follow the Table
_KEPT = choice("kept", EVENTS, None, kept="deck")
DECK_PARAMETERS = (SEEN, _KEPT)
_UNDO = "undo"
_KINDS = {kind: card_name(kind) for kind in (SOME_EVENT, *INVASIONS, TIMUR)}
_SUCCESSION = "A Succession"


def show_deck_odds(linked: State | None = None) -> None:
    """Show the odds. Cards tapped in come first, then the link's position, then the Table's."""
    add_style("odds.css")
    table = table_position()
    on_table, given = _count_in(table), _count_in(linked or table)
    count = _read(given)
    odds = deck_odds(count.cards, count.kept)
    first, second = st.columns(2, gap="medium")
    with first.container(key="odds-first"):
        # Nothing above the buttons may change its height, or they would move under the finger.
        with st.container(key="deck-where"):
            show_note(_where(count.cards, odds))
        rows = [(_KINDS.get(kind, _SUCCESSION), percent(chance)) for kind, chance in odds.next_kind.items()]
        source = " at the Table" if count == on_table else " in the link's position"
        show_table((), rows, title="The next card" + (source if count.cards and not SEEN.given else ""))
        with st.container():
            _show_inputs(count, given)
        if on_table.cards and count != on_table:
            st.button(
                "Use the Table's cards",
                on_click=lambda: write_link(view="deck", seen=None, kept=None, position=None),
            )
    with second.container(key="odds-second"):
        if any(odds.first.values()):
            rows = [(who.label, percent(chance)) for who, chance in odds.first.items()]
            show_table((), rows, title="Whose flag is first on the next card")
            show_text(
                "Only Events have flags. An Ineligible faction is skipped, wherever its flag is.", quiet=True
            )
        chart = st.container()  # filled last, so that no figure waits for it
        show_basis("The deck", "2.1", POINTS)
        if len(odds.cards_left) > 1:
            with chart:
                _show_cards_left(odds)


def _count_in(state: State | None) -> Count:
    return Count.of(state.turn.revealed, state.turn.kept) if state else Count()


def _read(otherwise: Count) -> Count:
    """Return the link's count, if it has one. Cards that could not have come up are named and skipped."""
    if not SEEN.given:
        return otherwise
    count = Count.of((), _KEPT.value)
    for tap in SEEN.value.lower().replace(",", " ").split():
        if count.allows(tap):
            count = count.after(tap)
        elif tap != NONE:
            name_fault(
                f"The link's seen has {quoted(tap)}, which was ignored. "
                f"No such card can come up after {counted(len(count.cards), 'card')} like these."
            )
    return count


def _where(cards: Sequence[Card], odds: DeckOdds) -> str:
    fewest, most = min(odds.cards_left), max(odds.cards_left)
    if not most:
        return "The second Timurid card is out: no more cards are played."
    left = counted(most, "more card") if fewest == most else f"{fewest} to {most} more cards"
    seen = counted(len(cards), "card")
    return f"Quarter {deck.quarter(cards).number}, with {seen} seen. The game ends in {left}."


def _show_inputs(count: Count, given: Count) -> None:
    def tapped(tap: str) -> None:
        now = _read(given)  # afresh: an earlier tap may have been answered in this same run
        if tap == _UNDO:
            write_link(seen=now.taps[:-1] or NONE, kept=None)
        elif now.allows(tap):
            write_link(seen=now.after(tap).taps, kept=None)
        else:
            st.toast("That isn't possible after the cards seen so far.")

    def buttons(key: str, labels: Mapping[str, str]) -> None:
        # Each keeps its key and its place, and is only dimmed: a tap still on its way may allow it.
        with st.container(key=f"counting-deck-{key}"):
            for tap, label in labels.items():
                allowed = bool(count.taps) if tap == _UNDO else count.allows(tap)
                st.button(
                    label,
                    key=f"deck-{tap}",
                    type="secondary" if allowed else "tertiary",
                    on_click=tapped,
                    args=[tap],
                    width="stretch",
                )

    rest = deck.rest_of_quarter(count.cards)
    onward = _SUCCESSION if len(rest) == 1 else "Skip to the next quarter"
    show_heading("Tap in each card as it comes up")
    buttons("kinds", _KINDS | {SKIP: onward, _UNDO: "Undo", RESTART: "Start again"})
    with st.expander("An Event by its number, for exact flags"):
        buttons("numbers", {card: card for card in EVENTS})
    with st.expander(f"The Event kept with card {KEEPS_AN_EVENT}"):
        if KEEPS_AN_EVENT in count.cards or count.kept:
            show_text("Tap the Event that was drawn and kept. It can't come up in the deck.", quiet=True)
            buttons("numbers-kept", {KEPT + card: card for card in EVENTS})
        else:
            show_text(f"First tap in card {KEEPS_AN_EVENT} by its number.", quiet=True)
    named = ", ".join(card for card in count.cards if card in EVENTS)
    facts = [
        count.cards and f"Last card: {card_name(count.cards[-1])}.",
        named and f"Events seen by number: {named}.",
        count.kept and f"Kept: {card_name(count.kept)}.",
    ]
    show_text(" ".join(fact for fact in facts if fact), quiet=True)


def _show_cards_left(odds: DeckOdds) -> None:
    left = odds.cards_left
    mean = float(sum(count * chance for count, chance in left.items()))
    point = (
        f"{mean:.1f} on average, counting the second Timurid card. "
        f"The chance that it is the deck's last card is {percent(left[max(left)])}."
    )
    show_bar_chart("Cards left before the game ends", [bars(left)], "Cards", point, key="deck-cards-left")
