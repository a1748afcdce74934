"""Tap a space for its neighbours, and a second for the way between the two."""

from collections.abc import Callable, Sequence

import streamlit as st

from tutor.analysis.routes import shortest_routes
from tutor.board.chips import show_notes
from tutor.board.map import ABOVE_WORDS, show_map
from tutor.kit.display import show_note, show_text
from tutor.vijayanagara.board import ADJACENT, Space
from tutor.vijayanagara.state import State
from tutor.wording import map_words


def show_adjacency(
    spaces: Sequence[Space],
    *,
    key: str,
    state: State | None = None,
    on_change: Callable[[tuple[Space, ...]], object],
) -> None:
    """Show the map and its answer. `spaces` holds the none, one or two that are chosen."""
    chosen = tuple(dict.fromkeys(map(Space, spaces)))[:2]

    def tap(space: Space) -> None:
        if space in chosen:
            on_change(() if len(chosen) == 1 else (space,))
        else:
            on_change((*chosen, space) if len(chosen) == 1 else (space,))

    with st.container(key=f"beside-{key}", horizontal=True):
        with st.container():
            show_map(
                state or State(),
                key=f"{key}-map",
                on_tap=tap,
                selected=chosen,
                offered=ADJACENT[chosen[0]] if len(chosen) == 1 else (),
                route=shortest_routes(*chosen)[0] if len(chosen) == 2 else (),
                height=ABOVE_WORDS,
            )
        with st.container(gap="xsmall"):
            if len(chosen) == 2:
                show_notes(
                    map_words.adjacency(*chosen), "good" if chosen[1] in ADJACENT[chosen[0]] else "warning"
                )
                show_text("Tap any space to start again.", quiet=True)
            elif chosen:
                show_notes(map_words.neighbours(chosen[0]))
                show_text("Tap a second space for the route between them.", quiet=True)
            else:
                show_note("Tap a space to see its neighbours. Tap a second to learn if the two are adjacent.")
