"""The widgets that explore the map: one Province's majority, neighbours, reach, and the Cities."""

import streamlit as st

from tutor.board.adjacency import show_adjacency
from tutor.board.chips import show_notes
from tutor.board.control import position_for_control, show_control
from tutor.board.map import show_map
from tutor.board.reach import Reach, show_reach
from tutor.engine.decisions import Rule
from tutor.features.cards.catalogue import find_cards
from tutor.features.glossary.views.widgets import kept
from tutor.features.glossary.widgets.setups import AdjacencySetup, CitySetup, MajoritySetup, ReachSetup
from tutor.kit.address import NONE
from tutor.kit.controls import choice_row
from tutor.kit.links import page_link, write_link
from tutor.kit.parameters import Parameter, choice, choices, number
from tutor.vijayanagara.board import CITIES, SPACES, near
from tutor.vijayanagara.pieces import MOST_INFLUENCE, PLAYERS
from tutor.vijayanagara.state import State
from tutor.wording import listed

_PIECES = Parameter[State | None]("pieces", position_for_control, None)
_SPACES, _CITY = choices("spaces", SPACES), choice("city", CITIES, None)
_FROM, _FACTION = choice("from", SPACES, None), choice("faction", PLAYERS, None)
_INFLUENCE = number("influence", 0, MOST_INFLUENCE, 0)
PARAMETERS = (_PIECES, _SPACES, _CITY, _FROM, _FACTION, _INFLUENCE)


def show_majority(setup: MajoritySetup, key: str) -> None:
    state = _PIECES.value or setup.position.copy()
    show_control(state, setup.province, key=key, on_change=kept.keep_in(_PIECES))
    kept.show_reset(key, _PIECES)


def show_neighbours(setup: AdjacencySetup, key: str) -> None:
    show_adjacency(_SPACES.value_or(setup.spaces), key=key, on_change=lambda new: _SPACES.set(new or NONE))


def show_action_reach(setup: ReachSetup, key: str) -> None:
    def keep(asked: Reach) -> None:
        write_link(**{_FROM.name: asked.origin}, faction=asked.who, influence=asked.influence)

    origin, who = _FROM.value or setup.origin, _FACTION.value or setup.faction
    asked = Reach(setup.action, origin, who, _INFLUENCE.value_or(setup.influence))
    show_reach(asked, key=key, actions=[setup.action], on_change=keep)


def show_cities(setup: CitySetup, key: str) -> None:
    city = _CITY.value or setup.city
    with st.container(key=f"beside-{key}", horizontal=True):
        words, board = st.container(gap="xsmall"), st.container()
    with words:
        names = {name: name for name in CITIES}
        choice_row("City", names, city, key=f"{key}-city", on_change=_CITY.set, wrap=True)
        show_notes([(f"A card that names {city} means {listed(near(city))}.", Rule("1.3.4", ("map",)))])
        with st.container(horizontal=True, gap=None):
            for card in find_cards(place=city):
                page_link("/cards", f"Card {card.name}", {"card": card.id})
    with board:
        show_map(State(), key=f"{key}-map", offered=near(city), refused=set(SPACES) - set(near(city)))
