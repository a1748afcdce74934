"""A position as SVG, with no Streamlit. map.css colours it, and map.js sizes it and makes it tappable."""

import re
from html import escape

from tutor.board.icons import DRAWINGS
from tutor.board.map_arrows import arrows
from tutor.board.map_marks import Marks
from tutor.board.map_scenery import landmarks, surroundings
from tutor.board.map_shapes import CORNERS, crop, outline
from tutor.board.map_speech import describe_marked
from tutor.board.map_stacks import COUNTERS, Drawing, contents, standing
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.state import State

_SHAPES = (
    {str(space): f'<path id="{space}" d="{outline(CORNERS[space])}"/>' for space in SPACES}
    | {f"counter-{who}": f'<path id="counter-{who}" d="{path}"/>' for who, path in COUNTERS.items()}
    | {str(name): f'<g id="{name}">{drawing}</g>' for name, drawing in DRAWINGS.items()}
)


def definitions(svg: str) -> str:
    """Return the shapes that this drawing uses, and no others."""
    used = set(re.findall(r'href="#([\w-]+)"', svg))
    return f"<defs>{''.join(shape for name, shape in _SHAPES.items() if name in used)}</defs>"


def draw(state: State, marks: Marks, *, tappable: bool) -> str:
    """Return the whole map, with its `viewBox` on the part that `marks.focus` asks for."""
    shown = marks.shown
    faded = {space: _faded(space, marks, shown) for space in SPACES}
    parts = {space: contents(state, space, marks) for space in SPACES}
    moves = arrows(marks, {space: [part.box for part in here] for space, here in parts.items()})
    layers = [
        surroundings(),
        *(_space(state, space, marks, faded[space], tappable) for space in SPACES),
        '<g class="over" aria-hidden="true">',
        landmarks([point for move in moves for point in move.line]),
        *(_group(parts[space][:1], faded[space]) for space in SPACES),
        *(move.svg for move in moves),  # over a name if need be, but never over a number
        *(_group(parts[space][1:], faded[space]) for space in SPACES),
        *(move.chip for move in moves),
        '<use class="cursor"/></g>',
    ]
    body, view = "".join(layers), " ".join(map(str, crop(shown)))
    return (
        f'<svg class="art" viewBox="{view}" '
        f'role="group" aria-label="Map of India">{definitions(body)}{body}</svg>'
    )


def _group(parts: list[Drawing], faded: str) -> str:
    svg = "".join(part.svg for part in parts)
    return f'<g class="in {faded}">{svg}</g>' if faded else svg


def _faded(space: Space, marks: Marks, shown: set[Space]) -> str:
    if shown and space not in shown:
        return "aside"
    return "refused" if space in marks.refused and space not in marks.selected else ""


def _space(state: State, space: Space, marks: Marks, faded: str, tappable: bool) -> str:
    """Draw a space's ground. Its bands are clipped to its own side, so that neighbours each keep theirs."""
    role = 'role="button" tabindex="0"' if tappable else 'role="img"'
    name = escape(describe_marked(state, space, marks), quote=False).replace('"', "&quot;")
    styles = [standing(state, space), faded, *marks.on(space)]
    if space in marks.changes.battles:
        styles.append("fought")
    if space in marks.changes.standings:
        styles.append("turned")
    ringed = not {"offered", "selected", "fought"}.isdisjoint(styles)
    layers = ["wash", "band", "glow", "ring", "border"] if ringed else ["wash", "band", "border"]
    return (
        f'<clipPath id="in-{space}"><use href="#{space}"/></clipPath>'
        f'<g data-space="{space}" class="space {" ".join(filter(None, styles))}" aria-label="{name}" {role}>'
        f'<g clip-path="url(#in-{space})">'
        + "".join(f'<use href="#{space}" class="{layer}"/>' for layer in layers)
        + "</g></g>"
    )
