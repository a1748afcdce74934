"""The home page around its search box: a welcome, and three ways in."""

import streamlit as st

from tutor.kit.components import asset
from tutor.kit.links import page_link
from tutor.kit.navigation import OTHER_GAMES, ROUTES
from tutor.kit.text import show_text
from tutor.kit.theme import add_style

SAMPLES = ("who spends Cavalry first", "card 17", "3.5.3")
WAYS = {
    "/learn": ("Learn", "Short lessons that you play on the map."),
    "/glossary": ("Look up", "Every term, with its rule on a board."),
    "/odds": ("Work out odds", "The exact chances of any battle."),
}
SHORTCUTS: dict[str, list[tuple[str, str, dict[str, str]]]] = {
    "/learn": [("/guided-game", "Guided game", {}), ("/table", "Play at the Table", {})],
    "/glossary": [
        ("/rulings", "Rulings", {}),
        ("/cards", "Cards", {}),
        ("/map", "Map", {}),
        ("/aids", "Aids", {}),
    ],
    "/odds": [("/odds", "Plunder", {"view": "plunder"}), ("/odds", "Timur", {"view": "timur"})],
}


def show_welcome() -> None:
    add_style(asset("home.css"))
    st.html('<p class="welcome">Learn the board game Vijayanagara, settle a rule, or get the exact odds.</p>')


def show_samples() -> None:
    with st.container(key="samples", horizontal=True, vertical_alignment="center", gap=None):
        st.html('<span class="quiet">Try</span>', width="content")
        for sample in SAMPLES:
            page_link("/", sample, {"q": sample})


def show_ways() -> None:
    with st.container(key="ways", horizontal=True, gap="xsmall"):
        for route, (title, words) in WAYS.items():
            with st.container(key=f"card-way-{route[1:]}", gap=None):
                with st.container(key=f"way-{route[1:]}"):
                    page_link(
                        route,
                        f"**{title}** {words}",
                        icon=f":material/{ROUTES[route].icon}:",
                        width="stretch",
                    )
                with st.container(key=f"also-{route[1:]}", horizontal=True, gap=None):
                    for shortcut in SHORTCUTS[route]:
                        page_link(*shortcut)
    st.html(f'<p class="eyebrow">{OTHER_GAMES}</p>')
    with st.container(key="games", horizontal=True, vertical_alignment="center", gap=None):
        for path, target in ROUTES.items():
            if target.section == OTHER_GAMES:
                page_link(path, target.title)
    show_text("An unofficial aid. Where it differs from the printed game, the printed game wins.", quiet=True)
    page_link("/sources", "How sure each answer is", icon=":material/fact_check:")
