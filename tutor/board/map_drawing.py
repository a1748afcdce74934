"""A position as SVG. map.css colours it, and map.js makes it tappable."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from math import atan2, degrees, dist

from tutor.board.icons import DRAWINGS, SIZE
from tutor.board.map_shapes import (
    CITY_POINTS,
    CORNERS,
    HEIGHT,
    ROOM,
    VINDHYA_CORNERS,
    WIDTH,
    Box,
    crop,
    outline,
)
from tutor.vijayanagara.board import PROSPERITY, SPACES, Space
from tutor.vijayanagara.pieces import OWNER, Piece
from tutor.vijayanagara.state import State

Stack = tuple[Piece, int]

_DIGIT, _GAP, _LARGEST = 7.2, 2, 1.15
_MARGIN, _ROW = 2.4, SIZE + 1.4  # inside a stack's plate; from one row to the next
_VINDHYA_PEAKS = (
    (201, 167, 13),
    (209, 170, 13),
    (192, 176, 14),
    (201, 180, 15),
    (184, 185, 12),
    (194, 189, 12),
)
_HIMALAYA_PEAKS = ((232, 14, 20), (250, 26, 24), (272, 44, 20), (276, 68, 22), (298, 76, 26), (324, 80, 20))


@dataclass(frozen=True)
class Marks:
    """What a page points out on the map. See `show_map`."""

    offered: frozenset[Space] = frozenset()
    refused: frozenset[Space] = frozenset()
    selected: frozenset[Space] = frozenset()
    changed: frozenset[Space] = frozenset()
    route: tuple[Space, ...] = ()
    focus: frozenset[Space] = frozenset()

    @property
    def shown(self) -> set[Space]:
        """A crop never hides a space that the page points to."""
        return (
            {*self.focus, *self.offered, *self.selected, *self.changed, *self.route} if self.focus else set()
        )

    def on(self, space: Space) -> list[str]:
        return [
            mark for mark in ("offered", "refused", "selected", "changed") if space in getattr(self, mark)
        ]


def status(state: State, space: Space) -> str:
    """Empty outside the Provinces."""
    if who := state.controller(space):
        return f"{who.label} Control"
    return "Tributary" if state.is_tributary(space) else "Uncontrolled" if space in PROSPERITY else ""


def stacks(state: State, space: Space) -> list[Stack]:
    return [(piece, count) for piece in Piece if (count := state.pieces[space].get(piece, 0))]


def describe(state: State, space: Space) -> str:
    """All that the map shows of a space, in words."""
    pieces = ", ".join(f"{count} {piece.label}{'s' * (count != 1)}" for piece, count in stacks(state, space))
    facts = [space.label]
    if space in PROSPERITY:
        independent = "Independent, " * state.is_independent(space)
        facts.append(f"Prosperity {PROSPERITY[space]}, {independent}{status(state, space)}")
    return ". ".join([*facts, pieces or "No pieces"]) + "."


def draw(state: State, marks: Marks, *, tappable: bool) -> str:
    view = crop(marks.shown)
    used = {piece for here in state.pieces.values() for piece in here} | {"prosperity", "city", "mountain"}
    shapes = [f'<path id="{space}" d="{outline(CORNERS[space])}"/>' for space in SPACES]
    shapes += [f'<g id="{name}">{drawing}</g>' for name, drawing in DRAWINGS.items() if name in used]
    layers = [
        f"<defs>{''.join(shapes)}</defs>",
        _surroundings(),
        *(_space(state, space, marks, view, tappable) for space in SPACES),
        '<g class="over" aria-hidden="true">',
        *_outlines(marks),
        _landmarks(),
        *_route(marks.route),
        *(_contents(state, space, marks) for space in SPACES),
        '<use class="cursor"/></g>',
    ]
    return (
        f'<svg viewBox="{" ".join(map(str, view))}" style="--shape:{view.width / view.height:.4f}" '
        f'role="group" aria-label="Map of India">{"".join(layers)}</svg>'
    )


def _icon(name: str, x: float, y: float, size: float) -> str:
    return f'<use href="#{name}" transform="translate({x:.1f} {y:.1f})scale({size / SIZE:.2f})"/>'


def _surroundings() -> str:
    coast = "".join(f'<use href="#{space}"/>' for space in SPACES)
    peaks = "".join(_icon("mountain", *peak) for peak in _HIMALAYA_PEAKS)
    return (
        f'<g aria-hidden="true"><rect class="sea" width="{WIDTH}" height="{HEIGHT}"/>'
        f'<g class="shallows">{coast}</g>'
        f'<path class="abroad" d="M0 0H{WIDTH}V204L358 196 200 150 8 112 0 110Z"/>'
        f'<g class="far">{peaks}</g><g class="coast">{coast}</g><g class="ground">{coast}</g>'
        '<text class="water" x="38" y="378">Arabian</text><text class="water" x="38" y="390">Sea</text>'
        '<text class="water" x="314" y="356">Bay of</text><text class="water" x="314" y="368">Bengal</text>'
        "</g>"
    )


def _faded(space: Space, marks: Marks) -> str:
    if marks.focus and space not in marks.shown:
        return "aside"
    return "refused" if space in marks.refused and space not in marks.selected | marks.changed else ""


def _space(state: State, space: Space, marks: Marks, view: Box, tappable: bool) -> str:
    kind = state.controller(space) or status(state, space).lower() or "north"
    said = {
        "offered": "Can be chosen",
        "refused": "Can't be chosen",
        "selected": "Selected",
        "changed": "Changed",
    }
    name = " ".join([describe(state, space), *(f"{said[mark]}." for mark in marks.on(space))])
    if space in marks.route:
        name += f" Stop {marks.route.index(space) + 1} of the route."
    x, y = ROOM[space].centre
    if not (0 < x - view.x < view.width and 0 < y - view.y < view.height):
        role = 'aria-hidden="true"'
    else:
        role = f'aria-label="{name}" ' + ('role="button" tabindex="0"' if tappable else 'role="img"')
    classes = " ".join(["space", kind, _faded(space, marks), *marks.on(space)])
    return f'<g data-space="{space}" class="{classes}" {role}><use href="#{space}"/></g>'


def _outlines(marks: Marks) -> Iterator[str]:
    """Drawn inside each border, so that two marked neighbours each keep their own."""
    for space in SPACES:
        if shown := [mark for mark in ("selected", "offered", "changed") if mark in marks.on(space)]:
            yield (
                f'<clipPath id="in-{space}"><use href="#{space}"/></clipPath>'
                f'<use href="#{space}" class="ring {shown[0]}" clip-path="url(#in-{space})"/>'
            )


def _landmarks() -> str:
    parts = [f'<path class="range" d="{outline(VINDHYA_CORNERS)}"/>']
    parts += [_icon("mountain", *peak) for peak in _VINDHYA_PEAKS]
    for city, ((x, y), (name_x, name_y)) in CITY_POINTS.items():
        parts += [
            _icon("city", x - 6.5, y - 6.5, 13),
            f'<text class="city" x="{name_x}" y="{name_y}">{city}</text>',
        ]
    return "".join(parts)


def _route(route: Sequence[Space]) -> Iterator[str]:
    """An arrow over each border crossed, short enough to leave the pieces clear."""
    for origin, target in pairwise(route):
        if origin == target:
            continue
        start, end = ROOM[origin].centre, ROOM[target].centre
        shared = [corner for corner in CORNERS[origin] if corner in CORNERS[target]] or [start, end]
        x, y = (sum(values) / len(shared) for values in zip(*shared, strict=True))
        angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
        reach = 11 if dist(start, end) < 100 else 16
        yield (
            f'<path class="arrow" transform="translate({x:.0f} {y:.0f})rotate({angle:.0f})" '
            f'd="M-{reach}-3H{reach - 10}V-8L{reach} 0 {reach - 10} 8V3H-{reach}Z"/>'
        )


def _contents(state: State, space: Space, marks: Marks) -> str:
    room = ROOM[space]
    middle, top = room.centre[0], room.y + 11
    name = ("✓ " if space in marks.selected else "") + space.label
    fit = f' textLength="{room.width - 5}" lengthAdjust="spacingAndGlyphs"' if len(name) > 12 else ""
    parts = [f'<text class="name" x="{middle}" y="{room.y + 9}"{fit}>{name}</text>']
    if space in PROSPERITY:
        parts.append(_marker(state, space, top + 1))
        top += 13
    parts += _pieces(stacks(state, space), Box(room.x, top + 1, room.width, room.y + room.height - top))
    return f'<g class="{_faded(space, marks)}">{"".join(parts)}</g>'


def _marker(state: State, space: Space, top: float) -> str:
    """A coin for each point of Prosperity, then the Province's status. Control flies a flag."""
    who = state.controller(space)
    word = who.label if who else status(state, space)
    coins, margins = 6 * PROSPERITY[space] + 4, 11 if who else 3
    letters = min(4.9 * len(word) + 2, ROOM[space].width + 4 - coins - margins)
    plate = letters + margins
    left = ROOM[space].centre[0] - (coins + plate) / 2
    parts = [_icon("prosperity", left + 6 * coin, top + 1.3, 9) for coin in range(PROSPERITY[space])]
    left += coins
    parts.append(f'<rect x="{left:.1f}" y="{top}" width="{plate:.1f}" height="11.8" rx="2.5"/>')
    if who:
        parts.append(f'<path d="M{left + 2.5:.1f} {top + 2.2}h6l-1.6 2.2 1.6 2.2h-4.8v3h-1.2z"/>')
    parts.append(
        f'<text x="{left + plate - 1.5 - letters / 2:.1f}" y="{top + 9.2}" '
        f'textLength="{letters - 2:.1f}" lengthAdjust="spacingAndGlyphs">{word}</text>'
    )
    return f'<g class="marker {who or word.lower()}">{"".join(parts)}</g>'


