"""A grid of counters that answers each tap at once in the browser, so that quick taps are never lost.

The browser sends every change that the server has not yet confirmed, each as the field's new value.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import streamlit as st

from tutor.board.icons import icon_url
from tutor.kit.components import component

_pad = component("pad")


class Field(NamedTuple):
    """A number from 0 to `most`. With `words`, a button for each value takes the place of − and +."""

    id: str
    label: str
    value: int
    most: int
    icon: str = ""
    words: tuple[str, ...] = ()
    whose: str = ""  # said before the label to a screen reader


def show_pad(
    columns: Sequence[Sequence[Field]],
    *,
    key: str,
    on_change: Callable[[dict[str, int]], object],
    title: str = "",
    headings: Sequence[str] = (),
    switch: Field | None = None,
    clear: bool = False,
) -> None:
    """`on_change` gets the new values by id. `switch` goes by the title; `clear` offers to zero all."""
    confirmed = st.session_state.get(f"{key}-confirmed", 0)

    def changed() -> None:
        edits = [edit for edit in st.session_state[key].get("edits") or () if edit["number"] > confirmed]
        if edits:
            st.session_state[f"{key}-confirmed"] = edits[-1]["number"]
            on_change({str(edit["id"]): int(edit["value"]) for edit in edits})

    def sent(field: Field) -> dict[str, object]:
        return {**field._asdict(), "icon": field.icon and icon_url(field.icon)}

    data = {
        "title": title,
        "headings": list(headings),
        "switches": [sent(switch)] if switch else [],
        "clear": clear,
        "columns": [[sent(field) for field in column] for column in columns],
        "confirmed": confirmed,
    }
    _pad(key=key, data=data, on_edits_change=changed)
