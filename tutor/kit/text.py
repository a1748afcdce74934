"""Text that stays text."""

from collections.abc import Iterable
from html import escape

import streamlit as st

from tutor.errors import BadInput
from tutor.kit.display import Tone, show_box

_MOST_FAULTS = 30


def show_text(text: str, *, quiet: bool = False) -> None:
    """Show anything that a user typed, with no Markdown, links or pictures."""
    st.html(f'<p class="plain{" quiet" if quiet else ""}">{escape(text)}</p>')


def show_note(text: str, tone: Tone = "plain") -> None:
    """Show one inert sentence in a box. A note that cites a rule comes from `board.chips`."""
    show_box([(text, "")], tone)


def show_faults(faults: BadInput | Iterable[str]) -> None:
    named = list(faults.faults if isinstance(faults, BadInput) else faults)
    if len(named) > _MOST_FAULTS:
        named[_MOST_FAULTS:] = [f"And {len(named) - _MOST_FAULTS} more."]
    show_box([(fault, "") for fault in named], "bad")
