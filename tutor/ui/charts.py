"""Plotly charts in the app's look. Draw them last: the answer never waits for a chart."""

import plotly.graph_objects as go
import streamlit as st

from tutor.ui.text import show_text
from tutor.ui.theme import GRID

_CLEAR = "rgba(0, 0, 0, 0)"
_AXIS = {"fixedrange": True, "automargin": True, "gridcolor": GRID, "zerolinecolor": GRID}
_LAYOUT = {
    "margin": {"l": 4, "r": 4, "t": 8, "b": 4},
    "paper_bgcolor": _CLEAR,
    "plot_bgcolor": _CLEAR,
    "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom", "title": {"text": ""}},
    "xaxis": _AXIS,
    "yaxis": _AXIS,
}


def show_chart(figure: go.Figure, point: str, *, key: str, height: int = 240) -> None:
    """`point` says in words what the chart shows. Text and axes take the reader's theme."""
    show_text(point, quiet=True)
    own = figure.layout.to_plotly_json()
    own.pop("template", None)
    figure.update_layout(_LAYOUT).update_layout(own)
    # With dragging or zooming on, a chart would swallow a phone's scroll.
    figure.update_layout(dragmode=False, height=height)
    settings = {"displayModeBar": False, "scrollZoom": False, "doubleClick": False}
    st.plotly_chart(figure, key=key, height=height, config=settings, alt=point)
