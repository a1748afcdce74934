"""Visitors' pages are drawn one after another, in the order in which they were asked for.

Python runs one thread at a time in any case. Three pages that share it take a third more work, and all
three finish late.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from threading import Event, Lock

PATIENCE_SECONDS = 0.1  # the next page waits no longer than this for a slow one


@dataclass
class _Ticket:
    started: Event = field(default_factory=Event)
    done: Event = field(default_factory=Event)


_mine: ContextVar[_Ticket | None] = ContextVar("ticket", default=None)
_handing_out = Lock()
_latest: _Ticket | None = None


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Surround a run, or a fragment. A fragment within a run goes straight on."""
    global _latest
    if _mine.get():
        yield
        return
    ticket = _Ticket()
    with _handing_out:
        ahead, _latest = _latest, ticket
    if ahead:
        ahead.started.wait()
        ahead.done.wait(PATIENCE_SECONDS)
    ticket.started.set()
    token = _mine.set(ticket)
    try:
        yield
    finally:
        _mine.reset(token)
        ticket.done.set()


def is_drawing() -> bool:
    return _latest is not None and not _latest.done.is_set()


def let_others_go() -> None:
    """Call this before waiting for something, such as a worker."""
    if ticket := _mine.get():
        ticket.done.set()