def _width(row: Sequence[Stack]) -> float:
    return sum(_MARGIN + _DIGIT * len(str(count)) + SIZE + _GAP for _, count in row) - _GAP


def _pieces(here: list[Stack], room: Box) -> Iterator[str]:
    """In the rows that let them be drawn largest, keeping a faction together where that costs little."""

    def zoom(rows: list[list[Stack]]) -> float:
        return min(_LARGEST, room.width / max(map(_width, rows)), room.height / (len(rows) * _ROW))

    def merit(rows: list[list[Stack]]) -> float:
        parted = sum(OWNER[above[-1][0]] == OWNER[below[0][0]] for above, below in pairwise(rows))
        return zoom(rows) - 0.04 * parted - 0.02 * len(rows) - max(map(_width, rows)) / 10_000

    if not here:
        return
    cuts = (cut for count in range(3) for cut in combinations(range(1, len(here)), count))
    rows = max(([here[a:b] for a, b in pairwise((0, *cut, len(here)))] for cut in cuts), key=merit)
    scale = zoom(rows)
    top = room.y + min(3, (room.height - len(rows) * _ROW * scale) / 2)
    yield f'<g transform="translate({room.centre[0]} {top:.1f})scale({scale:.2f})">'
    for number, row in enumerate(rows):
        x, y = -_width(row) / 2, number * _ROW
        for piece, count in row:
            # A number shares a plate with its piece, so that it can't be read as a neighbour's.
            width = _width([(piece, count)])
            yield (
                f'<g transform="translate({x:.1f} {y:.1f})">'
                f'<rect class="stack" width="{width:.1f}" height="{SIZE}" rx="5"/>'
                f'<use href="#{piece}"/><text class="count" x="{SIZE}" y="12.8">{count}</text></g>'
            )
            x += width + _GAP
    yield "</g>"
