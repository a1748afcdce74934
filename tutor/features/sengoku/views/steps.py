"""The live widget under each step of Sengoku's step-through."""

from tutor.features.sengoku.assumptions import Assumptions
from tutor.features.sengoku.views import inputs
from tutor.features.sengoku.views.calculator import show_modifiers
from tutor.features.sengoku.views.combat import show_dice
from tutor.features.sengoku.views.strategy import show_mixes, show_replies
from tutor.other_games.settings import those
from tutor.other_games.views.display import answer, show_headline
from tutor.other_games.views.form import Form


def _armies(form: Form[Assumptions]) -> None:
    with answer():
        matchup = inputs.matchup_from(form)
        show_headline(
            f"{matchup.attacker.strength} : {matchup.defender.strength}",
            "so this is quick combat" if matchup.is_quick else "so this goes to the hex map",
            mark=form.reliance(those(two_to_one=matchup.exactly_two_to_one)),
        )
    inputs.show_armies(form)


def _formations(form: Form[Assumptions]) -> None:
    with answer():
        show_modifiers(form)
    form.show(*inputs.FORMATIONS)


def _units(form: Form[Assumptions]) -> None:
    inputs.show_unit_lists(form)
    show_dice(form)


def _mixing(form: Form[Assumptions]) -> None:
    with answer():
        show_mixes(form)
        show_replies(form)
    inputs.show_armies(form)


STEPS = {"armies": _armies, "formations": _formations, "dice": show_dice, "units": _units, "mixing": _mixing}
