"""Stepping through a scenario on the map."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

import streamlit as st

from tutor.board.battle import show_battle
from tutor.board.chips import show_notes
from tutor.board.map import show_map
from tutor.board.map_marks import Changes
from tutor.board.panel import board_columns, show_account
from tutor.board.standing import show_tracks
from tutor.board.switches import current_switches
from tutor.engine.session import Session
from tutor.errors import BadInput
from tutor.formats.memory import inputs_slot, read_inputs, write_inputs
from tutor.formats.scenario import Scenario, ScriptedStep
from tutor.kit.controls import step_bar
from tutor.kit.display import show_note, show_text
from tutor.kit.storage import read_stored, write_stored
from tutor.scenarios.runner import Frame, map_focus, run, start, told_together
from tutor.vijayanagara.state import State

_WATCHED = inputs_slot("", "watched")  # the step that each was left at, the latest last
_MOST_WATCHED = 100


def show_replay(
    scenario: Scenario,
    *,
    key: str,
    opening: str = "The position.",
    more: Callable[[State], object] | None = None,
) -> None:
    """Show Back and Next through the steps, from where the reader left off. `more` draws under the words."""
    frames = [
        Frame(ScriptedStep(say=opening), Session.begin(start(scenario, current_switches())), [], []),
        *_frames(scenario),
    ]
    left_at = read_inputs(read_stored(_WATCHED).text).get(key)
    at = next((at for at in range(len(frames)) if str(at) == left_at), 0)
    frame = frames[at]
    state, decision = frame.session.state, frame.session.decision
    board, words = board_columns(key)
    with board:
        show_tracks(state)
        show_map(
            state, key=f"{key}-map", changes=Changes.of(frame.effects), focus=map_focus(scenario, frames)
        )
    with words:
        _steps(key, at, len(frames) - 1)
        st.html(f'<p class="narration" role="status">{escape(frame.step.say)}</p>')
        show_notes(frame.refusal, "bad")
        if decision and "battle" in decision.facts:
            show_battle(decision.facts["battle"])
        show_account(frame.effects)
        if more:
            more(state)


def _frames(scenario: Scenario) -> Sequence[Frame]:
    try:
        return told_together(run(start(scenario, current_switches()), scenario.steps))
    except BadInput:
        frames = run(start(scenario), scenario.steps)
        show_note("Your rule options would change this example, so it is shown without them.", "warning")
        return told_together(frames)


def _steps(key: str, at: int, last: int) -> None:
    def go(to: int) -> None:
        others = [each for each in read_inputs(read_stored(_WATCHED).text).items() if each[0] != key]
        write_stored(_WATCHED, write_inputs(dict([*others, (key, str(to))][-_MOST_WATCHED:])), overrule=True)

    if last:
        with step_bar(
            key=key,
            back=partial(go, at - 1) if at else None,
            onward=partial(go, at + 1 if at < last else 0),
            onward_label="Next" if at < last else "Again",
            primary=at < last,
        ):
            show_text(f"Step {at} of {last}" if at else "Start", quiet=True)
