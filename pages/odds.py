"""Battle, Plunder and Timur odds."""

from tutor.ui.components import asset
from tutor.ui.controls import choice_row
from tutor.ui.links import Link, write_link
from tutor.ui.odds.battle import show_battle
from tutor.ui.odds.dice import show_dice
from tutor.ui.odds.plunder import show_plunder
from tutor.ui.odds.timur import show_timur
from tutor.ui.odds.worth import show_worth
from tutor.ui.theme import add_style

TITLES = {"battle": "Battle", "worth": "Worth it?", "dice": "Dice", "plunder": "Plunder", "timur": "Timur"}
VIEWS = {
    "battle": show_battle,
    "worth": show_worth,
    "dice": show_dice,
    "plunder": show_plunder,
    "timur": show_timur,
}
# A link that names no view opens the one that its other parameters are for.
IMPLIED = {"position": "timur", "mongols": "timur", "invaders": "plunder", "roll": "dice", "example": "dice"}

add_style(asset("odds.css"))
link = Link()
view = link.choice("view", VIEWS, next((view for name, view in IMPLIED.items() if name in link), "battle"))
choice_row("What to work out", TITLES, view, key="odds-view", on_change=lambda view: write_link(view=view))
VIEWS[view](link)
