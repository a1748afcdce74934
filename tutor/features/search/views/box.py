"""The search box and its results, in a page or behind the top bar's button."""

from collections.abc import Callable, Sequence
from html import escape

import streamlit as st

from tutor.board.card import show_card
from tutor.errors import BadInput
from tutor.features.search import LONGEST_QUERY, Entry, Kind, search
from tutor.kit.components import asset, component
from tutor.kit.links import Link, link_is_new, page_link, write_link
from tutor.kit.text import rule_chip, show_faults, show_note, show_text
from tutor.kit.theme import add_style

_PLACEHOLDER = "Ask a rule, or name a card or a space"
_OPEN = {
    Kind.TERM: "Open this term",
    Kind.RULING: "See it on the board",
    Kind.CARD: "Open this card",
    Kind.SPACE: "See it on the map",
    Kind.LESSON: "Start this lesson",
}

_focus = component("focus")


def show_search(link: Link) -> bool:
    """A box whose text is the link's `q`, so that Back returns to its results. True if it holds any."""
    known = len(link.faults)
    linked = link.text("q", most=LONGEST_QUERY)
    show_faults(link.faults[known:])
    if link_is_new() or "search" not in st.session_state:
        st.session_state["search"] = linked
    query = _box("search", on_change=lambda: write_link(q=st.session_state["search"].strip()))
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
            with st.container(key="unseen-search-focus"):
                _focus(key="search-focus", data={"selector": ".st-key-search-over-box input"})


def _box(key: str, on_change: Callable[[], None] | None = None) -> str:
    add_style(asset("search.css"))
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


def show_results(query: str, *, key: str) -> None:
    try:
        found = search(query)
    except BadInput as error:
        show_faults(error)
        return
    if found.note:
        show_note(found.note, "warning")
    for post in found.signposts:
        page_link(post.route, f"**{post.title}**", post.parameters, icon=":material/arrow_forward:")
    if not found.results:
        return
    if found.unsure:
        _show_list("Nearest", found.results, key)
        return
    best, *others = found.results
    if found.read_as:
        show_text(f"Read as: {found.read_as}", quiet=True)
    with st.container(key=f"beside-found-{key}", horizontal=True):
        with st.container(key=f"card-best-{key}", gap="xsmall"):
            if best.kind == Kind.CARD:
                show_card(best.id)
            else:
                st.html(_answer(best))
            page_link(
                best.route,
                _OPEN[best.kind],
                best.parameters,
                icon=":material/arrow_forward:",
                width="stretch",
            )
        if others:
            _show_list("Also", others, key)


def _show_list(heading: str, entries: Sequence[Entry], key: str) -> None:
    with st.container(key=f"results-{key}", gap=None):
        st.html(f'<p class="eyebrow">{heading}</p>')
        for entry in entries:
            page_link(entry.route, _label(entry), entry.parameters, width="stretch")


def _answer(entry: Entry) -> str:
    """The entry's own question comes first: its Yes or No answers that, and not what was typed."""
    verdict = f'<strong class="said">{escape(entry.verdict)}.</strong> ' if entry.verdict else ""
    details = "".join(f"<li>{escape(detail)}</li>" for detail in entry.details)
    return (
        f'<div class="best" role="status"><p class="eyebrow">{entry.kind}</p><h2>{escape(entry.title)}</h2>'
        f"<p>{verdict}{escape(entry.answer)}</p>{f'<ul>{details}</ul>' if details else ''}"
        f'<p class="chips">{" ".join(map(rule_chip, entry.rules))}</p></div>'
    )


def _label(entry: Entry) -> str:
    if entry.kind == Kind.RULING:
        return f"*ruling* {entry.title}"
    return f"*{entry.kind}* **{entry.title}**" + (f" {entry.answer}" if entry.kind == Kind.TERM else "")
