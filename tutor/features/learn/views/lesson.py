"""A lesson: its tasks in turn, with Back and Next, and then its recap."""

from functools import partial

import streamlit as st

from tutor.board.icons import icon_markdown
from tutor.board.screen import open_story
from tutor.board.switches import current_switches
from tutor.features.learn.lessons import SHORT_PATH, WHOLE_COURSE, attempt_at, every_lesson, paths
from tutor.features.learn.model import Lesson
from tutor.features.learn.places import Place, lesson_after, open_in, path_of, places
from tutor.features.learn.views.learner import Learner
from tutor.features.learn.views.task import show_task
from tutor.features.learn.views.ways import (
    AFTER_A_PATH,
    show_all_lessons,
    show_steering,
    show_way_in,
    show_ways,
)
from tutor.features.learn.views.words import with_terms
from tutor.features.learn.views.work import open_work
from tutor.formats.progress import Progress
from tutor.kit.address import address
from tutor.kit.controls import scroll_to_top
from tutor.kit.display import show_heading, show_text
from tutor.kit.links import page_link, replace_link, went_back
from tutor.kit.parameters import choice, free_text
from tutor.vijayanagara.pieces import PLAYERS

RECAP = "recap"
LESSON = choice("lesson", every_lesson(), None, screen=True, kept=None)
TASK = free_text("task", screen=True, kept=None)


def _go(lesson: Lesson, at: str) -> None:
    replace_link(lesson=lesson.id, task=at)


def show_lesson(name: str, learner: Learner) -> None:
    lesson = every_lesson(current_switches())[name]
    stops = [*(one.id for one in lesson.tasks), RECAP]
    index = stops.index(TASK.among(stops, stops[0]))
    scroll_to_top(key=f"lesson-{lesson.id}-{stops[index]}")
    if stops[index] == RECAP:
        _header(lesson, stops, index, learner.progress)
        _recap(lesson, learner.progress)
        return
    place = Place(lesson, lesson.tasks[index])
    work = open_work(place.id, learner, lambda: attempt_at(place.id, current_switches()))
    from_outside = address().cold and not address().left  # Such a link is not the learner's act.
    if not (went_back() or from_outside):
        learner.work_on(place.id)
    screen, onward = open_story("task"), _after(place, learner.progress)
    with screen.top:
        _header(lesson, stops, index, learner.progress)
    label = "Finish the lesson" if onward == RECAP else "Next task"
    show_task(screen, place, work, label, partial(_go, lesson, onward))


def _after(place: Place, progress: Progress) -> str:
    """Skip the tasks that were done in another lesson, unless all that remain are done."""
    later = places(place.lesson)[place.number :]
    waiting = [other for other in later if other.id not in progress.tasks]
    return next((other.task.id for other in waiting or later), RECAP)


def _header(lesson: Lesson, stops: list[str], index: int, progress: Progress) -> None:
    dots = "".join(
        f'<i class="{progress.standing(task.progress_id)}{" here" if at == index else ""}"></i>'
        for at, task in enumerate(lesson.tasks)
    )
    where = "Recap" if stops[index] == RECAP else f"Task {index + 1} of {len(lesson.tasks)}"
    back = partial(_go, lesson, stops[index - 1]) if index else replace_link
    onward = None if stops[index] == RECAP else partial(_go, lesson, stops[index + 1])
    show_steering(lesson.title, f'<p class="dots" role="img" aria-label="{where}">{dots}</p>', back, onward)


def _recap(lesson: Lesson, progress: Progress) -> None:
    with st.container(key="narrow"):
        lines = "".join(f"<li>{with_terms(line)}</li>" for line in lesson.recap)
        st.html(f'<div class="card"><p class="eyebrow">Remember</p><ol class="recap">{lines}</ol></div>')
        path = path_of(progress)
        if skipped := len(open_in(progress, lesson)):
            show_text(f"Tasks still open in this lesson: {skipped}.", quiet=True)
        if following := lesson_after(lesson, path):
            first = (open_in(progress, following) or places(following))[0].task.id
            go_on = partial(_go, following, first)
            st.button(f"Next lesson: {following.title}", type="primary", width="stretch", on_click=go_on)
        elif (coached := paths()[path].coached) and lesson.id in paths()[path].lessons:
            show_way_in("**Next** Three cards with a coach", {"view": "coached", "seat": coached.seat})
        else:
            show_heading("You are ready to play")
            if path == SHORT_PATH:
                _offer_seats()
            show_ways(*AFTER_A_PATH, *([] if path == WHOLE_COURSE else ["whole"]))
        show_all_lessons()


def _offer_seats() -> None:
    show_text("Know your seat? Try three cards in it, with a coach.")
    with st.container(horizontal=True, gap="xsmall"):
        for who in PLAYERS:
            page_link("/learn", f"{icon_markdown(who)} {who.label}", {"view": "coached", "seat": who})
