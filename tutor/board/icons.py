"""Pictures of the pieces and markers. Each has a shape of its own, so colour is never the only sign."""

from base64 import b64encode
from functools import cache

from tutor.vijayanagara.pieces import BAHMANI, DELHI, MONGOLS, VIJAYANAGARA, Faction, Piece

SIZE = 16  # every drawing fills a square of this side


def _shape(path: str, fill: str, edge: str = "none") -> str:
    return f'<path d="{path}" fill="{fill}" stroke="{edge}" stroke-width=".8" stroke-linejoin="round"/>'


def _cube(front: str, top: str, side: str, edge: str) -> str:
    faces = {"M1.5 5h9.5v9.5h-9.5z": front, "M1.5 5 5 1.5h9.5L11 5z": top, "M11 5l3.5-3.5V11L11 14.5z": side}
    return "".join(_shape(path, fill, edge) for path, fill in faces.items())


def _disc(fill: str, rim: str, edge: str, emblem: str, ink: str) -> str:
    return (
        _shape("M.5 7v2.4a7.5 6 0 0 0 15 0V7z", rim, edge)
        + _shape("M.5 7a7.5 6 0 0 0 15 0 7.5 6 0 0 0-15 0z", fill, edge)
        + _shape(emblem, ink)
    )


_AMIR = _shape("M8 .6l6.4 3.7v7.4L8 15.4l-6.4-3.7V4.3z", "#22b5ae", "#064846")
_RAJA = _shape("M8 .3 15.7 8 8 15.7.3 8z", "#f7c325", "#6b4a00")
_CRESCENT = _shape("M10.2 3.7a4.8 4.8 0 1 0 2.3 6.2 3.7 3.7 0 0 1-2.3-6.2z", "#fff", "#064846")
_STAR = _shape("M8 3.2l1.2 3.2 3.4.100-2.7 2.1 1 3.3L8 10l-2.9 1.9 1-3.3-2.7-2.1 3.4-.1z", "#5c1d08")
_PALE = "#cfc6b8"  # the edge of a black piece, for dark pages

DRAWINGS: dict[str, str] = {
    Piece.TROOP: _cube("#9b9894", "#cbc8c4", "#74716d", "#35322f"),
    Piece.GOVERNOR: _shape(
        "M3 15.4v-2c2-1 2.8-3.4 3-6.2a3.6 3.6 0 1 1 4 0c.2 2.8 1 5.2 3 6.2v2z", "#1c1a19", _PALE
    ),
    Piece.QASBAH: _disc(
        "#242120",
        "#0c0b0b",
        _PALE,
        "M4.5 10.5V7C4.5 5 7 4.4 8 2.4 9 4.4 11.5 5 11.5 7v3.5H9V8H7v2.5z",
        "#f3e7d3",
    ),
    Piece.OBEDIENT_AMIR: _AMIR,
    Piece.REBELLING_AMIR: _AMIR + _CRESCENT,
    Piece.FORT: _disc(
        "#22b5ae", "#0f827d", "#064846", "M4 10.5v-7h1.8V5h1.3V3.5h1.8V5h1.3V3.5H12v7H9V8H7v2.5z", "#053634"
    ),
    Piece.OBEDIENT_RAJA: _RAJA,
    Piece.REBELLING_RAJA: _RAJA + _STAR,
    Piece.TEMPLE: _disc(
        "#f7c325", "#c28f06", "#6b4a00", "M3.8 10.5 5 7.5h.8L6.5 5h.7L8 2l.8 3h.7l.7 2.5h.8l1.2 3z", "#5c1d08"
    ),
    Piece.INVADER: _cube("#d63a28", "#f47c68", "#9e2214", "#56100a")
    + _shape("M7.6 5.8 3.2 10.6h2.5l-.9 3.2 4.5-4.9H6.8z", "#fff"),
    "prosperity": _shape("M1 8a7 7 0 0 0 14 0A7 7 0 0 0 1 8z", "#c9772b", "#6d3a0c")
    + _shape("M6 6h4v4H6z", "#fbe9c0"),
    "city": _shape("M2 8a6 6 0 0 0 12 0A6 6 0 0 0 2 8z", "#fffcf5", "#5a2413")
    + _shape("M4.5 8a3.5 3.5 0 0 0 7 0 3.5 3.5 0 0 0-7 0z", "#a63d17"),
    "mountain": _shape("M.5 14 8 2l7.5 12z", "#b59a72", "#5f4a2e")
    + _shape("M8 2l7.5 12H9.5L7 8z", "#7d6540"),
    "cavalry": _shape(
        "M4 15c0-3.5 2.5-4.5 3.5-7.5L4 9.5 2 7.5 6 3l.5-2L8 2.5c5 .5 6.5 6 5.5 12.5z", "#a9713c", "#4a2c10"
    ),
}
FACTION_PIECE = {
    DELHI: Piece.TROOP,
    BAHMANI: Piece.OBEDIENT_AMIR,
    VIJAYANAGARA: Piece.OBEDIENT_RAJA,
    MONGOLS: Piece.INVADER,
}


@cache
def icon_url(name: str) -> str:
    """`name` is a Piece, a Faction or another key of DRAWINGS."""
    drawing = DRAWINGS[FACTION_PIECE[Faction(name)] if name in FACTION_PIECE else name]
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIZE} {SIZE}" width="32" height="32"'
    picture = f"<svg {frame}>{drawing}</svg>"
    return "data:image/svg+xml;base64," + b64encode(picture.encode()).decode()


def icon_html(name: str) -> str:
    """For `st.html` and a stepper's `icon`. Put the name in words beside it."""
    return f'<img class="piece" alt="" src="{icon_url(name)}">'


def icon_markdown(name: str) -> str:
    """For the label of a button or a pill."""
    return f"![]({icon_url(name)})"
