"""What surrounds every page: the look, the two bars, the link and the browser's storage."""

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from tutor.board.switches import check_switches, show_switches_held_off
from tutor.errors import BadInput
from tutor.host.bars import show_bars
from tutor.kit.address import drawing, follow_address, show_unsaved_inputs, tell_browser
from tutor.kit.components import add_style, asset, component
from tutor.kit.display import show_faults
from tutor.kit.navigation import ROUTES, open_route, uses_switches
from tutor.kit.one_at_a_time import one_at_a_time
from tutor.kit.parameters import take_faults
from tutor.kit.storage import load_store

_guard_taps = component("tap_guards")


@one_at_a_time()
def run_app() -> None:
    route, page = open_route()
    title = ROUTES[route].title
    tab_title = title if route == "/" else f"{title} · {ROUTES['/'].title}"
    st.set_page_config(tab_title, asset("icon.svg"), layout="wide")
    add_style("app.css", "bars.css", "chips.css")
    follow_address(route)
    with drawing():
        sent = _show_page(route, page)
    tell_browser("after", unless=sent)
    load_store()  # last, so that a cold link's answer does not wait for it


def _show_page(route: str, page: StreamlitPage) -> object:
    check_switches()
    show_bars(route)
    # These keep their places whether or not they hold anything, so that the page below is never redrawn.
    with st.container(key="unseen-shell"):
        _guard_taps(key="unseen-tap-guards", on_back_change=lambda: None)
        sent = tell_browser("before")
    notices = st.container(key="link-faults")
    try:
        page.run()
    except BadInput as error:
        show_faults(error)
    with notices:  # filled last, when every parameter has been read
        show_faults(take_faults())
        show_unsaved_inputs()
        if uses_switches(route):
            show_switches_held_off()
    return sent
