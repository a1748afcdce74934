"""The tools beside the card's title: Undo and Redo, the hint, and the menu."""

from collections.abc import Callable
from functools import partial
from html import escape

import streamlit as st

from tutor.analysis.coach.hints import advise, what_matters
from tutor.analysis.players import Situation
from tutor.board.table_position import GAME
from tutor.features.table import deck_edits
from tutor.features.table.captions import purpose
from tutor.features.table.hints import Hint
from tutor.features.table.session import Table
from tutor.features.table.views.desk import SCREEN, Desk
from tutor.kit.links import page_link
from tutor.kit.workers import think


def show_undo(desk: Desk) -> None:
    table, undo, redo = desk.table, desk.change(Table.undo), desk.change(Table.redo)
    if table.can_redo:  # first, so that Undo stays under the finger on a phone
        st.button("Redo", icon=":material/redo:", key="table-redo", on_click=redo)
    st.button("Undo", icon=":material/undo:", key="table-undo", disabled=not table.can_undo, on_click=undo)


def show_hint_button(desk: Desk, hint: Hint | None) -> None:
    """These are two buttons, so that the second half of a double tap never hides what the first showed."""
    table = desk.table

    def ask() -> None:
        desk.hint = Hint(table.step.start, table.at, think(what_matters, Situation.of(table.game)))

    if hint:
        hide = partial(setattr, desk, "hint", None)
        st.button("Hide the hint", icon=":material/light_off:", key="table-hide-hint", on_click=hide)
    else:
        st.button("Hint", icon=":material/lightbulb:", key="table-hint", on_click=ask)


def show_hint(desk: Desk, hint: Hint) -> None:
    table = desk.table

    def go_on() -> None:
        if hint.plans:
            desk.hint = hint._replace(showing=1 - hint.showing)
        else:
            advice = think(advise, Situation.of(table.game), table.seed)
            desk.hint = hint._replace(plans=tuple(filter(None, advice)))

    if plan := hint.plan:
        name = "Another way" if hint.showing else "The computer's plan"
        why = escape(purpose(plan.reason)) if table.at == hint.asked_at else ""
        lines = [f"<b>{name}:</b> {escape(plan.move.words)}. {why} Tap <b>{hint.next_tap(table)}</b>."]
    else:
        lines = [escape(matter.text) for matter in hint.matters]
    with st.container(key="table-advice", horizontal=True, wrap=False, vertical_alignment="center", gap=None):
        st.html(f'<div class="advice" role="status">{"".join(f"<p>{line}</p>" for line in lines)}</div>')
        if len(hint.plans) != 1 and table.at == hint.asked_at:
            label = "Another way" if plan and not hint.showing else "Best plan"
            st.button(label, key="table-plan", on_click=go_on)


def show_menu(desk: Desk) -> None:
    def item(label: str, icon: str, key: str, on_click: Callable[..., None], *args: object) -> None:
        st.button(
            label, f"table-{key}", icon=f":material/{icon}:", type="tertiary", on_click=on_click, args=args
        )

    table = desk.table
    trying, edit = table.mode == "try", desk.change(Table.with_draft)
    # A new key for each mode closes the menu when the mode is changed.
    menu = st.popover("More", icon=":material/more_horiz:", key=f"table-status-{table.mode}")
    with menu, st.container(key="table-menu", gap=None):
        item("The turns so far", "list", "turns", SCREEN.set, "turns")
        link_to_review(desk)
        if table.decision:
            label, icon = ("Play on, in turn", "play_arrow") if trying else ("Try anything", "science")
            item(label, icon, "mode", desk.change(Table.in_mode), "play" if trying else "try")
        item("Edit the position", "edit", "edit", edit, table.game.start)
        for label, draft in deck_edits.by_hand(table.game.start).items() if not trying else ():
            item(f"Carry out {label} by hand", "back_hand", f"by-hand-{label}", edit, draft)
        item("Seats, dice and saving", "settings", "game", SCREEN.set, "game")
        item("New or open", "add", "another", SCREEN.set, "start")


def link_to_review(desk: Desk) -> None:
    game = None if desk.slot == GAME else "trial"
    page_link("/review", "Review", {"game": game}, icon=":material/insights:")
