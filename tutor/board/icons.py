"""Pictures of the pieces and signs. Each has a shape of its own, so colour is never the only sign."""

from base64 import b64encode
from functools import cache

from tutor.vijayanagara.pieces import BAHMANI, DELHI, MONGOLS, VIJAYANAGARA, Faction, Piece

SIZE = 16  # every drawing fills a square of this side


def _shape(path: str, fill: str, edge: str = "none") -> str:
    return f'<path d="{path}" fill="{fill}" stroke="{edge}" stroke-width=".8" stroke-linejoin="round"/>'


def _cube(front: str, top: str, side: str, edge: str) -> str:
    faces = {"M1.5 5h9.5v9.5h-9.5z": front, "M1.5 5 5 1.5h9.5L11 5z": top, "M11 5l3.5-3.5V11L11 14.5z": side}
    return "".join(_shape(path, fill, edge) for path, fill in faces.items())


def _sign(fill: str, strokes: str, ink: str = "#fff") -> str:
    """Draw lines on a disc."""
    return (
        f'<circle cx="8" cy="8" r="7.4" fill="{fill}" stroke="{ink}" stroke-width=".9"/>'
        f'<path d="{strokes}" fill="none" stroke="{ink}" stroke-width="1.6" stroke-linecap="round"/>'
    )


_SWORDS = "M4.5 4.5l7 7m0-7-7 7M4 9.5 6.5 12m3 0L12 9.5"
_TURN = "M11.5 9.5A3.8 3.8 0 1 1 11 5.6M11.8 3.6v2.8H9"
_AMIR = _shape("M8 .6l6.4 3.7v7.4L8 15.4l-6.4-3.7V4.3z", "#22b5ae", "#064846")
_RAJA = _shape("M8 .3 15.7 8 8 15.7.3 8z", "#f7c325", "#6b4a00")
_CRESCENT = _shape("M10.2 3.7a4.8 4.8 0 1 0 2.3 6.2 3.7 3.7 0 0 1-2.3-6.2z", "#fff", "#064846")
_STAR = _shape("M8 3.2l1.2 3.2 3.4.1-2.7 2.1 1 3.3L8 10l-2.9 1.9 1-3.3-2.7-2.1 3.4-.1z", "#5c1d08")
_PALE = "#cfc6b8"  # the edge of a black piece, for dark pages

