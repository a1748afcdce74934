"""Who plays, where dice and cards come from, and ways to keep or share the game."""

import streamlit as st

from tutor.analysis.players import DISCLAIMER
from tutor.features.table.session import Table, seated
from tutor.features.table.views.desk import SCREEN, Desk
from tutor.features.table.views.seats import show_seats, show_sources
from tutor.features.table.views.starting import show_download
from tutor.formats.links import position_token
from tutor.formats.position import write_position
from tutor.kit.display import show_heading
from tutor.kit.links import copy_link
from tutor.kit.text import show_text

_KEPT = (
    "The game is saved in this browser after every tap, and nowhere else. "
    "Safari deletes it after seven days without a visit, so download it to keep it longer."
)
_MID_TURN = "A position is taken from the start of the turn under way. The game's file holds that turn too."


def show_way_back() -> None:
    st.button(
        "Back to the board", icon=":material/arrow_back:", key="table-back", on_click=SCREEN.set, args=[None]
    )


def show_settings(desk: Desk, table: Table) -> None:
    show_way_back()
    with st.container(key="beside-settings", horizontal=True, gap="xsmall"):
        with st.container(key="card-seats", gap="small"):
            show_heading("Players, dice and cards")
            seat = desk.change(lambda now, seats: now.with_settings(**seated(seats)))
            show_seats(table.seats, key="table-seat", on_change=seat)
            source = desk.change(lambda now, what, chosen: now.with_settings(**{what: chosen}))
            show_sources({"dice": table.dice, "cards": table.cards}, key="table", on_change=source)
            show_text(DISCLAIMER, quiet=True)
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
