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
TRYING = flag("trial", screen=True, kept=None)
_START, _END = Moment(0, 0), Moment(MOST_STEPS + 1, 0)


class Offer(NamedTuple):
    """A game that is waiting for leave to replace the reader's."""

    table: Table
    name: str  # such as "a new game"


@dataclass
class Desk:
    slot: str
    text: str | None = None  # what the browser holds
    holder: Holder[Table] | None = None
    damage: tuple[str, ...] = ()  # why `text` can't be opened
    offer: Offer | None = None
    hint: Hint | None = None
    looking_at: Moment | None = None  # the end of the earlier scene that is on show
    watched: tuple[Moment | None, Moment] = (None, _START)  # after which tap, and how far
    typed: str | None = None  # a position typed in the editor, which could not be read
    typed_faults: tuple[str, ...] = ()
    other_switches: bool = False  # the reader came with switches that are not the game's
    packer: Packer = field(default_factory=Packer)

    @property
    def table(self) -> Table | None:
        return self.holder.session if self.holder else None

    @property
    def stamp(self) -> int:
        return self.table.stamp if self.table else 0

    @property
    def has_something_to_lose(self) -> bool:
        return bool(self.damage or (self.table and self.table.in_progress))

    def keep(self, table: Table) -> None:
        before = self.table
        self.holder = self.holder or Holder(replace(table), self._store)
        self.holder.keep(table)
        if self.slot == GAME and not (before and before.state.switches == table.state.switches):
            set_switches(table.state.switches)

    def change(self, how: Callable[..., Table]) -> Callable[..., None]:
        """Return a callback for a change that is not play, such as Undo, and so leaves nothing to watch."""

        def callback(*arguments: object) -> None:
            self.keep(changed := how(self.table, *arguments))
            self.watch_to(changed.at)

        return callback

    def unseen(self) -> list[story.Scene]:
        if self.table is None:
            return []
        tap, seen = self.watched
        seen = seen if tap == self.table.last_stop else _START
        return [scene for scene in story.to_watch(self.table) if scene.end > seen]

    def watch_to(self, end: Moment | None) -> None:
        """With None, skip all that comes before the next question."""
        self.watched = self.table.last_stop if self.table else None, end or _END

    def _store(self, table: Table) -> None:
        self.text, self.damage, self.looking_at = self.packer.pack(table.save), (), None
        self.typed, self.typed_faults = None, ()
        write_stored(self.slot, self.text)


def open_desk(slot: str) -> Desk:
    """Call it only once the browser has said what it holds."""
    text = read_stored(slot).text
    desk: Desk | None = st.session_state.get(f"desk-{slot}")
    if desk is None or desk.text != text:
        stamp = desk.stamp + 1 if desk else 0
        desk = st.session_state[f"desk-{slot}"] = Desk(slot, text)
        try:
            if text:
                desk.holder = Holder(replace(Table.open(unpack(text)), stamp=stamp), desk._store)
                if desk.holder.session.cards == "app":  # A real board may still be waiting for its chores.
                    desk.watch_to(desk.holder.session.at)
        except BadInput as error:
            desk.damage = error.faults
    return desk


def new_table(state: State, mode: Mode, **settings: Any) -> Table:
    """Return a Table with fresh dice, and with the switches that are on as well as the position's own."""
    state = state.copy()
    state.switches |= current_switches()
    return Table.new(state, secrets.randbelow(10**12), mode, **settings)


def show_game() -> None:
    """Go to the reader's own game, under its own switches."""
    desk = open_desk(GAME)
    desk.offer = None
    if desk.table:
        set_switches(desk.table.state.switches)
    write_link(screen=None if desk.table else "start", trial=None)


def open_trial(table: Table, watched: Moment = _START) -> None:
    desk = open_desk(TRIAL)
    desk.keep(table)
    desk.watch_to(watched)
    write_link(screen=None, trial=True)


def open_beside(table: Table) -> None:
    """Make it the reader's game if nothing would be lost, and else a trial."""
    if open_desk(GAME).has_something_to_lose:
        open_trial(table)
    else:
        make_my_game(table)


def propose(offer: Offer) -> None:
    """Make it the reader's game if nothing would be lost, and else ask."""
    desk = open_desk(GAME)
    if desk.has_something_to_lose:
        desk.offer = offer
    else:
        make_my_game(offer.table)


def make_my_game(table: Table) -> None:
    desk = open_desk(GAME)
    desk.keep(table)
    desk.watch_to(table.at if table.in_progress else _START)
    if open_desk(TRIAL).table is table:
        write_stored(TRIAL, None)
    show_game()
