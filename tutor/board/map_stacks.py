"""What stands in a space: its name, one stack for each faction, and a row of pins."""

from functools import lru_cache
from typing import NamedTuple

from tutor.board.map_marks import Changes, Marks
from tutor.board.map_shapes import ROOM, Rect, icon, text, text_width
from tutor.vijayanagara.board import PROSPERITY, Space, is_province
from tutor.vijayanagara.pieces import (
    BAHMANI,
    DELHI,
    GOVERNOR,
    MONGOLS,
    REBELLING,
    STRUCTURE,
    VIJAYANAGARA,
    Faction,
)
from tutor.vijayanagara.state import State, is_majority

# Each faction's stack has the outline of its Units, about the origin.
COUNTERS = {
    DELHI: "M-7-10H7q3 0 3 3V7q0 3-3 3H-7q-3 0-3-3V-7q0-3 3-3z",
    BAHMANI: "M-6-10H6L11.5 0 6 10H-6L-11.5 0z",
    VIJAYANAGARA: "M-3-10.5q3-2.5 6 0L10.5-3q2.5 3 0 6L3 10.5q-3 2.5-6 0L-10.5 3q-2.5-3 0-6z",
    MONGOLS: "M-10-10H10V1Q10 8 0 12-10 8-10 1z",
}
EMBLEMS = {DELHI: "pawn", BAHMANI: "crescent", VIJAYANAGARA: "star"}
_NAME, _PITCH, _PINS = 13, 25, 64  # the height of a name, and the widths of a stack and of a row of pins
_LARGEST, _MINORITY = 1.2, 0.84  # scales


class Drawing(NamedTuple):
    """It is some SVG, with the box that arrows should keep out of."""

    svg: str
    box: Rect


@lru_cache(maxsize=128)
def nameplate(name: str, prosperity: int | None, standing: str, room: Rect) -> Drawing:
    """Draw a name: bare for a Tributary, and else on a banner in the Controller's colour."""
    flies = standing not in ("tributary", "north")
    coin, tail = 13.5 if prosperity else 0, 5 if flies else 0
    letters = min(text_width(name, 11), room.width - coin - tail)
    width = coin + letters + tail
    left, top = room.centre[0] - width / 2, room.y
    svg = f'<path d="M{left + 6:.4g} {top}h{width - 4:.3g}l-3 6.25 3 6.25H{left + 6:.4g}z"/>' if flies else ""
    svg += text(name, left + coin + letters / 2, top + 9.7, 11, "name", most=letters)
    if prosperity:
        svg += f'<circle cx="{left + 6:.4g}" cy="{top + 6.25}" r="6.2"/>'
        svg += text(str(prosperity), left + 6, top + 9.8, 10, "worth")
    return Drawing(f'<g class="plate {standing}">{svg}</g>', Rect(left, top, width, _NAME))


class Stack(NamedTuple):
    """A faction's total in a space, with its Structure on top and what has changed beside it."""

    who: Faction
    total: int
    built: bool = False
    special: int | None = None  # its Governors or Rebelling Units, on a tag
    tallies: tuple[tuple[str, str], ...] = ()  # the words and the style of each badge
    flip: str = ""  # the name of an icon

    @property
    def svg(self) -> str:
        who, total, built, special, tallies, flip = self
        x, y = (-6, -12) if tallies else (0, -14.5)  # a Structure stands aside for a badge
        svg = icon(STRUCTURE[who], x, y, 14) if built else ""
        svg += f'<use href="#counter-{who}" class="side" y="1.6"/><use href="#counter-{who}" class="face"/>'
        svg += text(str(total), 0, 5, 14.5, most=15.5)
        if special is not None:
            width = 13 + text_width(str(special), 9.5)
            svg += (
                f'<g class="tag"><rect x="{-width / 2:.3g}" y="8" width="{width:.3g}" height="10" rx="5"/>'
                f"{icon(EMBLEMS[who], 5.8 - width / 2, 13, 8.5)}{text(str(special), 4, 16.4, 9.5)}</g>"
            )
        svg = f'<g class="stack {who}{"" if total else " none"}">{svg}</g>'
        for (words, style), across in zip(tallies, (8, -10), strict=False):
            svg += badge(words, style, across, -12.5)
        return f'{svg}<g class="badge">{icon(flip, 13, 10, 12)}</g>' if flip else svg


def badge(words: str, style: str, x: float, y: float) -> str:
    width = min(19, text_width(words, 10) + 4)
    return (
        f'<g class="badge {style}"><rect x="{x - width / 2:.3g}" y="{y - 5.5}" width="{width:.3g}" '
        f'height="11" rx="4"/>{text(words, x, y + 3.6, 10, most=width - 3)}</g>'
    )


