"""The index of cards, with its finder and filters."""

from typing import Any

import streamlit as st

from tutor.features import search
from tutor.features.cards.catalogue import find_cards
from tutor.kit.controls import choice_row
from tutor.kit.display import show_note, show_text
from tutor.kit.links import write_link
from tutor.kit.parameters import Parameter, choice, free_text
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.cards import CARDS
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.wording import counted
from tutor.wording.cards import PLACES

ANY = "any"
_LONGEST_QUERY = 100
_CAVEAT = "Titles and text are second-hand: go by a card's number, and the printed card wins."

CARD = choice("card", CARDS, None, screen=True, kept=None)
WORDS = free_text("q", _LONGEST_QUERY, kept=None)
NAMED = choice("faction", Faction, None, kept="filters")
FIRST = choice("first", PLAYERS, None, kept="filters")
PLACE = choice("place", PLACES, None, kept="filters")
FILTERS: tuple[Parameter[Any], ...] = (WORDS, NAMED, FIRST, PLACE)


def show_index() -> None:
    _show_filters()
    words, named, first, place = WORDS.value, NAMED.value, FIRST.value, PLACE.value
    filtered = {card.id: card for card in find_cards(named=named, first=first, place=place)}
    found = [filtered[card] for card in search.find_cards(words) if card in filtered]
    chosen = [words and f"“{words}”", named and f"mentions {named.label}", first and f"{first.label} first"]
    if filters := ", ".join(filter(None, [*chosen, place and _place_name(place)])):
        with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
            show_text(f"{counted(len(found), 'card')}: {filters}.", quiet=True)
            st.button("Show all", on_click=lambda: write_link(**{each.name: None for each in FILTERS}))
    if not found:
        show_note("No card fits.")
    with st.container(key="index-of-cards"):
        for card in found:
            label = f"**{card.id}** {card.title}" if card.is_event else card.title
            st.button(label, key=f"open-{card.id}", on_click=CARD.set, args=[card.id], width="stretch")
    show_text(_CAVEAT, quiet=True)


def _show_filters() -> None:
    st.session_state["words"] = WORDS.value
    st.text_input(
        "Card number or word",
        key="words",
        placeholder="Card number or word",
        label_visibility="collapsed",
        icon=":material/search:",
        on_change=lambda: WORDS.set(st.session_state["words"][:_LONGEST_QUERY]),
    )
    with st.container(horizontal=True, wrap=False, gap="xsmall"):
        with st.popover("Faction", width="stretch"):
            _filter("Mentions", NAMED, {who: who.label for who in Faction})
            _filter("First in the flag order", FIRST, {who: who.label for who in PLAYERS})
        with st.popover("Place", width="stretch"):
            _filter("Names this place", PLACE, {name: _place_name(name) for name in PLACES})


def _place_name(place: str) -> str:
    return Space(place).label if place in SPACES else f"Near {place}"


def _filter(label: str, parameter: Parameter[Any], options: dict[str, str]) -> None:
    choice_row(
        label,
        {ANY: "Any", **options},
        parameter.value or ANY,
        key=f"filter-{parameter.name}",
        on_change=lambda option: parameter.set(None if option == ANY else option),
        show_label=True,
        wrap=True,
    )
