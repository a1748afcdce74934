"""Text kept in the reader's browser (localStorage), so that the server keeps nothing.

A write goes through only if the browser still holds what this tab last read or wrote, so two tabs never
overwrite each other unasked. The first read costs one extra run; a write that succeeds costs none.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import streamlit as st

from tutor.kit.components import component
from tutor.kit.text import show_note

PREFIX = "vijayanagara-tutor:"
Problem = Literal["blocked", "full", "changed"]

_storage = component("storage")


@dataclass
class Stored:
    loaded: bool = False  # until then nothing is known, and `text` is None
    text: str | None = None  # this tab's latest; None is empty
    problem: Problem | None = None  # why `text` is not in the browser
    theirs: str | None = None  # what another tab wrote, while the problem is "changed"
    reading: str = ""  # the browser's name for the text that our writes may replace
    as_read: str | None = None  # that text when it got its name
    writes: int = 0
    asked: int = 0


def _slots() -> dict[str, Stored]:
    slots: dict[str, Stored] = st.session_state.setdefault("storage", {})
    return slots


def read_stored(name: str) -> Stored:
    """Call it in the page's body. If it is not `loaded`, the page will run again once it is."""
    slot = _slots().setdefault(name, Stored())
    if not slot.loaded:
        slot.asked += 1  # a new question each time, in case the answer to the last was lost
        _mount(f"{name}-{slot.asked}", {"prefix": PREFIX, "read": name})
    return slot


def write_stored(name: str, text: str | None) -> None:
    """Keep `text`, or forget it with None. Works in a callback or in the page's body."""
    slot = _slots().get(name)
    if slot is None or not slot.loaded:
        raise RuntimeError(f"Wait until read_stored({name!r}) is loaded: a blind write could lose a save.")
    if text != slot.text:
        slot.text = text
        slot.writes += 1


def keep_mine(name: str) -> None:
    """Settle a "changed" problem by overwriting the other tab's text."""
    slot = _slots()[name]
    slot.problem = slot.theirs = None
    slot.writes += 1


def take_theirs(name: str) -> None:
    """Settle a "changed" problem by dropping this tab's text."""
    slot = _slots()[name]
    if slot.problem == "changed":
        _slots()[name] = Stored(loaded=True, text=slot.theirs, reading=slot.reading, as_read=slot.as_read)


def show_storage_problem(name: str, what: str, on_take_theirs: Callable[[], object] | None = None) -> None:
    """Say why `what` (such as "game") is not being saved, and let the reader settle a clash of tabs."""

    def load_theirs() -> None:
        take_theirs(name)
        if on_take_theirs:
            on_take_theirs()

    problem = _slots().get(name, Stored()).problem
    if problem == "changed":
        show_note(
            f"Another tab has changed your saved {what}. This tab isn't saving until you choose.", "warning"
        )
        with st.container(horizontal=True):
            st.button("Use the other tab's", key=f"{name}-theirs", on_click=load_theirs)
            st.button("Keep this one", key=f"{name}-mine", on_click=keep_mine, args=[name])
    elif problem:
        show_note(f"This browser's storage is {problem}, so your {what} won't survive a reload.", "warning")


def send_writes(key: str, unless: object = None) -> object:
    """For the shell. Writes are repeated until superseded, and the browser carries out each once."""
    writes = [
        {"name": name, "lines": _lines(slot), "reading": slot.reading, "number": slot.writes}
        for name, slot in _slots().items()
        if slot.writes and slot.problem != "changed"
    ]
    if writes and writes != unless:
        _mount(key, {"prefix": PREFIX, "writes": tuple(writes)})  # Streamlit tests a list for being a table
    return writes


def _lines(slot: Stored) -> list[str | int] | None:
    """A line that the browser has itself read goes as its index, so a tap doesn't resend a long game."""
    if slot.text is None:
        return None
    known = {line: index for index, line in enumerate(slot.as_read.split("\n"))} if slot.as_read else {}
    return [known.get(line, line) for line in slot.text.split("\n")]


def _mount(name: str, data: dict[str, Any]) -> None:
    key = f"unseen-storage-{name}"
    _storage(key=key, data=data, on_reports_change=lambda: _hear(st.session_state[key].get("reports") or []))


def _hear(reports: list[dict[str, Any]]) -> None:
    for report in reports:
        slot = _slots().get(report["name"])
        if slot is None:
            continue
        if report["event"] == "read":
            if not slot.loaded:
                slot.loaded, slot.text, slot.reading = True, report["text"], report["reading"]
                slot.problem, slot.as_read = report["problem"], report["text"]
        elif report["after"] == slot.reading:
            slot.problem = report["problem"]
            if slot.problem == "changed":
                slot.theirs, slot.reading, slot.as_read = report["text"], report["reading"], report["text"]
