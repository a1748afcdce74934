"""The map in words, for a screen reader."""

from collections.abc import Iterator

from tutor.board.map_marks import Changes, Marks
from tutor.grammar import so_many
from tutor.vijayanagara.board import PROSPERITY, Space, is_province
from tutor.vijayanagara.pieces import Faction, Piece
from tutor.vijayanagara.state import State

_MARKS = {"offered": "Can be chosen", "refused": "Can't be chosen", "selected": "Selected"}
_PIECES = {piece: piece.label for piece in Piece}


def describe(state: State, space: Space) -> str:
    """Return all that the map shows of a space."""
    here = state.pieces[space]
    pieces = ", ".join(so_many(here[piece], name) for piece, name in _PIECES.items() if piece in here)
    facts = [space.label]
    if is_province(space):
        who = state.controller(space)
        held = f"Independent, {who.label} Control" if who else "Independent, Uncontrolled"
        facts.append(f"Prosperity {PROSPERITY[space]}, {'Tributary' if state.is_tributary(space) else held}")
    return ". ".join([*facts, pieces or "No pieces"]) + "."


def describe_marked(state: State, space: Space, marks: Marks) -> str:
    """Return the space's description, and then all that is marked on it."""
    said = [_MARKS[mark] for mark in marks.on(space)]
    if space in marks.route:
        said.append(f"Stop {marks.route.index(space) + 1} of the route")
    for heading, changes in (("Changes", marks.changes), ("Proposed", marks.plan)):
        if space in changes.spaces and (told := ", ".join(_told(changes, space))):
            said.append(f"{heading}: {told}")
    if space in marks.labels:
        said.append(marks.labels[space])
    if space in marks.warnings:
        said.append(f"Warning: {marks.warnings[space]}")
    return " ".join([describe(state, space), *(f"{words.rstrip('.')}." for words in said)])


def _told(changes: Changes, space: Space) -> Iterator[str]:
    if space in changes.battles:
        yield "a battle"
    for (who, origin, target), count in changes.moves.items():
        if space == origin:
            yield f"{count} {who.label} to {target.label}"
        elif space == target:
            yield f"{count} {who.label} from {origin.label}"
    for who in Faction:
        for verb, counts in (("placed", changes.placed), ("removed", changes.removed)):
            if count := counts.get((space, who), 0):
                yield f"{count} {who.label} {verb}"
        if count := changes.flipped.get((space, who), 0):
            yield f"{abs(count)} {who.label} turned {'Rebelling' if count > 0 else 'Obedient'}"
    if space in changes.standings:
        yield f"now {changes.standings[space]}"
