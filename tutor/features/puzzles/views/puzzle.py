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
from tutor.vijayanagara.pieces import KIND, MONGOLS, PIECES
from tutor.vijayanagara.special_cards import face_up
from tutor.wording.names import action_name, counted


def _go(puzzle: Puzzle) -> None:
    replace_link(view="puzzles", puzzle=puzzle.id)


def _list_beside(puzzle: Puzzle) -> None:
    replace_link(view="puzzles", grade=puzzle.grade)


def show_puzzle(puzzle: Puzzle, solver: Solver) -> None:
    work = open_work(puzzle, solver)
    attempt, screen = work.attempt, open_story("puzzle")
    key = f"puzzle-{puzzle.id}"  # so that one puzzle's refusal is not shown in the next
    panel = Panel(work.holder, key, PuzzleAttempt.tapped, attempt.hidden, odds=False)
    playing, everything = attempt.status == "playing", list(puzzles().values())
    at = everything.index(puzzle)
    onward = [*everything[at + 1 :], *everything[:at]]
    with (
        screen.top,
        step_bar(
            key="puzzle", back=partial(_list_beside, puzzle), onward=partial(_go, onward[0]), primary=False
        ),
    ):
        mark = standing(solver, puzzle)
        about = puzzle.grade.title() + ("" if mark == "open" else f", {mark}")
        st.html(f'{heading_html(puzzle.title)}<p class="quiet puzzle-aside">{about}</p>')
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
                attempt.state, key=f"{key}-map", changes=Changes.of(attempt.news), focus=focus, height=FILL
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
    supply = _supply(attempt) if playing and puzzle.kind != "cavalry" else ""
    st.html(f'{text}<p class="goal {mark}">{icon_html(puzzle.you)} <span>{goal}</span></p>{supply}')
    if work.hinted and playing:
        st.html(f'<div class="note" role="status"><p><b>Hint:</b> {escape(" ".join(puzzle.hints))}</p></div>')


def _supply(attempt: PuzzleAttempt) -> str:
    """Many puzzles turn on what is Available, which neither the map nor the tracks show."""
    who = MONGOLS if attempt.task.kind == "mongols" else attempt.task.you
    counts = {KIND[piece]: max(0, attempt.state.available(piece)) for piece in PIECES[who]}
    listed = ", ".join(counted(count, action_name(kind)) for kind, count in counts.items())
    return f'<p class="quiet puzzle-aside">Available: {listed}</p>'


def _show_verdict(work: Work, following: Puzzle | None) -> None:
    attempt, puzzle = work.attempt, work.attempt.task
    if battle := last_battle(attempt.news):
        show_battle(battle)
    if attempt.status == "missed":
        reply = ["The next faction took the Event."] * attempt.met_the_event
        why = escape(puzzle.miss or " ".join([*reply, *attempt.lacking]))
        st.html(f'<div class="note warning" role="status"><p><b>Not the goal.</b> {why}</p></div>')
        st.button("Try again", type="primary", width="stretch", on_click=work.start_again)
        return
    style, tick = ("", "") if attempt.shown else ("good", "✓ ")
    idea = f"<b>{tick}{escape(puzzle.idea)}.</b> {escape(puzzle.then)} {rule_chip(puzzle.cited)}"
    st.html(f'<div class="note {style}" role="status"><p>{idea}</p></div>')
    label, go_on = "All puzzles", partial(_list_beside, puzzle)
    if following:
        label, go_on = "Next puzzle", partial(_go, following)
    st.button(label, type="primary", width="stretch", key=f"after-{puzzle.id}", on_click=go_on)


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
