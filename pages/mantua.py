from tutor.features.mantua.assumptions import Assumptions
from tutor.features.mantua.views.calculator import show_calculator
from tutor.features.mantua.views.cube import show_cube
from tutor.features.mantua.views.play import show_battle
from tutor.features.mantua.views.steps import STEPS
from tutor.other_games.views.frame import show_game

show_game("mantua", Assumptions, {"odds": show_calculator, "battle": show_battle, "cube": show_cube}, STEPS)
