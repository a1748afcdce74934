"""The player aids, for the screen and for paper."""

import re
from functools import partial
from html import escape

import streamlit as st

from tutor.board.chips import rule_chip
from tutor.board.icons import icon_html
from tutor.board.map import show_map
from tutor.board.switches import current_switches
from tutor.engine.decisions import Rule
from tutor.features.aids.aids import SETUP, Aid, aids
from tutor.kit.components import add_style
from tutor.kit.controls import choice_row, print_button, toggle
from tutor.kit.display import show_heading
from tutor.kit.parameters import choice, choices, flag, open_link
from tutor.vijayanagara.pieces import PIECES, Faction
from tutor.vijayanagara.setup import setup
from tutor.wording.setup import setup_steps

_SHEETS = {**{name: name.title() for name in aids()}, "setup": "Set-up"}
_STEP_IDS = {heading: re.sub(r"\W+", "_", heading.lower()) for heading in setup_steps()}
_SHEET = choice("aid", _SHEETS, "delhi", screen=True)
_ALL = flag("all", screen=True, kept=None)
_TICKED = choices("ticked", _STEP_IDS.values())


def show_aids() -> None:
    add_style("aids.css")
    open_link(_SHEET, _ALL, _TICKED)
    sheet, everything = _SHEET.value, _ALL.value
    if everything:
        _show_tools("Show one at a time")
    else:
        choice_row("Aid", _SHEETS, sheet, key="sheet", on_change=_SHEET.set)
    for name in _SHEETS if everything else [sheet]:
        if name == "setup":
            _show_setup()
        else:
            _show_aid(aids(current_switches())[name])
    if not everything:
        _show_tools("Show all, to print them together")


def _show_tools(label: str) -> None:
    with st.container(key="aid-tools", horizontal=True, horizontal_alignment="center"):
        print_button()
        st.button(label, key="all", on_click=_ALL.set, args=[None if _ALL.value else True])


def _show_aid(aid: Aid) -> None:
    pieces = PIECES[Faction(aid.id)] if aid.id in PIECES else ()
    parts = [f"<h2>{escape(aid.title)}<span>{' '.join(map(icon_html, pieces))}</span></h2>"]
    for heading, lines in aid.sections.items():
        parts.append(f'<h3 class="eyebrow">{escape(heading)}</h3>')
        for line in lines:
            chip = rule_chip(Rule(line.rule, line.points))
            parts.append(f"<p><b>{escape(line.name)}.</b> {escape(line.text)} {chip}</p>")
    colour = aid.id if pieces else "accent-ink"
    st.html(
        f'<section class="aid {escape(aid.id)}" style="--own: var(--{colour})">{"".join(parts)}</section>'
    )


def _show_setup() -> None:
    def tick(step: str, done: bool) -> None:
        others = [each for each in _TICKED.value if each != step]
        _TICKED.set([*others, step] if done else others)

    ticked = _TICKED.value
    with st.container(key="beside-setup", horizontal=True):
        with st.container():
            show_map(setup(), key="setup-map")
        with st.container(key="card-setup", gap="xsmall"):
            show_heading("Set-up", mark=rule_chip(SETUP))
            for heading, text in setup_steps().items():
                step, label = _STEP_IDS[heading], f"**{heading}.** {text}"
                toggle(label, step in ticked, key=f"tick-{step}", on_change=partial(tick, step), tick=True)
            if ticked:
                st.button("Clear the ticks", key="clear-ticks", on_click=_TICKED.set, args=[None])
