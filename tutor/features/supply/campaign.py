"""Marches over a map: one turn's reach, the fastest route, and the one that loses the fewest men."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from tutor.errors import BadInput, quoted
from tutor.features.supply.areas import Area, can_enter
from tutor.features.supply.army import Army, Kind, movement_points
from tutor.features.supply.assumptions import DEFAULTS, Assumptions
from tutor.features.supply.example_map import Country
from tutor.features.supply.turn import Orders, Turn, collect, modifiers, take_turn, train_reaches

MOST_TURNS = 12
MOST_MARCHES = 6_000  # worked out in one search, which keeps it to about a second
_PATH_WORK = 0.3  # looking at a path, as a share of working out a march


class Leg(NamedTuple):
    path: tuple[str, ...]  # the areas entered in one turn
    turn: Turn


@dataclass(frozen=True)
class Plan:
    area: str  # where it has got to
    army: Army  # what is left
    stores: Fraction = Fraction()
    legs: tuple[Leg, ...] = ()

    @property
    def men_lost(self) -> int:
        return sum(leg.turn.men_lost for leg in self.legs)

    @cached_property
    def strength(self) -> tuple[int, int]:
        """Men count first, and then everything else."""
        return self.army.men, self.army.number(*Kind)

    def as_good_as(self, other: "Plan") -> bool:
        return self.strength >= other.strength and self.stores >= other.stores


class Routes(NamedTuple):
    fastest: Plan  # of those as fast, the one that loses the fewest men
    safest: Plan  # of those as safe, the fastest


def area_of(country: Country, name: str) -> Area:
    if name not in country:
        raise BadInput(f"The map has no area called {quoted(name)}.")
    area: Area = country.nodes[name]["area"]
    return area


def paths(
    country: Country, start: str, points: int, assumed: Assumptions = DEFAULTS, behind: tuple[str, ...] = ()
) -> Iterator[tuple[str, ...]]:
    """Return every way to spend up to one turn's points without coming back to an area."""
    for name in country[start]:
        terrain = area_of(country, name).terrain
        if name not in behind and can_enter(terrain, points, assumed):
            yield (name,)
            for rest in paths(country, name, points - terrain.cost, assumed, (*behind, start)):
                yield name, *rest


def reach(country: Country, start: str, points: int, assumed: Assumptions = DEFAULTS) -> dict[str, int]:
    """Return the areas within one turn, nearest first, each with the MP that it takes."""
    area_of(country, start)
    costs: dict[str, int] = {}
    for path in paths(country, start, points, assumed):
        cost = sum(area_of(country, name).terrain.cost for name in path)
        costs[path[-1]] = min(cost, costs.get(path[-1], cost))
    return dict(sorted(costs.items(), key=lambda entry: entry[1]))


def plan_routes(
    country: Country,
    army: Army,
    start: str,
    goal: str,
    assumed: Assumptions = DEFAULTS,
    *,
    may_force: bool = True,
    plundering: bool = False,
) -> Routes:
    """The army moves every turn, and may halt short of its reach.

    Losses depend on the army's size, so this is no shortest path: it searches turn by turn, and drops a
    plan once another has reached the same area as soon, as strong and as well stocked.
    """
    army.check(assumed)
    for name in (start, goal):
        area_of(country, name)
    if start == goal:
        raise BadInput("The army is already at its goal. Pick another area to march to.")
    choices = [Orders(forced, plundering) for forced in ((False, True) if may_force else (False,))]
    roads = _Roads(country, assumed)
    under_way = [Plan(start, army)]
    kept: dict[str, list[Plan]] = {start: [*under_way]}
    arrivals: list[Plan] = []  # each later and stronger than the last
    for _ in range(MOST_TURNS):
        marched = [after for plan in under_way for orders in choices for after in roads.marches(plan, orders)]
        under_way = []
        # The sort is stable, so among equals an ordinary march comes before a forced one.
        for plan in sorted(marched, key=lambda each: (each.strength, each.stores), reverse=True):
            if arrivals and plan.strength <= arrivals[-1].strength:
                break
            rivals = kept.setdefault(plan.area, [])
            if plan.area == goal:
                arrivals.append(plan)
            elif not any(rival.as_good_as(plan) for rival in rivals):
                rivals.append(plan)
                under_way.append(plan)
    if not arrivals:
        raise BadInput(f"No route gets any of this army there within {MOST_TURNS} turns.")
    return Routes(arrivals[0], arrivals[-1])


class _Roads:
    """Many plans of one search stand in one area, and this finds the best ways out of it only once."""

    def __init__(self, country: Country, assumed: Assumptions) -> None:
        self.country, self.assumed = country, assumed
        self.areas = {name: area_of(country, name) for name in country}
        self.known: dict[object, list[tuple[str, ...]]] = {}
        self.work = 0.0

    def marches(self, plan: Plan, orders: Orders) -> Iterator[Plan]:
        """Go on for one more turn."""
        for path in self._best_paths(plan.area, plan.army, orders):
            self._count()
            turn = take_turn(
                plan.army, [self.areas[name] for name in path], orders, self.assumed, plan.stores
            )
            if turn.after.present or not plan.army.present:
                yield Plan(path[-1], turn.after, turn.stores, (*plan.legs, Leg(path, turn)))

    def _best_paths(self, start: str, army: Army, orders: Orders) -> list[tuple[str, ...]]:
        """Of the ways to one area, only the best fed matters, with a depot and without."""
        points = movement_points(army, orders.forced, self.assumed)
        gathering = (
            sum(modifiers(army, area, orders, self.assumed).values()) for area in self.areas.values()
        )
        key = start, points, *gathering  # all that the army and its orders change
        if key not in self.known:
            best: dict[tuple[str, bool], tuple[Fraction, tuple[str, ...]]] = {}
            for path in paths(self.country, start, points, self.assumed):
                self._count(_PATH_WORK)
                areas = [self.areas[name] for name in path]
                food = collect(army, areas, orders, self.assumed)
                end = path[-1], train_reaches(army, areas, self.assumed)
                if end not in best or (food, -len(path)) > (best[end][0], -len(best[end][1])):
                    best[end] = food, path
            self.known[key] = [path for _, path in best.values()]
        return self.known[key]

    def _count(self, work: float = 1) -> None:
        self.work += work
        if self.work > MOST_MARCHES:
            raise BadInput(
                f"The search stopped after {MOST_MARCHES:,} marches: too many routes are nearly as good. "
                "Turn off “Allow forced marches” or the storing of a surplus, or pick a nearer goal."
            )
