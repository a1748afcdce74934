"""The parts of the map that never change: the sea, the lands around, the mountains and the Cities."""

from collections.abc import Collection
from functools import cache

from tutor.board.map_shapes import (
    CITY_POINTS,
    VINDHYA_CORNERS,
    Point,
    Rect,
    cover,
    icon,
    outline,
    points,
    text,
    text_width,
)
from tutor.vijayanagara.board import SPACES

_CITY_TYPE = 9

# They run far past the map's edges, for a frame that is wider or taller than it.
_ABROAD = (
    "M-900-400H1300V520H500Q476 470 478 420T470 340 452 292Q440 286 428 306T404 300Q410 268 398 250T380 218 "
    "362 190L200 150 20 120 4 104Q-4 92-20 98T-56 100-96 102-140 98-190 86-260 70L-900 60z"
)
_LANKA = points("242,393 248,394 256,404 260,416 255,425 245,427 239,419 238,405")
# From the back of each range to its front: the middle of a peak, and its size.
_SNOWS = (
    "-34,16,30 -8,4,26 214,2,26 238,6,32 266,14,24 226,22,22 252,30,30 282,36,34 312,46,26 270,54,24 "
    "338,58,32 298,64,32 368,62,28 396,66,32 424,78,26 281,81,22 322,79,28 352,82,24 302,91,19 378,90,22"
)
_HILLS = "-16,44,22 2,36,18 -28,66,18 -6,60,15 384,128,20 394,156,18 384,178,15"
_VINDHYAS = "201,157,15 212,164,15 196,166,16 205,169,15 190,172,11"
_GHATS = "76,215,13 86,219,11 78,226,14 22,177,11 29,183,12"
_PALMS = "255,291,11 313,207,12 304,211,10 314,183,11 324,185,10 177,419,9 249,411,13 229,355,11"
_WAVES = "22,236 36,292 18,386 66,396 98,416 330,276 290,300 274,374 -50,190 -70,320 -130,250 400,380 420,340"


def _peaks(name: str, peaks: str) -> str:
    return "".join(icon(name, *map(int, peak.split(","))) for peak in peaks.split())


def _compass(x: int, y: int) -> str:
    rays = "".join(f'<path d="M0-17 3.5-3.5 0 0z" transform="rotate({turn})"/>' for turn in range(0, 360, 90))
    star = "M0-17 3.5-3.5 17 0 3.5 3.5 0 17-3.5 3.5-17 0-3.5-3.5z"
    return (
        f'<g class="compass" transform="translate({x} {y})"><circle r="12"/><circle r="10"/>'
        f'<path class="star" d="{star}"/>{rays}</g>'
    )


@cache
def surroundings() -> str:
    """Return all that lies under the spaces."""
    land = "".join(f'<use href="#{space}"/>' for space in SPACES) + f'<path d="{outline(_LANKA)}"/>'
    shore = "".join(
        f'<g class="shallows s{depth}"><use href="#land"/><use href="#abroad"/></g>' for depth in (3, 2, 1)
    )
    waves = "".join(f"M{x} {y}q3-3 6 0t6 0 6 0" for x, y in points(_WAVES))
    seas = [("Arabian", 42, 340), ("Sea", 42, 353), ("Bay of", 308, 330), ("Bengal", 308, 343)]
    return (
        f'<defs><g id="land">{land}</g><path id="abroad" d="{_ABROAD}"/></defs>'
        f'<g aria-hidden="true"><path class="sea" d="M-900-400H1300V900H-900z"/>{shore}'
        f'<path class="waves" d="{waves}"/><use href="#abroad" class="abroad"/>'
        f'<g class="far">{_peaks("snow", _SNOWS)}{_peaks("mountain", _HILLS)}</g>'
        f'<use href="#land" class="coast"/><use href="#land" class="ground"/>{_compass(330, 396)}'
        f"{''.join(text(words, x, y, 11, 'water') for words, x, y in seas)}</g>"
    )


def _name_box(name: str, at: Point) -> Rect:
    width = text_width(name, _CITY_TYPE)
    return Rect(at[0] - width / 2, at[1] - 7, width, 9)


_NAMES = {city: at for city, (_, at) in CITY_POINTS.items()} | {"Vindhya": (202, 181)}
PLACE_NAMES = {name: _name_box(name, at) for name, at in _NAMES.items()}


def landmarks(crossed: Collection[Point] = ()) -> str:
    """Return what lies over the spaces' ground. A name gives way to an arrow through any `crossed` point."""
    names = "".join(
        text(name, x, y, _CITY_TYPE, "city")
        for name, (x, y) in _NAMES.items()
        if not cover(crossed, [PLACE_NAMES[name]], 3)
    )
    return _relief() + names


@cache
def _relief() -> str:
    return (
        f'<g class="country">{_peaks("mountain", _GHATS)}{_peaks("palm", _PALMS)}</g>'
        f'<path class="range" d="{outline(VINDHYA_CORNERS)}"/>{_peaks("mountain", _VINDHYAS)}'
        + "".join(icon("city", *point, 13) for point, _ in CITY_POINTS.values())
    )
