from tutor.other_games.supply.assumptions import Assumptions
from tutor.ui.other_games.frame import show_game
from tutor.ui.other_games.supply.calculator import show_calculator
from tutor.ui.other_games.supply.campaign import show_campaign
from tutor.ui.other_games.supply.collision import show_collision
from tutor.ui.other_games.supply.steps import STEPS

views = {"army": show_calculator, "campaign": show_campaign, "collision": show_collision}
show_game("supply", Assumptions, views, STEPS)
