"""The parts of the game screen that tasks and puzzles share."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

import streamlit as st

from tutor.board.icons import icon_html
from tutor.board.map import show_map
from tutor.board.map_marks import Changes
from tutor.board.panel import Panel
from tutor.board.screen import FILL
from tutor.features.learn.attempt import Attempt
from tutor.features.learn.views.words import with_terms
from tutor.features.learn.views.work import Work
from tutor.kit.display import show_box
from tutor.vijayanagara.board import Space


def show_tools(work: Work) -> None:
    attempt = work.attempt
    if attempt.status == "passed":
        label = "Now try it yourself" if attempt.shown else "Do it again"
        st.button(label, icon=":material/replay:", on_click=work.start_again)
        return
    st.button(
        "Undo",
        icon=":material/undo:",
        on_click=work.holder.change(Attempt.undo),
        disabled=not attempt.can_undo,
    )
    # Each hint is a button of its own, so that the second half of a double tap finds nothing to press.
    if work.hints < len(attempt.task.hints):
        hint = partial(work.see_hints, work.hints + 1)
        st.button("Hint", icon=":material/lightbulb:", key=f"hint-{work.hints}", on_click=hint)
    else:
        solve = work.holder.change(Attempt.solution_shown)
        st.button("Show me", icon=":material/visibility:", key="show-me", on_click=solve)


def goal_html(attempt: Attempt) -> str:
    task, mark = attempt.task, "shown" if attempt.shown else attempt.status
    goal = f'<span class="unseen">You are {task.you.label}. Goal: </span>{escape(task.goal)}'
    return f'<p class="goal {mark}">{icon_html(task.you)} <span>{goal}</span></p>'


def show_hints(work: Work, which: slice) -> None:
    """Show some of the hints that have been seen."""
    seen = list(enumerate(work.attempt.task.hints[: work.hints], start=1))[which]
    if seen and work.attempt.status != "passed":
        show_box(*(f"<b>Hint {number}:</b> {with_terms(text)}" for number, text in seen))


def show_board(panel: Panel[Attempt], focus: Sequence[Space], *, rings: bool) -> None:
    """While play goes on, the map marks the last tap's changes. At the end, it marks them all."""
    attempt = panel.holder.session
    if attempt.status == "playing":
        changes = Changes.of(attempt.effects(attempt.last_stop or attempt.at))
        panel.show_map(changes=changes, focus=focus, rings=rings, height=FILL)
    else:
        show_map(attempt.state, key="task-map", changes=Changes.of(attempt.news), focus=focus, height=FILL)


def show_way_on(work: Work, label: str, onward: Callable[[], None]) -> None:
    """After a miss, the way on is to try again."""
    if work.attempt.status == "missed":
        label, onward = "Try again", work.start_again
    st.button(label, type="primary", width="stretch", key=f"go-on-{work.attempt.task.id}", on_click=onward)
