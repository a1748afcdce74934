"""Lessons, drills, puzzles, and a script for teaching aloud."""

from tutor.features.learn.views import coached, drills, lesson, opening, overview, puzzle_list, teach_aloud
from tutor.features.learn.views.learner import open_learner, show_problems
from tutor.kit.components import add_style
from tutor.kit.parameters import choice, open_link

VIEW = choice("view", ("opening", "coached", "drills", "puzzles", "teach"), None, screen=True, kept=None)

add_style("learn.css")
open_link(
    VIEW,
    lesson.LESSON,
    lesson.TASK,
    overview.PATH,
    coached.SEAT,
    teach_aloud.POINT,
    *drills.PARAMETERS,
    *puzzle_list.PARAMETERS,
)
learner = open_learner()
show_problems(learner)
if VIEW.value == "opening":
    opening.show_opening(learner)
elif VIEW.value == "coached":
    coached.show_coached(learner)
elif VIEW.value == "drills":
    drills.show_drills(learner)
elif VIEW.value == "puzzles":
    puzzle_list.show_puzzles(learner)
elif VIEW.value == "teach":
    teach_aloud.show_script()
elif name := lesson.LESSON.value:
    lesson.show_lesson(name, learner)
else:
    overview.show_overview(learner)
