"""Facts that an action's legality can turn on. None knows which action needs it: the engine is asked."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from tutor.features.can_i.question import MARKER
from tutor.formats.position import position_from
from tutor.vijayanagara.action import COST_PER_SPACE
from tutor.vijayanagara.board import ADJACENT, INVASION_ROUTE, PROVINCES, SPACES, Space
from tutor.vijayanagara.pieces import (
    DELHI,
    GOVERNOR,
    INVADER,
    KIND,
    MONGOLS,
    MOST_INFLUENCE,
    MOST_RESOURCES,
    OBEDIENT,
    PIECES,
    REBELLING,
    SOUTH,
    STRUCTURE,
    STRUCTURES,
    TEMPLE,
    TROOP,
    UNITS,
    VIJAYANAGARA,
    Faction,
    Piece,
)
from tutor.vijayanagara.state import Dynasty, State
from tutor.wording.names import counted, piece_name, with_article


class Degree(NamedTuple):
    id: str  # in links
    label: str
    clause: str = ""  # follows "Yes, if"


class Condition(NamedTuple):
    """Each option allows at least as much as the one before it, except for a Province's marker."""

    id: str
    label: str
    options: Sequence[Degree]
    apply: Callable[[State, int], object]
    is_supply: bool = False


def read_pieces(text: str, space: Space) -> State:
    """Read one space's pieces. Influence is unknown, so no Unit counts as locked."""
    state = position_from(
        {"influence": dict.fromkeys(map(str, SOUTH), MOST_INFLUENCE), "spaces": {space: text}}
    )
    state.control.clear()
    return state


def facts_of(who: Faction, space: Space | None, position: State | None = None) -> list[Condition]:
    """Return what a few pieces don't tell, with those first that we would least like to assume.

    Each fact's first option is the worst case, or leaves a whole position as it is.
    """
    if who == MONGOLS:
        return [] if space else [_supply(INVADER, space, position)]
    facts = [_influence(who)] if who in SOUTH else []
    if not space:
        return [*facts, _taxable()] if who == VIJAYANAGARA else facts
    kinds = {KIND[piece]: piece for piece in reversed(PIECES[who])}
    supplies = [_supply(piece, space, position) for piece in kinds.values()]
    facts += [_nearby(who, space), *supplies, _resources(who)]
    facts += [_marker(space)] if space in PROVINCES else []
    return [*facts, _dynasty()] if who in SOUTH else facts


def changes_to(state: State, who: Faction, space: Space | None) -> list[Condition]:
    """Return how the space's own pieces could differ, or with no space what keeps a Decree from paying."""
    if who == MONGOLS:
        return [_one_more(space, INVADER)] if space in INVASION_ROUTE else []
    if not space:
        fewer = f"you have fewer than {MOST_RESOURCES} Resources"
        return [_change("room", fewer, lambda state: state.resources.update({who: 0}))]
    changes = [_one_more(space, GOVERNOR), _enemy(state, who, space)]
    structure = STRUCTURE[who]
    if who == DELHI and not state.has_structure(who, space):
        changes.append(_one_more(space, structure))
    elif who in SOUTH and state.has_structure(who, space):
        gone = f"your {structure.label} is gone from {space.label}"
        changes.append(_change("gone", gone, lambda state: state.add(space, structure, -1)))
    return [*changes, _more_units(state, who, space)]


def _one_more(space: Space, piece: Piece) -> Condition:
    clause = f"{with_article(piece_name(piece))} is in {space.label}"
    return _change(piece, clause, lambda state: state.add(space, piece, 1))


def _change(name: str, clause: str, change: Callable[[State], object], label: str = "") -> Condition:
    return _either(name, label, [Degree("no", "No"), Degree("yes", "Yes", clause)], change)


def _either(name: str, label: str, options: Sequence[Degree], change: Callable[[State], object]) -> Condition:
    """The first of two options leaves the position as it is, and the second makes the change."""
    return Condition(name, label, options, lambda state, level: change(state) if level else None)


def _dynasty() -> Condition:
    options = [Degree(name, name.title(), f"it is the {name.title()} Dynasty") for name in Dynasty]
    return _either("dynasty", "Dynasty", options, lambda state: setattr(state, "dynasty", Dynasty.TUGHLAQ))


def _resources(who: Faction) -> Condition:
    def afford(state: State) -> None:
        state.resources[who] = max(state.resources[who], COST_PER_SPACE)

    some = Degree("some", f"{COST_PER_SPACE} or more", f"you have {counted(COST_PER_SPACE, 'resources')}")
    return _either("resources", "Your Resources", [Degree("none", "None"), some], afford)


