"""The ways to put a game on the Table, and the question that guards the one already there."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Literal

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tutor.analysis.players import DISCLAIMER, LEVELS, Level
from tutor.board.map import show_map
from tutor.board.table_position import GAME, TRIAL
from tutor.errors import BadInput
from tutor.features.table.examples import Example, examples
from tutor.features.table.session import Table
from tutor.features.table.views.desk import (
    Desk,
    Unreadable,
    go_to_game,
    held_in,
    make_my_game,
    new_table,
    open_beside,
    open_desk,
    propose,
)
from tutor.features.table.views.settings import (
    SAVE_NAME,
    SEATS,
    SOURCES,
    chosen_seats,
    computer_seats,
    show_seats,
    show_sources,
)
from tutor.formats.saves import Save, write_save
from tutor.formats.stored_games import read_save_or_position
from tutor.kit.controls import choice_row, download
from tutor.kit.display import heading_html, show_faults, show_text
from tutor.kit.links import write_link
from tutor.kit.parameters import Parameter, choice
from tutor.vijayanagara.pieces import BAHMANI, DELHI, PLAYERS, Faction
from tutor.vijayanagara.setup import setup
from tutor.wording import counted

_SAFARI = "A game is kept only in this browser, and Safari deletes it after seven days without a visit."
_SEATS = {who: choice(f"new_{who}", SEATS, "person" if who == BAHMANI else "computer") for who in PLAYERS}
_SOURCES = {what: choice(f"new_{what}", SOURCES, next(iter(SOURCES))) for what in ("dice", "cards")}
_EMPTY_SEAT, _EMPTY_LEVEL = choice("empty_seat", PLAYERS, DELHI), choice("empty_level", LEVELS, "computer")
START_CHOICES: tuple[Parameter[Any], ...] = (*_SEATS.values(), *_SOURCES.values(), _EMPTY_SEAT, _EMPTY_LEVEL)


def copy_of_the_board() -> Table:
    table = new_table(setup(), "try", cards="table")
    return table.with_draft(table.game.start)


def show_start() -> None:
    held = held_in(GAME)
    if isinstance(held, Unreadable):
        show_faults([*held.faults, "It is still in this browser, untouched."])
        _offer_download(held)
    with st.container(horizontal=True, gap="xsmall"):
        if isinstance(held, Desk):
            st.button("Back to my game", icon=":material/arrow_back:", key="table-back", on_click=go_to_game)
        if open_desk(TRIAL):
            resume = partial(write_link, screen=None, trial=True)
            st.button("Back to my trial", icon=":material/science:", key="table-resume", on_click=resume)
    with st.container(key="beside-start", horizontal=True, gap="xsmall"):
        with st.container(gap="xsmall"):
            _show_new_game()
            _show_empty_seat()
        with st.container(gap="xsmall"):
            _show_copy()
            _show_examples()
            _show_file()


def _card(name: str, title: str, text: str = "", gap: Literal["small", "xsmall"] = "small") -> DeltaGenerator:
    card = st.container(key=f"card-{name}", gap=gap)
    card.html(heading_html(title) + (f'<p class="plain quiet">{text}</p>' if text else ""))
    return card


def _show_new_game() -> None:
    def start() -> None:
        # A last change may arrive together with this tap, so the rows are read only now.
        sources = {what: st.session_state[f"table-new-{what}"] for what in _SOURCES}
        propose(new_table(setup(), "play", computer=chosen_seats("table-new"), **sources), "a new game")

    def seat(computer: Mapping[Faction, Level]) -> None:
        write_link(**{each.name: computer.get(who, "person") for who, each in _SEATS.items()})

    with _card("new", "Play a whole game"):
        players = {who: each.value for who, each in _SEATS.items()}
        show_seats(computer_seats(players), key="table-new", on_change=seat)
        sources = {what: each.value for what, each in _SOURCES.items()}
        show_sources(sources, key="table-new", on_change=lambda what, source: _SOURCES[what].set(source))
        icon = ":material/play_arrow:"
        st.button("Start the game", "table-new", icon=icon, type="primary", width="stretch", on_click=start)
        show_text(f"{DISCLAIMER} {_SAFARI}", quiet=True)


def _show_empty_seat() -> None:
    def start() -> None:
        computer = {st.session_state["table-empty-seat"]: st.session_state["table-empty-level"]}
        table = new_table(setup(), "play", computer=computer, dice="table", cards="table")
        propose(table, "a game at your real table")

    def row(label: str, options: Mapping[Any, str], chosen: Parameter[Any], key: str) -> None:
        choice_row(label, options, chosen.value, key=key, on_change=chosen.set, show_label=True)

    text = "You draw the cards, roll the dice and tap in your moves. Its turn comes as a list to tick."
    with _card("seat", "Fill an empty seat at my real table", text):
        seats, levels = {who: who.label for who in PLAYERS}, {level: SEATS[level] for level in LEVELS}
        row("The computer plays", seats, _EMPTY_SEAT, "table-empty-seat")
        row("Its level", levels, _EMPTY_LEVEL, "table-empty-level")
        st.button("Fill the seat", icon=":material/chair:", key="table-fill", on_click=start)


def _show_copy() -> None:
    def start() -> None:
        propose(copy_of_the_board(), "a copy of your real board")

    with _card(
        "copy", "Copy the real board", "Tap in the game in front of you. Then ask about it, or play on."
    ):
        st.button("Copy the board", icon=":material/edit:", key="table-copy", on_click=start)


def _show_examples() -> None:
    def start(example: Example) -> None:
        open_beside(new_table(example.position, example.mode))

    text = "You play every seat, until you give one to the computer."
    with _card("examples", "Start from an example", text, gap="xsmall"):
        for example in examples().values():
            label = f"**{example.title}** {example.summary}"
            st.button(label, f"table-example-{example.id}", width="stretch", on_click=start, args=[example])


def _show_file() -> None:
    with _card("file", "Open a file", "A game that you downloaded, or a position in YAML or JSON."):
        st.file_uploader("File", key="table-file", label_visibility="collapsed", on_change=_open_file)
        with st.container(key="notes-file"):
            show_faults(st.session_state.pop("table-file-faults", ()))


def _open_file() -> None:
    if (file := st.session_state.get("table-file")) is None:
        return
    try:
        found = read_save_or_position(file.getvalue())
    except BadInput as error:
        st.session_state["table-file-faults"] = error.faults
        return
    if isinstance(found, Save):
        propose(Table.open(found), "the game in this file")
    else:
        open_beside(new_table(found, "play" if found.turn.card else "try"))


def show_offer(table: Table, name: str) -> None:
    held = held_in(GAME)
    if isinstance(held, Desk):
        played = counted(len(held.table.game.start.turn.seen), "card")
        cost = f"Yours, with {played} played, would be gone unless you download it first."
        question = f"Replace your game with {name}?"
    else:
        cost = "It would be gone unless you download it first."
        question = f"Replace the save that can't be opened with {name}?"
    with st.container(key="beside-offer", horizontal=True):
        with _card("offer", question, cost), st.container(horizontal=True, gap="xsmall"):
            st.button("Keep my game", key="table-keep", type="primary", on_click=go_to_game)
            st.button("Replace it", key="table-replace", on_click=make_my_game, args=[table])
            _offer_download(held)
        with st.container(gap="xsmall"):
            show_map(table.game.start, key="table-preview")


def _offer_download(held: Desk | Unreadable | None) -> None:
    if isinstance(held, Desk):
        download("Download mine", lambda: write_save(held.table.save), SAVE_NAME, "table-download-mine")
    elif held:
        raw = held.text.encode(errors="replace")
        download("Download it as it is", raw, SAVE_NAME, "table-download-stored")
