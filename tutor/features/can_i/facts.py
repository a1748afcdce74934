"""Facts that an action's legality can turn on. None knows which action needs it: the engine is asked."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tutor.formats.position import position_from
from tutor.vijayanagara.action import COST_PER_SPACE
from tutor.vijayanagara.board import ADJACENT, PROSPERITY, PROVINCES, SPACES, Space
from tutor.vijayanagara.pieces import (
    DELHI,
    GOVERNOR,
    INVADER,
    KIND,
    MOST_INFLUENCE,
    MOST_RESOURCES,
    OBEDIENT,
    PIECES,
    REBELLING,
    SOUTH,
    STRUCTURE,
    TEMPLE,
    TROOP,
    UNITS,
    VIJAYANAGARA,
    Faction,
    Piece,
)
from tutor.vijayanagara.state import Dynasty, State
from tutor.wording.names import counted, piece_name, with_article

MARKER = "marker"


class Option(NamedTuple):
    id: str  # in links
    label: str
    clause: str = ""  # follows "Yes, if"


class Fact(NamedTuple):
    """Each option allows at least as much as the last, and the first changes nothing. Not so the marker."""

    id: str
    label: str
    options: Sequence[Option]
    apply: Callable[[State, int], object]


def read_pieces(text: str, space: Space) -> State:
    """One space's pieces, in the position notation. Influence is unknown, so no Unit counts as locked."""
    state = position_from(
        {"influence": dict.fromkeys(map(str, SOUTH), MOST_INFLUENCE), "spaces": {space: text}}
    )
    state.control.clear()
    return state


def bleakest(who: Faction, space: Space | None, pieces: State | None) -> State:
    """These pieces, with every fact at its first option."""
    state = State()
    if space:
        for piece, count in pieces.pieces[space].items() if pieces else ():
            state.add(space, piece, count)
        for piece in PIECES[who]:
            state.on_map[KIND[piece]] += state.available(piece)  # as if the rest stood out of sight
    return state


def facts_of(who: Faction, space: Space | None) -> list[Fact]:
    """What a few pieces don't tell, with those first that we would least like to assume."""
    facts = [_influence(who)] if who in SOUTH else []
    if not space:
        return [*facts, _taxable()] if who == VIJAYANAGARA else facts
    supplies = {KIND[piece]: piece for piece in reversed(PIECES[who])}
    facts += [_nearby(who, space), *map(_supply, supplies.values()), _resources(who)]
    facts += [_marker(space)] if space in PROSPERITY else []
    return [*facts, _dynasty()] if who in SOUTH else facts


def changes_to(state: State, who: Faction, space: Space | None) -> list[Fact]:
    """How the space's own pieces could differ. With no space, what else could keep a Decree from paying."""
    if not space:
        fewer = f"you have fewer than {MOST_RESOURCES} Resources"
        return [_change("room", fewer, lambda state: state.resources.update({who: 0}))]
    changes = [_one_more(space, GOVERNOR), _enemy(state, who, space)]
    structure, held = STRUCTURE[who], state.has_structure(who, space)
    if who == DELHI and not held:
        changes.append(_one_more(space, structure))
    elif who in SOUTH and held:
        gone = f"your {structure.label} is gone from {space.label}"
        changes.append(_change("gone", gone, lambda state: _bring(state, space, structure, -1)))
    return [*changes, _more_units(state, who, space)]


def _one_more(space: Space, piece: Piece) -> Fact:
    return _change(piece, f"a {piece.label} is in {space.label}", lambda state: _bring(state, space, piece))


def _bring(state: State, space: Space, piece: Piece, count: int = 1) -> None:
    """As if from elsewhere on the map, so that the supply stays a fact of its own."""
    state.add(space, piece, count)
    state.on_map[KIND[piece]] -= count


def _change(name: str, clause: str, apply: Callable[[State], object], label: str = "") -> Fact:
    return Fact(
        name, label, [Option("no", "No"), Option("yes", "Yes", clause)], lambda state, _: apply(state)
    )


def _dynasty() -> Fact:
    options = [Option(name, name.title(), f"it is the {name.title()} Dynasty") for name in Dynasty]
    return Fact("dynasty", "Dynasty", options, lambda state, _: setattr(state, "dynasty", Dynasty.TUGHLAQ))