def _influence(who: Faction) -> Condition:
    def apply(state: State, level: int) -> None:
        state.influence[who] = max(state.influence[who], level)

    levels = [Degree(str(n), str(n), f"your Influence is at least {n}") for n in range(MOST_INFLUENCE + 1)]
    return Condition("influence", "Your Influence", levels, apply)


def _marker(space: Space) -> Condition:
    def apply(state: State, level: int) -> None:
        if level:
            state.control.setdefault(space, None)
        else:
            state.control.pop(space, None)

    options = [
        Degree(word.lower(), word, f"{space.label} is {word}") for word in ("Tributary", "Independent")
    ]
    return Condition(MARKER, f"{space.label} is", options, apply)


def _supply(piece: Piece, space: Space | None, position: State | None) -> Condition:
    """The supply is emptied by standing its pieces far from the space, and refilled from far away too."""
    near = [*ADJACENT[space], space] if space else []
    homes = INVASION_ROUTE if piece == INVADER else PROVINCES
    far = [home for home in homes if home not in near]
    farthest_first = sorted(SPACES, key=lambda where: (where == space, where in near))
    sides = [side for side in Piece if KIND[side] == KIND[piece]]

    def apply(state: State, level: int) -> None:
        if level or (position and position.available(piece)):
            for where, side in product(farthest_first, sides):
                if state.available(piece) > 0:
                    break
                state.add(where, side, -min(state.count(where, side), 1 - state.available(piece)))
        elif piece in STRUCTURES:
            for where in [where for where in far if not state.count(where, piece)][: state.available(piece)]:
                state.add(where, piece, 1)
        else:
            state.add(far[0], piece, max(0, state.available(piece)))

    name = with_article(piece_name(piece, side=False))
    options = [Degree("no", "No"), Degree("yes", "Yes", f"{name} is Available")]
    return Condition(f"spare_{KIND[piece]}", f"Is {name} Available?", options, apply, is_supply=True)


def _nearby(who: Faction, space: Space) -> Condition:
    neighbour = next(other for other in ADJACENT[space] if other in PROVINCES)
    unit, structure = "Unit" if who == DELHI else piece_name(UNITS[who][0], side=False), STRUCTURE[who].label

    def apply(state: State, level: int) -> None:
        if options[level].id in ("structure", "both") and not state.has_structure(who, neighbour):
            state.add(neighbour, STRUCTURE[who], 1)
        if options[level].id in ("unit", "both"):
            state.add(neighbour, UNITS[who][0], 1)

    a_unit = "a Unit" if who == DELHI else with_article(unit)
    options = [
        Degree("nothing", "Nothing"),
        Degree("structure", structure, f"you have a piece next to {space.label}"),
        Degree("unit", unit, f"you have {a_unit} next to {space.label}"),
        Degree("both", "Both", f"you have a {structure} with {a_unit} next to {space.label}"),
    ]
    return Condition("nearby", f"Yours in one space next to {space.label}", options, apply)


def _taxable() -> Condition:
    clause, label = "you have a Temple or Control a Province", "Do you have a Temple, or Control a Province?"
    return _change("taxable", clause, lambda state: state.add(PROVINCES[0], TEMPLE, 1), label)


def _enemy(state: State, who: Faction, space: Space) -> Condition:
    if who != DELHI:
        return _change("enemy", f"an enemy is in {space.label}", lambda state: state.add(space, TROOP, 1))
    if space not in PROVINCES:
        return _one_more(space, INVADER)
    rival = next((rival for rival in SOUTH if state.count(space, OBEDIENT[rival])), None)

    def apply(state: State) -> None:
        state.add(space, REBELLING[rival or SOUTH[0]], 1)
        if rival:
            state.add(space, OBEDIENT[rival], -1)

    rebel = piece_name(OBEDIENT[rival], side=False) if rival else "Amir or Raja"
    return _change("enemy", f"one {rebel} in {space.label} is Rebelling", apply)


def _more_units(state: State, who: Faction, space: Space) -> Condition:
    def clause(count: int) -> str:
        more = " more" if state.count(space, *UNITS[who]) else ""
        return f"you have {count}{more} {piece_name(UNITS[who][0], count, side=False)} in {space.label}"

    most = state.pieces_against(who, space) + 3  # enough to outnumber the pieces that other changes add
    options = [Degree(str(count), str(count), clause(count)) for count in range(most + 1)]
    return Condition("units", "", options, lambda state, count: state.add(space, UNITS[who][0], count))
