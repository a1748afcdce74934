"""One puzzle on the game screen: its goal, the map, the engine's question, and the verdict."""

from functools import partial
from html import escape

import streamlit as st

from tutor.board.battle import show_battle
from tutor.board.chips import rule_chip
from tutor.board.icons import icon_html
from tutor.board.map import show_legend, show_map
from tutor.board.map_marks import Changes
from tutor.board.panel import Panel, show_account
from tutor.board.screen import FILL, Screen
from tutor.board.story import open_story
from tutor.board.switches import current_switches
from tutor.features.puzzles.attempt import PuzzleAttempt
from tutor.features.puzzles.model import Puzzle, puzzles
from tutor.features.puzzles.views.solver import Solver, standing
from tutor.features.puzzles.views.work import Work, open_work
from tutor.kit.controls import step_bar
from tutor.kit.display import heading_html
from tutor.kit.links import copy_link, page_link, replace_link
from tutor.kit.text import show_text
from tutor.scenarios.expectations import last_battle
from tutor.scenarios.runner import spaces_changed
from tutor.vijayanagara.special_cards import face_up


def _go(puzzle: Puzzle | None) -> None:
    replace_link(view="puzzles", puzzle=puzzle.id if puzzle else None)


def show_puzzle(puzzle: Puzzle, solver: Solver) -> None:
    work = open_work(puzzle, solver)
    attempt, screen = work.attempt, open_story("puzzle")
    panel = Panel(work.holder, "puzzle", PuzzleAttempt.tapped, attempt.hidden, odds=False)
    playing, everything = attempt.status == "playing", list(puzzles().values())
    at = everything.index(puzzle)
    onward = [*everything[at + 1 :], *everything[:at]]
    with (
        screen.top,
        step_bar(key="puzzle", back=partial(_go, None), onward=partial(_go, onward[0]), primary=False),
    ):
        mark = standing(solver, puzzle)
        about = puzzle.grade.title() + ("" if mark == "open" else f", {mark}")
        st.html(f'{heading_html(puzzle.title)}<p class="quiet puzzle-grade">{about}</p>')
    _show_position(screen, work)
    with screen.tools:
        _show_tools(work)
    with screen.story:
        _show_brief(work)
    with screen.board:
        focus = [*puzzle.focus, *spaces_changed(attempt.news)] if puzzle.focus else []
        if playing:
            changes = Changes.of(attempt.effects(attempt.last_stop or attempt.at))
            panel.show_map(changes=changes, focus=focus, height=FILL)
        else:
            show_map(
                attempt.state, key="puzzle-map", changes=Changes.of(attempt.news), focus=focus, height=FILL
            )
    with screen.panel:
        if playing:
            panel.show_question()
        else:
            _show_verdict(work, next((one for one in onward if standing(solver, one) != "solved"), None))
    with screen.more:
        _show_more(attempt)


def _show_position(screen: Screen, work: Work) -> None:
    attempt, start, you = work.attempt, work.start.state, work.start.task.you
    before = None if attempt.status == "playing" else start
    screen.show_standing(attempt.state, acting=you, before=before, seats={you: "you"})
    if card := face_up(start.turn):
        screen.show_card(card, notes=False, switches=start.switches)


def _show_tools(work: Work) -> None:
    attempt = work.attempt
    if attempt.status == "passed":
        label = "Now try it yourself" if attempt.shown else "Do it again"
        st.button(label, icon=":material/replay:", key="puzzle-again", on_click=work.start_again)
        return
    undo = work.holder.change(PuzzleAttempt.undo)
    st.button("Undo", icon=":material/undo:", on_click=undo, disabled=not attempt.can_undo)
    if work.hinted:
        st.button("Show me", icon=":material/visibility:", key="show-me", on_click=work.show_me)
    else:
        st.button("Hint", icon=":material/lightbulb:", key="hint", on_click=work.show_hint)


def _show_brief(work: Work) -> None:
    attempt, puzzle = work.attempt, work.attempt.task
    playing = attempt.status == "playing"
    text = f'<p class="brief">{escape(puzzle.text)}</p>' if puzzle.text and playing else ""
    goal = f'<span class="unseen">You are {puzzle.you.label}. Goal: </span>{escape(puzzle.goal)}'
    mark = "shown" if attempt.shown else attempt.status
    st.html(f'{text}<p class="goal {mark}">{icon_html(puzzle.you)} <span>{goal}</span></p>')
    if work.hinted and playing:
        st.html(f'<div class="note" role="status"><p><b>Hint:</b> {escape(" ".join(puzzle.hints))}</p></div>')


def _show_verdict(work: Work, following: Puzzle | None) -> None:
    attempt, puzzle = work.attempt, work.attempt.task
    if battle := last_battle(attempt.news):
        show_battle(battle)
    if attempt.status == "missed":
        why = escape(
            " ".join([*["The next faction took the Event."] * attempt.met_the_event, *attempt.lacking])
        )
        st.html(f'<div class="note warning" role="status"><p><b>Not the goal.</b> {why}</p></div>')
        st.button("Try again", type="primary", width="stretch", on_click=work.start_again)
        return
    style, tick = ("", "") if attempt.shown else ("good", "✓ ")
    idea = f"<b>{tick}{escape(puzzle.idea)}.</b> {escape(puzzle.then)} {rule_chip(puzzle.cited)}"
    st.html(f'<div class="note {style}" role="status"><p>{idea}</p></div>')
    label = "Next puzzle" if following else "All puzzles"
    st.button(
        label, type="primary", width="stretch", key=f"after-{puzzle.id}", on_click=_go, args=[following]
    )


def _show_more(attempt: PuzzleAttempt) -> None:
    if attempt.shown:
        st.html(f"<p><b>One way:</b> {escape(' → '.join(attempt.shown))}</p>")
    show_account(attempt.news)
    if current_switches().on:
        show_text("Puzzles are played without your rule options.", quiet=True)
    with st.expander("What is on the map"):
        show_legend()
    with st.container(horizontal=True, vertical_alignment="center"):
        page_link("/learn", "All puzzles", {"view": "puzzles"}, icon=":material/list:")
        copy_link()
