"""The course at a glance: the paths, their lessons, and the learner's progress."""

import streamlit as st

from tutor.features.learn.lessons import lessons, paths
from tutor.features.learn.places import lessons_on, passed_in, path_of, places
from tutor.features.learn.views.continue_link import show_next
from tutor.features.learn.views.learner import Learner, show_progress_tools
from tutor.kit.controls import choice_row
from tutor.kit.display import show_heading
from tutor.kit.links import page_link
from tutor.kit.parameters import choice
from tutor.kit.text import show_text

PATH = choice("path", paths(), None, kept=None)
_WELCOME = (
    "India in the 1300s: one player is Delhi, and the other two, the Bahmanis and Vijayanagara, want to "
    "break away. In a lesson, tap any underlined word to look it up."
)


def show_overview(learner: Learner) -> None:
    if linked_path := PATH.value:
        learner.keep(learner.progress.model_copy(update={"path": linked_path}))
        PATH.set(None)
    progress = learner.progress
    path = path_of(progress)
    course, more = st.columns([3, 2], gap="medium")
    with course:
        # For everyone: were it to go once saved progress arrives, the list would move under a finger.
        show_text(_WELCOME)
        show_next(learner, or_start=True)
        choice_row(
            "Your path",
            {name: one.short for name, one in paths().items()},
            path,
            key="path",
            wrap=True,
            on_change=lambda name: learner.keep(progress.model_copy(update={"path": name})),
        )
        on_path = lessons_on(path)
        tally = f"{passed_in(progress, *on_path)} of {len(places(*on_path))} tasks done."
        show_heading(paths()[path].title)
        show_text(f"{paths()[path].summary} {tally}", quiet=True)
        with st.container(key="lessons", gap=None):
            for number, lesson in enumerate(on_path, start=1):
                passed, tasks = passed_in(progress, lesson), len(lesson.tasks)
                icon = "check_circle" if passed == tasks else "timelapse" if passed else "circle"
                first_open = next((p.task.id for p in places(lesson) if p.id not in progress.tasks), None)
                page_link(
                    "/learn",
                    f"**{number}. {lesson.title}** {lesson.summary} *{passed}/{tasks}*",
                    {"lesson": lesson.id, "task": first_open},
                    icon=f":material/{icon}:",
                    width="stretch",
                )
        if others := len(lessons()) - len(on_path):
            show_text(f"The whole course has {others} more lessons.", quiet=True)
    with more:
        with st.container(key="lessons-more", gap=None):
            for route, view, icon, label in (
                ("/learn", "drills", "fitness_center", "**Drills** Endless quick questions."),
                ("/guided-game", None, "tour", "**Guided game** A whole game, move by move."),
                (
                    "/learn",
                    "teach",
                    "record_voice_over",
                    "**Teach it aloud** A ten-minute script for the table.",
                ),
            ):
                page_link(route, label, {"view": view}, icon=f":material/{icon}:", width="stretch")
        with st.expander("Export, import or reset your progress"):
            show_progress_tools(learner)
