from tutor.other_games.sengoku.assumptions import Assumptions
from tutor.ui.other_games.frame import show_game
from tutor.ui.other_games.sengoku.calculator import show_calculator
from tutor.ui.other_games.sengoku.combat import show_combat
from tutor.ui.other_games.sengoku.steps import STEPS
from tutor.ui.other_games.sengoku.strategy import show_strategy

show_game(
    "sengoku", Assumptions, {"odds": show_calculator, "dice": show_combat, "strategy": show_strategy}, STEPS
)
