"""One term of the glossary in full, and the lists that lead to it."""

from collections.abc import Iterable
from html import escape

import streamlit as st

from tutor.board.chips import rule_chip, show_notes
from tutor.board.icons import icon_html
from tutor.board.ruling_links import show_ruling_links
from tutor.board.switches import current_switches
from tutor.engine.decisions import Rule
from tutor.features.glossary.terms import TOPICS, Term, terms, terms_in
from tutor.features.glossary.views.widgets.live import show_term_widgets
from tutor.features.glossary.widgets.setups import widgets
from tutor.features.rulings.rulings import rulings_for_term
from tutor.kit.display import show_heading
from tutor.kit.links import copy_link, page_link
from tutor.kit.navigation import LOOK_UP, routes_in
from tutor.vijayanagara.open_points import OPEN_POINTS

_RULINGS_SHOWN = 5
_ELSEWHERE = {
    "battles": ("/odds", "Work out a battle's odds"),
    "map": ("/map", "Open the map"),
    "cards": ("/cards", "See the cards"),
    "factions": ("/aids", "Player aids"),
    "components": ("/aids", "Player aids"),
}


def show_term(term: Term) -> None:
    st.html(
        f'<p class="eyebrow">{TOPICS[term.topic]}</p><h2 class="term-name">{escape(term.name)}</h2>'
        f'<p class="summary">{escape(term.summary)}</p>'
    )
    with st.container(key="beside-term", horizontal=True):
        st.html(_rule_html(term))
        with st.container():
            _show_points(term)
    if term.id in widgets():
        with st.container(key="term-widgets"):
            show_term_widgets(widgets(current_switches())[term.id])
    with st.container(key="beside-term-more", horizontal=True):
        with st.container(gap="xsmall"):
            show_heading("What it means to each faction", minor=True)
            st.html(
                "".join(
                    f'<p class="meaning {who}"><b>{icon_html(who)} {who.label}.</b> {escape(text)}</p>'
                    for who, text in term.meaning.items()
                )
            )
        with st.container(gap="xsmall"):
            _show_rulings(term)
            show_heading("Related terms", minor=True)
            _show_links((terms()[other] for other in term.related), key="related")
    with st.container(horizontal=True, vertical_alignment="center"):
        page_link("/glossary", "All terms", icon=":material/arrow_back:")
        if term.topic in _ELSEWHERE:
            page_link(*_ELSEWHERE[term.topic])
        copy_link()


def _rule_html(term: Term) -> str:
    details = "".join(f"<li>{escape(detail)}</li>" for detail in term.details)
    chips = " ".join(rule_chip(Rule(number)) for number in term.rules)
    return f'<ul class="details">{details}</ul><p class="chips">{chips}</p>'


def _show_points(term: Term) -> None:
    if term.points:
        with st.expander(f"Where our sources are less sure ({len(term.points)})"):
            points = {name: OPEN_POINTS[name] for name in term.points}
            show_notes(
                (f"{point.title}: {point.text_for(current_switches())}", Rule(point.rule, (name,)))
                for name, point in points.items()
            )


def _show_rulings(term: Term) -> None:
    if rulings := rulings_for_term(term.id, current_switches()):
        show_heading("Rulings", minor=True)
        show_ruling_links(rulings[:_RULINGS_SHOWN], key="term")
        if more := rulings[_RULINGS_SHOWN:]:
            with st.expander(f"{len(more)} more"):
                show_ruling_links(more, key="term-more")


def _show_links(listed: Iterable[Term], *, key: str) -> None:
    with st.container(key=f"terms-{key}", horizontal=True, gap="xsmall"):
        for term in listed:
            page_link("/glossary", term.name, {"term": term.id})


def show_topic(topic: str) -> None:
    """Show each of its terms, with the summary."""
    st.html(f'<h2 class="term-name">{TOPICS[topic]}</h2>')
    with st.container(key=f"topic-{topic}", gap=None):
        for term in terms_in(topic):
            summary = terms(current_switches())[term.id].summary
            page_link("/glossary", f"**{term.name}** {summary}", {"term": term.id}, width="stretch")


def show_all_terms() -> None:
    """Show every term by topic, under links to the other places to look things up."""
    with st.container(key="look-up", horizontal=True, gap="xsmall"):
        page_link("/rulings", "Can I…?", {"view": "can"}, icon=":material/rule:")
        for path, route in routes_in(LOOK_UP).items():
            if path != "/glossary":
                page_link(path, route.title, icon=f":material/{route.icon}:")
    with st.container(key="all-terms", horizontal=True):
        for topic, title in TOPICS.items():
            with st.container(gap=None):
                with st.container(key=f"heading-{topic}"):
                    page_link("/glossary", title, {"topic": topic})
                _show_links(terms_in(topic), key=topic)
