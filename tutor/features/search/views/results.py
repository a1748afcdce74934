"""What a search found: the sentence that answers it, or else only the closest matches."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from tutor.board.card import show_card
from tutor.board.chips import doubt, rule_chip
from tutor.board.switches import current_switches
from tutor.errors import BadInput
from tutor.features.glossary.terms import terms
from tutor.features.search import Entry, Found, Kind, search
from tutor.features.strategy.guides import CAVEAT
from tutor.kit.display import show_faults, show_note, show_text
from tutor.kit.links import page_link

_ONWARD = ":material/arrow_forward:"
_OPEN = {
    Kind.TERM: "Open this term",
    Kind.RULING: "See it on the board",
    Kind.CARD: "Open this card",
    Kind.SPACE: "See it on the map",
    Kind.LESSON: "Start this lesson",
    Kind.STRATEGY: "Open the guide",
}


def show_results(query: str, *, key: str) -> None:
    try:
        found = search(query, current_switches())
    except BadInput as error:
        show_faults(error)
        return
    if found.note:
        show_note(found.note, "warning")
    for post in found.signposts:
        page_link(post.route, f"**{post.title}**", post.parameters, icon=_ONWARD)
    if not found.results:
        return
    if found.read_as:
        show_text(f"Read as: {found.read_as}", quiet=True)
    if not found.sure:
        _show_can_i(found, key)
        _show_list("Closest matches", found.results, key)
        return
    best, *others = found.results
    if best.is_definition:  # its facts are shown under it
        others = [entry for entry in others if (entry.kind, entry.id) != (best.kind, best.id)]
    with st.container(key=f"beside-found-{key}", horizontal=True):
        with st.container(key=f"card-best-{key}", gap="xsmall"):
            if best.kind == Kind.CARD:
                show_card(best.id)
            else:
                st.html(_lead(best))
            if best.kind == Kind.STRATEGY:
                show_text(CAVEAT, quiet=True)
            page_link(best.route, _OPEN[best.kind], best.parameters, icon=_ONWARD, width="stretch")
            _show_can_i(found, key)
        if others:
            _show_list("Also", others, key)


def _show_can_i(found: Found, key: str) -> None:
    if link := found.can_i:
        with st.container(key=f"can-i-link-{key}"):
            page_link(link.route, link.title, link.parameters, icon=":material/rule:", width="stretch")


def _show_list(heading: str, entries: Sequence[Entry], key: str) -> None:
    with st.container(key=f"results-{key}", gap=None):
        st.html(f'<p class="eyebrow">{heading}</p>')
        for entry in entries:
            page_link(entry.route, _label(entry), entry.parameters, width="stretch")


def _lead(entry: Entry) -> str:
    """A term that was asked for as a whole has the rest of its rule underneath."""
    details = terms(current_switches())[entry.id].details if entry.is_definition else ()
    rest = "".join(f"<li>{escape(detail)}</li>" for detail in details)
    source = entry.title if entry.kind == Kind.TERM and entry.part else _kind(entry)
    return (
        f'<div class="best" role="status"><p class="eyebrow">{escape(source)}</p>'
        f'<p class="lead">{escape(entry.answer)}</p>{f"<ul>{rest}</ul>" if rest else ""}'
        f'<p class="chips">{" ".join(map(rule_chip, entry.rules))}</p></div>'
    )


def _kind(entry: Entry) -> str:
    return "advice, not a rule" if entry.kind == Kind.STRATEGY else entry.kind


def _label(entry: Entry) -> str:
    """Even in a list, a sentence that is not a stated rule says so."""
    if entry.kind in (Kind.CARD, Kind.LESSON):
        return f"*{entry.kind}* **{entry.title}**"
    return f"*{' · '.join(filter(None, [_kind(entry), doubt(*entry.rules)]))}* {entry.answer}"
