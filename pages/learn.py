"""Lessons, drills, and a script for teaching aloud."""

from tutor.features.learn.lessons import lessons, paths
from tutor.features.learn.views.drills import show_drills
from tutor.features.learn.views.learner import open_learner, show_problems
from tutor.features.learn.views.lesson import RECAP, show_lesson
from tutor.features.learn.views.overview import show_overview
from tutor.features.learn.views.teach_aloud import show_script
from tutor.kit.components import asset
from tutor.kit.links import Link
from tutor.kit.theme import add_style

add_style(asset("learn.css"))
link = Link()
learner = open_learner()
show_problems(learner)
view = link.choice("view", ("drills", "teach"), None)
name = link.choice("lesson", lessons(), None)
if view == "drills":
    show_drills(link, learner)
elif view == "teach":
    show_script(link)
elif name:
    lesson = lessons()[name]
    at = link.choice("task", [*(task.id for task in lesson.tasks), RECAP], None)
    link.show_faults()
    show_lesson(lesson, at, learner)
else:
    path = link.choice("path", paths(), None)
    link.show_faults()
    show_overview(learner, path)
