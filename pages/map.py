"""Adjacency, reach and Control."""

import streamlit as st

from tutor.board.adjacency import show_adjacency
from tutor.board.control import show_control
from tutor.board.graph import show_graph
from tutor.board.map import show_legend, show_map
from tutor.board.reach import Reach, show_reach
from tutor.board.table_position import table_position
from tutor.formats.links import position_from_token, position_token
from tutor.kit.controls import choice_row
from tutor.kit.links import Link, write_link
from tutor.kit.text import show_text
from tutor.vijayanagara.board import PROVINCES, SPACES, Space
from tutor.vijayanagara.pieces import DELHI, MOST_INFLUENCE, PLAYERS
from tutor.vijayanagara.reach import REACHES
from tutor.vijayanagara.setup import setup

VIEWS = {"adjacency": "Adjacent", "reach": "Reach", "control": "Control", "graph": "Graph"}

link = Link()
view = link.choice("view", VIEWS, "adjacency")
origin, target = link.choice("from", SPACES, None), link.choice("to", SPACES, None)
asked = Reach(
    link.choice("action", REACHES, "march"),
    origin or Space.MALWA,
    link.choice("faction", PLAYERS, DELHI),
    link.number("influence", 0, MOST_INFLUENCE, 0),
)
linked, on_table = link.parsed("position", position_from_token, None), table_position()
state = linked or on_table or setup()
link.show_faults()


def choose(*spaces: Space) -> None:
    write_link(**dict(zip(("from", "to"), (*spaces, None, None), strict=False)))


def ask(reach: Reach) -> None:
    choose(reach.origin)
    write_link(action=reach.action, faction=reach.who, influence=reach.influence or None)


choice_row("View", VIEWS, view, key="view", on_change=lambda view: write_link(view=view))
if view == "adjacency":
    chosen = [space for space in (origin, target) if space]
    show_adjacency(chosen, key="adjacency", state=state, on_change=lambda spaces: choose(*spaces))
elif view == "reach":
    show_reach(asked, key="reach", on_change=ask)
elif view == "control":
    province = origin if origin in PROVINCES else Space.MADHYADESH
    show_control(
        state, province, key="control", on_change=lambda new: write_link(position=position_token(new))
    )
    show_text("Tap another Province to work on it.", quiet=True)
    show_map(
        state,
        key="control-map",
        on_tap=lambda space: choose(space if space in PROVINCES else province),
        selected=[province],
        refused=set(SPACES) - set(PROVINCES),
    )
else:
    start = origin or Space.DELHI
    with st.container(key="beside-graph", horizontal=True):
        with st.container():
            show_graph(start, key="graph")
        with st.container():
            names = {space: space.label for space in SPACES}
            choice_row("Count from", names, start, key="start", on_change=choose, show_label=True, wrap=True)

if view in ("adjacency", "control"):
    with st.container(horizontal=True, vertical_alignment="center"):
        source = "this link's position" if linked else "your Table" if on_table else "the set-up"
        show_text(f"The pieces are from {source}.", quiet=True)
        if linked:
            st.button("Reset pieces", on_click=lambda: write_link(position=None))
if view != "graph":
    with st.expander("What the pieces and markers mean"):
        show_legend()
