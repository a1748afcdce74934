"""Where things lie on our schematic map, and how they are put there.

One unit is one pixel on a 390 px phone. Neighbours share corners, so they share a border exactly. Those that
touch only at a City share its point. Text is fitted to a width that we work out, so no font makes it collide.
"""

from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from html import escape
from itertools import pairwise
from math import dist, sin
from typing import NamedTuple

from tutor.board.icons import SIZE
from tutor.vijayanagara.board import Space

Point = tuple[float, float]
WIDTH, HEIGHT = 366, 430


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2


def cover(points: Iterable[Point], boxes: Collection[Rect], margin: float) -> int:
    """Count each time that one of the points lies in one of the boxes, or within the margin of it."""
    count = 0
    for x, y in points:
        for left, top, width, height in boxes:
            if -margin < x - left < width + margin and -margin < y - top < height + margin:
                count += 1
    return count


def points(text: str) -> tuple[Point, ...]:
    return tuple((int(x), int(y)) for x, y in (pair.split(",") for pair in text.split()))


# Clockwise.
CORNERS = {
    Space.MOUNTAIN_PASSES: points("22,54 15,32 20,12 36,4 70,3 112,5 111,28 104,51 64,57"),
    Space.PUNJAB: points("112,5 150,2 184,6 200,18 208,36 188,45 170,59 128,61 86,65 104,51 111,28"),
    Space.DELHI: points("208,36 232,42 252,60 262,82 258,98 228,104 200,117 172,119 175,88 170,59 188,45"),
    Space.SINDH: points("22,54 64,57 104,51 86,65 79,90 76,118 46,121 20,122 9,112 3,92 6,68"),
    Space.RAJPUT_KINGDOMS: points("86,65 128,61 170,59 175,88 172,119 138,119 106,122 76,118 79,90"),
    Space.GUJARAT: points(
        "20,122 46,121 76,118 106,122 107,154 116,186 90,196 68,205 68,193 62,184 57,196 44,205 29,200 "
        "16,186 6,167 20,165 31,157 17,153 8,142 10,130"
    ),
    Space.MALWA: points("106,122 138,119 172,119 200,117 198,150 182,179 150,181 116,186 107,154"),
    Space.JAUNPUR: points("200,117 228,104 258,98 276,103 292,106 290,134 292,162 256,162 224,163 198,150"),
    Space.BENGAL: points(
        "292,106 318,110 346,102 361,113 364,150 362,192 355,183 349,194 342,187 336,197 326,195 298,190 "
        "292,162 290,134"
    ),
    Space.GONDWANA: points("224,163 256,162 292,162 298,190 286,214 250,219 230,229 214,246 215,216 210,188"),
    Space.MADHYADESH: points(
        "116,186 150,181 182,179 210,188 215,216 214,246 182,243 150,250 138,234 124,214"
    ),
    Space.ORISSA: points(
        "298,190 326,195 323,211 326,225 315,244 305,262 290,276 268,288 244,274 228,262 214,246 230,229 "
        "250,219 286,214"
    ),
    Space.MAHARASHTRA: points(
        "68,205 90,196 116,186 124,214 138,234 150,250 157,272 158,298 120,298 82,298 72,276 66,248 64,224"
    ),
    Space.ANDHRA: points(
        "150,250 182,243 214,246 228,262 244,274 268,288 261,302 248,308 240,322 241,343 212,340 184,346 "
        "172,316 158,298 157,272"
    ),
    Space.KARNATAKA: points("82,298 120,298 158,298 172,316 184,346 158,361 120,374 104,352 93,324"),
    Space.TAMILAKAM: points(
        "184,346 212,340 241,343 236,366 234,388 221,396 215,408 196,415 184,426 170,428 152,417 136,398 "
        "120,374 158,361"
    ),
}
VINDHYA_CORNERS = points("198,150 224,163 210,188 182,179")

