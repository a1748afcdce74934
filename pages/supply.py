from tutor.features.supply.assumptions import Assumptions
from tutor.features.supply.views import army, calculator, campaign, collision
from tutor.features.supply.views.steps import STEPS
from tutor.other_games.views.frame import show_game

views = {
    "army": calculator.show_calculator,
    "campaign": campaign.show_campaign,
    "collision": collision.show_collision,
}
show_game(
    "supply",
    Assumptions,
    views,
    STEPS,
    (*army.INPUTS, *calculator.INPUTS, *campaign.INPUTS, *collision.INPUTS),
)
