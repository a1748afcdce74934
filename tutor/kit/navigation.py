"""The routes, and the pages behind them."""

from copy import copy
from functools import cache
from typing import NamedTuple

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from tutor.bundled import PAGES

PLAY, LOOK_UP, OTHER_GAMES = "Learn and play", "Look up", "Other games"


class Route(NamedTuple):
    file: str
    title: str
    icon: str
    section: str | None
    shortcut: str | None = None  # its name in the top bar of a wide screen


ROUTES = {
    "/": Route("home.py", "Vijayanagara Tutor", "temple_hindu", None),
    "/learn": Route("learn.py", "Learn", "school", PLAY, "Learn"),
    "/guided-game": Route("guided_game.py", "Guided game", "tour", PLAY),
    "/strategy": Route("strategy.py", "Strategy", "lightbulb", PLAY),
    "/table": Route("table.py", "Table", "table_restaurant", PLAY, "Table"),
    "/review": Route("review.py", "Review", "insights", PLAY),
    "/odds": Route("odds.py", "Odds", "casino", PLAY, "Odds"),
    "/score": Route("score.py", "Score pad", "scoreboard", PLAY),
    "/glossary": Route("glossary.py", "Glossary", "menu_book", LOOK_UP, "Glossary"),
    "/rulings": Route("rulings.py", "Rulings", "gavel", LOOK_UP, "Rulings"),
    "/map": Route("map.py", "Map", "map", LOOK_UP, "Map"),
    "/cards": Route("cards.py", "Cards", "style", LOOK_UP, "Cards"),
    "/aids": Route("aids.py", "Player aids", "list_alt", LOOK_UP),
    "/sources": Route("sources.py", "Sources", "fact_check", LOOK_UP),
    "/mantua": Route("mantua.py", "Siege of Mantua", "fort", OTHER_GAMES),
    "/sengoku": Route("sengoku.py", "Sengoku", "swords", OTHER_GAMES),
    "/supply": Route("supply.py", "Ancient supply", "route", OTHER_GAMES),
}


def routes_in(section: str) -> dict[str, Route]:
    return {path: route for path, route in ROUTES.items() if route.section == section}


class Way(NamedTuple):
    """One of the four ways in, on the home page and in a phone's bottom bar."""

    label: str
    icon: str
    also: tuple[str, ...] = ()  # the other routes on which the bar marks it


WAYS = {
    "/learn": Way("Learn", "school", ("/guided-game", "/strategy")),
    "/glossary": Way("Look up", "menu_book", tuple(routes_in(LOOK_UP))),
    "/odds": Way("Odds", "casino"),
    "/table": Way("Play", "chess_pawn", ("/score", "/review")),
}


def open_route() -> tuple[str, StreamlitPage]:
    """Tell Streamlit the pages, and return the route that the browser asked for, with its page to run."""
    # Copies, as Streamlit marks the one that this run may call.
    opened = st.navigation([copy(page(route)) for route in ROUTES], position="hidden")
    return f"/{opened.url_path}", opened


@cache  # making one looks at the disk
def page(route: str) -> StreamlitPage:
    file, title, *_ = ROUTES[route]
    return st.Page(PAGES / file, title=title, url_path=route[1:] or None, default=route == "/")


def uses_switches(route: str) -> bool:
    return ROUTES[route].section != OTHER_GAMES
