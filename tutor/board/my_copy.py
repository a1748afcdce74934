"""The reader's own copy of the game: its slot, and what the chips, the cards and the map ask of it."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from html import escape

import streamlit as st

from tutor.board.copy_findings import Copy
from tutor.board.switches import current_switches
from tutor.errors import BadInput
from tutor.formats.copy_check import SLOT, Finding, Findings, read_findings, write_findings
from tutor.kit.storage import read_stored, write_stored
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.cards import EVENTS
from tutor.vijayanagara.switches import Switches


def my_findings() -> dict[str, Finding]:
    """Raise `BadInput` if the slot is damaged, so that nothing is written over it."""
    text = read_stored(SLOT).text
    return read_findings(text) if text else {}


def keep_findings(findings: Findings) -> None:
    write_stored(SLOT, write_findings(findings) if findings else None)


def my_copy() -> Copy:
    """Return what the reader has found. A damaged slot counts as empty here, and /sources names its fault."""
    text = read_stored(SLOT).text
    return _copy_in(text, current_switches()) if text else Copy()


@lru_cache(maxsize=32)  # every chip on a page asks
def _copy_in(text: str, switches: Switches) -> Copy:
    try:
        return Copy.of(read_findings(text), switches)
    except BadInput:
        return Copy()


def warnings_html(warnings: Iterable[str]) -> str:
    """Return the owner's notes as inert text. They are spans, so that they can follow a chip anywhere."""
    return "".join(f'<span class="copy-warning">{escape(warning)}</span>' for warning in warnings)


def space_warnings(in_view: Collection[Space]) -> dict[Space, str]:
    """Return the warning for each space in view that differs. With none named, the whole map is in view."""
    differences, shown = my_copy().differences, in_view or SPACES
    return {space: differences[space] for space in SPACES if space in differences and space in shown}


def card_warnings(card: str | None) -> list[str]:
    """Return any warning for an Event in play, since on a phone its face may be a tap away."""
    differences = my_copy().differences
    return [differences[card]] if card and card in EVENTS and card in differences else []


def show_warnings(warnings: Iterable[str]) -> None:
    if html := warnings_html(warnings):
        st.html(html)
