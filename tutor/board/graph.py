"""The adjacency graph: a point for each space, and a line for each adjacent pair."""

from collections.abc import Iterable

import plotly.graph_objects as go

from tutor.analysis.routes import graph, steps_from, widest_gap
from tutor.board.map_shapes import HEIGHT, ROOM, WIDTH
from tutor.kit.charts import ACCENT, MUTED, show_chart
from tutor.vijayanagara.board import SPACES, VINDHYA_BLOCKS, Space, is_province
from tutor.wording import listed


def show_graph(origin: Space, *, key: str) -> None:
    """Draw the graph, with each point's number of steps from `origin`."""
    spaces, steps = graph(), steps_from(origin)
    xs, ys = zip(*(ROOM[space].centre for space in SPACES), strict=True)
    points = go.Scatter(
        x=xs,
        y=ys,
        mode="markers+text",
        text=[steps[space] for space in SPACES],
        textfont={"color": "#fff", "size": 13},
        marker={
            "size": 25,
            "color": [ACCENT if space == origin else "#6b5743" for space in SPACES],
            "symbol": ["circle" if is_province(space) else "square" for space in SPACES],
            "line": {"color": MUTED, "width": 1},
        },
        hovertext=[f"{space.label}: {len(spaces[space])} neighbours" for space in SPACES],
        hoverinfo="text",
        showlegend=False,
    )
    names = go.Scatter(
        x=xs,
        y=[y + 19 for y in ys],
        mode="text",
        text=[f"<b>{space.label}</b>" for space in SPACES],
        textfont={"size": 11},
        hoverinfo="skip",
        showlegend=False,
    )
    lines = [
        _lines(spaces.edges, "Adjacent", {"color": MUTED, "width": 1.5}),
        _lines(
            VINDHYA_BLOCKS, "Blocked by the Vindhya Range", {"color": ACCENT, "width": 1.5, "dash": "dot"}
        ),
    ]
    layout = {
        "xaxis": {"visible": False, "range": [0, WIDTH]},
        "yaxis": {"visible": False, "range": [HEIGHT, 0]},
    }
    furthest = max(steps.values())
    point = (
        f"The numbers are steps from {origin.label}. The furthest, {furthest} steps away: "
        f"{listed(space for space in SPACES if steps[space] == furthest)}. The map has "
        f"{spaces.number_of_edges()} adjacent pairs, and no two spaces are more than "
        f"{widest_gap()} steps apart. Squares are not Provinces."
    )
    show_chart(go.Figure([*lines, points, names], layout), point, key=key, height=500)


def _lines(pairs: Iterable[Iterable[Space]], name: str, style: dict[str, object]) -> go.Scatter:
    ends = [end for pair in pairs for end in (*(ROOM[space].centre for space in sorted(pair)), (None, None))]
    xs, ys = zip(*ends, strict=True)
    return go.Scatter(x=xs, y=ys, mode="lines", name=name, line=style, hoverinfo="skip")
