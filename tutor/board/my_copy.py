"""The reader's own copy of the game, as the chips, the cards and the map all ask about it."""

from collections.abc import Collection, Iterable
from html import escape

import streamlit as st

from tutor.board.switches import current_switches
from tutor.errors import BadInput
from tutor.features.sources.findings import Copy
from tutor.formats.copy_check import SLOT, read_findings
from tutor.kit.storage import read_stored
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.cards import EVENTS
from tutor.vijayanagara.state import State

_UNCHECKED = Copy()


def my_copy() -> Copy:
    """Return what the reader has found. A damaged slot counts as empty here, and /sources names its fault."""
    text = read_stored(SLOT).text
    if not text:
        return _UNCHECKED
    basis, known = (text, current_switches()), st.session_state.get("my-copy")
    if known is None or known[0] != basis:
        try:
            known = basis, Copy.of(read_findings(text), basis[1])
        except BadInput:
            known = basis, _UNCHECKED
        st.session_state["my-copy"] = known
    copy: Copy = known[1]
    return copy


def warnings_html(warnings: Iterable[str]) -> str:
    """Return the owner's notes as inert text. They are spans, so that they can follow a chip anywhere."""
    return "".join(f'<span class="copy-warning">{escape(warning)}</span>' for warning in warnings)


def space_warnings(in_view: Collection[Space]) -> dict[Space, str]:
    """Return the warning for each space in view that differs. With none named, the whole map is in view."""
    differences = my_copy().differences
    return {
        space: differences[space] for space in SPACES if space in differences and space in (in_view or SPACES)
    }


def card_warnings(state: State) -> list[str]:
    """Return any warning for the Event that is face up, since on a phone its face may be a tap away."""
    card, differences = state.turn.card, my_copy().differences
    return [differences[card]] if card and card in EVENTS and card in differences else []


def show_warnings(warnings: Iterable[str]) -> None:
    if html := warnings_html(warnings):
        st.html(html)
