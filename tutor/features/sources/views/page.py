"""Where the answers come from, and every point that is less than a stated rule."""

from html import escape

import streamlit as st

from tutor.board.switches import current_switches, switch_title
from tutor.kit.components import asset
from tutor.kit.controls import choice_row
from tutor.kit.display import show_heading
from tutor.kit.links import page_link
from tutor.kit.parameters import choice, open_link
from tutor.kit.text import show_text
from tutor.kit.theme import add_style
from tutor.vijayanagara.open_points import OPEN_POINTS, OpenPoint, Standing
from tutor.vijayanagara.switches import SWITCH_MEANINGS
from tutor.wording.standings import STANDING_MEANINGS, STANDING_NAMES

FILTERS = {"all": "All", "reported": "Not checked", "reading": "Our guess", "switch": "Rule options"}
_SHOW = choice("show", FILTERS, "all")
_ABOUT = """
This is an unofficial aid to *Vijayanagara*, published by GMT Games and designed by Cory Graham,
Mathieu Johnson, Aman Matthews and Saverio Spagnolie. All its text is our own. We have not seen the
printed rulebook or cards.

- **Rules** come from a third-party glossary of 85 terms that cites the official rule numbers.
- **Reported facts** come from an [unofficial Italian edition](https://github.com/Tannoiser2/Vijayanagara).
  Most Event titles are translated back from it, so go by a card's number.
- The designers' early article on battles confirms two reported facts. It describes a prototype, with
  no Screen and with Cavalry committed before the roll.

The sources don't cover the solo system or other player counts, so the tutor doesn't either.
"""


def point_html(point: OpenPoint) -> str:
    switch = ""
    if point.switch:
        now = "on" if point.switch in current_switches().on else "off"
        switch = (
            f"<em>Switch “{switch_title(point.switch)}”, now {now}: {SWITCH_MEANINGS[point.switch]}.</em>"
        )
    chip = f'<span class="chip {point.standing}">{STANDING_NAMES[point.standing]} · {point.rule}</span>'
    text = escape(point.text_for(current_switches()))
    return f"<p><b>{escape(point.title)}</b> {chip}<span>{text}</span>{switch}</p>"


def show_sources() -> None:
    add_style(asset("sources.css"))
    open_link(_SHOW)
    shown = _SHOW.value
    show_heading("How sure is an answer?")
    show_text("Every answer gives a rule number and one of three standings. Your printed game always wins.")
    meanings = (
        f'<p><span class="chip {name}">{STANDING_NAMES[name]}</span> {meaning}</p>'
        for name, meaning in STANDING_MEANINGS.items()
    )
    st.html(f'<div class="note">{"".join(meanings)}</div>')

    show_heading("Check these against your box")
    choice_row("Show", FILTERS, shown, key="show", on_change=_SHOW.set)
    points = [
        point
        for point in OPEN_POINTS.values()
        if shown in ("all", point.standing) or (shown == "switch" and point.switch)
    ]
    tally = {
        standing: sum(point.standing == standing for point in OPEN_POINTS.values()) for standing in Standing
    }
    show_text(
        f"{tally[Standing.REPORTED]} reported facts and {tally[Standing.READING]} readings, "
        "each under its nearest rule. The switches are in the top bar.",
        quiet=True,
    )
    st.html(f'<div class="points">{"".join(map(point_html, points))}</div>')
    with st.container(horizontal=True):
        page_link("/map", "Check the map", icon=":material/map:")
        page_link("/aids", "Check the set-up", {"aid": "setup"}, icon=":material/list_alt:")
        page_link("/cards", "Check the cards", icon=":material/style:")

    show_heading("The sources")
    st.markdown(_ABOUT)
