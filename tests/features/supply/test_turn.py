from dataclasses import replace
from fractions import Fraction as F

import pytest

from tutor.errors import BadInput
from tutor.features.supply.areas import Area, Terrain, areas_entered
from tutor.features.supply.army import (
    ARMY_X,
    Army,
    Contingent,
    Kind,
    Quality,
    eating_capacity,
    movement_points,
)
from tutor.features.supply.assumptions import Assumptions
from tutor.features.supply.collision import Marcher, collide
from tutor.features.supply.turn import Orders, capacity_needed, loss_share, modifiers, repeat_turn, take_turn

CLEAR, WOODED, MOUNTAIN = Terrain.CLEAR, Terrain.WOODED, Terrain.MOUNTAIN
MARCH, FORCED, REST = Orders(), Orders(forced=True), Orders(stationary=True)
HARRIED = Area(enemy_superior=True)
ROUTE = [Area(CLEAR, 30_000), Area(WOODED, 20_000), Area(MOUNTAIN, 15_000)]


def only(kind, number=10_000, quality=Quality.REGULAR, **traits):
    return Army((Contingent(kind, number, quality),), **traits)


@pytest.mark.parametrize(
    ("army", "forced", "points", "entered"),
    [
        (only(Kind.LIGHT_CAVALRY, supply_train=True), False, 9, [3, 2, 1]),
        (ARMY_X, False, 9, [3, 2, 1]),
        (only(Kind.INFANTRY), False, 12, [4, 3, 2]),
        (only(Kind.INFANTRY, supply_train=True), True, 12, [4, 3, 2]),
        (only(Kind.LIGHT_CAVALRY), False, 15, [5, 3, 3]),
        (only(Kind.INFANTRY), True, 15, [5, 3, 3]),
        (only(Kind.LIGHT_CAVALRY), True, 18, [6, 4, 3]),
        (only(Kind.INFANTRY, celeritas=True), True, 15, [5, 3, 3]),
        (only(Kind.INFANTRY, quality=Quality.VETERAN, celeritas=True), True, 18, [6, 4, 3]),
    ],
)
def test_areas_entered_in_one_turn(army, forced, points, entered):
    assert movement_points(army, forced) == points
    assert [areas_entered([terrain] * 9, points) for terrain in (CLEAR, WOODED, MOUNTAIN)] == entered


def test_eating_capacity():
    assert eating_capacity(ARMY_X) == 36_300
    assert eating_capacity(only(Kind.LIGHT_CAVALRY, 100)) == 300


@pytest.mark.parametrize(
    ("traits", "area", "orders", "modifier", "collected", "coverage", "missing"),
    [
        ({}, Area(), MARCH, 0, 30_000, 100, 6_300),
        ({}, Area(), REST, -15, 34_500, 115, 1_800),
        ({}, HARRIED, FORCED, 25, 22_500, 75, 13_800),
        ({"undisciplined": 50, "demoralized": True}, HARRIED, FORCED, 35, 19_500, 65, 16_800),
        ({"genius": True, "undisciplined": 49}, Area(), Orders(False, True, True), -35, 40_500, 135, 0),
    ],
)
def test_army_x_in_an_area_of_30000(traits, area, orders, modifier, collected, coverage, missing):
    army = replace(ARMY_X, **traits)
    turn = take_turn(army, [area], orders)
    assert sum(modifiers(army, area, orders).values()) == modifier
    assert (turn.collected, turn.coverage, turn.missing) == (collected, F(coverage, 121), missing)


def test_capacity_needed_and_attrition_at_plus_25():
    assert capacity_needed(ARMY_X, HARRIED, FORCED) == 48_400
    turn = take_turn(ARMY_X, [HARRIED], FORCED)
    assert turn.shortfall == F(46, 121)
    assert loss_share(ARMY_X, ARMY_X.contingents[0], turn.shortfall) == F(46, 605)
    assert turn.losses == (1_520, 304, 1, 3, 0)


def test_the_supply_train_needs_its_depot():
    army, near = replace(ARMY_X, supply_train=True), replace(HARRIED, near_depot=True)
    fed = take_turn(army, [near], FORCED)
    assert (fed.from_train, fed.after) == (13_800, army)
    assert take_turn(army, [HARRIED], FORCED).from_train == 0
    assert take_turn(ARMY_X, [near], FORCED).from_train == 0
    assert take_turn(army, [near], FORCED, Assumptions(train_limit=5_000)).from_train == 5_000
    assert take_turn(army, [near, HARRIED], FORCED).from_train == 0
    assert take_turn(army, [near, HARRIED], FORCED, Assumptions(depot_test="any")).from_train == 13_800


