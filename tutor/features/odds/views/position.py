"""A whole position as the source of Timur's and Plunder's numbers. Any number can still be changed."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import streamlit as st

from tutor.board.switches import current_switches, set_switches
from tutor.board.table_position import table_position
from tutor.formats.links import position_from_token, position_token
from tutor.kit.display import show_text
from tutor.kit.links import write_link
from tutor.kit.parameters import Parameter
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import NO_SWITCHES

KEPT = "mongols"  # Timur's numbers and Plunder's are changes to the one position
POSITION = Parameter[State | None]("position", position_from_token, None, kept=KEPT)


def read_position() -> State | None:
    state = POSITION.value
    if state and state.switches.on:
        _take(state, ())
    return state


def _take(state: State, changes: Sequence[Parameter[Any]]) -> None:
    """The position's switches join the page's, where they can be seen and turned off."""
    set_switches(current_switches() | state.switches)
    write_link(**{POSITION.name: _token(state)}, **{each.name: None for each in changes})
    st.rerun()  # the top bar has already shown the switches


def _token(state: State) -> str:
    plain = state.copy()
    plain.switches = NO_SWITCHES
    return position_token(plain)


def show_source(state: State | None, changes: Sequence[Parameter[Any]], *stale: Parameter[Any]) -> None:
    """Say where the numbers come from. `changes` are the parameters that replace the position's.

    Taking the Table's position drops them, and the `stale` ones too.
    """
    table = table_position()
    changed = any(each.given for each in changes)
    is_table = table is not None and state is not None and _token(table) == _token(state)
    if state:
        source = "the Table's position" if is_table else "the position in the link"
        show_text(f"From {source}{', with your changes' if changed else ''}.", quiet=True)
    if table and (changed or not is_table):
        take = partial(_take, table, (*changes, *stale))
        st.button("Use the Table's position", icon=":material/table_restaurant:", on_click=take)
