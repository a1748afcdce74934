import streamlit as st

from tutor.features.home.views.ways import show_samples, show_ways, show_welcome
from tutor.features.learn.views.continue_link import show_continue
from tutor.features.search import main_index
from tutor.features.search.views.box import QUERY, show_search
from tutor.kit.parameters import open_link

open_link(QUERY)
with st.container(key="home"):
    show_welcome()
    if not show_search():
        show_samples()
        show_continue()
        show_ways()
main_index()  # built while the first visitor is still reading
