"""Turn over a deck card by card, and see its four quarters take shape."""

from collections.abc import Sequence

import streamlit as st

from tutor.board.chips import show_notes
from tutor.engine.decisions import Rule
from tutor.features.glossary.views.widgets import kept
from tutor.features.glossary.widgets.setups import DealSetup
from tutor.features.glossary.widgets.turns import deal
from tutor.kit.display import show_text
from tutor.scenarios.chance import left_to_chance
from tutor.vijayanagara import deck
from tutor.vijayanagara.cards import EVENTS, SOME_EVENT, SUCCESSIONS, TIMUR, Card
from tutor.wording import card_name, counted, listed
from tutor.wording.names import capital

_ROW = deck.EVENTS_PER_QUARTER + deck.SPECIALS_PER_QUARTER + 1  # a quarter, and the Succession under it
_DECK = Rule("2.1", ("deck",))
_MOVES = kept.moves("drawn")
PARAMETERS = (_MOVES,)


def show_deal(setup: DealSetup, key: str) -> None:
    holder = kept.held_session(key, _MOVES, lambda: deal(setup.position.turn.seen))
    revealed = holder.session.state.turn.seen
    with st.container(key=f"beside-{key}", horizontal=True):
        with st.container(gap="xsmall"):
            slots = [_slot(revealed, at) for at in range(deck.QUARTERS * _ROW - 1)]
            st.html(f'<div class="deal" aria-hidden="true">{"".join(slots)}</div>')
            show_text(
                "Each row is a quarter of the deck. A number is an Event, M a Mongol Invasion, "
                "S a Succession and T a Timurid card.",
                quiet=True,
            )
        with st.container(gap="xsmall"):
            over, draw = holder.session.decision is None, holder.change(left_to_chance)
            st.button("Turn a card", key=f"{key}-draw", type="primary", disabled=over, on_click=draw)
            show_notes([(_news(revealed, over=over), _DECK)])
            kept.show_undo(key, holder)


def _slot(revealed: Sequence[Card], at: int) -> str:
    if at >= len(revealed):
        return '<i class="back">S</i>' if (at + 1) % _ROW == 0 else '<i class="back"></i>'
    card = revealed[at]
    if card in (*EVENTS, SOME_EVENT):
        return f"<i>{card if card in EVENTS else 'E'}</i>"
    if card in SUCCESSIONS:
        return '<i class="succession">S</i>'
    return f'<i class="mongol">{"T" if card == TIMUR else "M"}</i>'


def _news(revealed: Sequence[Card], *, over: bool) -> str:
    left = deck.quarter(revealed)
    if over:
        return f"The second Timurid card ends the game, with {counted(left.events, 'Event')} unplayed."
    latest = f"{capital(card_name(revealed[-1]))} is on top of the discards. " if revealed else ""
    kinds = {"Event": left.events, "Mongol Invasion": left.invasions, "Timurid card": left.timurids}
    if rest := [counted(count, kind) for kind, count in kinds.items() if count]:
        return f"{latest}Quarter {left.number} still holds {listed(rest)}."
    return f"{latest}Next comes {card_name(SUCCESSIONS[left.number - 1])}."
