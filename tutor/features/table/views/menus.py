"""The tools beside the card's title, the menu behind them, and the ways on from the end of a game."""

from collections.abc import Callable

import streamlit as st

from tutor.board.card import show_card
from tutor.board.table_position import GAME
from tutor.features.table import deck_edits
from tutor.features.table.session import Table
from tutor.features.table.views.desk import SCREEN, Desk, Offer, new_table, propose
from tutor.formats.links import position_token
from tutor.kit.links import page_link
from tutor.kit.text import show_text
from tutor.vijayanagara.setup import setup


def show_undo(desk: Desk, table: Table) -> None:
    undo, redo = desk.change(Table.undo), desk.change(Table.redo)
    if table.can_redo:  # first, so that Undo stays under the finger on a phone
        st.button("Redo", icon=":material/redo:", key="table-redo", on_click=redo)
    st.button("Undo", icon=":material/undo:", key="table-undo", disabled=not table.can_undo, on_click=undo)


def show_menu(desk: Desk, table: Table) -> None:
    def item(label: str, icon: str, key: str, on_click: Callable[..., None], *arguments: object) -> None:
        st.button(
            label,
            f"table-{key}",
            icon=f":material/{icon}:",
            type="tertiary",
            on_click=on_click,
            args=arguments,
        )

    trying, edit = table.mode == "try", desk.change(Table.with_draft)
    # A new key for each mode closes the menu when the mode is changed.
    menu = st.popover("More", icon=":material/more_horiz:", key=f"table-status-{table.mode}")
    with menu, st.container(key="table-menu", gap=None):
        item("The turns so far", "list", "turns", SCREEN.set, "turns")
        _link_to_review(desk)
        if table.decision:
            label, icon = ("Play on, in turn", "play_arrow") if trying else ("Try anything", "science")
            item(label, icon, "mode", desk.change(Table.in_mode), "play" if trying else "try")
        item("Edit the position", "edit", "edit", edit, table.game.start)
        for label, draft in deck_edits.by_hand(table.game.start).items() if not trying else ():
            item(f"Carry out {label} by hand", "back_hand", f"by-hand-{label}", edit, draft)
        item("Seats, dice and saving", "settings", "game", SCREEN.set, "game")
        item("New or open", "add", "another", SCREEN.set, "start")


def _link_to_review(desk: Desk) -> None:
    """The review reads the reader's own game, so a trial has none."""
    if desk.slot == GAME:
        page_link("/review", "Review", icon=":material/insights:")


def show_endings(desk: Desk, table: Table) -> None:
    def rematch() -> None:
        settings = {name: getattr(table, name) for name in ("computer", "levels", "dice", "cards")}
        propose(Offer(new_table(setup(table.state.switches), "play", **settings), "a rematch"))

    with st.container(key="table-endings", horizontal=True, gap="xsmall", vertical_alignment="center"):
        st.button("Rematch", key="table-rematch", type="primary", on_click=rematch)
        st.button("The turns", key="table-ended-turns", on_click=SCREEN.set, args=["turns"])
        _link_to_review(desk)


def show_kept_card(table: Table) -> None:
    turn = table.state.turn
    if turn.kept and turn.keeper and not turn.over:
        show_text(f"{turn.keeper.label} has kept this Event, to play later:", quiet=True)
        show_card(turn.kept, switches=table.state.switches)


def show_questions(table: Table) -> None:
    """Show links that take this position to the pages that answer questions about it."""
    position = {"position": position_token(table.position)}
    with st.container(key="table-links", horizontal=True, gap=None, horizontal_alignment="distribute"):
        page_link("/rulings", "Can I…?", position, icon=":material/gavel:")
        page_link("/odds", "Timur's odds", {"view": "timur", **position}, icon=":material/casino:")
        page_link("/cards", "The deck", {"view": "deck", **position}, icon=":material/style:")
