"""Battle, Plunder and Timur odds: which of them to show."""

from tutor.features.odds.views import battle, battle_link, dice, plunder, timur, worth
from tutor.features.odds.views.layout import View, show_view
from tutor.features.odds.views.position import POSITION
from tutor.kit.address import address
from tutor.kit.components import asset
from tutor.kit.controls import choice_row
from tutor.kit.parameters import choice, open_link
from tutor.kit.theme import add_style

_VIEWS = {
    "battle": View("Battle", battle.show_battle, battle.show_battle_inputs),
    "worth": View("Worth it?", worth.show_worth),
    "dice": View("Dice", dice.show_dice),
    "plunder": View("Plunder", plunder.show_plunder),
    "timur": View("Timur", timur.show_timur),
}
_VIEW = choice("view", _VIEWS, None, screen=True)
# A link that names no view opens the one that its other parameters are for.
_IMPLIED = {"position": "timur", "mongols": "timur", "invaders": "plunder", "roll": "dice", "example": "dice"}


def show_odds() -> None:
    add_style(asset("odds.css"))
    open_link(
        _VIEW,
        POSITION,
        *battle_link.PARAMETERS.values(),
        *dice.PARAMETERS,
        *plunder.PARAMETERS,
        *timur.PARAMETERS,
    )
    linked = address().parameters
    view = _VIEW.value or next((view for name, view in _IMPLIED.items() if name in linked), "battle")
    if not _VIEW.given:
        _VIEW.set(view)  # or what is recalled later could imply another
    titles = {name: each.title for name, each in _VIEWS.items()}
    choice_row("What to work out", titles, view, key="odds-view", on_change=_VIEW.set)
    show_view(_VIEWS[view])
