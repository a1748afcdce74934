"""Drills. The link holds the question: its kind and its seed."""

from collections.abc import Callable
from html import escape
from secrets import randbelow

import streamlit as st

from tutor.board.battle import show_battle
from tutor.board.chips import show_notes
from tutor.board.icons import icon_html
from tutor.board.map import show_map
from tutor.board.screen import FILL, open_screen
from tutor.features.learn.drills import DRILLS, MOST_SEED, next_question, question
from tutor.features.learn.drills.question import Quiz
from tutor.features.learn.views.learner import Learner
from tutor.features.learn.views.ways import show_all_lessons, show_lesson_link, show_next
from tutor.features.learn.views.words import with_terms
from tutor.kit.controls import choice_row, scroll_to_top
from tutor.kit.display import show_text
from tutor.kit.links import write_link
from tutor.kit.parameters import choice, number
from tutor.kit.storage import store

_MIXED = "mixed"
_ONLY = choice("only", DRILLS, None, kept="drills")
_ASK = choice("ask", ("taught", "all"), "taught", kept="drills")
_SEED = number("seed", 0, MOST_SEED, None, kept=None)
_KIND = choice("drill", DRILLS, None, kept=None)
PARAMETERS = _ONLY, _ASK, _SEED, _KIND
_PIPS = {1: "5", 2: "19", 3: "159", 4: "1379", 5: "13579", 6: "134679"}  # cells of a grid of three by three


def show_drills(learner: Learner) -> None:
    seed = randbelow(MOST_SEED) if _SEED.value is None else _SEED.value
    if _KIND.value:
        _show_question(_KIND.value, seed, learner)
    elif not store().loaded:
        return  # what has been taught is not known until the browser answers
    elif found := next_question(learner.progress, seed, only=_ONLY.value, everything=_ASK.value == "all"):
        _show_question(*found, learner)
    else:
        with st.container(key="narrow"):
            show_text("Drills ask about what your lessons have taught, and there is nothing to ask yet.")
            show_next(learner, or_start=True)
            st.button("Ask me about everything", width="stretch", on_click=_ASK.set, args=["all"])


def _show_question(kind: str, seed: int, learner: Learner) -> None:
    def go_on(**settings: str | None) -> None:
        write_link(drill=None, seed=(seed + 1) % MOST_SEED, **settings)

    write_link(drill=kind, seed=seed)
    asked = question(kind, seed)
    scroll_to_top(key=f"drill-{kind}-{seed}")
    if asked.state:
        screen = open_screen("drill")
        screen.show_standing(asked.state, tracks=asked.tracks)
        with screen.board:
            show_map(asked.state, key="drill-map", focus=asked.focus, selected=asked.marked, height=FILL)
        story, panel, more = screen.story, screen.panel, screen.more
    else:
        story = panel = more = st.container(key="narrow", gap="xsmall")
    story.html(f'<p class="brief drill">{with_terms(asked.text)}</p>')
    with panel:
        _show_picture(asked)
        if explained := _show_choices(asked, kind, seed, learner):
            st.button("Next question", type="primary", width="stretch", key=f"next-{seed}", on_click=go_on)
    with more:
        if explained:
            show_lesson_link(*asked.task.split("/"))
        tallies = learner.progress.drills.values()
        if answered := sum(tally.right + tally.wrong for tally in tallies):
            right = sum(tally.right for tally in tallies)
            show_text(f"{right} of {answered} right. What you miss comes up more often.", quiet=True)
        _show_settings(go_on)
        show_all_lessons()


def _show_settings(go_on: Callable[..., None]) -> None:
    only, scopes = _ONLY.value, {"taught": "What I have learnt", "all": "Everything"}
    with st.expander(f"Practising: {DRILLS[only].title if only else scopes[_ASK.value]}"):
        choice_row("Ask about", scopes, _ASK.value, key="drill-ask", on_change=lambda name: go_on(ask=name))
        choice_row(
            "Kind of question",
            {_MIXED: "A mix", **{name: drill.title for name, drill in DRILLS.items()}},
            only or _MIXED,
            key="drill-kind",
            wrap=True,
            on_change=lambda name: go_on(only=None if name == _MIXED else name),
        )


def _die(face: int) -> str:
    pips = "".join(f'<i class="{"pip" if cell in _PIPS[face] else ""}"></i>' for cell in "123456789")
    return f'<span class="pips" role="img" aria-label="{face}">{pips}</span>'


def _show_picture(asked: Quiz) -> None:
    if asked.pieces:
        rows = (
            f"<li>{icon_html(piece) * count} {count} × {piece.label.split()[-1]}</li>"
            for piece, count in asked.pieces.items()
        )
        st.html(f'<ul class="card heap">{"".join(rows)}</ul>')
    for title, words in (asked.strips or {}).items():
        cells = "".join(f"<li>{icon_html(who)}<b>{who.label}</b>{word}</li>" for who, word in words.items())
        st.html(f'<p class="eyebrow">{escape(title)}</p><ol class="drill-strip">{cells}</ol>')
    if asked.roll:
        who, dice = asked.roll
        st.html(f'<p class="drill-roll">{icon_html(who)} <b>{who.label}</b>{"".join(map(_die, dice))}</p>')
    if asked.battle:
        show_battle(asked.battle)


def _show_choices(asked: Quiz, kind: str, seed: int, learner: Learner) -> bool:
    """Return whether the question has been answered."""

    def answer(given: str) -> None:
        st.session_state["drill-answer"] = (kind, seed, given, learner.progress.has_answered(kind, seed))
        learner.keep(learner.progress.drilled(kind, seed, right=given == asked.answer))

    *which, given, again = st.session_state.get("drill-answer", ("", 0, "", False))
    if which != [kind, seed]:
        with st.container(key="drill-choices", horizontal=True, gap="xsmall"):
            for option in asked.choices:
                key = f"drill-{kind}-{seed}-{option}"
                st.button(option, key=key, width="stretch", on_click=answer, args=[option])
        return False
    right = given == asked.answer
    verdict = f"✓ Right: {asked.answer}." if right else f"✗ You said {given}. The answer is {asked.answer}."
    show_notes([(verdict, None), *asked.why], "good" if right else "bad")
    if again:
        show_text("You had answered this one before, and only the first answer counts.", quiet=True)
    return True
