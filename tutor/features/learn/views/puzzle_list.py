"""The puzzles of one grade, by faction; or the one that the link names."""

from collections import Counter

import streamlit as st

from tutor.board.icons import icon_html
from tutor.features.learn.puzzles.model import GRADES, KINDS, Puzzle, puzzles
from tutor.features.learn.views.learner import Learner
from tutor.features.learn.views.puzzle import show_puzzle
from tutor.features.learn.views.ways import show_all_lessons, show_way
from tutor.formats.progress import Progress
from tutor.kit.controls import choice_row, scroll_to_top
from tutor.kit.display import show_heading, show_text
from tutor.kit.parameters import choice, free_text
from tutor.vijayanagara.pieces import PLAYERS

PUZZLE = free_text("puzzle", screen=True, kept=None)
GRADE = choice("grade", GRADES, GRADES[0], kept="puzzles")
PARAMETERS = (PUZZLE, GRADE)
_ICONS = {"solved": "check_circle", "shown": "visibility", "open": "circle"}


def show_puzzles(learner: Learner) -> None:
    name = PUZZLE.among(puzzles(), None)
    scroll_to_top(key=f"puzzles-{name}")
    if name:
        show_puzzle(puzzles()[name], learner)
    else:
        _show_list(learner.progress)


def _show_list(progress: Progress) -> None:
    everything = list(puzzles().values())
    tally = Counter(progress.standing(puzzle.progress_id) for puzzle in everything)
    shown = f", and {tally['shown']} only shown" if tally["shown"] else ""
    show_heading("Puzzles")
    show_text(
        "Find the best move in a position from our computer's games. Any way to the goal counts, and none "
        f"needs luck. {tally['solved']} of {len(everything)} solved{shown}.",
        quiet=True,
    )
    grades = {grade: grade.title() for grade in GRADES}
    grade = GRADE.value
    choice_row("Grade", grades, grade, key="puzzle-grade", on_change=GRADE.set)
    for who, column in zip(PLAYERS, st.columns(len(PLAYERS), gap="medium"), strict=True):
        with column, st.container(key=f"lessons-puzzles-{who}", gap=None):
            show_heading(who.label, minor=True, mark=icon_html(who))
            for puzzle in everything:
                if (puzzle.grade, puzzle.you) == (grade, who):
                    _show_link(puzzle, progress)
    show_all_lessons()


def _show_link(puzzle: Puzzle, progress: Progress) -> None:
    """Its idea would give a puzzle away, so it is named only once that is solved."""
    mark = progress.standing(puzzle.progress_id)
    about = {"solved": f"Solved. {puzzle.idea}", "shown": "Shown, not yet solved", "open": KINDS[puzzle.kind]}
    show_way(
        "/learn", {"view": "puzzles", "puzzle": puzzle.id}, _ICONS[mark], f"**{puzzle.title}** {about[mark]}"
    )
