"""The player aids, for the screen and for paper."""

from html import escape

import streamlit as st

from tutor.board.icons import icon_html
from tutor.board.map import show_map
from tutor.engine.decisions import Rule
from tutor.features.aids.aids import SETUP, Aid, setup_steps
from tutor.kit.components import component
from tutor.kit.text import rule_chip
from tutor.vijayanagara.pieces import PIECES, Faction
from tutor.vijayanagara.setup import setup

_print_button = component("print")


def show_aid(aid: Aid) -> None:
    pieces = PIECES[Faction(aid.id)] if aid.id in PIECES else ()
    parts = [f"<h2>{escape(aid.title)}<span>{' '.join(map(icon_html, pieces))}</span></h2>"]
    for heading, lines in aid.sections.items():
        parts.append(f'<h3 class="eyebrow">{escape(heading)}</h3>')
        parts += [
            f"<p><b>{escape(line.name)}.</b> {escape(line.text)} "
            f"{rule_chip(Rule(line.rule, line.points))}</p>"
            for line in lines
        ]
    st.html(f'<section class="aid {escape(aid.id)}">{"".join(parts)}</section>')


def show_setup() -> None:
    steps = "".join(
        f'<label><input type="checkbox"><span><b>{heading}.</b> {escape(text)}</span></label>'
        for heading, text in setup_steps().items()
    )
    with st.container(key="beside-setup", horizontal=True):
        with st.container():
            show_map(setup(), key="setup-map")
        with st.container():
            st.html(f'<section class="aid"><h2>Set-up {rule_chip(SETUP)}</h2>{steps}</section>')


def print_button() -> None:
    _print_button(key="print", width="content")
