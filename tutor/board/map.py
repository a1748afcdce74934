"""The map and its legend."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cache
from zlib import crc32

import streamlit as st

from tutor.board.map_drawing import draw
from tutor.board.map_legend import legend
from tutor.board.map_marks import NO_CHANGES, Changes, Marks
from tutor.board.my_copy import card_warnings, show_warnings, space_warnings
from tutor.kit.components import asset, component
from tutor.kit.controls import open_fold
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.state import State

ABOVE_WORDS = "var(--map-above-words)"  # a height that leaves a phone room for the answer under the map

_map = component("map")


def show_map(
    state: State,
    *,
    key: str,
    on_tap: Callable[[Space], object] | None = None,
    offered: Iterable[Space] = (),
    refused: Iterable[Space] = (),
    selected: Iterable[Space] = (),
    route: Iterable[Space] = (),
    focus: Iterable[Space] = (),
    changes: Changes = NO_CHANGES,
    plan: Changes = NO_CHANGES,
    labels: Mapping[Space, str] | None = None,
    warnings: Mapping[Space, str] | None = None,
    height: int | str | None = None,
) -> None:
    """Draw a position. `on_tap` is a callback, and hears of every space, so that a refusal can say why.

    Args:
        offered: Spaces to ring in orange.
        refused: Spaces to fade.
        selected: Spaces to ring in ink and tick.
        route: Spaces to join with arrows.
        focus: Spaces to zoom to, along with all that are marked. A button shows the whole map.
        changes: What led to `state`, as arrows and badges: `Changes.of(effects)` or
            `Changes.between(before, state)`.
        plan: What is only proposed, hollow and blue. It can be shown along with `changes`.
        labels: A few characters for a space, such as "62%". A label takes the place of a new standing.
        warnings: Spaces to mark with a triangle, each with the reason for a screen reader.
        height: Pixels, or a CSS length such as "clamp(260px, 100dvh - 330px, 430px)" or "var(--map)".
            The map then fills that height and its container's width. Without it, the whole map is 430 px
            high on a phone and follows the window on a laptop.
    """

    def spaces(names: Iterable[Space]) -> frozenset[Space]:
        return frozenset(map(Space, names))

    def tapped() -> None:
        space = st.session_state[key].get("tap")
        if on_tap and space in SPACES:
            on_tap(Space(space))

    marks = Marks(
        offered=spaces(offered),
        refused=spaces(refused),
        selected=spaces(selected),
        route=tuple(route),
        focus=spaces(focus),
        changes=changes,
        plan=plan,
        labels=labels or {},
        warnings=warnings or {},
    )
    differing = space_warnings(marks.shown)
    marks = replace(marks, warnings={**differing, **marks.warnings})
    data = {
        "svg": draw(state, marks, tappable=on_tap is not None),
        "height": f"{height}px" if isinstance(height, int) else height,
        "news": crc32(repr((changes, plan, marks.route)).encode()),
    }
    _map(key=key, data=data, on_tap_change=tapped)
    show_warnings([*differing.values(), *card_warnings(state.turn.card)])


@cache
def map_picture() -> str:
    """Return the set-up as a URL for an <img> of 366 by 430, which follows the theme and takes no taps."""
    svg = draw(setup(), Marks(), tappable=False).replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"')
    svg = svg.replace("</svg>", f"<style>{asset('map.css')}</style></svg>")
    return "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()


def show_legend(*, expanded: bool = False) -> None:
    if fold := open_fold("What is on the map", f"legend-{expanded}", expanded=expanded):
        with fold:
            _map(key="map-legend", data={"legend": legend()})
