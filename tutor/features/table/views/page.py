"""Which of the Table's screens to show, and what a link asks of it."""

from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from zlib import crc32

import streamlit as st

from tutor.board.screen import open_screen
from tutor.board.switches import current_switches, set_switches, switch_title
from tutor.board.table_position import GAME, TRIAL, position_to_ask_about
from tutor.features.cards.catalogue import example_position
from tutor.features.table.examples import examples
from tutor.features.table.views.desk import (
    IN_TRIAL,
    OFFER,
    SCREEN,
    Desk,
    go_to_game,
    new_table,
    open_beside,
    open_desk,
    open_trial,
    propose,
)
from tutor.features.table.views.editing import show_editing
from tutor.features.table.views.playing import show_playing
from tutor.features.table.views.settings import show_settings
from tutor.features.table.views.starting import START_CHOICES, copy_of_the_board, show_offer, show_start
from tutor.features.table.views.watching import show_all_turns
from tutor.formats.links import position_from_token
from tutor.kit.components import add_style
from tutor.kit.controls import scroll_to_top
from tutor.kit.display import show_faults, show_note, show_text
from tutor.kit.links import link_is_new, went_back, write_link
from tutor.kit.parameters import Parameter, choice, choices, flag, open_link, take_faults
from tutor.kit.storage import read_stored, show_storage_problem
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


def show_table_page() -> None:
    add_style("table.css")
    open_link(SCREEN, IN_TRIAL, *_OPENERS, *START_CHOICES)
    if not read_stored(GAME).loaded:
        show_text("Opening your game…", quiet=True)
        return
    desk, faults = _arrive()
    offer = st.session_state.get(OFFER)
    on_show = None if offer or SCREEN.value == "start" else desk
    screen = open_screen("table") if on_show and not (SCREEN.value or on_show.table.draft) else None
    with screen.top if screen else st.container(key="notes-table"):
        slot = desk.slot if desk else GAME
        show_storage_problem(slot, "game" if slot == GAME else "trial")
        show_faults(dict.fromkeys(faults))
        if on_show:
            _show_notices(on_show)
    with screen.more if screen else nullcontext():
        # Each scene and each new turn starts at the top, however far down the last one was read.
        where = desk and (bool(desk.table.draft), desk.looking_at, desk.watched, desk.table.decision is None)
        scroll_to_top(key=f"{slot}-{SCREEN.value}-{bool(offer)}-{crc32(repr(where).encode())}")
    if offer:
        show_offer(*offer)
    elif on_show is None:
        show_start()
    elif screen:
        show_playing(screen, on_show)
    elif SCREEN.value:
        back = partial(SCREEN.set, None)
        st.button("Back to the board", icon=":material/arrow_back:", key="table-back", on_click=back)
        (show_settings if SCREEN.value == "game" else show_all_turns)(on_show)
    elif on_show.table.draft:
        show_editing(on_show, on_show.table.draft)


def _arrive() -> tuple[Desk | None, list[str]]:
    """Do what the link and the top bar ask. Return the game or trial to show, and the link's faults."""
    in_the_bar = current_switches()
    if link_is_new():
        st.session_state.pop(OFFER, None)
    write_link(screen=SCREEN.value, trial=IN_TRIAL.value or None)  # a bad value is named now, and dropped
    if any(opener.given for opener in _OPENERS):
        if not went_back():
            _follow_link()
        write_link(**{opener.name: None for opener in _OPENERS})
    wants_trial = IN_TRIAL.value or not (read_stored(GAME).text or SCREEN.value == "start")
    desk = (open_desk(TRIAL) if wants_trial else None) or open_desk(GAME)
    _match_switches(desk)
    faults = st.session_state["table-faults"] = [*st.session_state.get("table-faults", ()), *take_faults()]
    if current_switches() != in_the_bar:
        st.rerun()
    if desk is None:
        SCREEN.set("start")  # so that Back returns here from whatever is started
    if not (desk and desk.table.computer_may_start):  # or they would be gone as soon as it had played
        del st.session_state["table-faults"]
    return desk, faults


def _follow_link() -> None:
    """A link never replaces a game in progress, and never asks to."""
    position, example, card, edit = _POSITION.value, examples().get(_EXAMPLE.value), _CARD.value, _EDIT.value
    computer = {who: "computer" for who in PLAYERS if who in _COMPUTER.value}
    game, state = open_desk(GAME), position or (example.position if example else None)
    own = game.table if game else None
    is_own = own is not None and state in (None, position_to_ask_about(own))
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
    elif edit and game:
        game.keep(game.table.with_draft(game.table.draft or game.table.game.start))
    elif edit:
        open_beside(copy_of_the_board())


def _match_switches(desk: Desk | None) -> None:
    """A switch flipped on this page changes the game on show. One that the reader arrives with has to ask."""
    wanted, slot = current_switches(), desk.slot if desk else GAME
    last_slot, before = st.session_state.get("table-switches", (None, wanted))
    arriving = link_is_new() or last_slot != slot
    if desk and slot == TRIAL:
        # A trial's own switches stay out of the top bar, so that they don't follow the reader away.
        flipped = set() if arriving else {*before.on} ^ {*wanted.on}
        switches = Switches.named(({*desk.table.state.switches.on} - flipped) | (flipped & {*wanted.on}))
        desk.keep(desk.table.with_switches(switches))
        if switches != desk.table.state.switches:
            return  # dice have been thrown, so the flip waits for the next action
    elif desk:
        if wanted == desk.table.state.switches:
            desk.other_switches = False
        elif last_slot is None and wanted == NO_SWITCHES:
            set_switches(desk.table.state.switches)
        elif arriving and desk.table.in_progress:
            desk.other_switches = True
        elif not desk.other_switches:
            desk.keep(desk.table.with_switches(wanted))
    st.session_state["table-switches"] = slot, current_switches()


def _show_notices(desk: Desk) -> None:
    own = desk.table.state.switches
    if desk.slot == TRIAL:
        _show_trial_bar(desk)
        if extra := [switch_title(name) for name in own.on if name not in current_switches().on]:
            show_note(f"On for this trial only: {', '.join(extra)}.")
    elif desk.other_switches:
        show_note("The rule options that are on now are not those of your game.", "warning")
        with st.container(horizontal=True):
            st.button("Keep the game's", on_click=set_switches, args=[own])
            st.button("Use the new ones", on_click=setattr, args=[desk, "other_switches", False])
    elif current_switches() != own:
        show_note("Dice have been thrown, so the change of rule options starts with the next action.")
    if notice := desk.table.notice:
        show_note(notice, "warning")


def _show_trial_bar(desk: Desk) -> None:
    def adopt() -> None:
        propose(desk.table, "this trial")

    leave = "Your game" if read_stored(GAME).text else "Start a game"
    with st.container(
        key="trial-bar", horizontal=True, wrap=False, vertical_alignment="center", gap="xsmall"
    ):
        st.button(leave, icon=":material/arrow_back:", key="trial-leave", on_click=go_to_game)
        show_text("A trial", quiet=True)
        st.button("Make it my game", key="trial-adopt", type="tertiary", on_click=adopt)
