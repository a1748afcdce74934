"""The puzzles of one grade, by faction; or the one that the link names."""

from collections import Counter

import streamlit as st

from tutor.board.icons import icon_html
from tutor.features.puzzles.model import GRADES, KINDS, Puzzle, puzzles
from tutor.features.puzzles.views.puzzle import show_puzzle
from tutor.features.puzzles.views.solver import Solver, standing
from tutor.kit.components import asset
from tutor.kit.controls import choice_row, scroll_to_top
from tutor.kit.display import show_heading
from tutor.kit.links import page_link
from tutor.kit.parameters import choice, free_text
from tutor.kit.text import show_text
from tutor.kit.theme import add_style
from tutor.vijayanagara.pieces import PLAYERS

PUZZLE = free_text("puzzle", screen=True, kept=None)
GRADE = choice("grade", GRADES, GRADES[0], kept="puzzles")
PARAMETERS = (PUZZLE, GRADE)
_ICONS = {"solved": "check_circle", "shown": "visibility", "open": "circle"}


def show_puzzles(solver: Solver) -> None:
    add_style(asset("puzzles.css"))
    name = PUZZLE.among(puzzles(), None)
    scroll_to_top(key=f"puzzles-{name}")
    if name:
        show_puzzle(puzzles()[name], solver)
    else:
        _show_list(solver)


def _show_list(solver: Solver) -> None:
    everything = list(puzzles().values())
    tally = Counter(standing(solver, puzzle) for puzzle in everything)
    shown = f", and {tally['shown']} only shown" if tally["shown"] else ""
    show_heading("Puzzles")
    show_text(
        "Find the best move in a position from our computer's games. Any way to the goal counts, and none "
        f"needs luck. {tally['solved']} of {len(everything)} solved{shown}.",
        quiet=True,
    )
    grades = {grade: grade.title() for grade in GRADES}
    grade = choice_row("Grade", grades, GRADE.value, key="puzzle-grade", on_change=GRADE.set)
    for who, column in zip(PLAYERS, st.columns(len(PLAYERS), gap="medium"), strict=True):
        with column, st.container(key=f"lessons-puzzles-{who}", gap=None):
            show_heading(who.label, minor=True, mark=icon_html(who))
            for puzzle in everything:
                if (puzzle.grade, puzzle.you) == (grade, who):
                    _show_link(puzzle, solver)
    page_link("/learn", "All lessons", icon=":material/list:")


def _show_link(puzzle: Puzzle, solver: Solver) -> None:
    """Its idea would give a puzzle away, so it is named only once that is solved."""
    mark = standing(solver, puzzle)
    about = {"solved": f"Solved. {puzzle.idea}", "shown": "Shown, not yet solved", "open": KINDS[puzzle.kind]}
    page_link(
        "/learn",
        f"**{puzzle.title}** {about[mark]}",
        {"view": "puzzles", "puzzle": puzzle.id},
        icon=f":material/{_ICONS[mark]}:",
        width="stretch",
    )
