"""Campaign (4.2.2). The selected space is its origin."""

from collections.abc import Iterator

from tutor.engine.decisions import Play, Refusal, Rule, allowed
from tutor.vijayanagara import verbs
from tutor.vijayanagara.action import FULL, Action, Terms
from tutor.vijayanagara.board import ADJACENT, Space
from tutor.vijayanagara.choices import choose_group, choose_space, why_not_adjacent
from tutor.vijayanagara.pieces import DELHI, UNITS, Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.vocabulary import refuse

RULE = Rule("4.2.2")
MOST_STEPS = 3
Route = tuple[Space, ...]  # from the origin to where the column now stands


def _may_end(route: Route, terms: Terms) -> bool:
    return len(route) > 1 and (terms.ends is None or route[-1] in terms.ends)


def _can_go_on(route: Route, terms: Terms) -> bool:
    return len(route) <= MOST_STEPS and any(
        allowed(why_not_step(route, space, terms)) for space in ADJACENT[route[-1]]
    )


def why_not_step(route: Route, space: Space, terms: Terms = FULL) -> Iterator[Refusal]:
    yield from why_not_adjacent(route[-1], space)
    if space == route[0]:
        yield refuse(RULE.given("campaign"), "back_to_origin", space=space)
    if terms.where is not None and space not in terms.where:
        yield refuse(terms.source, "not_granted_there", space=space, where=terms.where)
    elif not _may_end((*route, space), terms) and not _can_go_on((*route, space), terms):
        yield refuse(terms.source, "cannot_end", ends=terms.ends)


def why_not_in(state: State, who: Faction, space: Space, terms: Terms) -> Iterator[Refusal]:
    if not state.units_of(who, space):
        yield refuse(RULE, "no_units", who=who, space=space)
    elif terms.ends is not None and not _can_go_on((space,), terms):
        yield refuse(terms.source, "cannot_end", ends=terms.ends)


def _next_stop(who: Faction, route: Route, terms: Terms) -> Play[Space | None]:
    return choose_space(
        who,
        "campaign",
        lambda space: why_not_step(route, space, terms),
        may_stop=_may_end(route, terms),
        shortlist=ADJACENT[route[-1]],
        route=route,
        left=MOST_STEPS + 1 - len(route),
    )


def campaign(state: State, who: Faction, origin: Space, terms: Terms) -> Play[Space]:
    route: Route = (origin,)
    while len(route) <= MOST_STEPS and (space := (yield from _next_stop(who, route, terms))):
        here = route[-1]
        # Choosing afresh at each stop covers both picking up and dropping off.
        present = {piece: count for piece in UNITS[who] if (count := state.count(here, piece))}
        group = yield from choose_group(
            who, "move", present, 1, sum(present.values()), origin=here, space=space
        )
        passes_enemies = here != origin and state.pieces_against(who, here)
        rule = RULE.given_if(passes_enemies or space in route, "campaign")
        for piece, count in group.items():
            verbs.move(state, rule, here, space, piece, count)
        route += (space,)
    return route[-1]


CAMPAIGN = Action(
    "campaign", {DELHI: RULE}, is_command=False, why_not_in=why_not_in, carry_out=campaign, most_spaces=1
)
