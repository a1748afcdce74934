"""A whole game, step by step."""

from tutor.teaching.guided_game import steps
from tutor.ui.guided_game import UNANSWERED, show_step
from tutor.ui.links import Link

link, game = Link(), steps()
step = game[link.choice("step", game, next(iter(game)))]
options = [option.id for option in step.entry.ask.options] if step.entry.ask else []
choice = link.choice("choice", [*options, UNANSWERED], None)
link.show_faults()
show_step(step, choice)
