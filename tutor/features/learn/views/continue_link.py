"""The way back into the course."""

from collections.abc import Mapping

import streamlit as st

from tutor.features.learn.places import coaching_due, next_place
from tutor.features.learn.views.learner import Learner, open_learner
from tutor.kit.components import asset
from tutor.kit.links import page_link
from tutor.kit.theme import add_style


def show_continue() -> None:
    """The home page calls this. It shows nothing to someone who hasn't begun."""
    show_next(open_learner())


def show_next(learner: Learner, *, or_start: bool = False) -> None:
    progress, left_at = learner.progress, learner.left_at
    if not (progress.tasks or left_at):
        if or_start:
            show_way_in("**Start** The whole game on one screen", {"view": "opening"})
    elif coached := coaching_due(progress, left_at):
        show_way_in("**Continue** Three cards with a coach", {"view": "coached", "seat": coached.seat})
    elif place := next_place(progress, left_at):
        label = f"**Continue** {place.lesson.title}, task {place.number}"
        show_way_in(label, {"lesson": place.lesson.id, "task": place.task.id})


def show_way_in(label: str, query: Mapping[str, str]) -> None:
    add_style(asset("learn.css"))
    with st.container(key="continue"):
        page_link("/learn", label, query, icon=":material/play_arrow:", width="stretch")
