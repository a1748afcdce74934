from dataclasses import replace
from itertools import permutations

import networkx as nx
import pytest

from tutor.errors import BadInput
from tutor.features.supply.areas import areas_entered
from tutor.features.supply.army import ARMY_X, Army, Contingent, Kind, Quality, movement_points
from tutor.features.supply.assumptions import Assumptions
from tutor.features.supply.campaign import area_of, plan_routes, reach
from tutor.features.supply.example_map import AREAS, example_map
from tutor.features.supply.turn import Orders, take_turn

COUNTRY = example_map()
LEVIES = Army((Contingent(Kind.INFANTRY, 50_000, Quality.LEVY),))


def depots(country):
    return {name for name in country if area_of(country, name).near_depot}


def test_a_search_with_too_many_routes_stops_and_says_what_to_change():
    capacities = dict(zip(AREAS, (44, 45, 43, 40, 45, 45, 35, 42, 41, 39, 0), strict=True))
    country = example_map({name: replace(AREAS[name], capacity=n * 1_000) for name, n in capacities.items()})
    army = Army((Contingent(Kind.INFANTRY, 100_000), Contingent(Kind.LIGHT_CAVALRY, 25_000)))
    assumed = Assumptions(
        stores=True, several_areas="last", ambush_loss=1, rate_regular=100, rounding="up", leftover_mp="enter"
    )
    with pytest.raises(BadInput, match="stopped after 6,000 marches"):
        plan_routes(country, army, "forest", "frontier", assumed)
    advised = plan_routes(country, army, "forest", "hills", assumed)
    assert advised.fastest.area == "hills"


def test_a_depot_serves_its_own_area_and_those_next_to_it_unless_besieged():
    assert depots(example_map(besieged=["market"])) == {"harbour", "marsh", "dunes", "delta"}
    assert depots(example_map(besieged=["market", "harbour"])) == set()


@pytest.mark.parametrize("points", [9, 12, 15])
def test_reach_agrees_with_shortest_paths(points):
    for start in COUNTRY:
        costs = nx.single_source_dijkstra_path_length(
            COUNTRY, start, points, weight=lambda _, entered, __: AREAS[entered].terrain.cost
        )
        assert reach(COUNTRY, start, points) == {name: cost for name, cost in costs.items() if name != start}


def test_army_x_can_cross_the_pass_in_one_forced_turn_or_go_round_well_fed():
    fastest, safest = plan_routes(COUNTRY, ARMY_X, "harbour", "frontier")
    assert [(leg.path, leg.turn.orders.forced) for leg in fastest.legs] == [
        (("dunes", "pass", "frontier"), True)
    ]
    # (3 × 15,000 + 5 × 15,000 + 3 × 30,000) / 11 × 90% is 17,182 of 36,300, so 10.53% are lost.
    assert fastest.men_lost == 2_106 + 421
    # The second turn gathers (38,000 + 30,000 + 30,000) / 3, which is 10.01% short.
    assert (len(safest.legs), safest.men_lost) == (2, 400 + 80)
    assert len(plan_routes(COUNTRY, ARMY_X, "harbour", "frontier", may_force=False).fastest.legs) == 2


def every_march(army, route, turns=0):
    """(turns, men left) for every way to cut a route into turns."""
    if not route:
        yield turns, army.men
    for forced in (False, True):
        most = areas_entered([area.terrain for area in route], movement_points(army, forced))
        for length in range(1, most + 1):
            yield from every_march(
                take_turn(army, route[:length], Orders(forced)).after, route[length:], turns + 1
            )


@pytest.mark.parametrize("army", [ARMY_X, LEVIES, replace(LEVIES, supply_train=True)])
def test_no_direct_route_beats_the_plans(army):
    for start, goal in permutations(["marsh", "pasture", "hills"], 2):
        marches = [
            march
            for path in nx.all_simple_paths(COUNTRY, start, goal, cutoff=4)
            for march in every_march(army, [area_of(COUNTRY, name) for name in path[1:]])
        ]
        fastest, safest = plan_routes(COUNTRY, army, start, goal)
        assert (len(fastest.legs), -fastest.army.men) <= min((turns, -men) for turns, men in marches)
        assert safest.army.men >= max(men for _, men in marches)
        for plan in (fastest, safest):
            walked = [start, *(name for leg in plan.legs for name in leg.path)]
            assert nx.is_path(COUNTRY, walked)
            assert walked[-1] == goal


def test_impossible_marches_name_their_cause():
    with pytest.raises(BadInput, match="already at its goal"):
        plan_routes(COUNTRY, ARMY_X, "vale", "vale")
    barren = example_map({name: replace(area, capacity=0) for name, area in AREAS.items()})
    with pytest.raises(BadInput, match="No route"):
        plan_routes(barren, LEVIES, "harbour", "frontier", Assumptions(rate_levy=100))
