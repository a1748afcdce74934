"""The course at a glance: the paths, their lessons, and the learner's progress."""

import streamlit as st

from tutor.features.learn.lessons import lessons_on, paths, tasks
from tutor.features.learn.model import Lesson
from tutor.features.learn.places import open_in, path_of, places
from tutor.features.learn.views.learner import Learner, show_progress_tools
from tutor.features.learn.views.ways import BESIDE_THE_COURSE, show_next, show_way, show_ways
from tutor.formats.progress import Progress
from tutor.kit.controls import choice_row
from tutor.kit.display import show_heading, show_text
from tutor.kit.parameters import choice

PATH = choice("path", paths(), None, kept=None)
_WELCOME = "Learn by playing small positions on the map. Tap any underlined word to look it up."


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
        _show_path(path, progress)
    with more:
        show_ways(*BESIDE_THE_COURSE)
        with st.expander("Export, import or reset your progress"):
            show_progress_tools(learner)


def _show_path(name: str, progress: Progress) -> None:
    path, on_path = paths()[name], lessons_on(name)
    own = {place.id for place in places(*on_path)}
    tally = f"{len(own & {*progress.tasks})} of {len(own)} tasks done"
    if shown := len(own & {*progress.shown}):
        tally += f", {shown} of them by “Show me”"
    show_heading(path.title)
    show_text(f"{path.summary} {tally}.", quiet=True)
    with st.container(key="lessons", gap=None):
        show_way("/learn", {"view": "opening"}, "public", "**The whole game** On one screen.")
        for number, lesson in enumerate(on_path, start=1):
            _show_lesson(number, lesson, progress)
        if path.coached:
            icon = "check_circle" if path.coached.id in progress.tasks else "circle"
            label = f"**{len(on_path) + 1}. Three cards with a coach** The real set-up, against the computer."
            show_way("/learn", {"view": "coached", "seat": path.coached.seat}, icon, label)
    if others := len(tasks()) - len(own):
        show_text(f"The whole course has {others} more tasks.", quiet=True)


def _show_lesson(number: int, lesson: Lesson, progress: Progress) -> None:
    """Its link leads to the first task that is open, or else to the first that was only shown."""
    count, waiting = len(lesson.tasks), open_in(progress, lesson)
    shown = [place for place in places(lesson) if place.id in progress.shown]
    if waiting:
        icon = "circle" if len(waiting) == count else "timelapse"
    else:
        icon = "visibility" if shown else "check_circle"
    note = f" {len(shown)} shown, not yet solved." if shown else ""
    show_way(
        "/learn",
        {"lesson": lesson.id, "task": next((place.task.id for place in (*waiting, *shown)), None)},
        icon,
        f"**{number}. {lesson.title}** {lesson.summary}{note} *{count - len(waiting)}/{count}*",
    )
