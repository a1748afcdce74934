"""A whole game, step by step."""

from tutor.features.guided_game.script import steps
from tutor.features.guided_game.views.step import UNANSWERED, show_step
from tutor.kit.parameters import choice, free_text, open_link

game = steps()
STEP = choice("step", game, next(iter(game)), screen=True)
CHOICE = free_text("choice", screen=True)

open_link(STEP, CHOICE)
step = game[STEP.value]
options = [option.id for option in step.entry.ask.options] if step.entry.ask else []
show_step(step, CHOICE.among([*options, UNANSWERED], None))
