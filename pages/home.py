import streamlit as st

from tutor.features.home.views.ways import show_samples, show_ways, show_welcome
from tutor.features.learn.views.continue_link import show_continue
from tutor.features.search import LONGEST_QUERY, main_index
from tutor.features.search.views.box import show_search
from tutor.kit.links import Link
from tutor.kit.parameters import free_text, open_link

open_link(free_text("q", LONGEST_QUERY, kept=None))
with st.container(key="home"):
    show_welcome()
    if not show_search(Link()):
        show_samples()
        show_continue()
        show_ways()
main_index()  # built while the first visitor is still reading
