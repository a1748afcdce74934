import streamlit as st

from tutor.ui.links import page_link
from tutor.ui.navigation import ROUTES

st.write("Learn the board game Vijayanagara by playing it, settle a rule, or get the exact odds of a battle.")
for path, route in ROUTES.items():
    if route.section:
        page_link(path, route.title, icon=f":material/{route.icon}:")