def test_the_route_for_army_x():
    assert areas_entered([area.terrain for area in ROUTE], movement_points(ARMY_X)) == 2
    assert [area.terrain.cost for area in ROUTE] == [3, 4, 5]
    turn = take_turn(ARMY_X, ROUTE, FORCED)
    assert (turn.collected, turn.coverage) == (18_375, F(245, 484))
    assert turn.collected == F(61250, 3) * F(90, 100)


@pytest.mark.parametrize(
    ("assumed", "collected"),
    [({"several_areas": "last"}, 13_500), ({"several_areas": "sum"}, 58_500), ({"shared": 10_000}, 9_375)],
)
def test_other_readings_of_a_route(assumed, collected):
    assert take_turn(ARMY_X, ROUTE, FORCED, Assumptions(**assumed)).collected == collected


def test_losses_by_quality():
    turns = [take_turn(only(Kind.INFANTRY, quality=each), [Area(capacity=7_500)], MARCH) for each in Quality]
    assert [turn.men_lost for turn in turns] == [125, 250, 500, 1_000]


@pytest.mark.parametrize(
    ("assumed", "lost"),
    [
        ({"curve": "squared"}, 125),
        ({"wear_infantry": 200}, 1_000),
        ({"sea_supply": 2_500}, 0),
        ({"ambush_loss": 10}, 500),
    ],
)
def test_other_readings_of_attrition(assumed, lost):
    turn = take_turn(only(Kind.INFANTRY), [Area(capacity=7_500)], MARCH, Assumptions(**assumed))
    assert turn.men_lost == lost


def test_four_hungry_turns():
    history = repeat_turn(only(Kind.INFANTRY, 40_000), Area(), MARCH, 4)
    assert [turn.men_lost for turn in history] == [2_000, 1_600, 1_280, 1_024]
    assert history[-1].after.men == 34_096


def test_depletion_and_stores():
    assumed = Assumptions(depletion=50, stores=True)
    history = repeat_turn(only(Kind.INFANTRY), Area(capacity=12_000), REST, 3, assumed)
    assert [turn.collected for turn in history] == [13_800, 6_900, 3_450]
    assert [turn.stores for turn in history] == [3_800, 700, 0]


def test_counted_cavalry_superiority_is_strict():
    counted = Assumptions(superiority="counted")
    found = [modifiers(ARMY_X, Area(enemy_cavalry=horse), MARCH, counted) for horse in (4_000, 4_001)]
    assert found == [{}, {"enemy_cavalry": 15}]


@pytest.mark.parametrize(
    ("army", "areas", "orders", "cause"),
    [
        (ARMY_X, [Area()], Orders(forced=True, stationary=True), "stationary and on a forced march"),
        (ARMY_X, ROUTE[:2], REST, "can't follow a route"),
        (ARMY_X, ROUTE, MARCH, "costs 12 MP; the army has 9"),
        (only(Kind.INFANTRY, 0), [Area()], MARCH, "army is empty"),
        (only(Kind.ELEPHANTS, -1), [Area()], MARCH, "-1 elephants"),
    ],
)
def test_impossible_turns_name_their_cause(army, areas, orders, cause):
    with pytest.raises(BadInput, match=cause):
        take_turn(army, areas, orders)


RED, BLUE = Marcher("Red", 7, 12, "P", CLEAR), Marcher("Blue", 4, 12, "Q", CLEAR)


def test_a_collision():
    assert [(end.attacker, end.what, end.areas, end.chance) for end in collide(RED, BLUE)] == [
        (RED, "battle", {"Red": "Q", "Blue": "Q"}, F(1, 2)),
        (RED, "moves_on", {"Red": "Q", "Blue": "P"}, F(1, 2)),
    ]


def test_a_tied_collision_and_a_defender_too_slow_to_go_on():
    tied = collide(RED, BLUE._replace(initiative=7))
    assert sum(end.chance for end in tied if end.attacker.name == "Blue") == F(1, 2)
    assert [end.what for end in collide(RED, BLUE._replace(points=2))] == ["battle", "stays"]
    with pytest.raises(BadInput, match="Red has 2 MP"):
        collide(RED._replace(points=2), BLUE)
