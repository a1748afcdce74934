"""Every card, one card with its rulings, and what is left in the deck."""

from tutor.features.cards.views.deck import DECK_PARAMETERS, show_deck_odds
from tutor.features.cards.views.index import CARD, FILTERS, show_index
from tutor.features.cards.views.one_card import show_one_card
from tutor.formats.links import position_from_token
from tutor.kit.address import address
from tutor.kit.components import add_style
from tutor.kit.controls import choice_row
from tutor.kit.parameters import Parameter, choice, open_link
from tutor.wording.cards import cards

VIEWS = {"cards": "The cards", "deck": "What's left in the deck"}
VIEW = choice("view", VIEWS, None, screen=True)
POSITION = Parameter("position", position_from_token, None, kept=None)

add_style("search.css", "cards.css")
open_link(VIEW, CARD, POSITION, *FILTERS, *DECK_PARAMETERS)
position = POSITION.value
# Only cards in the link itself lead to the deck: remembered ones would take over the index.
view = VIEW.value or ("deck" if "seen" in address().parameters or position else "cards")

if card := CARD.value:
    show_one_card(cards()[card], position)
else:
    choice_row("View", VIEWS, view, key="view", on_change=VIEW.set)
    if view == "deck":
        show_deck_odds(position)
    else:
        show_index()
