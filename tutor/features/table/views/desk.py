"""One browser tab's hold on its two Tables: the reader's game, and a trial beside it.

Both live in the browser. A desk is only a cache of one.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import streamlit as st

from tutor.board.switches import current_switches, set_switches
from tutor.board.table_position import GAME, TRIAL
from tutor.engine.session import Holder, Moment
from tutor.errors import BadInput
from tutor.features.table import story
from tutor.features.table.hints import Hint
from tutor.features.table.session import Table
from tutor.formats.saves import MOST_STEPS, Mode
from tutor.formats.stored_games import Packer, unpack
from tutor.kit.links import write_link
from tutor.kit.parameters import choice, flag
from tutor.kit.storage import read_stored, write_stored
from tutor.vijayanagara.state import State

SCREEN = choice("screen", ("game", "start", "turns"), None, screen=True, kept=None)
IN_TRIAL = flag("trial", screen=True, kept=None)
OFFER = "table-offer"  # in the session: a game that waits for leave to replace the reader's, and its name
START, END = Moment(0, 0), Moment(MOST_STEPS + 1, 0)


@dataclass(kw_only=True)
class Desk(Holder[Table]):
    """A desk writes every change of its Table to the browser."""

    slot: str
    text: str | None = None  # what the browser holds
    hint: Hint | None = None
    looking_at: Moment | None = None  # the end of the earlier scene that is on show
    watched: tuple[Moment | None, Moment] = (None, START)  # after which tap, and how far
    other_switches: bool = False  # the reader came with switches that are not the game's
    packer: Packer = field(default_factory=Packer)

    @property
    def table(self) -> Table:
        return self.session

    def keep(self, changed: Table) -> None:
        if changed is self.table:
            return
        if self.slot == GAME and changed.state.switches != self.table.state.switches:
            set_switches(changed.state.switches)
        super().keep(changed)
        self.text, self.looking_at = self.packer.pack(changed.save), None
        write_stored(self.slot, self.text)

    def change(self, how: Callable[..., Table]) -> Callable[..., None]:
        """Return a callback for a change that is not play, such as Undo, and so leaves nothing to watch."""

        def callback(*arguments: object) -> None:
            self.keep(how(self.table, *arguments))
            self.watch_to(self.table.at)

        return callback

    def unseen(self) -> list[story.TableScene]:
        tap, seen = self.watched
        seen = seen if tap == self.table.last_stop else START
        return [scene for scene in story.to_watch(self.table) if scene.end > seen]

    def watch_to(self, end: Moment) -> None:
        self.watched = self.table.last_stop, end


class Unreadable(NamedTuple):
    """The browser holds a save that is damaged or too new. It is left as it is."""

    text: str
    faults: tuple[str, ...]


def held_in(slot: str) -> Desk | Unreadable | None:
    """Call it only once the browser has said what it holds."""
    text, key = read_stored(slot).text, f"desk-{slot}"
    held: Desk | Unreadable | None = st.session_state.get(key)
    if not text or (held and held.text == text):
        return held if text else None
    try:
        stamp = held.table.stamp + 1 if isinstance(held, Desk) else 0
        held = Desk(replace(Table.open(unpack(text)), stamp=stamp), slot=slot, text=text)
        if held.table.cards == "app":  # A real board may still be waiting for its chores.
            held.watch_to(held.table.at)
    except BadInput as error:
        held = Unreadable(text, error.faults)
    st.session_state[key] = held
    return held


def open_desk(slot: str) -> Desk | None:
    held = held_in(slot)
    return held if isinstance(held, Desk) else None


def new_table(state: State, mode: Mode, **settings: Any) -> Table:
    """Return a Table with fresh dice, and with the switches that are on as well as the position's own."""
    state = state.copy()
    state.switches |= current_switches()
    return Table.new(state, secrets.randbelow(10**12), mode, **settings)


def go_to_game() -> None:
    """Go to the reader's own game, under its own switches."""
    st.session_state.pop(OFFER, None)
    if desk := open_desk(GAME):
        set_switches(desk.table.state.switches)
    write_link(screen=None if desk else "start", trial=None)


def open_trial(table: Table, watched: Moment = START) -> None:
    _put(TRIAL, table, watched)
    write_link(screen=None, trial=True)


def open_beside(table: Table) -> None:
    """Make it the reader's game if nothing would be lost, and else a trial."""
    if _has_something_to_lose():
        open_trial(table)
    else:
        make_my_game(table)


def propose(table: Table, name: str) -> None:
    """Make it the reader's game if nothing would be lost, and else ask. Its name is such as "a new game"."""
    if _has_something_to_lose():
        st.session_state[OFFER] = table, name
    else:
        make_my_game(table)


def make_my_game(table: Table) -> None:
    _put(GAME, table, table.at if table.in_progress else START)
    if (trial := open_desk(TRIAL)) and trial.table is table:
        write_stored(TRIAL, None)
    go_to_game()


def _has_something_to_lose() -> bool:
    held = held_in(GAME)
    return held.table.in_progress if isinstance(held, Desk) else held is not None


def _put(slot: str, table: Table, watched: Moment) -> None:
    desk = st.session_state[f"desk-{slot}"] = open_desk(slot) or Desk(table, slot=slot)
    desk.keep(replace(table))
    desk.watch_to(watched)
