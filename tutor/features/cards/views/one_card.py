"""One card in full: its face, who makes its choices, its rulings and its spaces."""

from html import escape

import streamlit as st

from tutor.board.card import show_card
from tutor.board.chips import show_rules
from tutor.board.map import show_map
from tutor.board.ruling_links import show_ruling_links
from tutor.board.switches import current_switches
from tutor.board.table_position import table_position
from tutor.features.cards.catalogue import example_position
from tutor.features.glossary.terms import terms
from tutor.features.rulings.rulings import rulings_for_card
from tutor.features.strategy.figures import event_worth, full_turn_worth
from tutor.formats.links import position_token
from tutor.kit.controls import scroll_to_top
from tutor.kit.display import show_table, show_text
from tutor.kit.links import copy_link, page_link, write_link
from tutor.vijayanagara.cards import Card
from tutor.vijayanagara.state import State
from tutor.wording.cards import CHOOSERS, WHICH_ACTS, CardText, cards

HOW_TO_READ = """
- The faction that executes an Event picks one side. "You" is that faction, and it makes any choice
  that names nobody.
- Where a card offers "a southern faction", or one of two, the executor acts if it can be that faction.
  Otherwise it picks which one acts.
- "Near" a City means in the Provinces that touch it. A number of pieces near a City is a total.
- A granted Command or Decree keeps its usual cost and conditions, unless the card lifts them.
- A faction always picks its own recalled Units, and whose Cavalry it takes when the pool is empty.
- When Delhi places "Units", they are Troops. It places a Governor only where the card names one.
- A replaced piece leaves even if no replacement is Available. Do as much as can be done.
- Our guess: Control is settled after each step of a card, and not between the pieces of one step.
"""


def _who_chooses_html(card: CardText) -> str:
    def lines(side: str | None) -> str:
        items = [
            f"<li><b>{CHOOSERS[who]}:</b> {escape(what)}. {WHICH_ACTS.get(who, '')}</li>"
            for who, what in card.choices_on(side).items()
        ]
        return f"<ul>{''.join(items) or '<li>There is nothing to choose.</li>'}</ul>"

    if len(card.sides) > 1:
        body = "<p>The executor picks the side.</p>"
        body += "".join(f'<p class="side">{card.side_name(side)}</p>{lines(side)}' for side in card.sides)
    else:
        body = lines(next(iter(card.sides), None))
    return f'<section class="who-chooses"><p class="eyebrow">Who chooses</p>{body}</section>'


def _show_worth(card: Card) -> None:
    if worth := event_worth(card):
        st.html('<p class="eyebrow">What it is worth: advice, not a rule</p>')
        rows = [(who.label, worth[who], full) for who, full in full_turn_worth().items()]
        show_table(("Taken by", "This Event", "Command and Decree"), rows)
        show_text(
            "Points more than a Pass, as our computer judges it on positions from its games.", quiet=True
        )
        page_link("/strategy", "When to take the Event", {"guide": "card"})


def show_one_card(card: CardText, linked: State | None) -> None:
    scroll_to_top(key=f"top-{card.id}")
    order: list[Card] = list(cards())
    at = order.index(card.id)
    with st.container(horizontal=True, wrap=False):
        st.button(
            "All cards", icon=":material/arrow_back:", on_click=lambda: write_link(card=None, view="cards")
        )
        for label, other in (("Previous", order[at - 1]), ("Next", order[(at + 1) % len(order)])):
            st.button(label, on_click=write_link, kwargs={"card": other}, width="stretch")

    example, on_table = example_position(), table_position()
    own = linked or on_table
    whose = "your Table" if own == on_table else "this link's position"
    example.switches = current_switches()
    with st.container(key="beside-card", horizontal=True):
        with st.container():
            show_card(card.id)
            st.html(_who_chooses_html(card))
            with st.container(key="try-card", horizontal=True, gap="xsmall"):
                if own:
                    link = {"position": position_token(own), "card": card.id}
                    page_link("/table", f"Try it on {whose}", link, icon=":material/play_arrow:")
                link = {"position": position_token(example), "card": card.id}
                page_link("/table", "Try it on an example", link, icon=":material/play_arrow:")
            _show_worth(card.id)
            if rulings := rulings_for_card(card.id, current_switches()):
                st.html('<p class="eyebrow">Rulings</p>')
                show_ruling_links(rulings, key="card")
            if card.is_event:
                with st.expander("How to read an Event"):
                    st.markdown(HOW_TO_READ)
                    show_rules(card.rule)
            with st.container(horizontal=True, vertical_alignment="center"):
                copy_link("/cards", {"card": card.id})
                page_link("/glossary", f"Glossary: {terms()[card.term].name}", {"term": card.term})
                if card.is_event:
                    page_link("/sources", "Check it against my copy", {"view": "check", "fact": card.id})
        with st.container():
            ringed = ", with the card's spaces ringed" if card.spaces else ""
            show_text(f"On {whose if own else 'the example'}{ringed}:", quiet=True)
            show_map(own or example, key="places-map", offered=card.spaces)
