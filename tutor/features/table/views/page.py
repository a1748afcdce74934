"""Which of the Table's screens to show, and what a link asks of it."""

from contextlib import nullcontext
from dataclasses import replace
from zlib import crc32

import streamlit as st

from tutor.board.screen import open_screen
from tutor.board.switches import current_switches, set_switches, switch_title
from tutor.board.table_position import GAME, TRIAL
from tutor.features.cards.catalogue import example_position
from tutor.features.table import story
from tutor.features.table.examples import examples
from tutor.features.table.session import Table
from tutor.features.table.views.desk import (
    SCREEN,
    TRYING,
    Desk,
    Offer,
    new_table,
    open_beside,
    open_desk,
    open_trial,
    propose,
    show_game,
)
from tutor.features.table.views.editing import show_editing
from tutor.features.table.views.playing import show_playing
from tutor.features.table.views.scores import show_score_chart
from tutor.features.table.views.settings import show_settings, show_way_back
from tutor.features.table.views.starting import copy_of_the_board, show_offer, show_start
from tutor.features.table.views.watching import show_turns
from tutor.formats.links import position_from_token
from tutor.kit.components import asset
from tutor.kit.controls import scroll_to_top
from tutor.kit.links import link_is_new, went_back, write_link
from tutor.kit.parameters import Parameter, choice, choices, flag, open_link, take_faults
from tutor.kit.storage import read_stored, show_storage_problem
from tutor.kit.text import show_faults, show_note, show_text
from tutor.kit.theme import add_style
from tutor.vijayanagara.cards import CARDS
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.special_cards import SPECIAL_CARDS
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import NO_SWITCHES, Switches

# These are dealt with once and then dropped, so that a reload or Back never starts anything again.
_POSITION: Parameter[State | None] = Parameter("position", position_from_token, None, kept=None)
_EXAMPLE = choice("example", examples(), "", kept=None)
_CARD = choice("card", dict.fromkeys([*CARDS, *SPECIAL_CARDS]), None, kept=None)
_COMPUTER = choices("computer", PLAYERS, kept=None)
_EDIT = flag("edit", kept=None)
_OPENERS = (_POSITION, _EXAMPLE, _CARD, _COMPUTER, _EDIT)


def show_table() -> None:
    add_style(asset("table.css"))
    open_link(SCREEN, TRYING, *_OPENERS)
    if not read_stored(GAME).loaded:
        show_text("Opening your game…", quiet=True)
        return
    game, in_the_bar = open_desk(GAME), current_switches()
    if link_is_new():
        game.offer = None
    write_link(screen=SCREEN.value, trial=TRYING.value or None)  # a bad value is named now, and dropped
    if any(opener.given for opener in _OPENERS):
        if not went_back():
            _follow_link(game)
        write_link(**{opener.name: None for opener in _OPENERS})
    trial = open_desk(TRIAL)
    trying = trial.table and (TRYING.value or not (game.text or SCREEN.value == "start"))
    desk = trial if trying else game
    _match_switches(desk)
    faults = st.session_state["table-faults"] = [*st.session_state.get("table-faults", ()), *take_faults()]
    if current_switches() != in_the_bar:
        st.rerun()

    table = desk.table
    if table is None:
        SCREEN.set("start")  # so that Back returns here from whatever is started
    if not (table and table.computer_may_start):  # or they would be gone as soon as it had played
        del st.session_state["table-faults"]
    playing = table and not (game.offer or SCREEN.value or table.draft)
    screen = open_screen("table") if playing else None
    with screen.top if screen else st.container(key="notes-table"):
        show_storage_problem(desk.slot, "trial" if trying else "game")
        show_faults(dict.fromkeys(faults))
        if table and not game.offer and SCREEN.value != "start":
            _show_notices(desk, table, game)
    with screen.more if screen else nullcontext():
        # Each scene and each new turn starts at the top, however far down the last one was read.
        where = table and (bool(table.draft), desk.looking_at, desk.watched, table.decision is None)
        scroll_to_top(key=f"{desk.slot}-{SCREEN.value}-{bool(game.offer)}-{crc32(repr(where).encode())}")
    if game.offer:
        show_offer(game, game.offer)
    elif table is None or SCREEN.value == "start":
        show_start(game)
    elif SCREEN.value == "game":
        show_settings(desk, table)
    elif SCREEN.value == "turns":
        _show_turns(desk, table)
    elif table.draft:
        show_editing(desk, table, table.draft)
    elif screen:
        show_playing(screen, desk, table)


