"""What a plan achieves, in a player's words: the points it wins, and the threats it stops or makes."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from tutor.analysis.players.judge import PARTS, Judge
from tutor.analysis.players.threats import DEEDS, NAMES, OWNERS, Threat, threats_by, threats_stopped
from tutor.grammar import so_many
from tutor.vijayanagara.board import INVASION_ROUTE, PROSPERITY, Space
from tutor.vijayanagara.pieces import (
    BAHMANI,
    DELHI,
    GOVERNOR,
    INVADER,
    KIND,
    MONGOLS,
    OTHERS,
    STRUCTURE,
    UNITS,
    Faction,
)
from tutor.vijayanagara.state import State

MOST_NAMED = 2
_NOTICEABLE = 0.005
_GENERAL = ("units", "resources", "cavalry")  # These are spread thin, so they say less than a place does.


class Aim(NamedTuple):
    deed: str  # what follows "to"
    what: str
    figure: str = ""


def aims(before: State, after: State, who: Faction) -> list[Aim]:
    """List what the faction has gained between two positions, the weightiest first."""
    judge = Judge(before)
    gains = [
        ((judge.weigh(new, who) - judge.weigh(old, who)) / (2 if part in _GENERAL else 1), part)
        for part, old, new in zip(PARTS, judge.parts(before), judge.parts(after), strict=True)
    ]
    ranked = [part for gain, part in sorted(gains, reverse=True) if gain > _NOTICEABLE]
    found = (
        _in_province(before, after, who, part) if isinstance(part, Space) else _aim(before, after, who, part)
        for part in ranked
    )
    return [aim for aim in found if aim]


def in_words(found: Sequence[Aim], *, certain: bool) -> str:
    """Join the weightiest aims, with a shared verb once. One imagined roll is no ground for a figure."""
    phrases = []
    for verb, alike in groupby(found[:MOST_NAMED], key=lambda aim: aim.deed):
        things = (f"{aim.what} ({aim.figure})" if certain and aim.figure else aim.what for aim in alike)
        phrases.append(f"{verb} {' and '.join(things)}")
    return " and ".join(phrases)


def _in_province(before: State, after: State, who: Faction, space: Space) -> Aim | None:
    return (
        _change_of_hands(before, after, who, space)
        or _change_of_threats(before, after, who, space)
        or _change_of_pieces(before, after, who, space)
    )


def _change_of_hands(before: State, after: State, who: Faction, space: Space) -> Aim | None:
    name, points = space.label, f"{PROSPERITY[space]} VP"
    held, holds = (s.majority(space) if s.is_independent(space) else None for s in (before, after))
    if who == DELHI and after.is_tributary(space) and not before.is_tributary(space):
        return Aim("make", f"{name} Tributary again", points)
    if holds == who != held:
        return Aim("take Control of", name, "" if who == DELHI else points)
    if before.is_tributary(space) and not after.is_tributary(space):
        return Aim("end Delhi's tribute from", name, points)
    if held and held not in (who, holds):
        return Aim(f"break {OWNERS[held]} Control of", name, "" if held == DELHI else points)
    return None


def stopping(threat: Threat) -> Aim:
    return Aim(f"stop {NAMES[threat.who]} from {DEEDS[threat.action][1]}", threat.space.label)


def _change_of_threats(before: State, after: State, who: Faction, space: Space) -> Aim | None:
    for threat in threats_stopped(before, after, who):
        if threat.space == space:
            return stopping(threat)
    ready = {threat.action for threat in threats_by(before, who) if threat.space == space}
    for threat in threats_by(after, who):
        if threat.space == space and threat.action in {"rebel", "demand_obedience"} - ready:
            return Aim(f"be ready to {DEEDS[threat.action][0]}", space.label, f"{PROSPERITY[space]} VP")
    return None


def _change_of_pieces(before: State, after: State, who: Faction, space: Space) -> Aim | None:
    name, own, others = space.label, after.pieces_of(who, space), after.pieces_against(who, space)
    count = f"{own} to {others}"
    if who == DELHI and after.count(space, GOVERNOR) > before.count(space, GOVERNOR):
        use = "against Obedient Units" if after.is_tributary(space) else "for a later Demand Obedience"
        return Aim(f"post a Governor {use} in", name)
    if own - others <= before.pieces_of(who, space) - before.pieces_against(who, space):
        return None
    if who == DELHI and after.is_tributary(space):
        return Aim("make it harder to Rebel in", name, count)
    if not own:
        return Aim("weaken the rivals' hold on", name)
    if not after.has_majority(who, space):
        trades = who == BAHMANI and not before.pieces_of(who, space)
        return Aim("earn Trade in", name) if trades else Aim("come closer to a majority in", name, count)
    if after.is_independent(space):
        return Aim("make Control harder to break in", name, count)
    verb = "protect" if before.has_majority(who, space) else "win"
    return Aim(f"{verb} the majority needed to Rebel in", name, count)


def _aim(before: State, after: State, who: Faction, part: str) -> Aim | None:
    """Name the gain in a part of the judge's verdict that is not a Province."""
    if part == "capital":
        return _at_the_capital(before, after, who)
    if part == "kept":
        return Aim("keep", "an Event for later") if after.turn.keeper == who else None
    if (own := _count(after, who, part) - _count(before, who, part)) > 0:
        if part == "structures":
            return Aim("add", so_many(own, STRUCTURE[who].label), "" if who == DELHI else f"{own} VP")
        return Aim("gain", part.title(), f"+{own}")
    loss, rival = max(
        (_count(before, other, part) - _count(after, other, part), other) for other in OTHERS[who]
    )
    what = f"{STRUCTURE[rival].label}s" if part == "structures" else part.title()
    return Aim(f"cut {OWNERS[rival]}", what, f"−{loss}") if loss > 0 else None


def _count(state: State, who: Faction, part: str) -> int:
    if part == "structures":
        return state.on_map[STRUCTURE[who]]
    if part == "units":
        return sum(state.on_map[kind] for kind in {KIND[unit] for unit in UNITS[who]})
    return int(getattr(state, part).get(who, 0))


def _at_the_capital(before: State, after: State, who: Faction) -> Aim | None:
    def change(faction: Faction, spaces: Sequence[Space] = INVASION_ROUTE) -> int:
        return sum(after.pieces_of(faction, space) - before.pieces_of(faction, space) for space in spaces)

    guards, invaders = change(DELHI), after.on_map[INVADER] - before.on_map[INVADER]
    if who == DELHI:
        if invaders < 0:
            return Aim("thin out", "the Invaders", f"−{-invaders}")
        return Aim("guard", "the road to the capital", so_many(guards, "more piece")) if guards > 0 else None
    if invaders > 0:
        return Aim("set", "more Invaders against Delhi", f"+{invaders}")
    if guards < 0:
        return Aim("wear down", "the capital's defence")
    closer = any(change(MONGOLS, [space]) > 0 for space in INVASION_ROUTE[1:])
    return Aim("bring", "the Invaders closer to the capital") if closer else None
