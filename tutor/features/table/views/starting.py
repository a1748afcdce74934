"""The ways to put a game on the Table, and the question that guards the one already there."""

from html import escape

import streamlit as st

from tutor.analysis.players import DISCLAIMER
from tutor.board.icons import icon_markdown
from tutor.board.map import show_map, show_tracks
from tutor.errors import BadInput
from tutor.features.table.examples import examples
from tutor.features.table.session import Table
from tutor.features.table.views.desk import Desk, Offer, Screen, new_table
from tutor.formats.saves import Mode, Save, write_save
from tutor.formats.stored_games import read_save_or_position
from tutor.kit.links import replace_link
from tutor.kit.text import show_faults, show_text
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.state import State
from tutor.wording import counted

_SAVE_NAME = "vijayanagara-game.json"


def seat_label(who: Faction) -> str:
    return f"{icon_markdown(who)} {who.label}"


def copy_of_the_board() -> Offer:
    table = new_table(setup(), "try", cards="table")
    return Offer(table.with_draft(table.game.start), "a copy of your real board")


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


def show_back(desk: Desk) -> None:
    st.button(
        "Back to my game",
        icon=":material/arrow_back:",
        key="table-back",
        on_click=desk.show,
        args=[Screen.GAME],
    )


def show_start(desk: Desk) -> None:
    def start(state: State, mode: Mode, name: str) -> None:
        computer = tuple(who for who in PLAYERS if who in st.session_state.get("table-new-seats", ()))
        desk.propose(Offer(new_table(state, mode, computer=computer), name))

    if desk.damage:
        show_faults([*desk.damage, "It is still in this browser, untouched."])
        _download_as_stored(desk)
    elif desk.table:
        show_back(desk)
    with st.container(key="beside-start", horizontal=True, gap="xsmall"):
        with st.container(gap="xsmall"):
            with st.container(key="card-copy", gap="small"):
                show_heading(
                    "Copy the real board", "Tap in the game in front of you. Then ask about it, or play on."
                )
                st.button(
                    "Copy the board",
                    icon=":material/edit:",
                    key="table-copy",
                    type="primary",
                    on_click=lambda: desk.propose(copy_of_the_board()),
                )
            with st.container(key="card-new", gap="small"):
                show_heading("Play a whole game", "From the set-up, for one to three people on this device.")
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
                    on_click=start,
                    args=[setup(), "play", "a new game"],
                )
                show_text(DISCLAIMER, quiet=True)
        with st.container(gap="xsmall"):
            with st.container(key="card-examples", gap="xsmall"):
                show_heading("Start from an example")
                for example in examples().values():
                    st.button(
                        f"**{example.title}** {example.summary}",
                        key=f"table-example-{example.id}",
                        width="stretch",
                        on_click=start,
                        args=[example.position, example.mode, "this example"],
                    )
            with st.container(key="card-file", gap="small"):
                show_heading("Open a file", "A game that you downloaded, or a position in YAML or JSON.")
                key = f"table-file-{desk.moment}"
                st.file_uploader(
                    "File", key=key, label_visibility="collapsed", on_change=_open_file, args=[desk, key]
                )
                with st.container(key="notes-file"):
                    show_faults(st.session_state.pop("table-file-faults", ()))


def show_heading(title: str, text: str = "") -> None:
    st.html(f'<h2 class="start-title">{title}</h2>' + f'<p class="plain quiet">{text}</p>' * bool(text))


def _open_file(desk: Desk, key: str) -> None:
    if (file := st.session_state.get(key)) is None:
        return
    try:
        found = read_save_or_position(file.getvalue())
    except BadInput as error:
        st.session_state["table-file-faults"] = error.faults
        return
    if isinstance(found, Save):
        desk.propose(Offer(Table.open(found), "the game in this file"))
    else:
        table = new_table(found, "play" if found.turn.card else "try")
        desk.propose(Offer(table, "the position in this file"))


def _download_as_stored(desk: Desk) -> None:
    raw = (desk.text or "").encode(errors="replace")
    st.download_button("Download it as it is", raw, _SAVE_NAME, icon=":material/download:", on_click="ignore")


def show_offer(desk: Desk, offer: Offer) -> None:
    def settle(accepted: bool) -> None:
        if accepted:
            desk.accept()
        else:
            desk.show(Screen.GAME)
        replace_link()

    if not offer.replaces:
        question, cost, yes = (
            f"Try {offer.name} in your game?",
            "It is played out of turn. Undo takes it back.",
            "Try it",
        )
    elif desk.table:
        played = counted(len(desk.table.game.start.turn.seen), "card")
        cost = f"Yours, with {played} played, would be gone unless you download it first."
        question, yes = f"Replace your game with {offer.name}?", "Replace it"
    else:
        cost = "It would be gone unless you download it first."
        question, yes = f"Replace the save that can't be opened with {offer.name}?", "Replace it"
    with st.container(key="beside-offer", horizontal=True):
        with st.container(key="card-offer", gap="small"):
            show_heading(escape(question), cost)
            with st.container(horizontal=True, gap="xsmall"):
                no = "Keep my game" if offer.replaces else "Not now"
                st.button(no, key="table-keep", type="primary", on_click=settle, args=[False])
                st.button(yes, key="table-replace", on_click=settle, args=[True])
                if not desk.table:
                    _download_as_stored(desk)
                elif offer.replaces:
                    show_download(desk.table, "Download mine", key="table-download-mine")
        with st.container(gap="xsmall"):
            show_tracks(offer.table.game.start)
            show_map(offer.table.game.start, key="table-preview")
