"""A small position to play with: the engine runs it, and the reader can change it."""

from collections.abc import Collection
from dataclasses import dataclass

import streamlit as st

from tutor.board.editor import show_editor
from tutor.board.map import show_map, show_tracks
from tutor.board.panel import Panel, board_columns, show_account
from tutor.board.switches import current_switches
from tutor.engine.game import Game
from tutor.errors import BadInput
from tutor.features.glossary.views.widgets.undo import show_practice_undo
from tutor.formats.scenario import Scenario
from tutor.kit.controls import choice_row
from tutor.kit.text import show_note
from tutor.scenarios.practice import Practice
from tutor.scenarios.runner import map_focus, spaces_changed, start, take
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import Switches

_VIEWS = {"play": "Try it", "before": "Before", "edit": "Change it"}


@dataclass
class _Sandbox:
    source: Scenario
    switches: Switches
    scenario: Scenario  # with the reader's changes
    practice: Practice
    stuck: str  # why the opening stopped short, if it did


def _opened(source: Scenario, scenario: Scenario, switches: Switches) -> _Sandbox:
    game: Game[State] = start(scenario, switches)
    stuck = ""
    for step in scenario.steps:
        try:
            game = take(game, step).game
        except BadInput:
            stuck = "This position doesn't allow the example's opening moves, so choose them yourself."
            break
    return _Sandbox(source, switches, scenario, Practice((game,)), stuck)


def show_sandbox(scenario: Scenario, *, key: str, hidden: Collection[str] = ()) -> State:
    """The scenario's steps are played for the reader, who goes on from there. Returns the position."""
    box: _Sandbox | None = st.session_state.get(f"{key}-box")
    if box is None or box.source != scenario or box.switches != current_switches():
        box = st.session_state[f"{key}-box"] = _opened(scenario, scenario, current_switches())
    practice = box.practice

    def keep(new: Practice) -> None:
        box.practice = new

    def edit(position: State) -> None:
        edited = scenario.model_copy(update={"position": position})
        st.session_state[f"{key}-box"] = _opened(scenario, edited, box.switches)

    focus = [*map_focus(box.scenario), *spaces_changed(practice.game.effects())]
    view = choice_row("View", _VIEWS, "play", key=f"{key}-view")
    if view == "edit":
        show_editor(box.scenario.position, key=f"{key}-editor", on_change=edit, spaces=focus)
        return box.scenario.position.copy()

    panel = Panel(
        practice.game,
        key,
        on_answer=lambda name: keep(practice.answered(name)),
        on_roll=lambda: keep(practice.rolled()),
        hidden=hidden,
    )
    board, words = board_columns(key)
    with board:
        if view == "before":
            show_tracks(practice.before.state)
            show_map(practice.before.state, key=f"{key}-before", focus=focus)
        else:
            show_tracks(practice.game.state)
            panel.show_map(changed=spaces_changed(practice.news), focus=focus)
    with words:
        if view == "play":
            if box.stuck:
                show_note(box.stuck, "warning")
            panel.show_question()
        show_account(practice.news)
        show_practice_undo(key, practice, keep)
    return practice.game.state.copy()
