"""One Province's pieces: who has the majority, what that gives, and what would change it."""

from collections.abc import Callable

import streamlit as st

from tutor.board.chips import show_notes
from tutor.board.editor import show_editor
from tutor.board.icons import icon_html
from tutor.errors import BadInput
from tutor.formats.links import position_from_token
from tutor.vijayanagara import validity
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.state import State
from tutor.wording import counted, map_words


def show_control(state: State, province: Space, *, key: str, on_change: Callable[[State], object]) -> None:
    """Show the answer, and counters for the Province alone: pieces elsewhere never make it impossible."""
    here = _alone(state, province)
    # The answer keeps its height, so that the counters below stay under the finger.
    answer = st.container(key=f"verdict-{key}")
    with st.container(key=f"beside-{key}", horizontal=True):
        with st.container():
            possible = show_editor(
                here,
                key=f"{key}-editor",
                on_change=lambda edited: on_change(_with_the_rest(edited, state, province)),
                spaces=[province],
                tracks=["dynasty"],
                with_map=False,
            )
        if possible:
            st.html(majority_bars(state, province))
    with answer:
        if possible:
            show_notes(map_words.control_now(here, province))
        else:
            show_notes(
                [("These pieces can't all be here. The reason is under the counters.", None)], "warning"
            )


def position_for_control(token: str) -> State:
    """Read a link's position, in which each space must be possible, but not all of them at once."""
    state = position_from_token(token, possible=False)
    faults = {fault.text: None for space in SPACES for fault in validity.faults(_alone(state, space))}
    if faults:
        raise BadInput(*faults)
    return state


def _alone(state: State, space: Space) -> State:
    return _with_the_rest(state, State(), space)


def _with_the_rest(state: State, rest: State, space: Space) -> State:
    """Return a copy of `state` whose other spaces are as they are in `rest`."""
    joined = state.copy()
    for other in SPACES:
        if other != space:
            for piece in {*state.pieces[other], *rest.pieces[other]}:
                joined.add(other, piece, rest.count(other, piece) - state.count(other, piece))
    joined.control = {other: who for other, who in rest.control.items() if other != space}
    if state.is_independent(space):
        joined.control[space] = state.controller(space)
    return joined


def majority_bars(state: State, space: Space) -> str:
    """Draw each faction's pieces against all the others'. A majority is a bar past the middle."""
    rows = []
    for who, change in map_words.what_would_change(state, space).items():
        own, others = state.pieces_of(who, space), state.pieces_against(who, space)
        rows.append(
            f'<div class="majority {who}"><p><b>{icon_html(who)} {who.label}</b> '
            f"<span>{own} of {counted(own + others, 'piece')}</span></p>"
            f'<div class="bar"><i style="width:{own / max(1, own + others):.1%}"></i></div>'
            f'<p class="change">{change}</p></div>'
        )
    return "".join(rows)
