"""Plotly charts in the app's look. Draw them last: the answer never waits for a chart.

Traces and layouts are written as Plotly's JSON. Its classes check and copy each value, which would be most
of a chart's cost, so the tests do the checking.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

import plotly.graph_objects as go
import streamlit as st

from tutor.kit.display import show_text

Drawn = dict[str, Any]  # a trace, an axis or a layout

# Each of these reads on both themes.
WARM, COOL, NEUTRAL = "#c2552a", "#4d7fbd", "#9c8f7d"
_GRID, _CLEAR = "rgba(150, 125, 95, 0.25)", "rgba(0, 0, 0, 0)"
_AXIS = {"fixedrange": True, "automargin": True, "gridcolor": _GRID, "zerolinecolor": _GRID}
_LAYOUT = {
    "margin": {"l": 4, "r": 4, "t": 8, "b": 4},
    "paper_bgcolor": _CLEAR,
    "plot_bgcolor": _CLEAR,
    "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom", "title": {"text": ""}},
    "xaxis": _AXIS,
    "yaxis": _AXIS,
    "dragmode": False,  # or a chart would swallow a phone's scroll
}
_SETTINGS = {"displayModeBar": False, "scrollZoom": False, "doubleClick": False}


def axis(title: str, **more: Any) -> Drawn:
    return {"title": {"text": title}, **more}


def line(x: Iterable[Any], y: Iterable[Any], style: Drawn, **more: Any) -> Drawn:
    """Return a line through the points. A point that is None breaks it."""
    return {"type": "scatter", "mode": "lines", "x": list(x), "y": list(y), "line": style, **more}


def columns(x: Iterable[Any], y: Iterable[Any], colour: str | list[str], **more: Any) -> Drawn:
    return {"type": "bar", "x": list(x), "y": list(map(float, y)), "marker": {"color": colour}, **more}


def cells(x: Iterable[Any], y: Iterable[Any], z: object, text: object, **more: Any) -> Drawn:
    """Return a heat map. `z` has its rows of values, and `text` what to write in each cell."""
    look = {"texttemplate": "%{text}", "showscale": False, "xgap": 2, "ygap": 2}
    return {"type": "heatmap", "x": list(x), "y": list(y), "z": z, "text": text, **look, **more}


def show_chart(traces: Sequence[Drawn], point: str, *, key: str, height: int = 240, **layout: Any) -> None:
    """`point` says in words what the chart shows. Text and axes take the reader's theme."""
    show_text(point, quiet=True)
    figure = _Unchecked({"data": traces, "layout": _merged(_themed_layout(), layout) | {"height": height}})
    st.plotly_chart(figure, key=key, height=height, config=_SETTINGS, alt=point)


class _Unchecked(go.Figure):  # type: ignore[misc]
    """Streamlit checks plain JSON, but takes a figure's word for it."""

    def __init__(self, drawn: Drawn) -> None:
        object.__setattr__(self, "to_dict", lambda: drawn)


@cache
def _themed_layout() -> Drawn:
    return {**go.Figure().to_dict()["layout"], **_LAYOUT}


def _merged(usual: Drawn, own: Drawn) -> Drawn:
    both = (name for name in usual.keys() & own.keys() if isinstance(usual[name], dict))
    return usual | own | {name: _merged(usual[name], own[name]) for name in both}