def _tally(changes: Changes, space: Space, who: Faction) -> str:
    """Return the net gain or loss. A swap of like for like reads "±1"."""
    placed, removed = changes.placed.get((space, who), 0), changes.removed.get((space, who), 0)
    if placed == removed:
        return f"±{placed}" if placed else ""
    return f"{placed - removed:+}".replace("-", "−")


def _stack_of(who: Faction, state: State, space: Space, marks: Marks) -> Stack | None:
    total, tallies, flip = state.pieces_of(who, space), [], ""
    for changes, style, sign in (marks.changes, who, "flip"), (marks.plan, "plan", "flip-plan"):
        if space in changes.spaces:
            tallies += [(words, style)] if (words := _tally(changes, space, who)) else []
            flip = flip or (sign if (space, who) in changes.flipped else "")
    if not total and not tallies:
        return None
    special = state.count(space, REBELLING.get(who, GOVERNOR)) if who in EMBLEMS else 0
    built = state.has_structure(who, space)
    return Stack(who, total, built, special if special or flip else None, tuple(tallies), flip)


@lru_cache(maxsize=512)  # a tap changes few spaces
def _row(stacks: tuple[Stack, ...], room: Rect) -> tuple[Drawing, ...]:
    """Draw the stacks as large as the room allows, with a majority larger than the rest."""
    top = max(18 if each.tallies else 21 if each.built else 12 for each in stacks)
    height = top + max(13 if each.special is None else 18 for each in stacks)
    pieces = sum(each.total for each in stacks)
    leads = [is_majority(each.total, pieces - each.total) for each in stacks]
    sizes = [_MINORITY if any(leads) and not leading else 1 for leading in leads]
    width = _PITCH * sum(sizes)
    scale = min(_LARGEST, room.width / width, room.height / height)
    x = room.centre[0] - width * scale / 2
    y = room.y + top * scale + min(2, (room.height - height * scale) / 2)
    parts = []
    for each, size in zip(stacks, (scale * size for size in sizes), strict=True):
        place = f"translate({x + _PITCH * size / 2:.4g} {y:.4g})scale({size:.2f})"
        box = Rect(x, y - top * size, _PITCH * size, height * size)
        parts.append(Drawing(f'<g transform="{place}">{each.svg}</g>', box))
        x += box.width
    return tuple(parts)


def _pins(space: Space, marks: Marks, room: Rect) -> Drawing | None:
    """Draw small signs and a few words in a row on the room's lower edge."""
    wanted = {
        "tick": space in marks.selected,
        "battle": space in marks.changes.battles,
        "battle-plan": space in marks.plan.battles,
        "warning": space in marks.warnings,
    }
    signs = [sign for sign, shown in wanted.items() if shown]
    sources = {"label": marks.labels, "news": marks.changes.standings, "plan": marks.plan.standings}
    style, words = next(((style, said[space]) for style, said in sources.items() if space in said), ("", ""))
    if not signs and not words:
        return None
    size = 11 if style == "label" else 9.5
    pill = min(text_width(words, size) + 8, _PINS - 14 * len(signs)) if words else 0
    width = 14 * len(signs) + pill
    left, y = room.centre[0] - width / 2, room.y + room.height
    svg = "".join(icon(sign, left + 7 + 14 * at, y, 14) for at, sign in enumerate(signs))
    if words:
        x = left + width - pill
        svg += f'<rect x="{x:.4g}" y="{y - 6.5}" width="{pill:.3g}" height="13" rx="6.5"/>'
        svg += text(words, x + pill / 2, y + size * 0.35, size, most=pill - 6)
    return Drawing(f'<g class="pin {style}">{svg}</g>', Rect(left, y - 7, width, 14))


def standing(state: State, space: Space) -> str:
    """Return the style of a space: its Controller, "uncontrolled", "tributary" or "north"."""
    if not is_province(space):
        return "north"
    return state.controller(space) or ("tributary" if state.is_tributary(space) else "uncontrolled")


def contents(state: State, space: Space, marks: Marks) -> list[Drawing]:
    """Return the space's name, then its stacks, then its pins if it has any."""
    room = ROOM[space]
    pinned = _pins(space, marks, room)
    stacks = tuple(filter(None, (_stack_of(who, state, space, marks) for who in COUNTERS)))
    below = Rect(room.x, room.y + _NAME, room.width, room.height - _NAME - (6 if pinned else -1))
    return [
        nameplate(space.label, PROSPERITY.get(space), standing(state, space), room),
        *(_row(stacks, below) if stacks else ()),
        *([pinned] if pinned else []),
    ]
