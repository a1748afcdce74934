"""How far each action reaches from one space, found by asking the rules about a made-up position."""

from tutor.engine.decisions import allowed
from tutor.vijayanagara.action import Action, Terms, legal_spaces
from tutor.vijayanagara.actions import ACTIONS, ACTIONS_OF
from tutor.vijayanagara.board import SPACES, Space, is_province
from tutor.vijayanagara.decrees import campaign
from tutor.vijayanagara.pieces import (
    DELHI,
    GOVERNOR,
    INVADER,
    SOUTH,
    STRUCTURE,
    UNITS,
    Faction,
)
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
        return campaign_reach(origin)
    state = State()
    state.add(origin, UNITS[who][0], 1)
    state.add(origin, STRUCTURE[who], 1)
    if who in SOUTH:
        state.influence[who] = influence
    for space in SPACES:
        state.add(space, INVADER if who == DELHI else GOVERNOR, 1)
    spaces = legal_spaces(state, who, action, Terms(free=True))
    return [space for space in spaces if name != "support" or space != origin]


def campaign_reach(origin: Space) -> list[Space]:
    routes: list[tuple[Space, ...]] = [(origin,)]
    ends: set[Space] = set()
    for _ in range(campaign.MOST_STEPS):
        routes = [(*route, s) for route in routes for s in SPACES if allowed(campaign.why_not_step(route, s))]
        ends.update(route[-1] for route in routes)
    return [space for space in SPACES if space in ends]
