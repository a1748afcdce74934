"""The sequence of play: choose for each faction, and see the forks close and Eligibility change."""

import streamlit as st

from tutor.board.panel import Panel, board_columns, show_account
from tutor.board.turn import show_turn
from tutor.features.glossary.views.widgets import kept
from tutor.features.glossary.widgets import turns
from tutor.features.glossary.widgets.setups import TurnsSetup
from tutor.kit.display import show_text
from tutor.scenarios.runner import start
from tutor.vijayanagara.transfers import TRANSFER
from tutor.vijayanagara.turn import Turn
from tutor.wording.cards import card_text

_MOVES = kept.moves("turns")
PARAMETERS = (_MOVES,)


def show_turns(setup: TurnsSetup, key: str) -> None:
    holder = kept.held_session(key, _MOVES, lambda: turns.Turns.begin(start(setup), cards=setup.then))
    session, game = holder.session, holder.session.game
    board, words = board_columns(key)
    with board:
        if game.decision:
            _show_card(game.state.turn)
        Panel(holder, key, hidden=[TRANSFER]).show_question()
    with words:
        if session.can_undo:
            show_account(turns.about_turns(session.effects(session.last_stop)))
        aside = "The moves on the map are made for you." if game.decision else "The game is over."
        show_text(aside, quiet=True)
        kept.show_undo(key, holder)


def _show_card(turn: Turn) -> None:
    card = card_text(turn.card or "")
    icon = "Has the Stay Eligible icon" if card.stay_eligible else "No Stay Eligible icon"
    st.html(f'<p class="plain"><b>Card {card.name}</b> <span class="quiet">{icon}</span></p>')
    show_turn(turn)