# The room inside each space for its name and its stacks. Its pins hang on the lower edge.
ROOM = {
    Space.MOUNTAIN_PASSES: Rect(22, 7, 86, 47),
    Space.PUNJAB: Rect(114, 8, 80, 49),
    Space.DELHI: Rect(177, 51, 78, 50),
    Space.SINDH: Rect(6, 64, 72, 51),
    Space.RAJPUT_KINGDOMS: Rect(84, 67, 88, 49),
    Space.GUJARAT: Rect(32, 132, 72, 52),
    Space.MALWA: Rect(110, 124, 75, 52),
    Space.JAUNPUR: Rect(212, 109, 76, 50),
    Space.BENGAL: Rect(293, 121, 70, 54),
    Space.GONDWANA: Rect(220, 166, 72, 50),
    Space.MADHYADESH: Rect(134, 185, 78, 50),
    Space.ORISSA: Rect(238, 223, 72, 50),
    Space.MAHARASHTRA: Rect(65, 238, 77, 51),
    Space.ANDHRA: Rect(171, 269, 74, 56),
    Space.KARNATAKA: Rect(96, 307, 75, 51),
    Space.TAMILAKAM: Rect(145, 365, 78, 49),
}

# Each City's point, then the middle of its name's baseline.
CITY_POINTS: dict[str, tuple[Point, Point]] = {
    "Chittor": ((106, 122), (85, 129)),
    "Devagiri": ((116, 186), (97, 202)),
    "Warangal": ((214, 246), (210, 263)),
    "Gulbarga": ((150, 250), (176, 253)),
    "Vijayanagara": ((158, 298), (124, 304)),
    "Goa": ((82, 298), (66, 304)),
}


def _wander(start: Point, end: Point) -> list[Point]:
    """Return a line as a river would draw it, the same from either end."""
    if start > end:
        return _wander(end, start)[::-1]
    length = dist(start, end)
    across, down = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    steps = max(2, round(length / 6))
    line = [start]
    for step in range(1, steps):
        x, y = start[0] + across * length * step / steps, start[1] + down * length * step / steps
        drift = 1.1 * sin(x * 0.27 + y * 0.21) + 0.5 * sin(x * 1.7 - y * 1.3)
        line.append((round(x - down * drift, 1), round(y + across * drift, 1)))
    return [*line, end]


@cache
def outline(corners: tuple[Point, ...]) -> str:
    """Return the shape as SVG path data."""
    line = [point for ends in pairwise((*corners, corners[0])) for point in _wander(*ends)[:-1]]
    steps = " ".join(f"{round(x - a, 1):g} {round(y - b, 1):g}" for (a, b), (x, y) in pairwise(line))
    return f"M{line[0][0]} {line[0][1]}l{steps.replace(' -', '-')}z"


def lies_in(point: Point, corners: tuple[Point, ...]) -> bool:
    (x, y), (x1, y1), inside = point, corners[-1], False
    for x2, y2 in corners:
        if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            inside = not inside
        x1, y1 = x2, y2
    return inside


def crop(spaces: Collection[Space]) -> Rect:
    """Return the part of the map that holds these spaces, or all of it for none."""
    if not spaces:
        return Rect(0, 0, WIDTH, HEIGHT)
    xs, ys = zip(*(corner for space in spaces for corner in CORNERS[space]), strict=True)
    height = min(HEIGHT, max(ys) - min(ys) + 16)
    width = min(WIDTH, max(max(xs) - min(xs) + 16, 230))
    x = min(max(0, (min(xs) + max(xs) - width) / 2), WIDTH - width)
    y = min(max(0, (min(ys) + max(ys) - height) / 2), HEIGHT - height)
    return Rect(round(x), round(y), round(width), round(height))


# In ems, close to the bold serifs that the map is set in.
_NARROW, _WIDE = dict.fromkeys(" ijlt.,:'!fI", 0.3) | {"r": 0.42, "s": 0.42}, dict.fromkeys("mwMW%", 0.88)
_EMS = _NARROW | _WIDE | dict.fromkeys("0123456789+−±", 0.6)


@lru_cache(maxsize=512)
def text_width(words: str, size: float) -> float:
    return size * sum(_EMS.get(letter, 0.72 if letter.isupper() else 0.52) for letter in words)


def text(words: str, x: float, y: float, size: float, style: str = "", *, most: float = 999) -> str:
    """Return the words centred on `x`, standing on `y`, and squeezed if they are wider than `most`."""
    width = min(most, text_width(words, size))
    named = f' class="{style}"' if style else ""
    return (
        f'<text{named} x="{x:.4g}" y="{y:.4g}" font-size="{size}" '
        f'textLength="{width:.3g}" lengthAdjust="spacingAndGlyphs">{escape(words)}</text>'
    )


def icon(name: str, x: float, y: float, size: float) -> str:
    """Return one of the icons, centred on the point."""
    corner = f"{x - size / 2:.4g} {y - size / 2:.4g}"
    return f'<use href="#{name}" transform="translate({corner})scale({size / SIZE:.2g})"/>'
