"""What the reader has done in a term's widgets. It is in the link, and is remembered term by term."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

import streamlit as st

from tutor.engine.decisions import NotAnOption, Refused
from tutor.engine.session import Held, Holder, Session
from tutor.errors import BadInput
from tutor.formats.links import position_from_token, position_token
from tutor.kit.address import NONE
from tutor.kit.parameters import LONGEST_VALUE, Parameter, free_text
from tutor.vijayanagara.state import State


def position(name: str) -> Parameter[State | None]:
    return Parameter(name, position_from_token, None)


def keep_in(parameter: Parameter[State | None]) -> Callable[[State], None]:
    return lambda state: parameter.set(position_token(state))


def moves(name: str) -> Parameter[str]:
    """Declare a session's taps, with commas between them, and full stops between the answers of one."""
    return free_text(name, LONGEST_VALUE)


def held_session(
    key: str, taps: Parameter[str], begin: Callable[[], Held], *, made_from: object = None
) -> Holder[Held]:
    """Return the session that `taps` lead to. It is played again only if they or `made_from` change."""
    source, holder = st.session_state.get(f"{key}-session", (None, None))
    if holder is None or source != (made_from, taps.value):
        opening = begin()

        def keep(session: Session[Any]) -> None:
            text = "" if _taps_of(session) == _taps_of(opening) else _taps_of(session)
            taps.set(text)
            st.session_state[f"{key}-session"] = (made_from, text), holder

        played = taps.parsed(lambda text: _played(opening, text), None)
        holder = Holder(played or opening, keep)
        if played or not taps.given:  # else the next run must name the fault again
            st.session_state[f"{key}-session"] = (made_from, taps.value), holder
    return cast(Holder[Held], holder)


def _taps_of(session: Session[Any]) -> str:
    taps: list[list[str]] = []
    for index, step in enumerate(session.steps[: session.at.step + 1]):
        for given, name in enumerate(step.answers):
            if (index, given) >= session.at:
                break
            if given in step.taps:
                taps.append([name])
            elif taps:
                taps[-1].append(name)
    return ",".join(".".join(tap) for tap in taps) or NONE


def _played(opening: Held, text: str) -> Held:
    """The taps are counted from the very start, since Undo can take back an example's opening moves."""
    session = replace(opening.restart(), seed=opening.seed)
    try:
        for tap in () if text == NONE else text.split(","):
            session = session.answer(*tap.split("."))
    except (NotAnOption, Refused):
        raise BadInput("Those moves can't be played in this position.") from None
    return session


def show_undo(key: str, holder: Holder[Held], *, restart: Callable[[], None] | None = None) -> None:
    """Show Undo and Start again. A widget that can be changed in other ways gives its own `restart`."""
    played = holder.session.can_undo
    with st.container(horizontal=True):
        _button("Undo", "undo", key, holder.change(Session.undo) if played else None)
        _button("Start again", "replay", key, restart or (holder.change(Session.restart) if played else None))


def show_reset(key: str, edited: Parameter[State | None]) -> None:
    """Offer to start again, once the reader has edited the position."""
    if edited.given:
        _button("Start again", "replay", key, lambda: edited.set(None))


def _button(label: str, icon: str, key: str, on_click: Callable[[], None] | None) -> None:
    picture, disabled = f":material/{icon}:", on_click is None
    st.button(label, icon=picture, key=f"{key}-{icon}", type="tertiary", disabled=disabled, on_click=on_click)
