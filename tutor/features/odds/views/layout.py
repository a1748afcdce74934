"""Runs a view so that a tap is answered first, and its charts follow.

Redrawing the whole page costs a phone several times as much as the answer does. So a tap reruns only the
fragments that it changes. Once the browser has shown the answer and the taps pause, it asks for the charts.
"""

from collections.abc import Callable
from typing import NamedTuple, NoReturn

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tutor.kit.address import address, drawing, tell_browser
from tutor.kit.components import component
from tutor.kit.display import show_faults
from tutor.kit.one_at_a_time import one_at_a_time
from tutor.kit.parameters import take_faults

Charts = Callable[[], None] | None

_ANSWER, _INPUTS, _CHARTS = "odds-answer", "odds-inputs", "odds-charts"
_OWED = "odds-inputs-owed"
_follow_up = component("follow_up")


class View(NamedTuple):
    title: str
    # Draws the answer in place and anything further in the container given, and returns its charts.
    answer: Callable[[DeltaGenerator], Charts]
    # Inputs that need not be redrawn with each answer. Their callbacks end with `answer_now`.
    inputs: Callable[[], None] | None = None


def show_view(view: View) -> None:
    """Show it in two columns. On a phone, the second column comes below the first."""
    first, second = st.columns(2, gap="medium")
    further, charts = second.container(key="odds-second"), second.container(key="odds-charts-column")
    with first.container(key="odds-first"):
        _show_answer(view, further)
        _show_inputs(view)
    with charts:
        _show_charts()


def answer_now(*, inputs_too: bool) -> NoReturn:
    # This cuts short any run under way, so inputs that an earlier tap changed may still be owed.
    owed = st.session_state[_OWED] = inputs_too or st.session_state.get(_OWED)
    st.rerun([_ANSWER, _INPUTS] if owed else _ANSWER)


@st.fragment(key=_ANSWER)
@one_at_a_time()
def _show_answer(view: View, further: DeltaGenerator) -> None:
    notices = st.empty()
    further.empty()  # a fragment may write only to containers that it wrote to when the page opened
    with drawing():
        charts = st.session_state[_CHARTS] = view.answer(further)
    with notices:
        show_faults(take_faults())
    _follow_up(key="unseen-odds-answer", data={"shown": str(address().parameters) if charts else ""})
    tell_browser("odds")


@st.fragment(key=_INPUTS)
@one_at_a_time()
def _show_inputs(view: View) -> None:
    if view.inputs:
        view.inputs()
        take_faults()  # the answer has named them
    st.session_state[_OWED] = False


@st.fragment
@one_at_a_time()
def _show_charts() -> None:
    # Its own widget reruns it. A rerun by key would cut in on a waiting tap, and lose its answer.
    _follow_up(key="unseen-odds-charts", data={"follows": True}, on_followed_change=lambda: None)
    if draw := st.session_state.get(_CHARTS):
        draw()
