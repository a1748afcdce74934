"""The top bar, its menu, and a phone's bottom bar.

Their thirty links are plain HTML, which history.js follows within the app. As Streamlit's own links they
would be a third of the cost of every tap.
"""

from functools import cache
from html import escape

import streamlit as st

from tutor.board.switches import show_switches
from tutor.features.search.views.box import show_search_button
from tutor.host.backup import show_backup
from tutor.kit.links import url
from tutor.kit.navigation import LOOK_UP, OTHER_GAMES, PLAY, ROUTES, WAYS, Way, routes_in, uses_switches


def show_bars(route: str) -> None:
    query = escape(url("/").removeprefix("./"))  # every link carries the switches, and nothing else
    with st.container(key="bar", horizontal=True, wrap=False, vertical_alignment="center", gap=None):
        st.html(_bars(route).format(query=query))
        if route != "/":
            show_search_button()
        if uses_switches(route):
            show_switches()
        # A key for each route closes the menu when one of its links is followed.
        with st.popover("Menu", icon=":material/menu:", key=f"bar-menu-{ROUTES[route].file}"):
            st.html(_menu().format(query=query))
            show_backup()


@cache
def _bars(route: str) -> str:
    home = _link("/", '<span class="unseen">Home</span>', ROUTES["/"].icon)
    title = f'<h1 class="bar-title">{ROUTES[route].title}</h1>'
    return f'<div class="bar-start">{home}{title}{_shortcuts(route)}</div>{_tabs(route)}'


@cache
def _menu() -> str:
    return _nav("menu", "All pages", [_section(name) for name in (PLAY, LOOK_UP, OTHER_GAMES)])


def _shortcuts(route: str) -> str:
    links = [_link(path, to.shortcut, here=path == route) for path, to in ROUTES.items() if to.shortcut]
    return _nav("shortcuts", "Main pages", links)


def _tabs(route: str) -> str:
    ways = {"/": Way("Home", "home"), **WAYS}
    links = [_link(path, way.label, way.icon, here=route in (path, *way.also)) for path, way in ways.items()]
    return _nav("tabs", "Ways in", links)


def _section(name: str) -> str:
    links = [_link(path, to.title, to.icon) for path, to in routes_in(name).items()]
    return f'<p class="eyebrow">{name}</p>{"".join(links)}'


def _nav(kind: str, label: str, parts: list[str]) -> str:
    return f'<nav class="{kind}" aria-label="{label}">{"".join(parts)}</nav>'


def _link(route: str, label: str, icon: str = "", *, here: bool = False) -> str:
    """`{query}` is left for `show_bars` to fill, so that all visitors share the cached bars."""
    picture = f'<span class="symbol" aria-hidden="true" translate="no">{icon}</span>' if icon else ""
    current = ' aria-current="page"' if here else ""
    return f'<a class="in-app" href=".{route}{{query}}"{current}>{picture}{label}</a>'
