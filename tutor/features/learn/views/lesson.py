"""A lesson: its tasks in turn, with Back and Next, and then its recap."""

from html import escape

import streamlit as st

from tutor.features.learn.attempt import Attempt
from tutor.features.learn.lessons import WHOLE_COURSE, lessons
from tutor.features.learn.model import Lesson
from tutor.features.learn.places import Place, lesson_after, lessons_on, passed_in, path_of, places
from tutor.features.learn.views import task
from tutor.features.learn.views.learner import Learner
from tutor.features.learn.views.words import with_terms
from tutor.kit.controls import scroll_to_top
from tutor.kit.links import page_link, replace_link
from tutor.kit.text import show_text

RECAP = "recap"


def _go(lesson: Lesson, at: str) -> None:
    replace_link(lesson=lesson.id, task=at)


def show_lesson(lesson: Lesson, at: str | None, learner: Learner) -> None:
    """`at` is a task's id or RECAP. By default, the first task."""
    stops = [*(one.id for one in lesson.tasks), RECAP]
    index = stops.index(at) if at else 0
    scroll_to_top(key=f"lesson-{lesson.id}-{stops[index]}")
    _header(lesson, stops, index, learner)
    if at == RECAP:
        _recap(lesson, learner)
        return
    place = Place(lesson, lesson.tasks[index])
    work = task.open_work(place)
    panel = task.make_panel(place, work, learner)
    with st.container(key="task", gap="xsmall"):
        with st.container(gap="xsmall"):
            task.show_brief(place, work)
        with st.container(gap="xsmall"):
            task.show_board(place, work, panel)
        with st.container(key="task-question", gap="xsmall"):
            task.show_dice(work.attempt)
            if work.attempt.status == "playing":
                panel.show_question()
            else:
                task.show_verdict(place, work)
                passed = work.attempt.status == "passed"
                st.button(
                    ("Next task" if stops[index + 1] != RECAP else "Finish the lesson")
                    if passed
                    else "Try again",
                    type="primary",
                    width="stretch",
                    key=f"go-on-{place.task.id}",
                    on_click=_go if passed else work.holder.change(Attempt.restart),
                    args=[lesson, stops[index + 1]] if passed else [],
                )
            task.show_help(place, work, learner)
        with st.container(gap="xsmall"):
            task.show_earlier_hints(work)
            task.show_what_happened(place, work)


def _header(lesson: Lesson, stops: list[str], index: int, learner: Learner) -> None:
    dots = "".join(
        f'<i class="{"passed" * (place.id in learner.progress.tasks)}{" here" * (at == index)}"></i>'
        for at, place in enumerate(places(lesson))
    )
    where = "Recap" if stops[index] == RECAP else f"Task {index + 1} of {len(lesson.tasks)}"
    with st.container(key="lesson-head", horizontal=True, wrap=False, vertical_alignment="center", gap=None):
        back = (lambda: _go(lesson, stops[index - 1])) if index else replace_link
        st.button("Back", icon=":material/chevron_left:", type="tertiary", key="lesson-back", on_click=back)
        st.html(
            f'<h2 class="lesson-title">{escape(lesson.title)}</h2>'
            f'<p class="dots" role="img" aria-label="{where}">{dots}</p>'
        )
        st.button(
            "Next",
            icon=":material/chevron_right:",
            icon_position="right",
            type="tertiary",
            key="lesson-next",
            disabled=stops[index] == RECAP,
            on_click=lambda: _go(lesson, stops[index + 1]),
        )


def _recap(lesson: Lesson, learner: Learner) -> None:
    with st.container(key="narrow"):
        lines = "".join(f"<li>{with_terms(line)}</li>" for line in lesson.recap)
        st.html(f'<div class="card"><p class="eyebrow">Remember</p><ol class="recap">{lines}</ol></div>')
        if skipped := len(lesson.tasks) - passed_in(learner.progress, lesson):
            show_text(f"Tasks still open in this lesson: {skipped}.", quiet=True)
        if following := lesson_after(lesson, path_of(learner.progress)):
            label = f"Next lesson: {following.title}"
            st.button(
                label, type="primary", width="stretch", on_click=_go, args=[following, following.tasks[0].id]
            )
        else:
            show_text("That is the end of this path.")
        with st.container(key="lessons-onward", gap=None):
            if not following:
                _ways_on(learner)
            _way("/learn", {}, "list", "**All lessons**")


def _ways_on(learner: Learner) -> None:
    _way("/aids", {}, "list_alt", "**Player aids and set-up** Keep yours open when you play.")
    _way("/guided-game", {}, "tour", "**Guided game** See it all in one game.")
    _way("/learn", {"view": "drills"}, "fitness_center", "**Drills** Test yourself.")
    if len(lessons_on(path_of(learner.progress))) < len(lessons()):
        _way("/learn", {"path": WHOLE_COURSE}, "school", "**The whole course** Learn the rest.")


def _way(route: str, query: dict[str, str], icon: str, label: str) -> None:
    page_link(route, label, query, icon=f":material/{icon}:", width="stretch")
