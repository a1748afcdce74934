"""One Province's pieces: who has the majority, what that gives, and what would change it."""

from collections.abc import Callable

import streamlit as st

from tutor.board.chips import show_notes
from tutor.board.editor import show_editor
from tutor.board.icons import icon_html
from tutor.kit.controls import held
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.state import State
from tutor.wording import map_words


def show_control(
    state: State, province: Space, *, key: str, on_change: Callable[[State], object] | None = None
) -> None:
    """See `controls` for who owns the position."""
    state, keep = held(key, state, on_change)
    with st.container(key=f"beside-{key}", horizontal=True):
        answer = st.container(gap="xsmall")
        with st.container():
            possible = show_editor(
                state,
                key=f"{key}-editor",
                on_change=keep,
                spaces=[province],
                tracks=["dynasty"],
                with_map=False,
            )
    # The answer keeps its height, so that the counters below stay under the finger.
    with answer, st.container(key=f"verdict-{key}", gap="xsmall"):
        if possible:
            st.html(majority_bars(state, province))
            show_notes(map_words.control_now(state, province))
        else:
            show_notes(
                [("These pieces can't all be on the map. The reason is by the counters.", None)], "warning"
            )


def majority_bars(state: State, space: Space) -> str:
    """For each faction, its pieces against all the others'. A majority is a bar past the middle."""
    rows = []
    for who, change in map_words.what_would_change(state, space).items():
        own, others = state.pieces_of(who, space), state.pieces_against(who, space)
        rows.append(
            f'<div class="majority {who}"><p><b>{icon_html(who)} {who.label}</b> '
            f"<span>{own} against {others}</span></p>"
            f'<div class="bar"><i style="width:{own / max(1, own + others):.1%}"></i></div>'
            f'<p class="change">{change}</p></div>'
        )
    return "".join(rows)
