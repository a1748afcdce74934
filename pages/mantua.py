from tutor.other_games.mantua.assumptions import Assumptions
from tutor.ui.other_games.frame import show_game
from tutor.ui.other_games.mantua.calculator import show_calculator
from tutor.ui.other_games.mantua.cube import show_cube
from tutor.ui.other_games.mantua.play import show_battle
from tutor.ui.other_games.mantua.steps import STEPS

show_game("mantua", Assumptions, {"odds": show_calculator, "battle": show_battle, "cube": show_cube}, STEPS)
