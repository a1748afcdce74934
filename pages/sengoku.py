from tutor.features.sengoku.assumptions import Assumptions
from tutor.features.sengoku.views import calculator, combat, inputs, strategy
from tutor.features.sengoku.views.steps import STEPS
from tutor.other_games.views.frame import show_game

views = {"odds": calculator.show_calculator, "dice": combat.show_combat, "strategy": strategy.show_strategy}
show_game("sengoku", Assumptions, views, STEPS, (*inputs.INPUTS, *combat.INPUTS, *strategy.INPUTS))
