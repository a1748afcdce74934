"""The pieces that every view's answer is made of."""

from collections.abc import Iterable
from html import escape

import streamlit as st

from tutor.board.chips import rule_chip
from tutor.engine.decisions import Rule
from tutor.kit.links import copy_link
from tutor.vijayanagara.open_points import OPEN_POINTS

# The basis is far below the answer, so the answer points to any warning in it.
_POINT_BELOW = """<style>.card.answer::after {
  content: "⚠\\fe0e  Your copy differs on a rule used here: see below."; display: block; margin-top: 0.25rem;
  padding: 0.1rem 0.4rem; border-radius: 4px; background: #ffd23c; color: #2e1c00; font-size: 0.78rem;
}</style>"""


def show_answer_html(html: str) -> None:
    """Show a card that stays in view while the inputs below it scroll."""
    st.html(f'<div class="card answer" role="status">{html}</div>')


def show_answer(figure: str, meaning: str, detail: str, method: str) -> None:
    show_answer_html(
        f'<p class="lead"><span class="headline">{escape(figure)}</span> <span>{escape(meaning)}</span></p>'
        f'<p>{escape(detail)}</p><p class="method">{escape(method)}</p>'
    )


def show_no_answer(faults: Iterable[str]) -> None:
    show_answer_html(
        '<p class="eyebrow">No odds for this</p>' + "".join(f"<p>{escape(fault)}</p>" for fault in faults)
    )


def show_basis(title: str, rule: str, points: Iterable[str]) -> None:
    """Show the rule and the open points that the answer rests on, and the button that copies its link."""
    rules = {title: Rule(rule)} | {
        OPEN_POINTS[name].title: Rule(OPEN_POINTS[name].rule, (name,)) for name in points
    }
    named = " ".join(f"<span>{escape(name)} {rule_chip(cited)}</span>" for name, cited in rules.items())
    st.html(f'<p class="quiet basis">{named}</p>{_POINT_BELOW if "copy-warning" in named else ""}')
    copy_link(key="odds-copy-link")
