"""A lesson: its tasks in turn, with Back and Next, and then its recap."""

from functools import partial

import streamlit as st

from tutor.board.panel import Panel
from tutor.board.switches import current_switches
from tutor.features.learn.attempt import Attempt
from tutor.features.learn.lessons import WHOLE_COURSE, lessons
from tutor.features.learn.model import Lesson
from tutor.features.learn.places import Place, lesson_after, lessons_on, passed_in, path_of, places
from tutor.features.learn.views import task
from tutor.features.learn.views.learner import Learner
from tutor.features.learn.views.words import with_terms
from tutor.features.learn.views.work import open_work
from tutor.kit.address import address
from tutor.kit.controls import scroll_to_top, step_bar
from tutor.kit.display import heading_html
from tutor.kit.links import page_link, replace_link, went_back
from tutor.kit.parameters import choice, free_text
from tutor.kit.text import show_text

RECAP = "recap"
LESSON = choice("lesson", lessons(), None, screen=True, kept=None)
TASK = free_text("task", screen=True, kept=None)


def _go(lesson: Lesson, at: str) -> None:
    replace_link(lesson=lesson.id, task=at)


def show_lesson(name: str, learner: Learner) -> None:
    lesson = lessons(current_switches())[name]
    stops = [*(one.id for one in lesson.tasks), RECAP]
    index = stops.index(TASK.among(stops, stops[0]))
    scroll_to_top(key=f"lesson-{lesson.id}-{stops[index]}")
    _header(lesson, stops, index, learner)
    if stops[index] == RECAP:
        _recap(lesson, learner)
        return
    work = open_work(Place(lesson, lesson.tasks[index]), learner)
    if not went_back() and (
        not address().cold or address().left
    ):  # a link from outside is not the learner's act
        learner.work_on(work.place.id)
    attempt = work.attempt
    panel = Panel(work.holder, "task", Attempt.tapped, hidden=attempt.hidden)
    with st.container(key="task", gap="xsmall"):
        with st.container(gap="xsmall"):
            task.show_brief(work)
        with st.container(gap="xsmall"):
            task.show_board(work, panel)
        with st.container(key="task-question", gap="xsmall"):
            task.show_dice(attempt)
            if attempt.status == "playing":
                panel.show_question()
            else:
                task.show_verdict(work)
                label, go_on = "Try again", work.holder.change(Attempt.restart)
                if attempt.status == "passed":
                    label = "Finish the lesson" if stops[index + 1] == RECAP else "Next task"
                    go_on = partial(_go, lesson, stops[index + 1])
                st.button(label, type="primary", width="stretch", key=f"go-on-{stops[index]}", on_click=go_on)
            task.show_help(work)
        with st.container(gap="xsmall"):
            task.show_earlier_hints(work)
            task.show_what_happened(work)


def _header(lesson: Lesson, stops: list[str], index: int, learner: Learner) -> None:
    passed = learner.progress.tasks
    dots = "".join(
        f'<i class="{"passed" if place.id in passed else ""}{" here" if at == index else ""}"></i>'
        for at, place in enumerate(places(lesson))
    )
    where = "Recap" if stops[index] == RECAP else f"Task {index + 1} of {len(lesson.tasks)}"
    with step_bar(
        key="lesson",
        back=partial(_go, lesson, stops[index - 1]) if index else replace_link,
        onward=None if stops[index] == RECAP else partial(_go, lesson, stops[index + 1]),
        primary=False,
    ):
        st.html(f'{heading_html(lesson.title)}<p class="dots" role="img" aria-label="{where}">{dots}</p>')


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
