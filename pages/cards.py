"""Every card, one card with its rulings, and what is left in the deck."""

import streamlit as st

from tutor.features.cards.catalogue import cards
from tutor.features.cards.views.browser import show_card_list, show_one_card
from tutor.features.cards.views.deck import show_deck_odds
from tutor.formats.links import position_from_token
from tutor.kit.components import asset
from tutor.kit.controls import choice_row
from tutor.kit.links import Link, write_link
from tutor.kit.theme import add_style

VIEWS = {"cards": "The cards", "deck": "What's left in the deck"}

add_style(asset("search.css") + asset("cards.css"))
link = Link()
card = link.choice("card", cards(), None)
position = link.parsed("position", position_from_token, None)
view = link.choice("view", VIEWS, "deck" if "seen" in link or position else "cards")
faults = st.container(key="notes-cards")  # filled last, once the filters have been read too

if card:
    show_one_card(cards()[card], position)
else:
    choice_row("View", VIEWS, view, key="view", on_change=lambda view: write_link(view=view))
    if view == "deck":
        show_deck_odds(position)
    else:
        show_card_list(link)
with faults:
    link.show_faults()
