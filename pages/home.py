import streamlit as st

from tutor.features.home.views import ways
from tutor.features.learn.views.ways import show_continue
from tutor.features.search import main_index
from tutor.features.search.views.box import QUERY, show_search
from tutor.kit.parameters import open_link

open_link(QUERY)
with st.container(key="home"):
    ways.show_welcome()
    if not (searching := show_search()):
        ways.show_samples()
        ways.show_game()
        with st.container(key="resume"):
            show_continue()
            ways.show_games_to_continue()
        ways.show_ways()
if not searching:
    ways.show_foot()
main_index()  # built while the first visitor is still reading
