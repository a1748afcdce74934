"""Where the answers come from, and every point that is less than a stated rule."""

from collections import Counter
from html import escape

import streamlit as st

from tutor.board.chips import rule_chip
from tutor.board.switches import current_switches, switch_title
from tutor.engine.decisions import Rule
from tutor.features.sources.views.check import show_check
from tutor.features.sources.views.result import FACT
from tutor.kit.components import add_style
from tutor.kit.controls import choice_row
from tutor.kit.display import show_box, show_heading, show_text
from tutor.kit.parameters import choice, open_link
from tutor.vijayanagara.open_points import OPEN_POINTS, Standing
from tutor.vijayanagara.switches import SWITCH_MEANINGS
from tutor.wording.standings import CHECKED, CHECKED_MEANING, STANDING_MEANINGS, STANDING_NAMES

FILTERS = {"all": "All", "reported": "Not checked", "reading": "Our guess", "switch": "Rule options"}
_VIEW = choice("view", ("about", "check"), "about", screen=True, kept=None)
_SHOW = choice("show", FILTERS, "all")
_ABOUT = """
This is an unofficial aid to *Vijayanagara*, published by GMT Games and designed by Cory Graham,
Mathieu Johnson, Aman Matthews and Saverio Spagnolie. All its text is our own. We have not seen the
printed rulebook or cards.

- **Rules** come from a third-party glossary of 85 terms that cites the official rule numbers.
- **Facts that are not checked** come from an
  [unofficial Italian edition](https://github.com/Tannoiser2/Vijayanagara).
  Most Event titles are translated back from it, so go by a card's number.
- The designers' early article on battles confirms two of those facts. It describes a prototype, with
  no Screen and with Cavalry committed before the roll.

The sources don't cover the solo system or other player counts, so the tutor doesn't either.
"""


def show_sources() -> None:
    add_style("sources.css")
    open_link(_VIEW, _SHOW, FACT)
    if _VIEW.value == "check":
        show_check()
        return
    show_heading("How sure is an answer?")
    show_text("Every answer gives a rule number and says how sure it is. Your printed game always wins.")
    key = [(name, STANDING_NAMES[name], STANDING_MEANINGS[name]) for name in Standing]
    meanings = (
        f'<span class="chip {style}">{name}</span> {meaning}'
        for style, name, meaning in [*key, ("checked", CHECKED, CHECKED_MEANING)]
    )
    show_box(*meanings, role="note")
    show_text("Have the game? Tick through the map, the cards and ten rules, and every page will know.")
    st.button(
        "Check it against my copy", key="check-start", type="primary", on_click=_VIEW.set, args=["check"]
    )
    _show_points()
    show_heading("The sources")
    st.markdown(_ABOUT)


def _show_points() -> None:
    show_heading("The open points")
    shown = _SHOW.value
    choice_row("Show", FILTERS, shown, key="show", on_change=_SHOW.set, wrap=True)
    names = [
        name
        for name, point in OPEN_POINTS.items()
        if shown in ("all", point.standing) or (shown == "switch" and point.switch)
    ]
    tally = Counter(point.standing for point in OPEN_POINTS.values())
    show_text(
        f"{tally[Standing.REPORTED]} second-hand facts and {tally[Standing.READING]} guesses, "
        "each under its nearest rule.",
        quiet=True,
    )
    st.html(f'<div class="points">{"".join(map(_point_html, names))}</div>')


def _point_html(name: str) -> str:
    point, switches, option = OPEN_POINTS[name], current_switches(), ""
    if switch := point.switch:
        now = "on" if switch in switches.on else "off"
        option = f"<em>Rule option “{switch_title(switch)}”, now {now}: {SWITCH_MEANINGS[switch]}.</em>"
    chip = rule_chip(Rule(point.rule, (name,)))
    text = f'<span class="says">{escape(point.text_for(switches))}</span>'
    return f"<p><b>{escape(point.title)}</b> {chip}{text}{option}</p>"
