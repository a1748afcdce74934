"""Changing the Table's position by hand. Every tap is saved, whether or not the position is possible yet."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from tutor.board.card import show_card
from tutor.board.editor import show_editor
from tutor.errors import BadInput
from tutor.features.table import deck_edits
from tutor.features.table.deck_edits import Discarded
from tutor.features.table.session import Table
from tutor.features.table.views.desk import Desk
from tutor.features.table.views.scores import scores_line
from tutor.features.table.views.settings import seat_label
from tutor.formats.position import read_position, write_position
from tutor.kit.controls import choice_row, open_fold
from tutor.kit.display import show_faults, show_note, show_text
from tutor.vijayanagara import deck, validity
from tutor.vijayanagara.cards import FLAG_ORDER, KEEPS_AN_EVENT, STAY_ELIGIBLE
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import Box, Turn
from tutor.wording import card_name
from tutor.wording.options import BOX_NAMES

_MOST_TYPED_LETTERS = 20_000
_BOXES = {"": "Still to act", **BOX_NAMES}


def show_editing(desk: Desk, draft: State) -> None:
    table, typed_key = desk.table, f"table-typed-{desk.table.stamp}"

    def keep(state: State) -> None:
        if desk.table.draft:
            desk.keep(desk.table.with_draft(state))

    def keep_board(state: State) -> None:
        keep(deck_edits.with_deck_for_dynasty(draft, state))

    def use_typed() -> None:
        if (typed := st.session_state.get(typed_key)) is None:
            return
        desk.notes.clear()
        if typed != write_position(draft) and desk.table.stamp == table.stamp:
            try:
                keep(read_position(typed))
            except BadInput as error:
                desk.notes["unread"] = typed, error.faults

    def finish() -> None:
        use_typed()
        # A last tap on the board may arrive together with this one, so go by the desk's own draft.
        if (final := desk.table.draft) and not ("unread" in desk.notes or deck_edits.faults(final)):
            new_card = final.turn.card and final.turn != table.game.start.turn
            desk.keep(desk.table.finish_edit("play" if new_card else table.mode))

    unread, typed_faults = desk.notes.get("unread", (None, ()))
    deck_faults = deck_edits.faults(draft)
    faults = validity.faults(draft) or deck_faults
    with st.container(
        key="table-top", horizontal=True, wrap=False, vertical_alignment="center", gap="xsmall"
    ):
        status = "<b class='impossible'>Impossible so far</b>" if faults else scores_line(draft)
        st.html(f'<p class="scores-line" role="status">{status}</p>')
        with st.popover("Cancel", type="tertiary", key=f"table-cancel-{len(table.steps)}"):
            st.button("Discard my changes", on_click=desk.change(lambda now: now.with_draft(None)))
        st.button("Done", key="table-done", type="primary", disabled=bool(faults), on_click=finish)
    if typed_faults:
        show_faults(["The position that you typed can't be used yet. It is still below.", *typed_faults])
    show_faults(deck_faults)
    start = table.game.start
    if card := deck_edits.card_by_hand(start, draft):
        show_note("Change the board as your copy of the card says, and tap Done. The app keeps the turn.")
        with st.expander("Our text of the card"):
            show_card(card, switches=start.switches)
        if card == KEEPS_AN_EVENT:
            _show_event_to_keep(table, draft, keep)
    if table.state.log:
        show_note(
            "This is the board before the action under way. If you change it, that action starts again."
        )
    show_editor(draft, key="table-editor", on_change=keep_board, on_impossible=keep_board)
    with st.container(key="beside-more-edits", horizontal=True):
        if fold := open_fold("The deck and whose turn it is", "table-deck"):
            with fold:
                _deck_and_turn(draft, start.turn, keep)
        if fold := open_fold("Start over, or type it", "table-text"):
            with fold:
                with st.container(horizontal=True, gap="xsmall"):
                    st.button("Empty the board", on_click=keep, args=[State(switches=draft.switches)])
                    st.button("Back to the set-up", on_click=keep, args=[setup(draft.switches)])
                label, text = "The position as text", write_position(draft) if unread is None else unread
                st.text_area(label, text, 280, _MOST_TYPED_LETTERS, key=typed_key, on_change=use_typed)
                st.button("Use this text", key="table-use-text", on_click=use_typed)
                show_faults(typed_faults)


def _show_event_to_keep(table: Table, draft: State, keep: Callable[[State], None]) -> None:
    def drawn(card: str | None) -> None:
        keep(deck_edits.with_kept(draft, card, table.game.start.turn.to_act))

    if table.cards == "table":
        cards = {card: card for card in deck.unseen_events(draft.turn.revealed)}
    else:
        cards = {table.event_to_keep(): f"Card {draft.turn.kept}" if draft.turn.kept else "Draw it"}
    _pick("The Event that is drawn and kept", "kept", {"": "None", **cards}, draft.turn.kept, drawn)


def _deck_and_turn(draft: State, original: Turn, keep: Callable[[State], None]) -> None:
    turn, now = draft.turn, deck_edits.progress(draft.turn)
    show_text("Needed only to play on, or for the deck's odds.", quiet=True)

    def count(label: str, name: str, least: int, most: int) -> None:
        def changed(number: int) -> None:
            wanted = Discarded(number, 0, 0) if name == "quarter" else now._replace(**{name: number})
            if name == "quarter" and number == (before := deck_edits.progress(original)).quarter:
                wanted = before
            keep(deck_edits.with_progress(draft, wanted, original))

        numbers = {number: str(number) for number in range(least, most + 1)}
        shown = max(least, min(most, getattr(now, name)))
        choice_row(label, numbers, shown, key=f"table-{name}", on_change=changed, show_label=True)

    last = now.quarter == deck.QUARTERS
    count("Quarter of the deck", "quarter", 1, deck.QUARTERS)
    count("Events discarded this quarter", "events", 0, deck.EVENTS_PER_QUARTER)
    specials = "Timurid cards" if last else "Mongol Invasions"
    most = deck.SPECIALS_PER_QUARTER - 1 if last else deck.SPECIALS_PER_QUARTER
    count(f"{specials} discarded this quarter", "specials", 0, most)

    possible = dict.fromkeys([*deck.next_cards(turn.seen, turn.kept), *filter(None, [turn.card])])
    cards = {"": "None"} | {card: card if card in FLAG_ORDER else card_name(card) for card in possible}
    _pick(
        "The card face up", "face-up", cards, turn.card, lambda card: keep(deck_edits.with_card(draft, card))
    )
    st.session_state["table-ineligible"] = list(turn.ineligible)
    st.pills(
        "Ineligible",
        PLAYERS,
        selection_mode="multi",
        format_func=seat_label,
        key="table-ineligible",
        on_change=lambda: keep(deck_edits.with_ineligible(draft, st.session_state["table-ineligible"])),
    )
    for who in FLAG_ORDER.get(turn.card or "", ()):
        if who in dict(turn.acted) or who == turn.to_act:
            _box_row(draft, who, keep)


def _box_row(draft: State, who: Faction, keep: Callable[[State], None]) -> None:
    taken = dict(draft.turn.acted).get(who)
    can_stay = draft.turn.card in STAY_ELIGIBLE or draft.turn.kept or taken == Box.EVENT_STAYING_ELIGIBLE
    boxes = {box: label for box, label in _BOXES.items() if can_stay or box != Box.EVENT_STAYING_ELIGIBLE}
    label = f"{who.label} on this card"
    _pick(label, f"box-{who}", boxes, taken, lambda box: keep(deck_edits.with_box(draft, who, box)))


def _pick(
    label: str, name: str, options: Mapping[Any, str], chosen: object, on_change: Callable[[Any], None]
) -> None:
    """Offer a row of choices that wraps. The option "" stands for None."""

    def changed(option: object) -> None:
        on_change(option or None)

    choice_row(
        label, options, chosen or "", key=f"table-{name}", on_change=changed, show_label=True, wrap=True
    )
