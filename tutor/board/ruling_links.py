"""Rulings as a list of links, for every page that they concern."""

from collections.abc import Sequence
from typing import Protocol

import streamlit as st

from tutor.board.chips import doubt
from tutor.engine.decisions import Rule
from tutor.kit.components import add_style
from tutor.kit.links import page_link


class Listed(Protocol):
    id: str
    question: str
    answer: str

    @property
    def rule(self) -> Rule: ...


def show_ruling_links(listed: Sequence[Listed], *, key: str) -> None:
    """Show each question with its answer and any doubt about it. Word them for the reader's switches."""
    if listed:
        with st.container(key=f"rulings-{key}", gap=None):
            add_style("ruling_links.css")
            for ruling in listed:
                unsure = doubt(ruling.rule)
                label = f"{ruling.question} **{ruling.answer}**" + (f" *{unsure}*" if unsure else "")
                page_link("/rulings", label, {"ruling": ruling.id}, width="stretch")
