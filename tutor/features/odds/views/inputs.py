"""Rows of one-tap inputs. The caller owns each value, and its callback gets the new one.

A label is Markdown of our own. What it has in _italics_ or `code` is for screen readers only.
"""

from collections.abc import Callable, Mapping
from typing import TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tutor.board.icons import icon_url
from tutor.kit.controls import choice_row
from tutor.vijayanagara.pieces import Faction

T = TypeVar("T")

SHOWN = 7  # digits that fit a phone beside their label
_UNSET_NEAR = 7  # a score or a treasury still to be entered is likeliest to be near this
SIDE_STYLES = "".join(
    f'[class*="st-key-side-{who}-"] {{ --own: var(--{who}); --piece: url("{icon_url(who)}"); }}'
    for who in Faction
)


def side(who: Faction, key: str) -> DeltaGenerator:
    """Return a container whose rows have the faction's colour, and the first of them its piece."""
    return st.container(key=f"side-{who}-{key}")


def row(
    label: str, options: Mapping[T, str], value: T | None, *, key: str, on_change: Callable[[T], object]
) -> None:
    choice_row(label, options, value, key=f"row-{key}", on_change=on_change, show_label=True)


def number_row(
    label: str, value: int | None, *, key: str, most: int, on_change: Callable[[int], object]
) -> None:
    """Offer any number in a tap or two. A tap on a digit with an arrow brings the next ones into view."""
    shown = digits(key, _UNSET_NEAR if value is None else value, most)
    st.session_state[f"first-{key}"] = shown[0]
    # The style sheet draws an arrow for each of these hints.
    label += f" _`{shown[0]} shows lower numbers`_" if shown[0] else ""
    label += f" `{shown[-1]} shows higher numbers`" if shown[-1] < most else ""
    row(label, {number: str(number) for number in shown}, value, key=key, on_change=on_change)


def digits(key: str, value: int, most: int) -> range:
    """Return the numbers that the row would show with this value."""
    first = st.session_state.get(f"first-{key}", 0 if value < SHOWN - 1 else value - SHOWN // 2)
    if value >= first + SHOWN - 1:
        first = value - 1
    elif value <= first:
        first = value - SHOWN + 2
    first = max(0, min(first, most + 1 - SHOWN))
    return range(first, min(first + SHOWN, most + 1))
