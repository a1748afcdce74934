"""Colours for what Python draws. Each reads on both themes; app.css has those that change."""

import streamlit as st

ACCENT = "#c2552a"
MUTED = "#b3a189"
GRID = "rgba(150, 125, 95, 0.25)"
# For heat maps: from nearly the page's own colour, whichever that is, to the accent.
HEAT = [[0, "rgba(194, 85, 42, 0.05)"], [1, "rgba(194, 85, 42, 0.85)"]]


class _Style(str):
    def _repr_html_(self) -> str:
        """Streamlit takes this as it is. Plain text it would dedent on every tap."""
        return f"<style>{self}</style>"


def add_style(css: str) -> None:
    """Add a page's own CSS, which takes no room. Use the variables at the top of app.css."""
    st.html(_Style(css))
