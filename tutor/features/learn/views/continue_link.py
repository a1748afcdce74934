"""The way back into the course."""

import streamlit as st

from tutor.features.learn.places import next_place
from tutor.features.learn.views.learner import Learner, open_learner
from tutor.kit.components import asset
from tutor.kit.links import page_link
from tutor.kit.theme import add_style


def show_continue() -> None:
    """The home page calls this. It shows nothing to someone who hasn't begun."""
    show_next(open_learner())


def show_next(learner: Learner, *, or_start: bool = False) -> None:
    begun = learner.progress.tasks or learner.left_at
    if (begun or or_start) and (place := next_place(learner.progress, learner.left_at)):
        add_style(asset("learn.css"))
        label = f"**Continue** {place.lesson.title}, task {place.number}"
        with st.container(key="continue"):
            page_link(
                "/learn",
                label if begun else f"**Start** {place.lesson.title}",
                {"lesson": place.lesson.id, "task": place.task.id},
                icon=":material/play_arrow:",
                width="stretch",
            )
