"""The sequence of play: choose for each faction, and see the forks close and Eligibility change."""

import streamlit as st

from tutor.teaching.cards import card_text
from tutor.teaching.practice import Practice
from tutor.teaching.scenario import effects_between, start
from tutor.teaching.widgets import turns
from tutor.teaching.widgets.setups import TurnsSetup
from tutor.ui.controls import held
from tutor.ui.icons import icon_html
from tutor.ui.panel import Panel, board_columns, show_account
from tutor.ui.text import show_text
from tutor.ui.widgets.undo import show_undo
from tutor.vijayanagara.pieces import Faction
from tutor.vijayanagara.transfers import TRANSFER
from tutor.vijayanagara.turn import EVENT_FORK, Box, Turn

_TOOK = {
    Box.COMMAND_AND_DECREE: "Command and Decree",
    Box.EVENT: "Event",
    Box.EVENT_STAYING_ELIGIBLE: "Event",
    Box.COMMAND: "Command",
    Box.LIMITED: "Limited",
    Box.PASS: "Passed",
}
_FORKS = {"Command and Decree": (Box.COMMAND_AND_DECREE,), "Event, or Command": EVENT_FORK}


def show_turns(setup: TurnsSetup, *, key: str) -> None:
    practice, keep = held(key, Practice((start(setup),)), None)
    game, played = practice.game, len(practice.games) > 1

    def choose(choice: str) -> None:
        keep(practice.then(turns.after(game, choice, setup.then, practice.seed)))

    board, words = board_columns(key)
    with board:
        if game.decision:
            st.html(_board(game.state.turn))
        Panel(game, key, on_answer=choose, hidden=[TRANSFER]).show_question()
    with words:
        if played:
            show_account(turns.about_turns(effects_between(practice.games[-2], game)))
        show_text(
            "The moves on the map are made for you." if game.decision else "The game is over.", quiet=True
        )
        show_undo(
            key,
            undo=(lambda: keep(practice.undone())) if played else None,
            restart=(lambda: keep(practice.restarted())) if played else None,
        )


def _board(turn: Turn) -> str:
    card, acted = card_text(turn.card or ""), dict(turn.acted)

    def flag(who: Faction) -> str:
        waiting = "Ineligible" if who in turn.ineligible else "To act" if who == turn.to_act else "Eligible"
        style = "now" if who == turn.to_act else "out" if who in turn.ineligible else ""
        status = _TOOK[acted[who]] if who in acted else waiting
        return f'<li class="{style}"><b>{icon_html(who)} {who.label}</b>{status}</li>'

    def fork(name: str) -> str:
        taker = next((who for who, box in acted.items() if box in _FORKS[name]), None)
        status = f"Used by {taker.label}" if taker else "Open"
        return f'<li class="{"out" if taker else ""}"><b>{name}</b>{status}</li>'

    icon = "Has the Stay Eligible icon" if card.stay_eligible else "No Stay Eligible icon"
    return (
        f'<p class="plain"><b>Card {card.name}</b> <span class="quiet">{icon}</span></p>'
        f'<ol class="boxes" aria-label="Flag order">{"".join(map(flag, card.flag_order))}</ol>'
        f'<ul class="boxes" aria-label="The forks">{"".join(map(fork, _FORKS))}</ul>'
    )
