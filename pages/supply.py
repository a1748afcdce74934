from tutor.features.supply.assumptions import Assumptions
from tutor.features.supply.views.calculator import show_calculator
from tutor.features.supply.views.campaign import show_campaign
from tutor.features.supply.views.collision import show_collision
from tutor.features.supply.views.steps import STEPS
from tutor.other_games.views.frame import show_game

views = {"army": show_calculator, "campaign": show_campaign, "collision": show_collision}
show_game("supply", Assumptions, views, STEPS)
