"""The live widget under each step of Sengoku's step-through."""

from tutor.features.sengoku.assumptions import Assumptions
from tutor.features.sengoku.views import inputs
from tutor.features.sengoku.views.calculator import show_modifiers
from tutor.features.sengoku.views.combat import show_dice
from tutor.features.sengoku.views.strategy import show_mixes, show_replies
from tutor.other_games.settings import those
from tutor.other_games.views.display import answer, reliance, show_headline
from tutor.other_games.views.form import show_inputs


def _armies(assumed: Assumptions) -> None:
    with answer():
        matchup = inputs.matchup_from(assumed)
        show_headline(
            f"{matchup.attacker.strength} : {matchup.defender.strength}",
            "so this is quick combat" if matchup.is_quick else "so this goes to the hex map",
            mark=reliance(assumed, those(two_to_one=matchup.exactly_two_to_one)),
        )
    inputs.show_armies()


def _formations(assumed: Assumptions) -> None:
    with answer():
        show_modifiers(assumed)
    show_inputs(*inputs.FORMATIONS)


def _units(assumed: Assumptions) -> None:
    inputs.show_unit_lists()
    show_dice(assumed)


def _mixing(assumed: Assumptions) -> None:
    with answer():
        show_mixes(assumed)
        show_replies(assumed)
    inputs.show_armies()


STEPS = {"armies": _armies, "formations": _formations, "dice": show_dice, "units": _units, "mixing": _mixing}
