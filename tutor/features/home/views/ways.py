"""The home page around its search box: the game's map, what to continue, and the four ways in."""

import streamlit as st

from tutor.board.map import map_picture
from tutor.board.table_position import GAME, table_position
from tutor.kit.address import remembered
from tutor.kit.components import add_style
from tutor.kit.display import show_text
from tutor.kit.links import page_link
from tutor.kit.navigation import OTHER_GAMES, WAYS, routes_in
from tutor.kit.storage import read_stored

_WELCOME = ("Learn the board game.", "Settle a rule.", "Get the exact odds.")
_SAMPLES = ("who spends Cavalry first", "card 17", "3.5.3")
_PROMISES = {
    "/learn": "Short lessons, played on the map",
    "/glossary": "Any rule, card or edge case",
    "/odds": "Work out odds for any battle",
    "/table": "Play at the Table, with the computer",
}
_RESUME = ":material/play_arrow:"


def show_welcome() -> None:
    add_style("home.css")
    phrases = " ".join(f"<span>{phrase}</span>" for phrase in _WELCOME)
    st.html(f'<p class="welcome">{phrases}</p>')


def show_samples() -> None:
    with st.container(key="samples", horizontal=True, vertical_alignment="center", gap=None):
        st.html('<span class="quiet">Try</span>', width="content")
        for sample in _SAMPLES:
            page_link("/", sample, {"q": sample})


def show_game() -> None:
    with st.container(key="game"):
        st.html(f'<img src="{map_picture()}" alt="The map of India, with the pieces set up for a game">')


def show_games_to_continue() -> None:
    """Each plain address opens where the reader left off."""
    if remembered("/guided-game").get("step"):
        page_link("/guided-game", "**Continue** The guided game", icon=_RESUME, width="stretch")
    position = table_position() if read_stored(GAME).text else None
    if position and not position.turn.over:
        page_link("/table", "**Continue** Your game on the Table", icon=_RESUME, width="stretch")


def show_ways() -> None:
    with st.container(key="ways"):
        for route, way in WAYS.items():
            label = f"**{way.label}** {_PROMISES[route]}"
            page_link(route, label, icon=f":material/{way.icon}:", width="stretch")


def show_foot() -> None:
    with st.container(key="foot", gap=None):
        show_text(
            "An unofficial aid to the board game Vijayanagara. "
            "Where it differs from the printed game, the printed game wins.",
            quiet=True,
        )
        page_link("/sources", "How sure each answer is")
        with st.container(horizontal=True, vertical_alignment="center", gap=None):
            st.html(f'<p class="eyebrow">{OTHER_GAMES}</p>', width="content")
            for path, target in routes_in(OTHER_GAMES).items():
                page_link(path, target.title)
