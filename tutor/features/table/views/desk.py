"""One browser tab's hold on its game. The game itself lives in the browser: this is only a cache of it."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any

import streamlit as st

from tutor.board.switches import current_switches, set_switches
from tutor.board.table_position import STORED_AS
from tutor.engine.session import Holder
from tutor.errors import BadInput
from tutor.features.table.session import Table
from tutor.formats.saves import Mode
from tutor.formats.stored_games import Packer, unpack
from tutor.kit.storage import read_stored, write_stored
from tutor.vijayanagara.state import State


class Screen(Enum):
    GAME = auto()
    SETTINGS = auto()
    START = auto()


@dataclass(frozen=True)
class Offer:
    """A game that is waiting for leave to replace the one on the Table."""

    table: Table
    name: str  # such as "the position in this link"
    replaces: bool = True  # if not, it is the same game a step further on


@dataclass
class Desk:
    text: str | None = None  # what the browser holds
    holder: Holder[Table] | None = None
    damage: tuple[str, ...] = ()  # why `text` can't be opened
    just_opened: bool = True
    offer: Offer | None = None
    screen: Screen = Screen.GAME
    faults: tuple[str, ...] = ()  # to show once
    hint: str = ""
    busy: bool = False  # the computer could not start, as it was thinking for other visitors
    other_rules: bool = False  # the link came with switches that are not the game's
    packer: Packer = field(default_factory=Packer)

    @property
    def table(self) -> Table | None:
        return self.holder.session if self.holder else None

    @property
    def moment(self) -> int:
        return self.table.stamp if self.table else 0

    def keep(self, table: Table) -> None:
        before = self.table
        self.holder = self.holder or Holder(replace(table), self.store)
        self.holder.keep(table)
        if before and table.game.start.switches != before.game.start.switches:
            set_switches(table.game.start.switches)

    def store(self, table: Table) -> None:
        self.text, self.damage, self.hint = self.packer.pack(table.save), (), ""
        write_stored(STORED_AS, self.text)

    def change(self, how: Callable[..., Table]) -> Callable[..., None]:
        return lambda *arguments: self.keep(how(self.table, *arguments))

    def propose(self, offer: Offer) -> None:
        """Take it up at once only if nothing would be lost."""
        self.offer = offer
        if not (self.damage or (self.table and self.table.in_progress)):
            self.accept()

    def accept(self) -> None:
        if self.offer:
            self.keep(self.offer.table)
            set_switches(self.offer.table.game.start.switches)
        self.other_rules = False
        self.show(Screen.GAME)

    def show(self, screen: Screen) -> None:
        self.screen, self.offer = screen, None


def open_desk() -> Desk | None:
    """None until the browser has said what it holds."""
    stored = read_stored(STORED_AS)
    if not stored.loaded:
        return None
    desk: Desk | None = st.session_state.get("table-desk")
    if desk is None or desk.text != stored.text:
        desk = Desk(stored.text)
        try:
            if stored.text:
                desk.holder = Holder(Table.open(unpack(stored.text)), desk.store)
        except BadInput as error:
            desk.damage = error.faults
        st.session_state["table-desk"] = desk
    return desk


def new_table(state: State, mode: Mode, **settings: Any) -> Table:
    """With fresh dice, and with the switches that are on as well as the position's own."""
    state = state.copy()
    state.switches |= current_switches()
    return Table.new(state, secrets.randbelow(10**12), mode, **settings)
