"""Which Provinces a City stands for, and the cards that name it."""

import streamlit as st

from tutor.board.chips import show_note
from tutor.board.map import show_map
from tutor.engine.decisions import Rule
from tutor.features.cards.catalogue import find_cards
from tutor.kit.controls import choice_row
from tutor.kit.links import page_link
from tutor.kit.parameters import choice
from tutor.vijayanagara.board import CITIES, SPACES, near
from tutor.vijayanagara.state import State
from tutor.wording import listed

_CITY = choice("city", CITIES, None)
PARAMETERS = (_CITY,)


def show_cities(city: str, *, key: str) -> None:
    city = _CITY.value or city
    with st.container(key=f"beside-{key}", horizontal=True):
        words, board = st.container(gap="xsmall"), st.container()
    with words:
        choice_row(
            "City", {name: name for name in CITIES}, city, key=f"{key}-city", on_change=_CITY.set, wrap=True
        )
        show_note(f"A card that names {city} means {listed(near(city))}.", rule=Rule("1.3.4", ("map",)))
        with st.container(horizontal=True, gap=None):
            for card in find_cards(place=city):
                page_link("/cards", f"Card {card.name}", {"card": card.id})
    with board:
        show_map(State(), key=f"{key}-map", offered=near(city), refused=set(SPACES) - set(near(city)))
