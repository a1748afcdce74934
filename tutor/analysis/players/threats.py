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
    "migrate": ("shift Influence by a Migrate into", "shifting Influence by a Migrate into"),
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
    found = _by_delhi(state) if who == DELHI else _by_south(state, who)
    return sorted((*found, *_attacks(state, who)), key=lambda threat: -threat.stake)


def threats_to(state: State, who: Faction) -> list[Threat]:
    """List what rivals could do to the faction, the weightiest first. A Rebel harms both of the others."""
    found = (threat for rival in OTHERS[who] for threat in threats_by(state, rival))
    felt = (threat for threat in found if threat.victim == who or threat.action == "rebel")
    return sorted(felt, key=lambda threat: -threat.stake if threat.victim == who else -threat.stake / 2)


def threats_stopped(before: State, after: State, who: Faction) -> list[Threat]:
    """List the threats to the faction that stand in the first position, and not in the second."""
    remaining = {(threat.who, threat.action, threat.space) for threat in threats_to(after, who)}
    # An Influence shift that is stopped in one Province can usually be had in another.
    lasting = (threat for threat in threats_to(before, who) if threat.action != "migrate")
    return [threat for threat in lasting if (threat.who, threat.action, threat.space) not in remaining]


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


def _by_south(state: State, who: Faction) -> Iterator[Threat]:
    rival = RIVAL[who]
    for space in _where(state, who, "rebel"):
        yield Threat(2 * PROSPERITY[space], who, "rebel", space, DELHI)
    if who == BAHMANI:
        for space in _where(state, who, "conspire"):
            if state.count(space, GOVERNOR):
                yield Threat(0.7, who, "conspire", space, DELHI)
            elif state.count(space, *RAJAS) and _holds_thinly(state, rival, space, 2):
                yield Threat(PROSPERITY[space], who, "conspire", space, rival)
    if state.influence[rival] and state.resources[who] >= ACTIONS["migrate"].cost() + SHIFT_COST:
        meetings = [space for space in _where(state, who, "migrate") if state.pieces_of(rival, space)]
        for space in meetings[:1]:  # It shifts only once, however many there are.
            yield Threat(0.9, who, "migrate", space, rival)


def _attacks(state: State, who: Faction) -> Iterator[Threat]:
    """Yield the Attacks that could break a southern Control with one or two hits."""
    for space in _where(state, who, "attack"):
        hits = min(state.units_of(who, space), 2)
        for victim in SOUTH:
            if victim != who and _holds_thinly(state, victim, space, hits):
                yield Threat(0.4 * PROSPERITY[space], who, "attack", space, victim)


def _holds_thinly(state: State, who: Faction, space: Space, margin: int) -> bool:
    """Tell whether the faction has Control, by no more than so many pieces."""
    lead = state.pieces_of(who, space) - state.pieces_against(who, space)
    return state.controller(space) == who and lead <= margin
