"""Who plays, where dice and cards come from, and ways to keep or share the game."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import streamlit as st

from tutor.analysis.players import DISCLAIMER, LEVELS, Level
from tutor.board.icons import icon_markdown
from tutor.features.table.views.desk import Desk
from tutor.formats.links import position_token
from tutor.formats.position import write_position
from tutor.formats.saves import Source, write_save
from tutor.kit.controls import choice_row, download
from tutor.kit.display import show_heading, show_text
from tutor.kit.links import copy_link
from tutor.vijayanagara.pieces import PLAYERS, Faction

SAVE_NAME = "vijayanagara-game.json"
SEATS: dict[str, str] = {"person": "Person"} | {level: level.title() for level in LEVELS}
SOURCES: dict[Source, str] = {"app": "The app's", "table": "Real ones"}
_KEPT = (
    "The game is saved in this browser after every tap, and nowhere else. "
    "Safari deletes it after seven days without a visit, so download it to keep it longer."
)
_MID_TURN = "A position is taken from the start of the turn under way. The game's file holds that turn too."


def show_settings(desk: Desk) -> None:
    table, position = desk.table, desk.table.position_to_share
    change = desk.change(lambda now, name, value: now.with_settings(**{name: value}))
    with st.container(key="beside-settings", horizontal=True, gap="xsmall"):
        with st.container(key="card-seats", gap="small"):
            show_heading("Players, dice and cards")
            show_seats(table.computer, key="table-seat", on_change=partial(change, "computer"))
            show_sources({"dice": table.dice, "cards": table.cards}, key="table", on_change=change)
            show_text(DISCLAIMER, quiet=True)
        with st.container(key="card-share", gap="small"):
            show_heading("Keep it or share it")
            show_text(_KEPT, quiet=True)
            if table.state.log:
                show_text(_MID_TURN, quiet=True)
            with st.container(horizontal=True, gap="xsmall"):
                download("Download the game", lambda: write_save(table.save), SAVE_NAME, "table-download")
                token = position_token(position)
                copy_link("/table", {"position": token}, label="Copy a link to this position")
                as_text = partial(write_position, position)
                download("Download this position", as_text, "position.yaml", "table-yaml")


def seat_label(who: Faction) -> str:
    return f"{icon_markdown(who)} {who.label}"


def computer_seats(players: Mapping[Faction, Any]) -> dict[Faction, Level]:
    return {who: player for who, player in players.items() if player in LEVELS}


def chosen_seats(key: str) -> dict[Faction, Level]:
    """Return the computer's seats, as the rows of `show_seats` have them now."""
    return computer_seats({who: st.session_state[f"{key}-{who}"] for who in PLAYERS})


def show_seats(
    computer: Mapping[Faction, Level], *, key: str, on_change: Callable[[dict[Faction, Level]], object]
) -> None:
    def changed(_: str) -> None:
        on_change(chosen_seats(key))

    with st.container(key="table-seats", gap="xsmall"):
        for who in PLAYERS:
            player = computer.get(who, "person")
            choice_row(seat_label(who), SEATS, player, key=f"{key}-{who}", on_change=changed, show_label=True)
    if lines := [f"{SEATS[level]}: {text}" for level, text in LEVELS.items() if level in computer.values()]:
        show_text("\n".join(lines), quiet=True)


def show_sources(
    sources: Mapping[str, Source], *, key: str, on_change: Callable[[str, Source], object]
) -> None:
    """The names are "dice" and "cards", and each row's key ends in its name."""
    with st.container(key="table-sources", horizontal=True, gap="xsmall"):
        for what, source in sources.items():
            changed = partial(on_change, what)
            choice_row(what.title(), SOURCES, source, key=f"{key}-{what}", on_change=changed, show_label=True)
