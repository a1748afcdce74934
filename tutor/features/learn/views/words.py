"""Lesson text in which every term can be looked up on the spot."""

from collections.abc import Collection, Iterable
from html import escape

import streamlit as st

from tutor.features.glossary.terms import terms
from tutor.features.learn.term_words import split_at_terms, terms_used

_KEY = (
    "<p><b>Above the map.</b> VP is points, Res is Resources, Inf is Influence and Cav is Cavalry.</p>"
    "<p><b>Tags such as “Rule 3.3.3”.</b> Where the rulebook says so. “Not checked” and “Our guess” are less "
    "sure: tap one to see why.</p>"
    "<p><b>A struck-out button.</b> It is not legal now. Tap it for the reason.</p>"
)


def with_terms(text: str, new: Collection[str] = ()) -> str:
    """Return HTML in which a term's first mention opens its summary when tapped. `new` ones are bold."""
    parts, linked = [], set()
    for words, term in split_at_terms(text):
        if term is None or term in linked:
            parts.append(escape(words))
            continue
        linked.add(term)
        name, summary = escape(terms()[term].name), escape(terms()[term].summary)
        parts.append(
            f'<span class="term{" new" if term in new else ""}" tabindex="0">{escape(words)}'
            f'<span class="term-summary" role="note"><b>{name}.</b> {summary}</span></span>'
        )
    return "".join(parts)


def show_terms_of(texts: Iterable[str], *, key: str) -> None:
    """Show the same summaries as a list, for those who don't think to tap a word."""
    with st.popover("Words", icon=":material/menu_book:", key=key):
        used = [terms()[term] for term in terms_used(*texts)]
        st.html("".join(f"<p><b>{escape(t.name)}.</b> {escape(t.summary)}</p>" for t in used) + _KEY)