DRAWINGS: dict[str, str] = {
    Piece.TROOP: _cube("#9b9894", "#cbc8c4", "#74716d", "#35322f"),
    Piece.GOVERNOR: _shape(
        "M3 15.4v-2c2-1 2.8-3.4 3-6.2a3.6 3.6 0 1 1 4 0c.2 2.8 1 5.2 3 6.2v2z", "#1c1a19", _PALE
    ),
    Piece.QASBAH: _shape("M1.5 15.5V9.5h2C1.5 5 6.5 4.5 8 .5c1.5 4 6.5 4.5 4.5 9h2v6z", "#5d5854", _PALE)
    + _shape("M6.3 15v-3L8 10l1.7 2v3zM4.5 8.2h7v.8h-7z", "#f3e7d3"),
    Piece.OBEDIENT_AMIR: _AMIR,
    Piece.REBELLING_AMIR: _AMIR + _CRESCENT,
    Piece.FORT: _shape("M1.5 15.5l1-8-1.5-1V2h3v2.2h2.5V2h3v2.2H12V2h3v4.5l-1.5 1 1 8z", "#22b5ae", "#064846")
    + _shape("M6 15.5V10L8 8l2 2v5.5z", "#053634"),
    Piece.OBEDIENT_RAJA: _RAJA,
    Piece.REBELLING_RAJA: _RAJA + _STAR,
    Piece.TEMPLE: _shape(
        "M.8 15.5 2 11h1.3l.9-4h1.2L6 3.5h1L8 .4l1 3.1h1l.6 3.5h1.2l.9 4H14l1.2 4.5z", "#f7a81b", "#6b3a00"
    )
    + _shape("M6.7 15.5v-3h2.6v3zM3.3 10.5h9.4v.9H3.3zM5.4 6.6h5.2v.9H5.4z", "#6b3a00"),
    Piece.INVADER: _cube("#d63a28", "#f47c68", "#9e2214", "#56100a")
    + _shape("M7.6 5.8 3.2 10.6h2.5l-.9 3.2 4.5-4.9H6.8z", "#fff"),
    "prosperity": _shape("M1 8a7 7 0 0 0 14 0A7 7 0 0 0 1 8z", "#c9772b", "#6d3a0c")
    + _shape("M6 6h4v4H6z", "#fbe9c0"),
    "city": _shape("M2 8a6 6 0 0 0 12 0A6 6 0 0 0 2 8z", "#fffcf5", "#5a2413")
    + _shape("M4.5 8a3.5 3.5 0 0 0 7 0 3.5 3.5 0 0 0-7 0z", "#a63d17"),
    "mountain": _shape("M.5 14 8 2l7.5 12z", "#b59a72", "#5f4a2e")
    + _shape("M8 2l7.5 12H9.5L7 8z", "#7d6540"),
    "snow": _shape("M0 14 5 6l1 1 2-5 3 5.5 1-.5 4 7z", "#c4b08c")
    + _shape("M8 2l3 5.5 1-.5 4 7H9.5L7.5 9l1-2.5z", "#94805f")
    + _shape("M8 2l2.5 4.6L9 6l-.8 1.6L7.3 6 6 7z", "#fffdf6"),
    "palm": _shape("M7 16q1.5-5 .5-10h1q1.5 5 0 10z", "#7d6540")
    + _shape(
        "M8 6Q4 4 1 9 1 2 7 4 6 1 3 1q4-1.5 5 2.5Q10-.5 14 1.5 10 2 9.3 4.2 15 3 15 9 12 5 8 6z", "#4f7d3a"
    ),
    # The emblems on a stack's tag.
    "pawn": _shape("M2 15.5v-2c2.5-1 3.5-3 3.7-5.8a4 4 0 1 1 4.6 0c.2 2.8 1.2 4.8 3.7 5.8v2z", "#1c1a19"),
    "crescent": _shape("M10 1a7.2 7.2 0 1 0 5 10A5.6 5.6 0 0 1 10 1z", "#05605d"),
    "star": _shape("M8 0l2.2 5.3 5.8.5-4.4 3.8L13 15.3l-5-3-5 3 1.4-5.7L0 5.8l5.8-.5z", "#9a3209"),
    "tick": _sign("#22140a", "M4.5 8.3 7 10.8l4.5-5.3"),
    "battle": _sign("#b3200f", _SWORDS),
    "battle-plan": _sign("#f3f7ff", _SWORDS, "#1d4fc4"),
    "flip": _sign("#7a2d8f", _TURN),
    "flip-plan": _sign("#f3f7ff", _TURN, "#1d4fc4"),
    "warning": _shape("M8 .8 15.6 14.5H.4z", "#ffd23c", "#3a2500")
    + _shape("M7 5h2l-.3 5.5H7.3zM7.1 11.5h1.8v1.8H7.1z", "#2e1c00"),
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
    """Draw a Piece, a Faction or another key of DRAWINGS."""
    drawing = DRAWINGS[FACTION_PIECE[Faction(name)] if name in FACTION_PIECE else name]
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIZE} {SIZE}" width="32" height="32"'
    picture = f"<svg {frame}>{drawing}</svg>"
    return "data:image/svg+xml;base64," + b64encode(picture.encode()).decode()


def icon_html(name: str) -> str:
    """Return a picture for `st.html` or a stepper's `icon`. Put the name in words beside it."""
    return f'<img class="piece" alt="" src="{icon_url(name)}">'


def icon_markdown(name: str) -> str:
    """Return a picture for the label of a button or a pill."""
    return f"![]({icon_url(name)})"
