"""Adjacency, reach and Control."""

import streamlit as st

from tutor.board.adjacency import show_adjacency
from tutor.board.control import position_for_control, show_control
from tutor.board.graph import show_graph
from tutor.board.map import ABOVE_WORDS, show_legend, show_map
from tutor.board.reach import Reach, show_reach
from tutor.board.table_position import table_position
from tutor.formats.links import position_token
from tutor.kit.controls import choice_row
from tutor.kit.display import show_text
from tutor.kit.links import write_link
from tutor.kit.parameters import Parameter, choice, number, open_link
from tutor.vijayanagara.board import PROVINCES, SPACES, Space
from tutor.vijayanagara.pieces import DELHI, MOST_INFLUENCE, PLAYERS
from tutor.vijayanagara.reach import REACHES
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.state import State

_VIEWS = {"adjacency": "Adjacent", "reach": "Reach", "control": "Control", "graph": "Graph"}
_VIEW = choice("view", _VIEWS, "adjacency", screen=True)
_FROM, _TO = choice("from", SPACES, None), choice("to", SPACES, None)
_ACTION = choice("action", REACHES, "march")
_FACTION = choice("faction", PLAYERS, DELHI)
_INFLUENCE = number("influence", 0, MOST_INFLUENCE, 0)
_POSITION = Parameter[State | None]("position", position_for_control, None, kept="pieces")


def show_map_page() -> None:
    open_link(_VIEW, _FROM, _TO, _ACTION, _FACTION, _INFLUENCE, _POSITION)
    view, origin = _VIEW.value, _FROM.value
    linked, on_table = _POSITION.value, table_position()
    state = linked or on_table or setup()
    choice_row("View", _VIEWS, view, key="view", on_change=_VIEW.set)
    if view == "adjacency":
        chosen = [space for space in (origin, _TO.value) if space]
        show_adjacency(chosen, key="adjacency", state=state, on_change=lambda spaces: _choose(*spaces))
    elif view == "reach":
        asked = Reach(_ACTION.value, origin or Space.MALWA, _FACTION.value, _INFLUENCE.value)
        show_reach(asked, key="reach", on_change=_ask)
    elif view == "control":
        _show_control(state, origin if origin in PROVINCES else Space.MADHYADESH)
    else:
        _show_graph(origin or Space.DELHI)

    if view in ("adjacency", "control"):
        with st.container(horizontal=True, vertical_alignment="center"):
            source = "a link or your edits" if linked else "your Table" if on_table else "the set-up"
            show_text(f"The pieces are from {source}.", quiet=True)
            if linked:
                st.button("Reset pieces", on_click=_POSITION.set, args=[None])
    if view != "graph":
        show_legend()


def _choose(origin: Space | None = None, target: Space | None = None) -> None:
    write_link(**{_FROM.name: origin, _TO.name: target})


def _ask(reach: Reach) -> None:
    _choose(reach.origin)
    write_link(action=reach.action, faction=reach.who, influence=reach.influence or None)


def _show_control(state: State, province: Space) -> None:
    """The answer lies between the map and the counters, so that it is in view after a tap on either."""
    with st.container(key="beside-province", horizontal=True):
        with st.container(gap=None):
            show_text("Tap a Province, then change its pieces.", quiet=True)
            show_map(
                state,
                key="control-map",
                on_tap=lambda space: _choose(space if space in PROVINCES else province),
                selected=[province],
                refused=set(SPACES) - set(PROVINCES),
                height=ABOVE_WORDS,
            )
        with st.container(gap="xsmall"):
            show_control(
                state, province, key="control", on_change=lambda new: _POSITION.set(position_token(new))
            )


def _show_graph(start: Space) -> None:
    with st.container(key="beside-graph", horizontal=True):
        with st.container():
            show_graph(start, key="graph")
        with st.container():
            names = {space: space.label for space in SPACES}
            choice_row(
                "Count the steps from",
                names,
                start,
                key="start",
                on_change=_choose,
                show_label=True,
                wrap=True,
            )
