"""Rulings as a list of links, for every page that they concern."""

from collections.abc import Iterable

import streamlit as st

from tutor.board.chips import doubt
from tutor.board.switches import current_switches
from tutor.features.rulings.rulings import Ruling, rulings
from tutor.kit.components import asset
from tutor.kit.links import page_link
from tutor.kit.theme import add_style


def show_ruling_links(chosen: Iterable[Ruling], *, key: str) -> None:
    """Show each question with its answer under the reader's switches, and any doubt about it."""
    if listed := [rulings(current_switches())[ruling.id] for ruling in chosen]:
        with st.container(key=f"rulings-{key}", gap=None):
            add_style(asset("ruling_links.css"))
            for ruling in listed:
                unsure = doubt(ruling.rule)
                label = f"{ruling.question} **{ruling.answer}**" + (f" *{unsure}*" if unsure else "")
                page_link("/rulings", label, {"ruling": ruling.id}, width="stretch")