def _resources(who: Faction) -> Fact:
    def apply(state: State, _level: int) -> None:
        state.resources[who] = max(state.resources[who], COST_PER_SPACE)

    some = Option("some", f"{COST_PER_SPACE} or more", f"you have {counted(COST_PER_SPACE, 'resources')}")
    return Fact("resources", "Your Resources", [Option("none", "None"), some], apply)


def _influence(who: Faction) -> Fact:
    def apply(state: State, level: int) -> None:
        locked = state.locked(who)
        state.influence[who] = max(state.influence[who], level)
        state.on_map[KIND[OBEDIENT[who]]] += locked - state.locked(who)  # the supply is a fact of its own

    levels = [Option(str(n), str(n), f"your Influence is at least {n}") for n in range(MOST_INFLUENCE + 1)]
    return Fact("influence", "Your Influence", levels, apply)


def _marker(space: Space) -> Fact:
    def apply(state: State, level: int) -> None:
        if level:
            state.control.setdefault(space, None)
        else:
            state.control.pop(space, None)

    options = [
        Option(word.lower(), word, f"{space.label} is {word}") for word in ("Tributary", "Independent")
    ]
    return Fact(MARKER, f"{space.label} is", options, apply)


def _supply(piece: Piece) -> Fact:
    def apply(state: State) -> None:
        sides = [side for side in Piece if KIND[side] == KIND[piece]]
        state.on_map[KIND[piece]] = sum(state.count(space, *sides) for space in SPACES)
        state.on_map[KIND[piece]] -= max(0, 1 - state.available(piece))

    name = with_article(piece_name(piece, side=False))
    return _change(f"spare_{KIND[piece]}", f"{name} is Available", apply, f"Is {name} Available?")


def _nearby(who: Faction, space: Space) -> Fact:
    neighbour = next(other for other in ADJACENT[space] if other in PROSPERITY)
    unit, structure = "Unit" if who == DELHI else piece_name(UNITS[who][0], side=False), STRUCTURE[who].label

    def apply(state: State, level: int) -> None:
        if options[level].id != "unit" and not state.has_structure(who, neighbour):
            _bring(state, neighbour, STRUCTURE[who])
        if options[level].id != "structure":
            _bring(state, neighbour, UNITS[who][0])

    a_unit = "a Unit" if who == DELHI else with_article(unit)
    options = [
        Option("nothing", "Nothing"),
        Option("structure", structure, f"you have a piece next to {space.label}"),
        Option("unit", unit, f"you have {a_unit} next to {space.label}"),
        Option("both", "Both", f"you have a {structure} with {a_unit} next to {space.label}"),
    ]
    return Fact("nearby", f"Yours in one space next to {space.label}", options, apply)


def _taxable() -> Fact:
    return _change(
        "taxable",
        "you have a Temple or Control a Province",
        lambda state: state.add(PROVINCES[0], TEMPLE, 1),
        "Do you have a Temple, or Control a Province?",
    )


def _enemy(state: State, who: Faction, space: Space) -> Fact:
    if who != DELHI:
        return _change("enemy", f"an enemy is in {space.label}", lambda state: _bring(state, space, TROOP))
    if space not in PROSPERITY:
        return _change(
            "enemy", f"an Invader is in {space.label}", lambda state: _bring(state, space, INVADER)
        )
    rival = next((rival for rival in SOUTH if state.count(space, OBEDIENT[rival])), None)

    def apply(state: State) -> None:
        _bring(state, space, REBELLING[rival or SOUTH[0]])
        if rival:
            _bring(state, space, OBEDIENT[rival], -1)

    rebel = piece_name(OBEDIENT[rival], side=False) if rival else "Amir or Raja"
    return _change("enemy", f"one {rebel} in {space.label} is Rebelling", apply)


def _more_units(state: State, who: Faction, space: Space) -> Fact:
    def clause(count: int) -> str:
        more = " more" if state.count(space, *UNITS[who]) else ""
        return f"you have {count}{more} {piece_name(UNITS[who][0], count, side=False)} in {space.label}"

    most = state.pieces_against(who, space) + 3  # enough to outnumber the pieces that other changes add
    options = [Option(str(count), str(count), clause(count)) for count in range(most + 1)]
    return Fact("units", "", options, lambda state, count: _bring(state, space, UNITS[who][0], count))
