"""The one store: named slots of text in the reader's browser, so that the server keeps nothing.

The shell loads every slot once, after the first page has been drawn. A write goes through only if the
browser still holds what this tab last read or wrote, so two tabs never overwrite each other's games unasked.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

import streamlit as st

from tutor.kit.components import component
from tutor.kit.display import show_note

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
    overrules: bool = False  # the last write stands, whatever another tab has written


@dataclass
class Store:
    loaded: bool = False
    slots: dict[str, Stored] = field(default_factory=dict)
    visit: str = field(default_factory=lambda: secrets.token_hex(4))  # a page can outlive a server's session
    asked: int = 0


def store() -> Store:
    found: Store | None = st.session_state.get("store")
    if found is None:
        found = st.session_state["store"] = Store()
    return found


def read_stored(name: str) -> Stored:
    """Return the slot. If it is not `loaded`, the page will run again once it is."""
    whole = store()
    return whole.slots.setdefault(name, Stored(loaded=whole.loaded))


def stored_texts() -> dict[str, str]:
    return {name: slot.text for name, slot in store().slots.items() if slot.text is not None}


def write_stored(name: str, text: str | None, *, overrule: bool = False) -> None:
    """Keep `text`, or forget it with None. To `overrule` is to replace even what this tab has not seen."""
    slot = read_stored(name)
    if not (slot.loaded or overrule):
        raise RuntimeError(f"Wait until read_stored({name!r}) is loaded: a blind write could lose a save.")
    if overrule and slot.problem == "changed":
        keep_mine(name)
    if text != slot.text or not slot.loaded:
        slot.text, slot.overrules = text, overrule
        slot.writes += 1


def keep_mine(name: str) -> None:
    """Settle a "changed" problem by overwriting the other tab's text."""
    slot = read_stored(name)
    slot.problem = slot.theirs = None
    slot.writes += 1


def take_theirs(name: str) -> None:
    """Settle a "changed" problem by dropping this tab's text."""
    slot = read_stored(name)
    if slot.problem == "changed":
        slot.text = slot.theirs
        keep_mine(name)


def show_storage_problem(name: str, what: str, on_take_theirs: Callable[[], object] | None = None) -> None:
    """Say why `what` (such as "game") is not being saved, and let the reader settle a clash of tabs."""

    def load_theirs() -> None:
        take_theirs(name)
        if on_take_theirs:
            on_take_theirs()

    problem = read_stored(name).problem
    if problem == "changed":
        clash = f"Another tab has changed your saved {what}. This tab isn't saving until you choose."
        show_note(clash, "warning")
        with st.container(horizontal=True):
            st.button("Use the other tab's", key=f"{name}-theirs", on_click=load_theirs)
            st.button("Keep this one", key=f"{name}-mine", on_click=keep_mine, args=[name])
    elif problem:
        loss = f"This browser's storage is {problem}, so your {what} will be lost when this tab closes."
        show_note(loss, "warning")


def load_store() -> None:
    """Ask the browser for every slot, unless it has answered."""
    whole = store()
    if not whole.loaded:
        whole.asked += 1  # a new question each time, in case the answer to the last was lost
        _mount(f"load-{whole.asked}", {"load": True})


def send_writes(key: str, unless: object = None) -> object:
    """Send each slot's last write, and return what was sent. The browser carries out each only once."""
    writes = [
        {
            "name": name,
            "lines": _lines(slot),
            "reading": slot.reading,
            "number": slot.writes,
            "overrules": slot.overrules,
        }
        for name, slot in store().slots.items()
        if slot.writes and slot.loaded and slot.problem != "changed"
    ]
    if writes != unless:
        _mount(key, {"writes": writes})
    return writes


def _lines(slot: Stored) -> list[str | int] | None:
    """Give a line that the browser has itself read as its index, so a tap doesn't resend a long game."""
    if slot.text is None:
        return None
    known = {line: index for index, line in enumerate(slot.as_read.split("\n"))} if slot.as_read else {}
    return [known.get(line, line) for line in slot.text.split("\n")]


def _mount(name: str, data: dict[str, Any]) -> None:
    key = f"unseen-storage-{name}"
    _storage(
        key=key,
        data={"prefix": PREFIX, "visit": store().visit, **data},
        on_reports_change=lambda: hear(st.session_state[key].get("reports") or []),
    )


def hear(reports: list[dict[str, Any]]) -> None:
    """Take in what storage.js has found."""
    for report in reports:
        if report["event"] == "load":
            _load(report)
            continue
        slot = read_stored(report["name"])
        if report["after"] != slot.reading:
            continue
        if report["event"] == "write":
            slot.problem = report["problem"]
            if slot.problem == "changed":
                slot.theirs, slot.reading, slot.as_read = report["text"], report["reading"], report["text"]
        elif report["number"] == slot.writes and not slot.problem:  # another tab wrote, and we lose nothing
            slot.text, slot.reading, slot.as_read = report["text"], report["reading"], report["text"]
            slot.writes = 0


def _load(report: dict[str, Any]) -> None:
    whole = store()
    if whole.loaded:
        return
    for name, found in report["slots"].items():
        slot = read_stored(name)
        slot.reading, slot.as_read = found["reading"], found["text"]
        if slot.writes:  # the reader was quicker than the browser
            continue
        slot.text = found["text"]
        if unsaved := found.get("unsaved"):
            slot.text, slot.problem, slot.writes = unsaved["text"], unsaved["problem"], 1
            slot.theirs = found["text"] if slot.problem == "changed" else None
    whole.loaded = True
    for slot in whole.slots.values():
        slot.loaded = True
