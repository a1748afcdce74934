"""Who plays each seat, and where the dice and cards come from: for a new game, and for one in play."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import streamlit as st

from tutor.analysis.players import LEVELS, Level
from tutor.board.icons import icon_markdown
from tutor.formats.saves import Source
from tutor.kit.controls import choice_row
from tutor.kit.text import show_text
from tutor.vijayanagara.pieces import PLAYERS, Faction

PERSON = "person"
LEVEL_NAMES = {level: level.title() for level in LEVELS}
_SOURCES: dict[Source, str] = {"app": "The app's", "table": "Real ones"}


def seat_label(who: Faction) -> str:
    return f"{icon_markdown(who)} {who.label}"


def show_seats(
    seats: Mapping[Faction, Level],
    *,
    key: str,
    on_change: Callable[[dict[Faction, Level]], object] | None = None,
) -> None:
    """`seats` are the computer's. Each row's key ends in its faction."""

    def changed(who: Faction, player: Any) -> None:
        assert on_change
        on_change({each: level for each, level in {**seats, who: player}.items() if level in LEVELS})

    players: dict[Any, str] = {PERSON: "Person", **LEVEL_NAMES}
    with st.container(key="table-seats", gap="xsmall"):
        chosen = [
            choice_row(
                seat_label(who),
                players,
                seats.get(who, PERSON),
                key=f"{key}-{who}",
                on_change=partial(changed, who) if on_change else None,
                show_label=True,
            )
            for who in PLAYERS
        ]
    if lines := [f"{LEVEL_NAMES[level]}: {text}" for level, text in LEVELS.items() if level in chosen]:
        show_text("\n".join(lines), quiet=True)


def show_sources(
    sources: Mapping[str, Source], *, key: str, on_change: Callable[[str, Source], object] | None = None
) -> None:
    """The names are "dice" and "cards", and each row's key ends in its name."""
    with st.container(key="table-sources", horizontal=True, gap="xsmall"):
        for what, source in sources.items():
            changed = partial(on_change, what) if on_change else None
            choice_row(
                what.title(), _SOURCES, source, key=f"{key}-{what}", on_change=changed, show_label=True
            )
