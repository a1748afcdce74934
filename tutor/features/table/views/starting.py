"""The ways to put a game on the Table, and the question that guards the one already there."""

from functools import partial

import streamlit as st

from tutor.analysis.players import DISCLAIMER
from tutor.board.map import show_map
from tutor.board.table_position import TRIAL
from tutor.errors import BadInput
from tutor.features.table.examples import examples
from tutor.features.table.session import Table, seated
from tutor.features.table.views.desk import (
    Desk,
    Offer,
    make_my_game,
    new_table,
    open_beside,
    open_desk,
    propose,
    show_game,
)
from tutor.features.table.views.seats import LEVEL_NAMES, PERSON, show_seats, show_sources
from tutor.formats.saves import Save, write_save
from tutor.formats.stored_games import read_save_or_position
from tutor.kit.controls import choice_row
from tutor.kit.display import heading_html, show_heading
from tutor.kit.links import write_link
from tutor.kit.text import show_faults, show_text
from tutor.vijayanagara.pieces import DELHI, PLAYERS, VIJAYANAGARA
from tutor.vijayanagara.setup import setup
from tutor.wording import counted

_SAFARI = "A game is kept only in this browser, and Safari deletes it after seven days without a visit."
_SAVE_NAME = "vijayanagara-game.json"


def copy_of_the_board() -> Table:
    table = new_table(setup(), "try", cards="table")
    return table.with_draft(table.game.start)


def show_download(table: Table, label: str, *, key: str) -> None:
    """The file is written only when it is asked for."""
    st.download_button(
        label,
        lambda: write_save(table.save),
        _SAVE_NAME,
        "application/json",
        icon=":material/download:",
        key=key,
        on_click="ignore",
    )


def show_start(desk: Desk) -> None:
    if desk.damage:
        show_faults([*desk.damage, "It is still in this browser, untouched."])
        _download_as_stored(desk)
    with st.container(horizontal=True, gap="xsmall"):
        if desk.table:
            st.button("Back to my game", icon=":material/arrow_back:", key="table-back", on_click=show_game)
        if open_desk(TRIAL).table:
            resume = partial(write_link, screen=None, trial=True)
            st.button("Back to my trial", icon=":material/science:", key="table-resume", on_click=resume)
    with st.container(key="beside-start", horizontal=True, gap="xsmall"):
        with st.container(gap="xsmall"):
            with st.container(key="card-new", gap="small"):
                _show_new_game()
            with st.container(key="card-seat", gap="small"):
                _show_empty_seat()
        with st.container(gap="xsmall"):
            with st.container(key="card-copy", gap="small"):
                _show_title(
                    "Copy the real board", "Tap in the game in front of you. Then ask about it, or play on."
                )
                st.button(
                    "Copy the board",
                    icon=":material/edit:",
                    key="table-copy",
                    on_click=lambda: propose(Offer(copy_of_the_board(), "a copy of your real board")),
                )
            with st.container(key="card-examples", gap="xsmall"):
                _show_title(
                    "Start from an example", "You play every seat, until you give one to the computer."
                )
                for example in examples().values():
                    st.button(
                        f"**{example.title}** {example.summary}",
                        key=f"table-example-{example.id}",
                        width="stretch",
                        on_click=lambda one: open_beside(new_table(one.position, one.mode)),
                        args=[example],
                    )
            with st.container(key="card-file", gap="small"):
                _show_title("Open a file", "A game that you downloaded, or a position in YAML or JSON.")
                key = f"table-file-{desk.stamp}"
                st.file_uploader(
                    "File", key=key, label_visibility="collapsed", on_change=_open_file, args=[key]
                )
                with st.container(key="notes-file"):
                    show_faults(st.session_state.pop("table-file-faults", ()))


def _show_new_game() -> None:
    def start() -> None:
        # A last change may arrive together with this tap, so the rows are read only now.
        chosen = {name: st.session_state[f"table-new-{name}"] for name in (*PLAYERS, "dice", "cards")}
        seats = {who: player for who in PLAYERS if (player := chosen.pop(who)) != PERSON}
        propose(Offer(new_table(setup(), "play", **chosen, **seated(seats)), "a new game"))

    show_heading("Play a whole game")
    show_seats({DELHI: "computer", VIJAYANAGARA: "computer"}, key="table-new")
    show_sources({"dice": "app", "cards": "app"}, key="table-new")
    st.button(
        "Start the game",
        icon=":material/play_arrow:",
        key="table-new",
        type="primary",
        width="stretch",
        on_click=start,
    )
    show_text(f"{DISCLAIMER} {_SAFARI}", quiet=True)


def _show_empty_seat() -> None:
    def start() -> None:
        seats = {st.session_state["table-empty-seat"]: st.session_state["table-empty-level"]}
        table = new_table(setup(), "play", dice="table", cards="table", **seated(seats))
        propose(Offer(table, "a game at your real table"))

    _show_title(
        "Fill an empty seat at my real table",
        "You draw the cards, roll the dice and tap in your moves. Its turn comes as a list to tick.",
    )
    choice_row(
        "The computer plays",
        {who: who.label for who in PLAYERS},
        DELHI,
        key="table-empty-seat",
        show_label=True,
    )
    choice_row("Its level", LEVEL_NAMES, "computer", key="table-empty-level", show_label=True)
    st.button("Fill the seat", icon=":material/chair:", key="table-fill", on_click=start)


def _show_title(title: str, text: str) -> None:
    st.html(f'{heading_html(title)}<p class="plain quiet">{text}</p>')


def _open_file(key: str) -> None:
    if (file := st.session_state.get(key)) is None:
        return
    try:
        found = read_save_or_position(file.getvalue())
    except BadInput as error:
        st.session_state["table-file-faults"] = error.faults
        return
    if isinstance(found, Save):
        propose(Offer(Table.open(found), "the game in this file"))
    else:
        open_beside(new_table(found, "play" if found.turn.card else "try"))


def _download_as_stored(desk: Desk) -> None:
    raw = (desk.text or "").encode(errors="replace")
    st.download_button("Download it as it is", raw, _SAVE_NAME, icon=":material/download:", on_click="ignore")


def show_offer(desk: Desk, offer: Offer) -> None:
    if desk.table:
        played = counted(len(desk.table.game.start.turn.seen), "card")
        cost = f"Yours, with {played} played, would be gone unless you download it first."
        question = f"Replace your game with {offer.name}?"
    else:
        cost = "It would be gone unless you download it first."
        question = f"Replace the save that can't be opened with {offer.name}?"
    with st.container(key="beside-offer", horizontal=True):
        with st.container(key="card-offer", gap="small"):
            _show_title(question, cost)
            with st.container(horizontal=True, gap="xsmall"):
                st.button("Keep my game", key="table-keep", type="primary", on_click=show_game)
                st.button("Replace it", key="table-replace", on_click=make_my_game, args=[offer.table])
                if desk.table:
                    show_download(desk.table, "Download mine", key="table-download-mine")
                else:
                    _download_as_stored(desk)
        with st.container(gap="xsmall"):
            show_map(offer.table.game.start, key="table-preview")
