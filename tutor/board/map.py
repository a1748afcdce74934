"""The map, its legend, and the strip of tracks that goes with it."""

from collections.abc import Callable, Collection, Iterable

import streamlit as st

from tutor.board.icons import icon_html
from tutor.board.map_drawing import Marks, draw
from tutor.kit.components import component
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.pieces import PLAYERS, Faction, Piece
from tutor.vijayanagara.scoring import score
from tutor.vijayanagara.state import State

TRACKS = ("score", "resources", "cavalry", "influence", "dynasty")

_map = component("map")


def show_map(
    state: State,
    *,
    key: str,
    on_tap: Callable[[Space], object] | None = None,
    offered: Iterable[Space] = (),
    refused: Iterable[Space] = (),
    selected: Iterable[Space] = (),
    changed: Iterable[Space] = (),
    route: Iterable[Space] = (),
    focus: Iterable[Space] = (),
) -> None:
    """Draw a position. `on_tap` is a callback, and hears of every space, so that a refusal can say why.

    `offered` spaces get a dashed ring, `selected` ones a solid ring and a tick, `changed` ones a dotted
    ring, and `refused` ones fade. `route` is joined by arrows. `focus` crops the map to those spaces
    and any that are marked.
    """

    def spaces(names: Iterable[Space]) -> frozenset[Space]:
        return frozenset(map(Space, names))

    def tapped() -> None:
        space = st.session_state[key].get("tap")
        if on_tap and space in SPACES:
            on_tap(Space(space))

    marks = Marks(
        spaces(offered), spaces(refused), spaces(selected), spaces(changed), tuple(route), spaces(focus)
    )
    _map(key=key, data={"svg": draw(state, marks, tappable=on_tap is not None)}, on_tap_change=tapped)


def show_tracks(state: State, *, tracks: Collection[str] = TRACKS, acting: Faction | None = None) -> None:
    """One strip, a cell for each faction. The `acting` one is outlined."""
    cells = []
    for who in PLAYERS:
        values = {
            "resources": ("Res", state.resources[who]),
            "cavalry": ("Cav", state.cavalry[who]),
            "influence": ("Inf", state.influence.get(who)),
        }
        figures = " ".join(
            f'<span><abbr title="{track.title()}" aria-hidden="true">{short}</abbr>'
            f'<span class="unseen">{track.title()}</span> <b>{value}</b></span>'
            for track, (short, value) in values.items()
            if track in tracks and value is not None
        )
        if "dynasty" in tracks and who not in state.influence:
            figures += f' <i>{state.dynasty.title()}<span class="unseen"> Dynasty</span></i>'
        points = f'<b class="points">{score(state, who).total}<small> VP</small></b>' * ("score" in tracks)
        cells.append(
            f'<div class="track {who}{" acting" * (who == acting)}">'
            f'<p><span class="who">{icon_html(who)}{who.label}</span>{points}</p><p>{figures}</p></div>'
        )
    st.html(f'<div class="tracks">{"".join(cells)}</div>')


def show_legend() -> None:
    names: dict[str, str] = {piece: piece.label for piece in Piece}
    names |= {"prosperity": "1 Prosperity", "city": "City", "mountain": "Vindhya Range"}
    items = "".join(f"<li>{icon_html(name)} {words}</li>" for name, words in names.items())
    st.html(
        f'<ul class="legend">{items}</ul><p class="plain quiet">A number counts the piece before it. '
        "A flag with a faction's name is its Control. "
        "Provinces that meet at a City are adjacent, even at a corner.</p>"
    )
