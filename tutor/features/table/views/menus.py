"""The line above the map, and the tools under the question. A menu's contents are drawn only while open."""

import streamlit as st

from tutor.board.card import show_card
from tutor.board.icons import icon_url
from tutor.board.map import show_legend
from tutor.features.table import story
from tutor.features.table.session import Table
from tutor.features.table.views.desk import SCREEN, Desk
from tutor.features.table.views.scores import show_entries, show_score_chart, show_scores
from tutor.formats.links import position_token
from tutor.kit.links import page_link
from tutor.kit.text import show_text
from tutor.kit.theme import add_style
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.scoring import score

LOG_PAGE = 12
# A picture in a menu's label would be read out as its address, so the pieces are drawn by the style sheet.
_SCORE_ICONS = "".join(
    f".st-key-table-status strong:nth-of-type({number}) {{ background-image: url({icon_url(who)}); }}"
    for number, who in enumerate(PLAYERS, start=1)
)


def show_top_line(desk: Desk, table: Table) -> None:
    state, decision = table.state, table.decision
    asked = decision.who if decision and isinstance(decision.who, Faction) else None
    acting = asked or (state.turn.to_act if table.mode == "play" else None)
    # The names in italics are hidden, and remain for screen readers.
    points = " ".join(f"*{who.label}* **{score(state, who).total}**" for who in PLAYERS)
    label = f"{points} *To act:* · {acting.label}" if acting else points
    card = state.turn.card
    add_style(_SCORE_ICONS)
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
    turn = table.state.turn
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
    """Call it inside a horizontal container, after any hint button."""
    st.button(
        "Edit",
        icon=":material/edit:",
        key="table-edit",
        type="tertiary",
        on_click=desk.change(lambda now: now.with_draft(now.game.start)),
    )
    if table.decision:
        trying = table.mode == "try"
        st.button(
            "Play on" if trying else "Try anything",
            icon=f":material/{'play_arrow' if trying else 'science'}:",
            key="table-mode",
            type="tertiary",
            on_click=desk.change(lambda now: now.in_mode("play" if trying else "try")),
        )
    st.button(
        "Game",
        icon=":material/settings:",
        key="table-game",
        type="tertiary",
        on_click=SCREEN.set,
        args=["game"],
    )


def show_questions(table: Table) -> None:
    """Links that take this position to the pages that answer questions about it."""
    position = {"position": position_token(table.position)}
    with st.container(key="table-links", horizontal=True, gap=None, horizontal_alignment="distribute"):
        page_link("/rulings", "Can I…?", position, icon=":material/gavel:")
        page_link("/odds", "Timur's odds", {"view": "timur", **position}, icon=":material/casino:")
        page_link("/cards", "The deck", {"view": "deck", **position}, icon=":material/style:")
