"""How far each action reaches from one space, found by asking the rules about a made-up position."""

from functools import lru_cache

from tutor.engine.decisions import allowed
from tutor.vijayanagara.action import FULL, Action, Terms, legal_spaces
from tutor.vijayanagara.actions import ACTIONS, ACTIONS_OF
from tutor.vijayanagara.board import ADJACENT, SPACES, Space, is_province
from tutor.vijayanagara.decrees.campaign import MOST_STEPS, Route, why_not_step
from tutor.vijayanagara.pieces import DELHI, GOVERNOR, INVADER, SOUTH, STRUCTURE, UNITS, Faction
from tutor.vijayanagara.state import State

REACHES = ("march", "migrate", "campaign", "support", "conspire", "compel")


def action_behind(name: str) -> Action:
    return ACTIONS["attack" if name == "support" else name]


def reach(name: str, who: Faction, origin: Space, influence: int = 0) -> list[Space]:
    """Find where one of `REACHES` could act, with own pieces in `origin` alone and targets everywhere."""
    action = action_behind(name)
    if action.name not in ACTIONS_OF[who] or (who in SOUTH and not is_province(origin)):
        return []
    if name == "campaign":
        return [space for space in SPACES if space in campaign_routes(origin)]
    state = State()
    state.add(origin, UNITS[who][0], 1)
    state.add(origin, STRUCTURE[who], 1)
    if who in SOUTH:
        state.influence[who] = influence
    for space in SPACES:
        state.add(space, INVADER if who == DELHI else GOVERNOR, 1)
    spaces = legal_spaces(state, who, action, Terms(free=True))
    return [space for space in spaces if name != "support" or space != origin]


@lru_cache(maxsize=128)
def campaign_routes(origin: Space, terms: Terms = FULL) -> dict[Space, Route]:
    """Return a shortest route to each space in which the Campaign may end."""
    routes: dict[Space, Route] = {origin: (origin,)}
    for _ in range(MOST_STEPS):
        for route in list(routes.values()):
            for space in ADJACENT[route[-1]]:
                if space not in routes and allowed(why_not_step(route, space, terms)):
                    routes[space] = (*route, space)
    return {end: route for end, route in routes.items() if end != origin and end in (terms.ends or SPACES)}
