"""Which of the Table's screens to show, and what a link asks of it."""

from dataclasses import replace

import streamlit as st

from tutor.board.switches import current_switches, set_switches
from tutor.board.table_position import STORED_AS
from tutor.features.cards.catalogue import example_position
from tutor.features.table.examples import examples
from tutor.features.table.session import Table
from tutor.features.table.views.desk import Desk, Offer, Screen, new_table, open_desk
from tutor.features.table.views.editing import show_editing
from tutor.features.table.views.playing import show_playing
from tutor.features.table.views.settings import show_settings
from tutor.features.table.views.starting import copy_of_the_board, show_offer, show_start
from tutor.formats.links import position_from_token
from tutor.formats.saves import Mode
from tutor.kit.components import asset
from tutor.kit.controls import scroll_to_top
from tutor.kit.links import Link, link_is_new, replace_link
from tutor.kit.storage import show_storage_problem
from tutor.kit.text import show_faults, show_note, show_text
from tutor.kit.theme import add_style
from tutor.vijayanagara.cards import CARDS
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.special_cards import SPECIAL_CARDS
from tutor.vijayanagara.switches import NO_SWITCHES
from tutor.wording import card_name

_PARAMETERS = ("position", "example", "card", "computer", "edit")


def show_table() -> None:
    add_style(asset("table.css"))
    desk = open_desk()
    if desk is None:
        show_text("Opening your game…", quiet=True)
        return
    rules_in_the_bar = current_switches()
    if link_is_new():
        desk.show(Screen.GAME)
    if desk.offer is None:
        _follow_link(desk)
    if desk.table and not desk.offer:
        _match_switches(desk, desk.table)
    if current_switches() != rules_in_the_bar:
        st.rerun()

    table, draft = desk.table, desk.table.draft if desk.table else None
    with st.container(key="notes-table"):
        show_storage_problem(STORED_AS, "game")
        show_faults(desk.faults)
        if not (table and table.computer_may_start):  # or they would be gone as soon as it had played
            desk.faults = ()
        if table and not desk.offer:
            _show_notices(desk, table)
    over = bool(table and table.decision is None)
    scroll_to_top(key=f"table-{desk.screen.name}-{bool(table)}-{bool(desk.offer)}-{bool(draft)}-{over}")
    if desk.offer:
        show_offer(desk, desk.offer)
    elif table is None or desk.screen == Screen.START:
        show_start(desk)
    elif desk.screen == Screen.SETTINGS:
        show_settings(desk, table)
    elif draft:
        show_editing(desk, table, draft)
    else:
        show_playing(desk, table)


def _follow_link(desk: Desk) -> None:
    """The link is dropped once it has been dealt with, so that a reload goes back to the game."""
    link = Link()
    if not any(name in link for name in _PARAMETERS):
        return
    position = link.parsed("position", position_from_token, None)
    example = examples().get(link.choice("example", examples(), ""))
    card = link.choice("card", dict.fromkeys([*CARDS, *SPECIAL_CARDS]), None)
    computer = tuple(who for who in PLAYERS if who in link.choices("computer", PLAYERS))
    edit = link.flag("edit")
    desk.faults = tuple(dict.fromkeys(link.faults))

    own = desk.table
    state = position or (example.position if example else None)
    if card:
        if own and not own.game.start.turn.over and not own.draft and state in (None, own.position):
            desk.propose(Offer(own.trying(card), card_name(card), replaces=False))
        else:
            state = (state or example_position()).copy()
            state.turn = replace(state.turn, over=False, seen=() if state.turn.over else state.turn.seen)
            desk.propose(
                Offer(new_table(state, "try").trying(card), f"a position for trying {card_name(card)}")
            )
    elif state and not (own and state == own.position and not computer):
        playable = computer or state.turn.card or state == setup(state.switches)
        mode: Mode = "play" if playable else example.mode if example else "try"
        table = new_table(state, mode, computer=computer)
        desk.propose(
            Offer(table.with_draft(table.game.start) if edit else table, "the position in this link")
        )
    elif computer and "position" not in link:
        desk.propose(Offer(new_table(setup(), "play", computer=computer), "a new game against the computer"))
    elif edit and own:
        desk.keep(own.with_draft(own.draft or own.game.start))
    elif edit:
        desk.propose(copy_of_the_board())
    if desk.offer is None:
        replace_link()


def _match_switches(desk: Desk, table: Table) -> None:
    """A switch flipped on this page changes the game. One that arrives with a link has to ask."""
    wanted, own = current_switches(), table.game.start.switches
    arriving, cold, desk.just_opened = desk.just_opened or link_is_new(), desk.just_opened, False
    if wanted == own:
        desk.other_rules = False
    elif cold and wanted == NO_SWITCHES:
        set_switches(own)
    elif arriving and table.in_progress:
        desk.other_rules = True
    elif not desk.other_rules and (switched := table.with_switches(wanted)) is not table:
        desk.keep(switched)


def _show_notices(desk: Desk, table: Table) -> None:
    if table.notice:
        show_note(table.notice, "warning")
    own = table.game.start.switches
    if desk.other_rules:
        show_note("The switches that are on now are not those of your game.", "warning")
        with st.container(horizontal=True):
            st.button("Keep the game's", on_click=set_switches, args=[own])
            st.button("Use the new ones", on_click=setattr, args=[desk, "other_rules", False])
    elif current_switches() != own:
        show_note("Dice have been thrown, so the change of switches starts with the next action.")
