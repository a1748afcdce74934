"""The search box, in a page or behind the top bar's button."""

from collections.abc import Callable

import streamlit as st

from tutor.features.search import LONGEST_QUERY
from tutor.features.search.views.results import show_results
from tutor.kit.components import add_style
from tutor.kit.controls import focus_on
from tutor.kit.links import link_is_new
from tutor.kit.parameters import free_text

QUERY = free_text("q", LONGEST_QUERY, kept=None)  # a page that shows the box passes this to `open_link`

_PLACEHOLDER = "Ask about a rule or a card"


def show_search() -> bool:
    """Show a box whose text is in the link, so that Back returns to its results. Say if it holds any."""
    linked = QUERY.value
    if link_is_new() or "search" not in st.session_state:
        st.session_state["search"] = linked
    query = _box("search", on_change=lambda: QUERY.set(st.session_state["search"].strip()))
    show_results(query, key="page")
    return bool(query.strip())


def show_search_button() -> None:
    """The answer opens over the page, so that a game or a lesson stays where it was."""
    if link_is_new():
        st.session_state["bar-search"] = False
    popover = st.popover("Search", icon=":material/search:", key="bar-search", on_change="rerun")
    if popover.open:
        with popover, st.container(key="search-over", gap="xsmall"):
            query = _box("search-over-box")
            show_results(query, key="over")
            focus_on("search-over-box")


def _box(key: str, on_change: Callable[[], None] | None = None) -> str:
    add_style("search.css")
    return st.text_input(
        "Search",
        key=key,
        type="search",
        live=True,
        max_chars=LONGEST_QUERY,
        placeholder=_PLACEHOLDER,
        label_visibility="collapsed",
        on_change=on_change or "rerun",
    )
