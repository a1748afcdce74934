"""A card's face."""

from html import escape

import streamlit as st

from tutor.board.icons import icon_html
from tutor.features.cards.catalogue import CardText, card_text
from tutor.kit.text import rule_chip
from tutor.vijayanagara.cards import Card
from tutor.vijayanagara.events import SIDES


def show_card(card: Card, *, side: str | None = None, notes: bool = True) -> None:
    """`side` marks the chosen effect. Without `notes`, our readings are left out."""
    st.html(card_html(card_text(card), side=side, notes=notes))


def card_html(card: CardText, *, side: str | None = None, notes: bool = True) -> str:
    number = f'<span class="number">{card.id}</span> ' if card.is_event else ""
    parts = [f'<p class="title" role="heading" aria-level="2">{number}{escape(card.title)}</p>']
    if card.is_event:
        flags = " → ".join(f"<span>{icon_html(who)} {who.label}</span>" for who in card.flag_order)
        stay = '<b class="stay">Stay Eligible</b>' * card.stay_eligible
        parts.append(
            f'<p class="flags"><span><span class="unseen">Flag order: </span>{flags}</span>{stay}</p>'
        )
    for name, text in card.sides.items():
        label = (name.title() if len(card.sides) > 1 else "One effect") + " · chosen" * (name == side)
        reading = ""
        if notes and card.reading and SIDES[card.id][name].has_reading:
            reading = f'<span class="our-reading">Our reading: {escape(card.reading.text)}</span>'
        parts.append(
            f'<p class="side {name}{" chosen" * (name == side)}">'
            f'<span class="eyebrow">{label}</span> {escape(text)} {reading}</p>'
        )
    if card.steps:
        parts.append(f"<ol>{''.join(f'<li>{escape(step)}</li>' for step in card.steps)}</ol>")
    caveat = "Title and text are second-hand" if card.is_event else "Eligibility stays as it is. Our wording"
    parts.append(f'<p class="caveat">{caveat}: the printed card wins. {rule_chip(card.rule)}</p>')
    return f'<article class="face{"" if card.is_event else " special"}">{"".join(parts)}</article>'
