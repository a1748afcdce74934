"""A whole game, step by step."""

from tutor.features.guided_game import steps
from tutor.features.guided_game.views.step import UNANSWERED, show_step
from tutor.kit.links import Link

link, game = Link(), steps()
step = game[link.choice("step", game, next(iter(game)))]
options = [option.id for option in step.entry.ask.options] if step.entry.ask else []
choice = link.choice("choice", [*options, UNANSWERED], None)
link.show_faults()
show_step(step, choice)
