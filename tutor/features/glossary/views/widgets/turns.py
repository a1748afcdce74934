"""The sequence of play: choose for each faction, and see the forks close and Eligibility change."""

import streamlit as st

from tutor.board.panel import Panel, board_columns, show_account
from tutor.board.turn import show_turn
from tutor.features.cards.catalogue import card_text
from tutor.features.glossary.views.widgets.undo import show_practice_undo
from tutor.features.glossary.widgets import turns
from tutor.features.glossary.widgets.setups import TurnsSetup
from tutor.kit.controls import held
from tutor.kit.text import show_text
from tutor.scenarios.practice import Practice
from tutor.scenarios.runner import effects_between, start
from tutor.vijayanagara.transfers import TRANSFER
from tutor.vijayanagara.turn import Turn


def show_turns(setup: TurnsSetup, *, key: str) -> None:
    practice, keep = held(key, Practice((start(setup),)), None)
    game, played = practice.game, len(practice.games) > 1

    def choose(choice: str) -> None:
        keep(practice.then(turns.after(game, choice, setup.then, practice.seed)))

    board, words = board_columns(key)
    with board:
        if game.decision:
            _show_card(game.state.turn)
        Panel(game, key, on_answer=choose, hidden=[TRANSFER]).show_question()
    with words:
        if played:
            show_account(turns.about_turns(effects_between(practice.games[-2], game)))
        show_text(
            "The moves on the map are made for you." if game.decision else "The game is over.", quiet=True
        )
        show_practice_undo(key, practice, keep)


def _show_card(turn: Turn) -> None:
    card = card_text(turn.card or "")
    icon = "Has the Stay Eligible icon" if card.stay_eligible else "No Stay Eligible icon"
    st.html(f'<p class="plain"><b>Card {card.name}</b> <span class="quiet">{icon}</span></p>')
    show_turn(turn)
