"""The pieces that every view's answer is made of."""

from collections.abc import Iterable, Sequence
from html import escape

import streamlit as st

from tutor.engine.decisions import Rule
from tutor.kit.links import copy_link
from tutor.kit.text import rule_chip
from tutor.vijayanagara.open_points import OPEN_POINTS


def show_card(html: str) -> None:
    """It stays in view while the inputs below it scroll."""
    st.html(f'<div class="card answer" role="status">{html}</div>')


def show_answer(figure: str, meaning: str, detail: str, method: str) -> None:
    show_card(
        f'<p class="lead"><span class="headline">{escape(figure)}</span> <span>{escape(meaning)}</span></p>'
        f'<p>{escape(detail)}</p><p class="method">{escape(method)}</p>'
    )


def show_no_answer(faults: Iterable[str]) -> None:
    show_card(
        '<p class="eyebrow">No odds for this</p>' + "".join(f"<p>{escape(fault)}</p>" for fault in faults)
    )


def show_heading(title: str) -> None:
    st.html(f'<h2 class="eyebrow part">{escape(title)}</h2>')


def show_table(
    title: str, rows: Iterable[Sequence[str]], columns: Sequence[str] = (), *, kind: str = "figures"
) -> None:
    """The first cell of each row is its name."""
    head = "".join(f'<th scope="col">{escape(name)}</th>' if name else "<td></td>" for name in columns)
    body = "".join(
        f'<tr><th scope="row">{escape(name)}</th>{"".join(f"<td>{escape(cell)}</td>" for cell in cells)}</tr>'
        for name, *cells in rows
    )
    if body:
        st.html(
            f'<h2 class="eyebrow part">{escape(title)}</h2><table class="odds {kind}">'
            f"{f'<thead><tr>{head}</tr></thead>' if head else ''}<tbody>{body}</tbody></table>"
        )


def show_basis(title: str, rule: str, points: Iterable[str]) -> None:
    """The rule and the open points that the answer rests on, and the button that copies its link."""
    rules = {title: Rule(rule)} | {
        OPEN_POINTS[name].title: Rule(OPEN_POINTS[name].rule, (name,)) for name in points
    }
    named = " ".join(f"<span>{escape(name)} {rule_chip(cited)}</span>" for name, cited in rules.items())
    st.html(f'<p class="quiet basis">{named}</p>')
    copy_link(key="odds-copy-link")
