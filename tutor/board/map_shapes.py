"""Where things lie on our schematic map. One unit is one pixel on a 390 px phone.

Neighbours share corners, so they share a border exactly. Those that touch only at a City share its point.
"""

from functools import cache
from itertools import pairwise
from math import dist, sin
from typing import NamedTuple

from tutor.vijayanagara.board import Space

Point = tuple[float, float]
WIDTH, HEIGHT = 366, 430


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2


def _points(text: str) -> tuple[Point, ...]:
    return tuple((int(x), int(y)) for x, y in (pair.split(",") for pair in text.split()))


# Clockwise.
CORNERS = {
    Space.MOUNTAIN_PASSES: _points("24,56 18,32 28,10 70,4 126,6 122,30 114,52 70,57"),
    Space.PUNJAB: _points("126,6 160,3 200,8 222,22 228,46 180,66 130,68 92,72 114,52 122,30"),
    Space.DELHI: _points("228,46 254,56 266,76 270,102 240,116 212,128 176,126 178,96 180,66"),
    Space.SINDH: _points("24,56 70,57 114,52 92,72 84,100 82,130 46,128 14,128 4,108 7,78"),
    Space.RAJPUT_KINGDOMS: _points("92,72 130,68 180,66 178,96 176,126 146,132 112,137 82,130 84,100"),
    Space.GUJARAT: _points(
        "14,128 46,128 82,130 112,137 115,172 116,207 86,214 56,226 52,208 32,208 14,194 7,172 19,160 6,146"
    ),
    Space.MALWA: _points("112,137 146,132 176,126 212,128 208,170 180,198 148,202 116,207 115,172"),
    Space.JAUNPUR: _points("212,128 240,116 270,102 292,112 292,146 290,177 228,179 208,170"),
    Space.BENGAL: _points(
        "292,112 326,114 352,106 363,124 363,166 360,198 346,196 338,210 298,206 290,177 292,146"
    ),
    Space.GONDWANA: _points("228,179 290,177 298,206 286,238 250,248 218,260 208,234 206,204"),
    Space.MADHYADESH: _points("116,207 148,202 180,198 206,204 208,234 218,260 190,272 160,278 128,260"),
    Space.ORISSA: _points("298,206 338,210 342,236 332,268 312,298 268,314 240,290 218,260 250,248 286,238"),
    Space.MAHARASHTRA: _points("56,226 86,214 116,207 128,260 160,278 164,320 118,318 70,316 54,290 48,256"),
    Space.ANDHRA: _points("160,278 190,272 218,260 240,290 268,314 256,332 252,358 212,357 176,358 164,320"),
    Space.KARNATAKA: _points("70,316 118,318 164,320 176,358 158,380 120,396 96,380 80,350"),
    Space.TAMILAKAM: _points(
        "176,358 212,357 252,358 252,388 240,412 208,420 180,427 146,420 120,396 158,380"
    ),
}
VINDHYA_CORNERS = _points("208,170 228,179 206,204 180,198")

# The room inside each space for its name, its marker and its pieces.
ROOM = {
    Space.MOUNTAIN_PASSES: Box(28, 9, 86, 45),
    Space.PUNJAB: Box(128, 12, 88, 50),
    Space.DELHI: Box(184, 64, 78, 50),
    Space.SINDH: Box(9, 66, 74, 57),
    Space.RAJPUT_KINGDOMS: Box(91, 72, 84, 55),
    Space.GUJARAT: Box(24, 139, 84, 60),
    Space.MALWA: Box(120, 137, 84, 56),
    Space.JAUNPUR: Box(214, 119, 76, 55),
    Space.BENGAL: Box(294, 128, 68, 64),
    Space.GONDWANA: Box(215, 186, 74, 54),
    Space.MADHYADESH: Box(127, 206, 80, 55),
    Space.ORISSA: Box(246, 246, 76, 54),
    Space.MAHARASHTRA: Box(55, 253, 76, 57),
    Space.ANDHRA: Box(170, 290, 82, 60),
    Space.KARNATAKA: Box(86, 323, 78, 55),
    Space.TAMILAKAM: Box(164, 361, 82, 55),
}

# Each City's point, then where its name is centred.
CITY_POINTS: dict[str, tuple[Point, Point]] = {
    "Chittor": ((112, 137), (91, 135)),
    "Devagiri": ((116, 207), (95, 220)),
    "Warangal": ((218, 260), (216, 274)),
    "Gulbarga": ((160, 278), (185, 285)),
    "Vijayanagara": ((164, 320), (133, 317)),
    "Goa": ((70, 316), (55, 322)),
}


def _wander(start: Point, end: Point) -> list[Point]:
    """A line as a river would draw it, the same from either end."""
    if start > end:
        return _wander(end, start)[::-1]
    length = dist(start, end)
    across, down = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    steps = max(2, round(length / 8))
    points = [start]
    for step in range(1, steps):
        x, y = start[0] + across * length * step / steps, start[1] + down * length * step / steps
        drift = 1.1 * sin(x * 0.31 + y * 0.23) + 0.6 * sin(x * 1.7 - y * 1.3)
        points.append((round(x - down * drift, 1), round(y + across * drift, 1)))
    return [*points, end]


@cache
def outline(corners: tuple[Point, ...]) -> str:
    """SVG path data."""
    points = [point for ends in pairwise((*corners, corners[0])) for point in _wander(*ends)[:-1]]
    return "M" + " ".join(f"{x:g},{y:g}" for x, y in points) + "Z"


def crop(spaces: set[Space]) -> Box:
    """The part of the map that shows these spaces, no taller for its width than the whole."""
    if not spaces:
        return Box(0, 0, WIDTH, HEIGHT)
    xs, ys = zip(*(corner for space in spaces for corner in CORNERS[space]), strict=True)
    height = min(HEIGHT, max(ys) - min(ys) + 16)
    width = min(WIDTH, max(max(xs) - min(xs) + 16, 250, height * 1.15))
    x = min(max(0, (min(xs) + max(xs) - width) / 2), WIDTH - width)
    y = min(max(0, (min(ys) + max(ys) - height) / 2), HEIGHT - height)
    return Box(round(x), round(y), round(width), round(height))
