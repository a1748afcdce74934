"""What a faction could do next that would matter, as the rules engine finds it in a position."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.vijayanagara.action import legal_spaces
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.board import PROSPERITY, Space, is_province
from tutor.vijayanagara.commands.migrate import SHIFT_COST
from tutor.vijayanagara.pieces import (
    BAHMANI,
    DELHI,
    GOVERNOR,
    OBEDIENT,
    OTHERS,
    RAJAS,
    RIVAL,
    SOUTH,
    VIJAYANAGARA,
    Faction,
)
from tutor.vijayanagara.state import State

NAMES = {DELHI: "Delhi", BAHMANI: "the Bahmanis", VIJAYANAGARA: "Vijayanagara"}
OWNERS = {DELHI: "Delhi's", BAHMANI: "the Bahmanis'", VIJAYANAGARA: "Vijayanagara's"}

# What each threat is called after "can", and after "stop … from". The place follows.
DEEDS = {
    "rebel": ("Rebel in", "Rebelling in"),
    "demand_obedience": ("Demand Obedience in", "Demanding Obedience in"),
    "conspire": ("Conspire in", "Conspiring in"),
    "govern": ("Govern away Obedient Units in", "Governing away Obedient Units in"),
    "migrate": ("win Influence by a Migrate into", "winning Influence by a Migrate into"),
    "attack": ("Attack the thin majority in", "Attacking a thin majority in"),
}


class Threat(NamedTuple):
    stake: float  # roughly in victory points, to rank threats by
    who: Faction
    action: str
    space: Space
    victim: Faction

    def deed(self, where: str = "") -> str:
        return f"{DEEDS[self.action][0]} {where or self.space.label}"


def threats_by(state: State, who: Faction) -> list[Threat]:
    """List what the faction could legally do to a rival if it were its turn, the weightiest first."""
    return sorted(
        _by_delhi(state) if who == DELHI else _by_south(state, who), key=lambda threat: -threat.stake
    )


def threats_to(state: State, who: Faction) -> list[Threat]:
    """List what rivals could do to the faction, the weightiest first. A Rebel harms both of the others."""
    found = (threat for rival in OTHERS[who] for threat in threats_by(state, rival))
    felt = (threat for threat in found if threat.victim == who or threat.action == "rebel")
    return sorted(felt, key=lambda threat: -threat.stake if threat.victim == who else -threat.stake / 2)


def _where(state: State, who: Faction, action: str) -> list[Space]:
    return [space for space in legal_spaces(state, who, ACTIONS[action]) if is_province(space)]


def _by_delhi(state: State) -> Iterator[Threat]:
    for space in _where(state, DELHI, "demand_obedience"):
        for victim in SOUTH:
            yield Threat(PROSPERITY[space], DELHI, "demand_obedience", space, victim)
    for space in _where(state, DELHI, "govern"):
        for victim in SOUTH:
            if state.count(space, GOVERNOR) and state.count(space, OBEDIENT[victim]):
                yield Threat(0.5, DELHI, "govern", space, victim)
    yield from _attacks(state, DELHI)


def _by_south(state: State, who: Faction) -> Iterator[Threat]:
    rival = RIVAL[who]
    for space in _where(state, who, "rebel"):
        yield Threat(2 * PROSPERITY[space], who, "rebel", space, DELHI)
    if who == BAHMANI:
        for space in _where(state, who, "conspire"):
            if state.count(space, GOVERNOR):
                yield Threat(0.7, who, "conspire", space, DELHI)
            elif (
                state.count(space, *RAJAS)
                and state.controller(space) == rival
                and _lead(state, rival, space) <= 2
            ):
                yield Threat(PROSPERITY[space], who, "conspire", space, rival)
    if state.influence[rival] and state.resources[who] >= ACTIONS["migrate"].cost() + SHIFT_COST:
        meetings = [space for space in _where(state, who, "migrate") if state.pieces_of(rival, space)]
        for space in meetings[:1]:  # It shifts only once, however many there are.
            yield Threat(0.9, who, "migrate", space, rival)
    yield from _attacks(state, who)


def _attacks(state: State, who: Faction) -> Iterator[Threat]:
    """Yield the Attacks that could break a southern Control with one or two hits."""
    for space in _where(state, who, "attack"):
        holder = state.controller(space)
        if (
            holder
            and holder in SOUTH
            and holder != who
            and _lead(state, holder, space) <= min(state.units_of(who, space), 2)
        ):
            yield Threat(0.4 * PROSPERITY[space], who, "attack", space, holder)


def _lead(state: State, who: Faction, space: Space) -> int:
    return state.pieces_of(who, space) - state.pieces_against(who, space)
