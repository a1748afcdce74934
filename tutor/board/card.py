"""A card's face."""

from html import escape

import streamlit as st

from tutor.board.chips import doubt, rule_chip
from tutor.board.icons import icon_html
from tutor.board.my_copy import my_copy, warnings_html
from tutor.board.switches import current_switches
from tutor.engine.decisions import Rule
from tutor.vijayanagara.cards import Card
from tutor.vijayanagara.switches import Switches
from tutor.wording.cards import CardText, card_text
from tutor.wording.standings import DIFFERS


def show_card(
    card: Card, *, side: str | None = None, notes: bool = True, switches: Switches | None = None
) -> None:
    """Show the card, worded for the reader's switches unless a game brings its own.

    `side` marks the chosen effect. Without `notes`, our readings are left out.
    """
    st.html(_card_html(card_text(card, switches or current_switches()), side, notes))


def _card_html(card: CardText, chosen: str | None, notes: bool) -> str:
    readings = [point for side in card.sides for point in card.readings(side)]
    differences = my_copy().verdict(card.rule.given(*readings)).differences
    if card.is_event:
        kind, caveat = "face", "Title and text are second-hand"
        title = f'<span class="number">{card.id}</span> {escape(card.title)}'
        body = _flags_html(card) + "".join(_side_html(card, side, chosen, notes) for side in card.sides)
    else:
        kind, caveat = "face special", "Eligibility stays as it is. Our wording"
        title = escape(card.title)
        body = f"<ol>{''.join(f'<li>{escape(step)}</li>' for step in card.steps)}</ol>"
    checked = card.is_event and my_copy().verdict(card.rule).checked
    caveat = "" if checked else f"{caveat}: the printed card wins. "
    return (
        f'<article class="{kind}"><p class="title" role="heading" aria-level="2">{title}</p>'
        f"{warnings_html(differences.values())}{body}"
        f'<p class="caveat">{caveat}{rule_chip(card.rule, warned=set(differences))}</p></article>'
    )


def _flags_html(card: CardText) -> str:
    flags = " → ".join(f"<span>{icon_html(who)} {who.label}</span>" for who in card.flag_order)
    stay = '<b class="stay">Stay Eligible</b>' if card.stay_eligible else ""
    return f'<p class="flags"><span><span class="unseen">Flag order: </span>{flags}</span>{stay}</p>'


def _side_html(card: CardText, side: str, chosen: str | None, notes: bool) -> str:
    classes, label, reading = f"side {side}", card.side_name(side), ""
    if side == chosen:
        classes, label = f"{classes} chosen", f"{label} · chosen"
    if notes and (readings := card.readings(side)):
        sureness = doubt(Rule(card.rule.number, tuple(readings)))
        sureness = "Our guess, unlike your copy" if sureness == DIFFERS else sureness
        reading = f'<span class="our-reading">{sureness}: {escape(" ".join(readings.values()))}</span>'
    return (
        f'<p class="{classes}"><span class="eyebrow">{label}</span> {escape(card.sides[side])} {reading}</p>'
    )
