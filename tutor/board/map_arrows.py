"""Arrows from space to space, bent to keep clear of the names, the stacks and each other."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, degrees, dist
from typing import NamedTuple

from tutor.board.map_marks import Marks
from tutor.board.map_shapes import CORNERS, ROOM, Point, Rect, cover, lies_in, text
from tutor.vijayanagara.board import Space

_STEPS, _SHORTEST = 28, 34
_BOWS = ((0, 0.12), (0, -0.12), (12, 0.2), (-12, -0.2), (20, 0.1), (-20, -0.1))  # shift and bend


class Arrow(NamedTuple):
    svg: str  # goes under the stacks
    chip: str  # its count, which goes over them
    line: list[Point]


def arrows(marks: Marks, taken: Mapping[Space, Sequence[Rect]]) -> tuple[Arrow, ...]:
    """Return the route's arrows, then the changes', then the plan's. `taken` holds each space's contents."""
    wanted = [(origin, target, 0, "route") for origin, target in pairwise(marks.route)]
    wanted += [(origin, target, n, str(who)) for (who, origin, target), n in marks.changes.moves.items()]
    wanted += [(origin, target, n, "plan") for (_, origin, target), n in marks.plan.moves.items()]
    return _laid_out(tuple(wanted), tuple((space, tuple(here)) for space, here in taken.items()))


@lru_cache(maxsize=32)  # the same moves stay on show for several taps
def _laid_out(
    wanted: tuple[tuple[Space, Space, int, str], ...], contents: tuple[tuple[Space, tuple[Rect, ...]], ...]
) -> tuple[Arrow, ...]:
    taken, laid = dict(contents), []
    boxes = [box for here in taken.values() for box in here]
    for origin, target, count, style in wanted:
        if origin == target:
            continue
        start, end = ROOM[origin].centre, ROOM[target].centre
        middle, reach = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), dist(start, end) / 2 + 20
        near = [box for box in boxes if cover([middle], [box], reach)]
        curves = [_trimmed(_curve(start, end, *bow), origin, target, taken) for bow in _BOWS]
        line = min(curves, key=lambda line: _hidden(line, near) + 2 * _astray(line, origin, target))
        shaft = [point for point in line if dist(point, line[-1]) > 14] or line[:1]
        spot = min(
            shaft, key=lambda point: 20 * cover([point], near, 6) + dist(point, shaft[len(shaft) // 2])
        )
        boxes += [Rect(x - 4, y - 4, 8, 8) for x, y in line[::3]] + [Rect(spot[0] - 7, spot[1] - 7, 14, 14)]
        laid.append(Arrow(arrow(line, style), count_chip(count, spot, style) if count else "", line))
    return tuple(laid)


def arrow(line: Sequence[Point], style: str) -> str:
    neck = max((at for at, point in enumerate(line) if dist(point, line[-1]) >= 8), default=0)
    (x, y), (tip_x, tip_y) = line[neck], line[-1]
    # The quadratic curve through the tail, the middle and the neck.
    tail, halves = line[0], (line[neck // 2], line[(neck + 1) // 2])
    pull = [halves[0][axis] + halves[1][axis] - (tail[axis] + line[neck][axis]) / 2 for axis in (0, 1)]
    shaft = f"M{tail[0]:.4g} {tail[1]:.4g}Q{pull[0]:.4g} {pull[1]:.4g} {x:.4g} {y:.4g}"
    place = f"translate({x:.4g} {y:.4g})rotate({degrees(atan2(tip_y - y, tip_x - x)):.0f})"
    return (
        f'<g class="arrow {style}"><path class="edge" pathLength="1" d="{shaft}"/>'
        f'<path class="head" transform="{place}" d="M-1.5-7 10 0-1.5 7 0 0z"/>'
        f'<path class="shaft" pathLength="1" d="{shaft}"/></g>'
    )


def count_chip(count: int, spot: Point, style: str) -> str:
    x, y = spot
    return (
        f'<g class="badge {style}"><circle cx="{x:.4g}" cy="{y:.4g}" r="6.8"/>'
        f"{text(str(count), x, y + 3.7, 10.5, most=10.5)}</g>"
    )


def _curve(start: Point, end: Point, shift: float, bend: float) -> list[Point]:
    """Return a bow from centre to centre, set to one side by `shift`."""
    across, down, length = end[0] - start[0], end[1] - start[1], dist(start, end)
    line = []
    for step in range(_STEPS + 1):
        along = step / _STEPS
        aside = shift / length + 2 * bend * along * (1 - along)
        line.append((start[0] + across * along + down * aside, start[1] + down * along - across * aside))
    return line


def _trimmed(
    line: list[Point], origin: Space, target: Space, taken: Mapping[Space, Sequence[Rect]]
) -> list[Point]:
    """Cut off what lies under the two spaces' contents, as far as that leaves an end well inside each."""
    left = next((at for at, point in enumerate(line) if not lies_in(point, CORNERS[origin])), 0)
    entered = next((at for at in range(left, _STEPS) if lies_in(line[at], CORNERS[target])), _STEPS)
    heads = range(min(entered + 3, _STEPS - 2), _STEPS - 2)
    last = next((at for at in heads if cover([line[at]], taken[target], 2)), _STEPS - 2)
    first = max((at for at in range(left - 1) if cover([line[at]], taken[origin], 0)), default=0)
    while first and dist(line[first], line[last]) < _SHORTEST:
        first -= 1
    return line[first : last + 1]


def _astray(line: list[Point], origin: Space, target: Space) -> int:
    """Measure how much of the arrow lies in neither space. An end that does so would mislead."""
    ends = (not lies_in(line[0], CORNERS[origin])) + (not lies_in(line[-1], CORNERS[target]))
    between = sum(not (lies_in(p, CORNERS[origin]) or lies_in(p, CORNERS[target])) for p in line[2:-1:2])
    return 50 * ends + between


def _hidden(line: list[Point], boxes: Sequence[Rect]) -> float:
    """Measure how much of the arrow is hidden. Its head counts most."""
    return cover(line[::2], boxes, 2) + 3 * cover([line[-2]], boxes, 1)
