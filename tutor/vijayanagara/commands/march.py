"""March (3.2.2)."""

from collections.abc import Iterable, Iterator

from tutor.engine.decisions import Play, Refusal, Rule
from tutor.vijayanagara import verbs
from tutor.vijayanagara.action import Action, Terms
from tutor.vijayanagara.board import ADJACENT, Space
from tutor.vijayanagara.choices import (
    ONE_USE,
    choose_group,
    choose_space,
    has_unused_unit,
    unused_units,
    why_not_adjacent,
    why_not_use_units,
)
from tutor.vijayanagara.pieces import DELHI, RIVAL, Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.vocabulary import refuse

RULE = Rule("3.2.2")


def why_not_enter(state: State, rule: Rule, who: Faction, space: Space) -> Iterator[Refusal]:
    """For March and Migrate alike, some Unit must be able to come."""
    neighbours = [origin for origin in ADJACENT[space] if state.presence[who][origin]]
    for origin in neighbours:
        if has_unused_unit(state, who, origin):
            return
    if neighbours and any(state.units_of(who, origin) for origin in neighbours):
        yield refuse(ONE_USE, "neighbours_used", space=space)
    else:
        # With nobody to move, a Migrate could still be worth its price for the Influence shift.
        for_the_shift = who in RIVAL and state.pieces_of(RIVAL[who], space)
        yield refuse(
            rule.given("map").on(space).given_if(for_the_shift, "moving"),
            "no_units_adjacent",
            who=who,
            space=space,
        )


def choose_origin(state: State, rule: Rule, who: Faction, space: Space, moved: int) -> Play[Space | None]:
    """Ask where the next Units come from. At least one must come."""

    def why_not(origin: Space) -> Iterable[Refusal]:
        return why_not_adjacent(origin, space) + why_not_use_units(state, rule, who, origin)

    return choose_space(
        who,
        "origin",
        why_not,
        may_stop=moved > 0,
        instructive=not moved,
        shortlist=ADJACENT[space],
        space=space,
    )


def why_not_in(state: State, who: Faction, space: Space, terms: Terms) -> Iterator[Refusal]:
    return why_not_enter(state, RULE, who, space)


def march(state: State, who: Faction, space: Space, terms: Terms) -> Play[None]:
    moved = 0
    while origin := (yield from choose_origin(state, RULE, who, space, moved)):
        ready = unused_units(state, who, origin)
        group = yield from choose_group(
            who, "move", ready, 1, sum(ready.values()), origin=origin, space=space
        )
        for piece, count in group.items():
            verbs.move(state, RULE, origin, space, piece, count)
            moved += count


MARCH = Action("march", {DELHI: RULE}, is_command=True, why_not_in=why_not_in, carry_out=march)
