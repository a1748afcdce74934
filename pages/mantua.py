from tutor.features.mantua.assumptions import Assumptions
from tutor.features.mantua.views import calculator, cube, play, setup, steps
from tutor.other_games.views.frame import show_game

show_game(
    "mantua",
    Assumptions,
    {"odds": calculator.show_calculator, "battle": play.show_battle, "cube": cube.show_cube},
    steps.STEPS,
    [*calculator.INPUTS, *setup.INPUTS, *play.INPUTS, *cube.INPUTS, *steps.INPUTS],
)