def _show_turns(desk: Desk, table: Table) -> None:
    show_way_back()
    with st.container(key="beside-turns", horizontal=True):
        with st.container():
            if scenes := story.scenes(table):
                show_turns(desk, scenes)
            else:
                show_text("Nothing has happened yet.", quiet=True)
        with st.container():
            show_score_chart(table, key="table-chart")


def _follow_link(game: Desk) -> None:
    """A link never replaces a game in progress, and never asks to."""
    position, example, card, edit = _POSITION.value, examples().get(_EXAMPLE.value), _CARD.value, _EDIT.value
    computer = tuple(who for who in PLAYERS if who in _COMPUTER.value)
    own, state = game.table, position or (example.position if example else None)
    is_own = own is not None and state in (None, own.position)
    if card and own and is_own and not (own.game.start.turn.over or own.draft):
        open_trial(own.trying(card))
    elif card:
        state = (state or example_position()).copy()
        state.turn = replace(state.turn, over=False, seen=() if state.turn.over else state.turn.seen)
        open_trial(new_table(state, "try").trying(card))
    elif state and (computer or not is_own):
        if computer or state.turn.card or state == setup(state.switches):
            table = new_table(state, "play", computer=computer)
        else:
            table = new_table(state, example.mode if example else "try")
        opener = open_beside if computer or edit or not position else open_trial
        opener(table.with_draft(table.game.start) if edit else table)
    elif computer and not _POSITION.given:
        open_beside(new_table(setup(), "play", computer=computer))
    elif edit and own:
        game.keep(own.with_draft(own.draft or own.game.start))
    elif edit:
        open_beside(copy_of_the_board())


def _match_switches(desk: Desk) -> None:
    """A switch flipped on this page changes the game on show. One that the reader arrives with has to ask."""
    wanted, table = current_switches(), desk.table
    slot, before = st.session_state.get("table-switches", (None, wanted))
    arriving = link_is_new() or slot != desk.slot
    if table and desk.slot == TRIAL:
        # A trial's own switches stay out of the top bar, so that they don't follow the reader away.
        flipped = set() if arriving else {*before.on} ^ {*wanted.on}
        on = ({*table.state.switches.on} - flipped) | (flipped & {*wanted.on})
        if (switched := table.with_switches(Switches.named(on))) is not table:
            desk.keep(switched)
        elif Switches.named(on) != table.state.switches:
            return  # dice have been thrown, so the flip waits for the next action
    elif table is None or wanted == table.state.switches:
        desk.other_switches = False
    elif slot is None and wanted == NO_SWITCHES:
        set_switches(table.state.switches)
    elif arriving and table.in_progress:
        desk.other_switches = True
    elif not desk.other_switches:
        desk.keep(table.with_switches(wanted))
    st.session_state["table-switches"] = desk.slot, current_switches()


def _show_notices(desk: Desk, table: Table, game: Desk) -> None:
    own = table.state.switches
    if desk is not game:
        _show_trial_bar(table, game)
    elif desk.other_switches:
        show_note("The rule options that are on now are not those of your game.", "warning")
        with st.container(horizontal=True):
            st.button("Keep the game's", on_click=set_switches, args=[own])
            st.button("Use the new ones", on_click=setattr, args=[desk, "other_switches", False])
    elif current_switches() != own:
        show_note("Dice have been thrown, so the change of rule options starts with the next action.")
    if table.notice:
        show_note(table.notice, "warning")


def _show_trial_bar(table: Table, game: Desk) -> None:
    def adopt() -> None:
        if trial := open_desk(TRIAL).table:
            propose(Offer(trial, "this trial"))

    with st.container(
        key="trial-bar", horizontal=True, wrap=False, vertical_alignment="center", gap="xsmall"
    ):
        st.button(
            "Your game" if game.text else "Start a game",
            icon=":material/arrow_back:",
            key="trial-leave",
            on_click=show_game,
        )
        show_text("A trial", quiet=True)
        st.button("Make it my game", key="trial-adopt", type="tertiary", on_click=adopt)
    if extra := [switch_title(name) for name in table.state.switches.on if name not in current_switches().on]:
        show_note(f"On for this trial only: {', '.join(extra)}.")
