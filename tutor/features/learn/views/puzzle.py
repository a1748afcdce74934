"""One puzzle on the game screen: its goal, the map, the engine's question, and the verdict."""

from functools import partial
from html import escape

import streamlit as st

from tutor.board.battle import show_battle
from tutor.board.chips import rule_chip
from tutor.board.map import show_legend
from tutor.board.panel import show_account
from tutor.board.screen import open_story
from tutor.features.learn.puzzles.attempt import PuzzleAttempt
from tutor.features.learn.puzzles.model import Puzzle, puzzles
from tutor.features.learn.views.learner import Learner
from tutor.features.learn.views.ways import show_steering
from tutor.features.learn.views.work import open_work
from tutor.features.learn.views.work_parts import goal_html, show_board, show_hints, show_tools, show_way_on
from tutor.kit.display import show_box, show_text
from tutor.kit.links import copy_link, page_link, replace_link
from tutor.scenarios.expectations import last_battle
from tutor.scenarios.runner import spaces_changed
from tutor.vijayanagara.pieces import KIND, MONGOLS, PIECES
from tutor.vijayanagara.special_cards import face_up
from tutor.wording.names import action_name, counted


def _go(puzzle: Puzzle) -> None:
    replace_link(view="puzzles", puzzle=puzzle.id)


def show_puzzle(puzzle: Puzzle, learner: Learner) -> None:
    work = open_work(puzzle.progress_id, learner, lambda: PuzzleAttempt.at_task(puzzle))
    attempt, start, panel, screen = work.attempt, work.start.state, work.panel(), open_story("puzzle")
    assert isinstance(attempt, PuzzleAttempt)
    playing, everything = attempt.status == "playing", list(puzzles().values())
    at = everything.index(puzzle)
    others = [*everything[at + 1 :], *everything[:at]]
    to_list = partial(replace_link, view="puzzles", grade=puzzle.grade)
    with screen.top:
        mark = learner.progress.standing(puzzle.progress_id)
        about = puzzle.grade.title() + ("" if mark == "open" else f", {mark}")
        show_steering(puzzle.title, _aside(about), to_list, partial(_go, others[0]))
    before = None if playing else start
    screen.show_standing(attempt.state, acting=puzzle.you, before=before, seats={puzzle.you: "you"})
    if card := face_up(start.turn):
        screen.show_card(card, notes=False, switches=start.switches)
    with screen.tools:
        show_tools(work)
    with screen.story:
        st.html(_brief(attempt) if playing else goal_html(attempt))
        show_hints(work, slice(None))
    with screen.board:
        show_board(panel, [*puzzle.focus, *spaces_changed(attempt.news)] if puzzle.focus else [], rings=True)
    with screen.panel:
        if playing:
            panel.show_question()
        else:
            _show_verdict(attempt)
            solved = learner.progress.solved
            if following := next((one for one in others if one.progress_id not in solved), None):
                show_way_on(work, "Next puzzle", partial(_go, following))
            else:
                show_way_on(work, "All puzzles", to_list)
    with screen.more:
        if attempt.shown:
            st.html(f"<p><b>One way:</b> {escape(' → '.join(attempt.shown))}</p>")
        show_account(attempt.news)
        if work.asked_for.on:
            show_text("Puzzles are played without your rule options.", quiet=True)
        show_legend()
        with st.container(horizontal=True, vertical_alignment="center"):
            page_link("/learn", "All puzzles", {"view": "puzzles"}, icon=":material/list:")
            copy_link()


def _aside(words: str) -> str:
    return f'<p class="quiet puzzle-aside">{words}</p>'


def _brief(attempt: PuzzleAttempt) -> str:
    """Many puzzles turn on what is Available, which neither the map nor the tracks show."""
    puzzle = attempt.task
    text = f'<p class="brief">{escape(puzzle.text)}</p>' if puzzle.text else ""
    who = MONGOLS if puzzle.kind == "mongols" else puzzle.you
    counts = {KIND[piece]: max(0, attempt.state.available(piece)) for piece in PIECES[who]}
    supply = ", ".join(counted(count, action_name(kind)) for kind, count in counts.items())
    return text + goal_html(attempt) + ("" if puzzle.kind == "cavalry" else _aside(f"Available: {supply}"))


def _show_verdict(attempt: PuzzleAttempt) -> None:
    puzzle = attempt.task
    if battle := last_battle(attempt.news):
        show_battle(battle)
    idea = f"<b>{escape(puzzle.idea)}.</b> {escape(puzzle.then)} {rule_chip(puzzle.cited)}"
    if attempt.shown:
        show_box(idea)
    elif attempt.status == "passed":
        show_box(f"<b>✓</b> {idea}", tone="good")
    else:
        reply = ["The next faction took the Event."] if attempt.met_the_event else []
        why = puzzle.miss or " ".join([*reply, *attempt.lacking])
        show_box(f"<b>Not the goal.</b> {escape(why)}", tone="warning")
