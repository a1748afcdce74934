"""Where the factions stand on an Event card: the flag order, who has done what, and the forks."""

import streamlit as st

from tutor.board.icons import icon_html
from tutor.vijayanagara.cards import FLAG_ORDER
from tutor.vijayanagara.pieces import Faction
from tutor.vijayanagara.turn import EVENT_FORK, Box, Turn
from tutor.wording.options import BOX_NAMES

_FORKS = {"Command and Decree": (Box.COMMAND_AND_DECREE,), "Event, or Command": EVENT_FORK}


def show_turn(turn: Turn) -> None:
    acted = dict(turn.acted)

    def flag(place: int, who: Faction) -> str:
        waiting = "Ineligible" if who in turn.ineligible else "To act" if who == turn.to_act else "Eligible"
        style = "now" if who == turn.to_act else "out" if who in turn.ineligible else ""
        status = BOX_NAMES[acted[who]] if who in acted else waiting
        return f'<li class="{style}"><b>{place} {icon_html(who)} {who.label}</b>{status}</li>'

    def fork(name: str) -> str:
        taker = next((who for who, box in acted.items() if box in _FORKS[name]), None)
        status = f"Used by {taker.label}" if taker else "Open"
        return f'<li class="{"out" if taker else ""}"><b>{name}</b>{status}</li>'

    flags = "".join(flag(place, who) for place, who in enumerate(FLAG_ORDER[turn.card or ""], start=1))
    st.html(
        f'<ol class="turn" aria-label="Flag order">{flags}</ol>'
        f'<ul class="turn" aria-label="The forks">{"".join(map(fork, _FORKS))}</ul>'
    )
