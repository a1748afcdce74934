"""Drills. The link holds the question: its kind and its seed."""

from secrets import randbelow

import streamlit as st

from tutor.board.battle import show_battle
from tutor.board.chips import show_notes
from tutor.board.icons import icon_html
from tutor.board.map import show_map, show_tracks
from tutor.features.learn.drills import DRILLS, next_kind, question
from tutor.features.learn.drills.question import Question
from tutor.features.learn.lessons import lessons
from tutor.features.learn.views.learner import Learner
from tutor.features.learn.views.words import with_terms
from tutor.kit.controls import choice_row, scroll_to_top
from tutor.kit.links import page_link, write_link
from tutor.kit.parameters import choice, number
from tutor.kit.text import show_text

MOST_SEED = 10**9
_MIXED = "mixed"
_ONLY = choice("only", DRILLS, None, kept="drills")
_SEED = number("seed", 0, MOST_SEED, None, kept=None)
_KIND = choice("drill", DRILLS, None, kept=None)
PARAMETERS = _ONLY, _SEED, _KIND


def show_drills(learner: Learner) -> None:
    only, seed, kind = _ONLY.value, _SEED.value, _KIND.value

    def ask(only: str | None, seed: int) -> None:
        write_link(only=only, drill=only or next_kind(learner.progress, seed), seed=seed)

    seed = randbelow(MOST_SEED) if seed is None else seed
    kind = kind or only or next_kind(learner.progress, seed)
    write_link(drill=kind, seed=seed)
    asked, following = question(kind, seed), (seed + 1) % MOST_SEED
    scroll_to_top(key=f"drill-{kind}-{seed}")
    with st.container(key="task", gap="xsmall"):
        with st.container(gap="xsmall"):
            st.html(f'<p class="eyebrow">Drill</p><p class="brief drill">{with_terms(asked.text)}</p>')
        with st.container(gap="xsmall"):
            _show_position(asked)
        with st.container(key="task-question", gap="xsmall"):
            if explained := _show_choices(asked, kind, seed, learner):
                st.button(
                    "Next question",
                    type="primary",
                    width="stretch",
                    key=f"next-{seed}",
                    on_click=ask,
                    args=[only, following],
                )
        with st.container(gap="xsmall"):
            if explained:
                lesson = lessons()[asked.lesson or DRILLS[kind].lesson]
                page_link(
                    "/learn", f"Lesson: {lesson.title}", {"lesson": lesson.id}, icon=":material/school:"
                )
            tallies = learner.progress.drills.values()
            if answered := sum(tally.right + tally.wrong for tally in tallies):
                right = sum(tally.right for tally in tallies)
                show_text(f"{right} of {answered} right. What you miss comes up more often.", quiet=True)
            with st.expander(f"Practising: {DRILLS[only].title if only else 'a mix'}"):
                choice_row(
                    "Kind of question",
                    {_MIXED: "A mix", **{name: drill.title for name, drill in DRILLS.items()}},
                    only or _MIXED,
                    key="drill-kind",
                    wrap=True,
                    on_change=lambda name: ask(None if name == _MIXED else name, following),
                )
            page_link("/learn", "All lessons", icon=":material/list:")


def _show_position(asked: Question) -> None:
    if asked.pieces:
        rows = (
            f"<li>{icon_html(piece) * count} {count} × {piece.label.split()[-1]}</li>"
            for piece, count in asked.pieces.items()
        )
        st.html(f'<ul class="card heap">{"".join(rows)}</ul>')
    if asked.state:
        if asked.tracks:
            show_tracks(asked.state, tracks=asked.tracks)
        show_map(asked.state, key="drill-map", focus=asked.focus, selected=asked.marked)
    if asked.battle:
        show_battle(asked.battle)


def _show_choices(asked: Question, kind: str, seed: int, learner: Learner) -> bool:
    """Returns whether the question has been answered."""

    def answer(given: str) -> None:
        st.session_state["drill-answer"] = (kind, seed, given)
        learner.keep(learner.progress.drilled(kind, right=given == asked.answer))

    *which, given = st.session_state.get("drill-answer", ("", 0, ""))
    if which != [kind, seed]:
        with st.container(key="drill-choices", horizontal=True, gap="xsmall"):
            for option in asked.choices:
                st.button(
                    option,
                    key=f"drill-{kind}-{seed}-{option}",
                    width="stretch",
                    on_click=answer,
                    args=[option],
                )
        return False
    right = given == asked.answer
    verdict = f"✓ Right: {asked.answer}." if right else f"✗ You said {given}. The answer is {asked.answer}."
    show_notes([(verdict, None), *asked.why], "good" if right else "bad")
    return True
