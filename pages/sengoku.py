from tutor.features.sengoku.assumptions import Assumptions
from tutor.features.sengoku.views.calculator import show_calculator
from tutor.features.sengoku.views.combat import show_combat
from tutor.features.sengoku.views.steps import STEPS
from tutor.features.sengoku.views.strategy import show_strategy
from tutor.other_games.views.frame import show_game

show_game(
    "sengoku", Assumptions, {"odds": show_calculator, "dice": show_combat, "strategy": show_strategy}, STEPS
)
