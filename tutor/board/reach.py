"""How far each action reaches from a space."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import streamlit as st

from tutor.board.chips import show_notes
from tutor.board.icons import icon_markdown
from tutor.board.map import ABOVE_WORDS, show_map
from tutor.kit.controls import choice_row, stepper
from tutor.kit.display import show_text
from tutor.vijayanagara.board import PROVINCES, SPACES, Space
from tutor.vijayanagara.pieces import DELHI, MOST_INFLUENCE, PLAYERS, STRUCTURE, UNITS, Faction
from tutor.vijayanagara.reach import REACHES, action_behind, reach
from tutor.vijayanagara.state import State
from tutor.wording import map_words


class Reach(NamedTuple):
    action: str = "march"  # one of REACHES
    origin: Space = Space.MALWA
    who: Faction = DELHI  # where several factions have the action
    influence: int = 0


def show_reach(
    asked: Reach,
    *,
    key: str,
    actions: Sequence[str] = REACHES,
    on_change: Callable[[Reach], object],
) -> None:
    """Ring the spaces that an action reaches. `actions` are those that the reader may choose among."""
    owners = [who for who in PLAYERS if who in action_behind(asked.action).rules]
    who, origin = Faction(asked.who) if asked.who in owners else owners[0], Space(asked.origin)
    reached = reach(asked.action, who, origin, asked.influence)
    state = State()
    if who == DELHI or origin in PROVINCES:
        state.add(origin, UNITS[who][0], 1)
        if asked.action == "support":
            state.add(origin, STRUCTURE[who], 1)

    with st.container(key=f"beside-{key}", horizontal=True):
        with st.container():
            show_map(
                state,
                key=f"{key}-map",
                on_tap=lambda space: on_change(asked._replace(origin=space)),
                selected=[origin],
                offered=reached,
                refused=set(SPACES) - {origin, *reached},
                height=ABOVE_WORDS,
            )
        with st.container(gap="xsmall"):
            show_text("Tap a space to start from there.", quiet=True)
            if len(actions) > 1:
                with st.container(key=f"thirds-{key}"):
                    choice_row(
                        "Action",
                        {name: name.title() for name in actions},
                        asked.action,
                        key=f"{key}-action",
                        on_change=lambda name: on_change(asked._replace(action=name)),
                        wrap=True,
                    )
            if len(owners) > 1:
                choice_row(
                    "Faction",
                    {each: f"{icon_markdown(each)} {each.label}" for each in owners},
                    who,
                    key=f"{key}-faction",
                    on_change=lambda each: on_change(asked._replace(who=each)),
                )
            if asked.action == "conspire":
                stepper(
                    "Bahmani Influence",
                    asked.influence,
                    key=f"{key}-influence",
                    most=MOST_INFLUENCE,
                    on_change=lambda level: on_change(asked._replace(influence=level)),
                )
            show_notes([map_words.reach_line(asked.action, who, origin, asked.influence)])
