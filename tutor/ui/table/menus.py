"""The line above the map, and the tools under the question. A menu's contents are drawn only while open."""

import streamlit as st

from tutor.analysis.players import DISCLAIMER
from tutor.formats.links import position_token
from tutor.formats.position import write_position
from tutor.formats.saves import Source
from tutor.teaching.table import story
from tutor.teaching.table.session import Table
from tutor.ui.card import show_card
from tutor.ui.controls import choice_row
from tutor.ui.icons import icon_markdown
from tutor.ui.links import copy_link, page_link
from tutor.ui.map import show_legend
from tutor.ui.table.desk import Desk
from tutor.ui.table.scores import show_entries, show_score_chart, show_scores
from tutor.ui.table.starting import seat_label, show_download
from tutor.ui.text import show_text
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.scoring import score

LOG_PAGE = 12
_SOURCES: dict[Source, str] = {"app": "By the app", "table": "From the real table"}


def show_top_line(desk: Desk, table: Table) -> None:
    state, decision = table.game.state, table.decision
    asked = decision.who if decision and isinstance(decision.who, Faction) else None
    acting = asked or (state.turn.to_act if table.step.mode == "play" else None)
    # The names in italics are hidden, and remain for screen readers.
    points = " ".join(f"{icon_markdown(who)} *{who.label}* **{score(state, who).total}**" for who in PLAYERS)
    label = f"{points} *To act:* {acting.label}" if acting else points
    card = state.turn.card
    with st.container(
        key="table-top", horizontal=True, wrap=False, vertical_alignment="center", gap="xsmall"
    ):
        with (menu := st.popover(label, key="table-status", width="stretch", on_change="rerun")):
            if menu.open:
                _details(table)
        name = f"*Card* {card if card and card.isdecimal() else ''}"
        with (menu := st.popover(name, icon=":material/style:", key="table-card", on_change="rerun")):
            if menu.open:
                show_cards(table)
                page_link("/cards", "What is left in the deck", {"position": position_token(table.position)})
        for verb, possible, how in (
            ("undo", table.can_undo, Table.undo),
            ("redo", table.can_redo, Table.redo),
        ):
            st.button(
                f"*{verb.title()}*",
                icon=f":material/{verb}:",
                key=f"table-{verb}",
                disabled=not possible,
                on_click=desk.change(how),
            )


def show_cards(table: Table) -> None:
    turn = table.game.state.turn
    if turn.card:
        show_card(turn.card)
    else:
        show_text("No card is face up.", quiet=True)
    if turn.kept and turn.keeper:
        show_text(f"{turn.keeper.label} has kept this Event, to play later:", quiet=True)
        show_card(turn.kept)


def _details(table: Table) -> None:
    with st.container(key="table-details", gap="small"):
        show_scores(table)
        chart = st.container()
        most = st.session_state.get("table-log-length", LOG_PAGE)
        entries = story.log(table, most + 1)
        st.html('<p class="eyebrow">The log, newest first</p>')
        show_entries(entries[:most])
        if not entries:
            show_text("Nothing has happened yet.", quiet=True)
        elif len(entries) > most:
            st.button("Earlier", on_click=st.session_state.update, args=[{"table-log-length": most * 3}])
        st.html('<p class="eyebrow">On the map</p>')
        show_legend()
        with chart:
            show_score_chart(table, key="table-chart")


def show_tools(desk: Desk, table: Table) -> None:
    """Inside a horizontal container, after any hint button."""
    st.button(
        "Edit",
        icon=":material/edit:",
        key="table-edit",
        type="tertiary",
        on_click=desk.change(lambda now: now.with_draft(now.game.start)),
    )
    if table.decision:
        trying = table.step.mode == "try"
        st.button(
            "Play on" if trying else "Try anything",
            icon=f":material/{'play_arrow' if trying else 'science'}:",
            key="table-mode",
            type="tertiary",
            on_click=desk.change(lambda now: now.in_mode("play" if trying else "try")),
        )
    menu = st.popover(
        "Game", icon=":material/settings:", type="tertiary", key="table-game", on_change="rerun"
    )
    with menu:
        if menu.open:
            _game_menu(desk, table)


def _game_menu(desk: Desk, table: Table) -> None:
    def choose_another() -> None:
        desk.choosing = True
        st.session_state["table-game"] = False

    with st.container(key="table-menu", gap="small"):
        st.session_state["table-seats"] = list(table.save.computer)
        st.pills(
            "The computer plays",
            PLAYERS,
            selection_mode="multi",
            format_func=seat_label,
            key="table-seats",
            on_change=desk.change(lambda now: now.with_seats(st.session_state["table-seats"])),
        )
        show_text(DISCLAIMER, quiet=True)
        _source_row(desk, "dice", table.save.dice)
        _source_row(desk, "cards", table.save.cards)
        position = table.position
        with st.container(horizontal=True, gap="xsmall"):
            copy_link("/table", {"position": position_token(position)}, label="Copy link to position")
            show_download(table, "Download game", key="table-download")
            st.download_button(
                "Download position",
                lambda: write_position(position),
                "position.yaml",
                icon=":material/download:",
                on_click="ignore",
            )
            st.button("New or open…", icon=":material/add:", key="table-another", on_click=choose_another)
        show_text("Your game is saved in this browser after every tap.", quiet=True)


def _source_row(desk: Desk, what: str, source: Source) -> None:
    changed = desk.change(lambda now, chosen: now.with_settings(**{what: chosen}))
    choice_row(what.title(), _SOURCES, source, key=f"table-{what}", on_change=changed, show_label=True)


def show_questions(table: Table) -> None:
    """Links that take this position to the pages that answer questions about it."""
    position = {"position": position_token(table.position)}
    with st.container(key="table-links", horizontal=True, gap=None, horizontal_alignment="distribute"):
        page_link("/rulings", "Can I…?", position, icon=":material/gavel:")
        page_link("/odds", "Timur's odds", {"view": "timur", **position}, icon=":material/casino:")
        page_link("/cards", "The deck", {"view": "deck", **position}, icon=":material/style:")
