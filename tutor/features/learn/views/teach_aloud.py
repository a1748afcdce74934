"""The script for teaching aloud, one point at a time."""

from functools import partial
from html import escape

import streamlit as st

from tutor.board.map import show_map
from tutor.board.screen import FILL, open_screen
from tutor.board.standing import TRACKS
from tutor.board.switches import current_switches
from tutor.features.learn.teach_aloud import points
from tutor.features.learn.views.ways import show_all_lessons, show_steering
from tutor.features.learn.views.words import with_terms
from tutor.kit.controls import scroll_to_top
from tutor.kit.display import show_box
from tutor.kit.links import page_link
from tutor.kit.parameters import choice
from tutor.scenarios.runner import map_focus

POINT = choice("point", points(), next(iter(points())), kept="teach")


def show_script() -> None:
    names, point = list(points()), points(current_switches())[POINT.value]
    at = names.index(point.id)
    following = names[at + 1] if at + 1 < len(names) else None
    scroll_to_top(key=f"script-{point.id}")
    screen = open_screen("script")
    back = partial(POINT.set, names[at - 1]) if at else None
    onward = partial(POINT.set, following) if following else None
    with screen.top:
        where = f"Minute {point.minute + 1} · point {at + 1} of {len(names)}"
        show_steering(point.title, f'<p class="plain quiet">{where}</p>', back, onward)
    screen.show_standing(point.position, tracks=TRACKS)
    with screen.story:
        show_box(f"<b>Show:</b> {escape(point.show)}")
        st.html("".join(f'<p class="brief aloud">{with_terms(words)}</p>' for words in point.say))
    with screen.board:
        show_map(point.position, key="script-map", focus=map_focus(point), height=FILL)
    if following:
        label = f"Next: {points()[following].title}"
        screen.panel.button(label, type="primary", width="stretch", on_click=onward)
    with screen.more, st.container(horizontal=True):
        page_link("/aids", "Player aids and set-up", icon=":material/list_alt:")
        show_all_lessons()
