"""Battle, Plunder and Timur odds: which of them to show."""

from tutor.features.odds.views import battle, battle_link, dice, plunder, timur, timur_link, worth
from tutor.features.odds.views.inputs import SIDE_STYLES
from tutor.features.odds.views.layout import View, show_view
from tutor.features.odds.views.position import POSITION
from tutor.kit.address import address
from tutor.kit.components import add_style
from tutor.kit.controls import choice_row
from tutor.kit.links import write_link
from tutor.kit.parameters import choice, open_link

_VIEWS = {
    "battle": View("Battle", battle.show_battle_odds, battle.show_battle_inputs),
    "worth": View("Worth it?", worth.show_worth),
    "dice": View("Dice", dice.show_dice),
    "plunder": View("Plunder", plunder.show_plunder),
    "timur": View("Timur", timur.show_timur),
}
_VIEW = choice("view", _VIEWS, None, screen=True)
# A link that names no view opens the one that its other parameters are for.
_IMPLIED = {"timur": {"position", "mongols", "scores"}, "plunder": {"invaders"}, "dice": {"roll", "example"}}


def show_odds() -> None:
    add_style("odds.css", more=SIDE_STYLES)
    battle_parameters = (*battle_link.PARAMETERS.values(), *dice.PARAMETERS)
    open_link(_VIEW, POSITION, *battle_parameters, *plunder.PARAMETERS, *timur_link.PARAMETERS)
    linked = address().parameters.keys()
    view = _VIEW.value or next((view for view, names in _IMPLIED.items() if names & linked), "battle")
    if not _VIEW.given:
        _VIEW.set(view)  # or what is recalled later could imply another
    titles: dict[str | None, str] = {name: each.title for name, each in _VIEWS.items()}
    # The example is no tab's own, so a tap on any of them leaves it.
    example = view == "dice" and dice.EXAMPLE.value
    choice_row("What to work out", titles, None if example else view, key="odds-view", on_change=_open)
    show_view(View("Example", dice.show_example) if example else _VIEWS[view])


def _open(view: str | None) -> None:
    write_link(view=view, example=None)
