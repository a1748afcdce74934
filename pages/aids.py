"""A one-screen aid for each faction, the Mongols and the turn, and the set-up checklist."""

import streamlit as st

from tutor.features.aids.aids import aids
from tutor.features.aids.views.aids import print_button, show_aid, show_setup
from tutor.kit.components import asset
from tutor.kit.controls import choice_row
from tutor.kit.links import Link, write_link
from tutor.kit.theme import add_style

SHEETS = {**{name: name.title() for name in aids()}, "setup": "Set-up"}

add_style(asset("aids.css"))
link = Link()
sheet, everything = link.choice("aid", SHEETS, "delhi"), link.flag("all")
link.show_faults()

if not everything:
    choice_row("Aid", SHEETS, sheet, key="sheet", on_change=lambda name: write_link(aid=name))
tools = st.container() if everything else None
for name in SHEETS if everything else [sheet]:
    if name == "setup":
        show_setup()
    else:
        show_aid(aids()[name])

with tools or st.container(), st.container(key="aid-tools", horizontal=True, horizontal_alignment="center"):
    print_button()
    label = "Show one at a time" if everything else "Show all, to print them together"
    st.button(label, key="all", on_click=lambda: write_link(all=not everything or None))
