import streamlit as st

from tutor.board.panel import Panel
from tutor.engine.game import Game
from tutor.engine.session import Holder, Session
from tutor.vijayanagara.modes import MODES
from tutor.vijayanagara.setup import setup


def test_a_refusal_stays_with_its_own_game_even_at_the_same_moment_of_another(monkeypatch):
    monkeypatch.setattr(st, "session_state", {})
    session = Session.begin(Game(setup(), MODES["try"]))
    first, second = Panel(Holder(session), "task"), Panel(Holder(session), "task")
    first._note("refusal", session, "You can't.")
    assert first._recall("refusal", session) == "You can't."
    assert second._recall("refusal", session) is None
