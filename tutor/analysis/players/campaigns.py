"""A few promising Campaigns. There are thousands, and one step at a time would never find a far goal."""

from collections.abc import Iterator
from functools import lru_cache

from tutor.analysis.players.judge import Judge
from tutor.analysis.players.line import Line
from tutor.engine.decisions import allowed
from tutor.vijayanagara.action import Terms
from tutor.vijayanagara.board import ADJACENT, PROVINCES, SPACES, Space
from tutor.vijayanagara.choices import DONE
from tutor.vijayanagara.decrees.campaign import MOST_STEPS, why_not_step
from tutor.vijayanagara.pieces import DELHI, GOVERNOR, TROOP, Piece
from tutor.vijayanagara.state import State

Route = tuple[Space, ...]
_ORIGINS, _GOALS = 4, 3


@lru_cache(maxsize=128)
def _routes(origin: Space, terms: Terms) -> dict[Space, Route]:
    """Return a shortest route to each space in which the Campaign may end."""
    routes: dict[Space, Route] = {origin: (origin,)}
    for _ in range(MOST_STEPS):
        for route in list(routes.values()):
            for space in ADJACENT[route[-1]]:
                if space not in routes and allowed(why_not_step(route, space, terms)):
                    routes[space] = (*route, space)
    return {end: route for end, route in routes.items() if end != origin and end in (terms.ends or SPACES)}


def campaigns(line: Line, judge: Judge) -> Iterator[Line]:
    """Yield Campaigns that send the Troops least missed to where they are most wanted."""
    assert line.decision
    state, terms = line.state.copy(), line.decision.facts["terms"]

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
    origins = sorted((Space(name) for name in line.decision.legal() if name != DONE), key=spare, reverse=True)
    for origin in origins[:_ORIGINS]:
        routes = _routes(origin, terms)
        troops = state.count(origin, TROOP)
        for goal in sorted(routes, key=need.__getitem__, reverse=True)[:_GOALS]:
            escort = int(state.count(origin, GOVERNOR) > 0 and goal in PROVINCES)
            for column in dict.fromkeys([(troops, escort), (max(troops - 1, 0), escort), (troops // 2, 0)]):
                yield _march(
                    line.fork().answer(origin),
                    routes[goal],
                    dict(zip((TROOP, GOVERNOR), column, strict=True)),
                )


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
