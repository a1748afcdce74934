"""The ways to put a game on the Table, and the question that guards the one already there."""

from functools import partial

import streamlit as st

from tutor.analysis.players import DISCLAIMER
from tutor.board.icons import icon_markdown
from tutor.board.map import show_map, show_tracks
from tutor.board.table_position import TRIAL
from tutor.errors import BadInput
from tutor.features.table.examples import examples
from tutor.features.table.session import Table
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
from tutor.formats.saves import Mode, Save, write_save
from tutor.formats.stored_games import read_save_or_position
from tutor.kit.display import heading_html, show_heading
from tutor.kit.links import write_link
from tutor.kit.text import show_faults, show_text
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.state import State
from tutor.wording import counted

_SAFARI = "A game is kept only in this browser, and Safari deletes it after seven days without a visit."
_SAVE_NAME = "vijayanagara-game.json"


def seat_label(who: Faction) -> str:
    return f"{icon_markdown(who)} {who.label}"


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
    def with_seats(state: State, mode: Mode) -> Table:
        computer = tuple(who for who in PLAYERS if who in st.session_state.get("table-new-seats", ()))
        return new_table(state, mode, computer=computer)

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
            with st.container(key="card-copy", gap="small"):
                _show_title(
                    "Copy the real board", "Tap in the game in front of you. Then ask about it, or play on."
                )
                st.button(
                    "Copy the board",
                    icon=":material/edit:",
                    key="table-copy",
                    type="primary",
                    on_click=lambda: propose(Offer(copy_of_the_board(), "a copy of your real board")),
                )
            with st.container(key="card-new", gap="small"):
                _show_title("Play a whole game", "From the set-up, for one to three people on this device.")
                st.pills(
                    "The computer plays",
                    PLAYERS,
                    selection_mode="multi",
                    format_func=seat_label,
                    key="table-new-seats",
                )
                st.button(
                    "New game",
                    icon=":material/play_arrow:",
                    key="table-new",
                    type="primary",
                    on_click=lambda: propose(Offer(with_seats(setup(), "play"), "a new game")),
                )
                show_text(f"{_SAFARI} {DISCLAIMER}", quiet=True)
        with st.container(gap="xsmall"):
            with st.container(key="card-examples", gap="xsmall"):
                show_heading("Start from an example")
                for example in examples().values():
                    st.button(
                        f"**{example.title}** {example.summary}",
                        key=f"table-example-{example.id}",
                        width="stretch",
                        on_click=lambda one: open_beside(with_seats(one.position, one.mode)),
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
            show_tracks(offer.table.game.start)
            show_map(offer.table.game.start, key="table-preview")
