"""Battle, Plunder and Timur odds."""

import streamlit as st

from tutor.features.odds.views.battle import show_battle, show_battle_inputs
from tutor.features.odds.views.dice import show_dice
from tutor.features.odds.views.layout import View, show_view
from tutor.features.odds.views.plunder import show_plunder
from tutor.features.odds.views.timur import show_timur
from tutor.features.odds.views.worth import show_worth
from tutor.kit.components import asset
from tutor.kit.controls import choice_row
from tutor.kit.links import Link, write_link
from tutor.kit.theme import add_style

VIEWS = {
    "battle": View("Battle", show_battle, show_battle_inputs),
    "worth": View("Worth it?", show_worth),
    "dice": View("Dice", show_dice),
    "plunder": View("Plunder", show_plunder),
    "timur": View("Timur", show_timur),
}
TITLES = {name: view.title for name, view in VIEWS.items()}
# A link that names no view opens the one that its other parameters are for.
IMPLIED = {"position": "timur", "mongols": "timur", "invaders": "plunder", "roll": "dice", "example": "dice"}

add_style(asset("odds.css"))
link = Link()
view = link.choice("view", VIEWS, next((view for name, view in IMPLIED.items() if name in link), "battle"))
choice_row("What to work out", TITLES, view, key="odds-view", on_change=lambda view: write_link(view=view))
with st.container(key="odds-faults"):
    link.show_faults()
show_view(VIEWS[view])
