"""What surrounds every page: the look, the two bars, the link and the browser's storage."""

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from tutor.board.switches import check_switches, show_switches, show_switches_held_off
from tutor.errors import BadInput
from tutor.features.search.views.box import show_search_button
from tutor.host.backup import show_backup
from tutor.kit.address import drawing, follow_address, show_unsaved_inputs, tell_browser
from tutor.kit.components import asset, component
from tutor.kit.links import page_link
from tutor.kit.navigation import (
    LOOK_UP,
    OTHER_GAMES,
    PLAY,
    ROUTES,
    WAYS,
    Way,
    open_route,
    routes_in,
    uses_switches,
)
from tutor.kit.parameters import take_faults
from tutor.kit.storage import load_store
from tutor.kit.text import show_faults
from tutor.kit.theme import add_style

_guard_taps = component("tap_guards")


def run_app() -> None:
    route, page = open_route()
    title = ROUTES[route].title
    tab_title = title if route == "/" else f"{title} · {ROUTES['/'].title}"
    st.set_page_config(tab_title, asset("icon.svg"), layout="wide")
    add_style(asset("app.css") + asset("chips.css"))
    follow_address(route)
    with drawing():
        sent = _show_page(route, page)
    tell_browser("after", unless=sent)
    load_store()  # last, so that a cold link's answer does not wait for it


def _show_page(route: str, page: StreamlitPage) -> object:
    check_switches()
    _top_bar(route)
    _bottom_bar(route)
    # These keep their places whether or not they hold anything, so that the page below is never redrawn.
    with st.container(key="unseen-shell"):
        _guard_taps(key="unseen-tap-guards", on_back_change=lambda: None)
        sent = tell_browser("before")
    notices = st.container(key="link-faults")
    try:
        page.run()
    except BadInput as error:
        show_faults(error)
    with notices:  # filled last, when every parameter has been read
        show_faults(take_faults())
        show_unsaved_inputs()
        if uses_switches(route):
            show_switches_held_off()
    return sent


def _top_bar(route: str) -> None:
    with st.container(key="bar", horizontal=True, wrap=False, vertical_alignment="center", gap=None):
        with st.container(key="bar-home", width="content"):
            page_link("/", "Home", icon=f":material/{ROUTES['/'].icon}:")
        st.html(f'<h1 class="bar-title">{ROUTES[route].title}</h1>')
        with st.container(key="bar-shortcuts", horizontal=True, wrap=False, width="content", gap=None):
            for path, target in ROUTES.items():
                if target.shortcut:
                    page_link(path, f"**{target.shortcut}**" if path == route else target.shortcut)
        if route != "/":
            show_search_button()
        if uses_switches(route):
            show_switches()
        _menu(route)


def _bottom_bar(route: str) -> None:
    """Only phones show it, and app.css hides it while the page has an element of class `needs-room`."""
    with st.container(key="tabs", horizontal=True, wrap=False, gap=None):
        for path, (label, icon, also) in {"/": Way("Home", "home"), **WAYS}.items():
            page_link(path, f"**{label}**" if route in (path, *also) else label, icon=f":material/{icon}:")


def _menu(route: str) -> None:
    # A key for each route closes the menu when one of its links is followed.
    with st.popover("Menu", icon=":material/menu:", key=f"bar-menu-{ROUTES[route].file}"):
        for section in (PLAY, LOOK_UP, OTHER_GAMES):
            st.html(f'<p class="eyebrow">{section}</p>')
            with st.container(key=f"menu-{section}", horizontal=True, gap=None):
                for path, target in routes_in(section).items():
                    page_link(path, target.title, icon=f":material/{target.icon}:")
        show_backup()
