"""The script for teaching aloud, one point at a time."""

from html import escape

import streamlit as st

from tutor.board.map import show_map, show_tracks
from tutor.features.learn.teach_aloud import points
from tutor.features.learn.views.words import with_terms
from tutor.kit.controls import scroll_to_top
from tutor.kit.links import Link, page_link, write_link
from tutor.scenarios.runner import map_focus


def show_script(link: Link) -> None:
    names = list(points())
    point = points()[link.choice("point", names, names[0])]
    link.show_faults()
    at = names.index(point.id)
    following = names[at + 1] if at + 1 < len(names) else None
    scroll_to_top(key=f"script-{point.id}")
    with st.container(key="lesson-head", horizontal=True, wrap=False, vertical_alignment="center", gap=None):
        _step("Back", names[at - 1] if at else None)
        st.html(
            f'<h2 class="lesson-title">{escape(point.title)}</h2>'
            f'<p class="plain quiet">Minute {point.minute + 1} · point {at + 1} of {len(names)}</p>'
        )
        _step("Next", following)
    with st.container(key="task", gap="xsmall"):
        with st.container(gap="xsmall"):
            st.html(
                f'<div class="note"><p><b>Show:</b> {escape(point.show)}</p></div>'
                + "".join(f'<p class="brief aloud">{with_terms(words)}</p>' for words in point.say)
            )
        with st.container(gap="xsmall"):
            show_tracks(point.position)
            show_map(point.position, key="script-map", focus=map_focus(point))
        with st.container(key="task-question"):
            if following:
                st.button(
                    f"Next: {points()[following].title}",
                    type="primary",
                    width="stretch",
                    on_click=lambda: write_link(point=following),
                )
        with st.container(horizontal=True):
            page_link("/aids", "Player aids and set-up", icon=":material/list_alt:")
            page_link("/learn", "All lessons", icon=":material/list:")


def _step(label: str, to: str | None) -> None:
    st.button(
        label,
        type="tertiary",
        key=f"lesson-{label.lower()}",
        disabled=to is None,
        on_click=lambda: write_link(point=to),
    )
