"""A widget's session, and the two buttons under it."""

from collections.abc import Callable
from typing import cast

import streamlit as st

from tutor.engine.session import Held, Holder, Session


def held_session(key: str, begin: Callable[[], Held], *, made_from: object = None) -> Holder[Held]:
    """The session lasts for this visit, and begins again if what it is made from changes."""
    source, holder = st.session_state.get(f"{key}-session", (None, None))
    if holder is None or source != made_from:
        holder = Holder(begin())
        st.session_state[f"{key}-session"] = made_from, holder
    return cast(Holder[Held], holder)


def show_undo(key: str, holder: Holder[Held], *, restart: Callable[[], None] | None = None) -> None:
    """A widget that the reader can change in other ways gives its own `restart`."""
    played = holder.session.can_undo
    with st.container(horizontal=True):
        for label, icon, possible, callback in (
            ("Undo", "undo", played, holder.change(Session.undo)),
            ("Start again", "replay", played or restart, restart or holder.change(Session.restart)),
        ):
            st.button(
                label,
                icon=f":material/{icon}:",
                key=f"{key}-{icon}",
                type="tertiary",
                disabled=not possible,
                on_click=callback,
            )
