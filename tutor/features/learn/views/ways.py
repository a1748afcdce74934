"""The ways from one screen of the course to another: rows of links, and the bar with Back and Next."""

from collections.abc import Callable, Iterable, Mapping

import streamlit as st

from tutor.features.learn.lessons import WHOLE_COURSE, lessons
from tutor.features.learn.places import coaching_due, last_left, next_place
from tutor.features.learn.views.learner import Learner, open_learner
from tutor.kit.components import add_style
from tutor.kit.controls import step_bar
from tutor.kit.display import heading_html
from tutor.kit.links import page_link

_WAYS: dict[str, tuple[str, dict[str, str], str, str]] = {
    "aids": ("/aids", {}, "list_alt", "**Player aids and set-up** Keep yours open when you play."),
    "drills": (
        "/learn",
        {"view": "drills"},
        "fitness_center",
        "**Drills** Quick questions on what you have learnt.",
    ),
    "puzzles": ("/learn", {"view": "puzzles"}, "extension", "**Puzzles** Find the best move in a real game."),
    "strategy": ("/strategy", {}, "lightbulb", "**Strategy** What to aim for in each seat."),
    "guided": ("/guided-game", {}, "tour", "**Guided game** A whole game, move by move."),
    "teach": (
        "/learn",
        {"view": "teach"},
        "record_voice_over",
        "**Teach it aloud** A ten-minute script for the table.",
    ),
    "whole": ("/learn", {"path": WHOLE_COURSE}, "school", "**The whole course** Learn the rest."),
}
BESIDE_THE_COURSE = ("drills", "puzzles", "strategy", "guided", "teach")
AFTER_A_PATH = ("aids", "strategy", "guided", "drills", "puzzles")


def show_ways(*names: str) -> None:
    with st.container(key="lessons-more", gap=None):
        for name in names:
            show_way(*_WAYS[name])


def show_way(route: str, query: Mapping[str, str | Iterable[str] | None], icon: str, label: str) -> None:
    page_link(route, label, query, icon=f":material/{icon}:", width="stretch")


def show_way_in(label: str, query: Mapping[str, str]) -> None:
    """Show the one link that the learner should follow next."""
    with st.container(key="continue"):
        show_way("/learn", query, "play_arrow", label)


def show_continue() -> None:
    """The home page calls this. It shows nothing to someone who hasn't begun."""
    add_style("learn.css")
    show_next(open_learner())


def show_next(learner: Learner, *, or_start: bool = False) -> None:
    progress, left_at = learner.progress, last_left([*learner.unfinished])
    if not (progress.tasks or left_at):
        if or_start:
            show_way_in("**Start** The whole game on one screen", {"view": "opening"})
    elif coached := coaching_due(progress, left_at):
        show_way_in("**Continue** Three cards with a coach", {"view": "coached", "seat": coached.seat})
    elif place := next_place(progress, left_at):
        label = f"**Continue** {place.lesson.title}, task {place.number}"
        show_way_in(label, {"lesson": place.lesson.id, "task": place.task.id})


def show_lesson_link(lesson: str, task: str | None = None) -> None:
    label = f"Lesson: {lessons()[lesson].title}"
    page_link("/learn", label, {"lesson": lesson, "task": task}, icon=":material/school:")


def show_all_lessons() -> None:
    page_link("/learn", "All lessons", icon=":material/list:")


def show_steering(
    title: str, aside: str, back: Callable[[], None] | None, onward: Callable[[], None] | None
) -> None:
    """Show the title between Back and Next. `aside` is our own HTML, to go under it."""
    with step_bar(key="lesson", back=back, onward=onward, primary=False):
        st.html(heading_html(title) + aside)
