"""The two buttons under a widget."""

from collections.abc import Callable

import streamlit as st

from tutor.scenarios.practice import Practice


def show_undo(key: str, *, undo: Callable[[], object] | None, restart: Callable[[], object] | None) -> None:
    """A button without a callback is disabled."""
    with st.container(horizontal=True):
        for label, icon, callback in (("Undo", "undo", undo), ("Start again", "replay", restart)):
            st.button(
                label,
                icon=f":material/{icon}:",
                key=f"{key}-{icon}",
                type="tertiary",
                disabled=callback is None,
                on_click=_run,
                args=[callback],
            )


def show_practice_undo(key: str, practice: Practice, keep: Callable[[Practice], object]) -> None:
    played = len(practice.games) > 1
    show_undo(
        key,
        undo=(lambda: keep(practice.undone())) if played else None,
        restart=(lambda: keep(practice.restarted())) if played else None,
    )


def _run(callback: Callable[[], object]) -> None:
    callback()
