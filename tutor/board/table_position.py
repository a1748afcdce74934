"""The position on this browser's Table, for the pages that answer questions about it."""

import streamlit as st

from tutor.engine.session import Session
from tutor.errors import BadInput
from tutor.formats.stored_games import unpack
from tutor.kit.storage import read_stored
from tutor.vijayanagara import validity
from tutor.vijayanagara.state import State

GAME, TRIAL = "table", "table-trial"  # the browser's slots


def table_position() -> State | None:
    """Return a copy of the game's position, or of the edit under way, or of a trial if there is no game.

    It is None if the Table is empty or its save is damaged, and until the browser has answered. The page then
    runs again by itself.
    """
    text = read_stored(GAME).text or read_stored(TRIAL).text
    known = st.session_state.get("table-position")
    if known is None or known[0] != text:
        known = st.session_state["table-position"] = text, _position_in(text) if text else None
    state: State | None = known[1]
    return state and state.copy()


def position_to_ask_about(session: Session[State]) -> State:
    """In mid-recall it is the start of the step, as the board is then impossible."""
    return (session.game.start if validity.faults(session.state) else session.state).copy()


def _position_in(text: str) -> State | None:
    try:
        save = unpack(text, whole=False)
    except BadInput:
        return None
    if save.draft and not validity.faults(save.draft):
        return save.draft
    return position_to_ask_about(Session.resume(save.steps, save.at))
