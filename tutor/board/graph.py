"""The adjacency graph: a point for each space, and a line for each adjacent pair."""

from collections.abc import Iterable

from tutor.analysis.routes import graph, steps_from, widest_gap
from tutor.board.map_shapes import HEIGHT, ROOM, WIDTH
from tutor.kit.charts import NEUTRAL, WARM, Drawn, line, show_chart
from tutor.vijayanagara.board import SPACES, VINDHYA_BLOCKS, Space, is_province
from tutor.wording import listed


def show_graph(origin: Space, *, key: str) -> None:
    """Draw the graph, with each point's number of steps from `origin`."""
    spaces, steps = graph(), steps_from(origin)
    marker = {
        "size": 25,
        "color": [WARM if space == origin else "#6b5743" for space in SPACES],
        "symbol": ["circle" if is_province(space) else "square" for space in SPACES],
        "line": {"color": NEUTRAL, "width": 1},
    }
    points = _words(0, [str(steps[space]) for space in SPACES], color="#fff", size=13)
    neighbours = [f"{space.label}: {len(spaces[space])} neighbours" for space in SPACES]
    traces = [
        _lines(spaces.edges, "Adjacent", color=NEUTRAL),
        _lines(VINDHYA_BLOCKS, "Blocked by the Vindhya Range", color=WARM, dash="dot"),
        points | {"mode": "markers+text", "marker": marker, "hovertext": neighbours, "hoverinfo": "text"},
        _words(19, [f"<b>{space.label}</b>" for space in SPACES], size=11),
    ]
    furthest = max(steps.values())
    point = (
        f"The numbers are steps from {origin.label}. The furthest, {furthest} steps away: "
        f"{listed(space for space in SPACES if steps[space] == furthest)}. The map has "
        f"{spaces.number_of_edges()} adjacent pairs, and no two spaces are more than "
        f"{widest_gap()} steps apart. Squares are not Provinces."
    )
    across, down = ({"visible": False, "range": ends} for ends in ([0, WIDTH], [HEIGHT, 0]))
    show_chart(traces, point, key=key, height=500, xaxis=across, yaxis=down)


def _words(lower: int, words: list[str], **font: object) -> Drawn:
    xs, ys = zip(*(ROOM[space].centre for space in SPACES), strict=True)
    look = {"mode": "text", "textfont": font, "hoverinfo": "skip", "showlegend": False}
    return {"type": "scatter", "x": xs, "y": [y + lower for y in ys], "text": words, **look}


def _lines(pairs: Iterable[Iterable[Space]], name: str, **style: object) -> Drawn:
    ends = [end for pair in pairs for end in (*(ROOM[space].centre for space in sorted(pair)), (None, None))]
    xs, ys = zip(*ends, strict=True)
    return line(xs, ys, {"width": 1.5, **style}, name=name, hoverinfo="skip")
