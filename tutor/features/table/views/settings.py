"""Who plays, where dice and cards come from, and ways to keep or share the game."""

import streamlit as st

from tutor.analysis.players import DISCLAIMER
from tutor.features.table.session import Table
from tutor.features.table.views.desk import SCREEN, Desk
from tutor.features.table.views.starting import seat_label, show_download
from tutor.formats.links import position_token
from tutor.formats.position import write_position
from tutor.formats.saves import Source
from tutor.kit.controls import choice_row
from tutor.kit.display import show_heading
from tutor.kit.links import copy_link
from tutor.kit.text import show_text
from tutor.vijayanagara.pieces import PLAYERS

_SOURCES: dict[Source, str] = {"app": "By the app", "table": "From the real table"}
_KEPT = (
    "The game is saved in this browser after every tap, and nowhere else. "
    "Safari deletes it after seven days without a visit, so download it to keep it longer."
)
_MID_TURN = "A position is taken from the start of the turn under way. The game's file holds that turn too."


def show_settings(desk: Desk, table: Table) -> None:
    with st.container(horizontal=True, horizontal_alignment="distribute", gap="xsmall"):
        st.button(
            "Back to the board",
            icon=":material/arrow_back:",
            key="table-back",
            on_click=SCREEN.set,
            args=[None],
        )
        st.button(
            "New or open", icon=":material/add:", key="table-another", on_click=SCREEN.set, args=["start"]
        )
    with st.container(key="beside-settings", horizontal=True, gap="xsmall"):
        with st.container(key="card-seats", gap="small"):
            show_heading("Players, dice and cards")
            st.session_state["table-seats"] = list(table.computer)
            st.pills(
                "The computer plays",
                PLAYERS,
                selection_mode="multi",
                format_func=seat_label,
                key="table-seats",
                on_change=desk.change(lambda now: now.with_seats(st.session_state["table-seats"])),
            )
            show_text(DISCLAIMER, quiet=True)
            _source_row(desk, "dice", table.dice)
            _source_row(desk, "cards", table.cards)
        with st.container(key="card-share", gap="small"):
            show_heading("Keep it or share it")
            show_text(_KEPT, quiet=True)
            position = table.position_to_share
            if table.state.log:
                show_text(_MID_TURN, quiet=True)
            with st.container(horizontal=True, gap="xsmall"):
                show_download(table, "Download the game", key="table-download")
                copy_link(
                    "/table", {"position": position_token(position)}, label="Copy a link to this position"
                )
                st.download_button(
                    "Download this position",
                    lambda: write_position(position),
                    "position.yaml",
                    icon=":material/download:",
                    on_click="ignore",
                )


def _source_row(desk: Desk, what: str, source: Source) -> None:
    changed = desk.change(lambda now, chosen: now.with_settings(**{what: chosen}))
    choice_row(what.title(), _SOURCES, source, key=f"table-{what}", on_change=changed, show_label=True)
