"""Plotly charts in the app's look. Draw them last: the answer never waits for a chart."""

from typing import Any

import plotly.graph_objects as go
import streamlit as st

from tutor.kit.display import show_text

# A figure or a trace in Plotly's JSON. Plotly's classes check each value, which is half the cost of a chart.
Drawn = dict[str, Any]

# Each of these reads on both themes.
ACCENT = "#c2552a"
MUTED = "#b3a189"
GRID = "rgba(150, 125, 95, 0.25)"
# For heat maps: from nearly the page's own colour, whichever that is, to the accent.
HEAT = [[0, "rgba(194, 85, 42, 0.05)"], [1, "rgba(194, 85, 42, 0.85)"]]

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


def show_chart(figure: go.Figure | Drawn, point: str, *, key: str, height: int = 240) -> None:
    """`point` says in words what the chart shows. Text and axes take the reader's theme."""
    show_text(point, quiet=True)
    drawn = figure if isinstance(figure, dict) else figure.to_dict()
    # With dragging or zooming on, a chart would swallow a phone's scroll.
    layout = _merged(_LAYOUT, drawn["layout"]) | {"dragmode": False, "height": height}
    figure = go.Figure(drawn["data"], layout, _validate=False)
    settings = {"displayModeBar": False, "scrollZoom": False, "doubleClick": False}
    st.plotly_chart(figure, key=key, height=height, config=settings, alt=point)


def _merged(usual: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    both = (name for name in usual.keys() & own.keys() if isinstance(usual[name], dict))
    return usual | own | {name: _merged(usual[name], own[name]) for name in both}
