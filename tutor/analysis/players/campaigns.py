"""A few promising Campaigns. There are thousands, and one step at a time would never find a far goal."""

from collections.abc import Iterator

from tutor.analysis.players.judge import Judge
from tutor.analysis.players.line import Line
from tutor.vijayanagara.board import PROVINCES, SPACES, Space
from tutor.vijayanagara.choices import DONE
from tutor.vijayanagara.decrees.campaign import Route
from tutor.vijayanagara.pieces import DELHI, GOVERNOR, TROOP, Piece
from tutor.vijayanagara.reach import campaign_routes
from tutor.vijayanagara.state import State

_ORIGINS, _GOALS = 4, 3


def campaigns(line: Line, judge: Judge) -> Iterator[Line]:
    """Yield Campaigns that send the Troops least missed to where they are most wanted."""
    state, terms = line.state.copy(), line.asked.facts["terms"]

    def worth_with(space: Space, troops: int, governors: int = 0) -> float:
        state.add(space, TROOP, troops)
        state.add(space, GOVERNOR, governors)
        worth = judge.weigh(judge.outlook(state), DELHI)
        state.add(space, TROOP, -troops)
        state.add(space, GOVERNOR, -governors)
        return worth

    def spare(space: Space) -> float:
        units = min(state.units_of(DELHI, space), 5)
        return worth_with(space, -state.count(space, TROOP) // 2) + 0.3 * units

    need = {space: worth_with(space, 3, 1) for space in SPACES}
    origins = sorted((Space(name) for name in line.asked.legal() if name != DONE), key=spare, reverse=True)
    for origin in origins[:_ORIGINS]:
        routes = campaign_routes(origin, terms)
        troops = state.count(origin, TROOP)
        for goal in sorted(routes, key=need.__getitem__, reverse=True)[:_GOALS]:
            escort = int(state.count(origin, GOVERNOR) > 0 and goal in PROVINCES)
            columns = (troops, escort), (max(troops - 1, 0), escort), (troops // 2, 0)
            for count, governors in dict.fromkeys(columns):
                yield _march(line.fork().answer(origin), routes[goal], {TROOP: count, GOVERNOR: governors})


def _march(line: Line, route: Route, column: dict[Piece, int]) -> Line:
    while (decision := line.decision) and decision.question in ("campaign", "move"):
        if decision.question == "campaign":
            so_far = decision.facts["route"]
            if len(so_far) > 1:
                _pick_up(line.state, so_far[-1], route[-1], column)
            line.answer(route[len(so_far)] if len(so_far) < len(route) else DONE)
        else:
            wanted = column[decision.facts["piece"]]
            line.answer(min(decision.options, key=lambda number: abs(int(number) - wanted)))
    return line


def _pick_up(state: State, stop: Space, goal: Space, column: dict[Piece, int]) -> None:
    """Troops join from a quiet Province, and a Governor joins if the goal has rebelled."""
    if stop in PROVINCES and not state.pieces_against(DELHI, stop):
        column[TROOP] = max(column[TROOP], state.count(stop, TROOP) - 1)
    if state.is_independent(goal) and not state.count(goal, GOVERNOR) and state.count(stop, GOVERNOR):
        column[GOVERNOR] = 1
