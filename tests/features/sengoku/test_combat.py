from collections import Counter
from dataclasses import replace
from fractions import Fraction as F
from itertools import combinations, product

import pytest

from tutor.errors import BadInput
from tutor.features.sengoku.army import Army, units_removed
from tutor.features.sengoku.assumptions import Assumptions
from tutor.features.sengoku.combat import Matchup, casualties, fight, honor, modifiers, percent_for
from tutor.features.sengoku.formations import Formation, attacking, table
from tutor.features.sengoku.odds import combat_odds, first_blows
from tutor.features.sengoku.strategy import best_replies, equilibrium, payoffs, pure_bounds
from tutor.other_games.dice import ROLLS

BIRDS, ARROWHEAD, KEYHOLE, CRANE, YOKE, FISH, MOON = Formation
ATTACKER, DEFENDER = Army((2,), 18, 4, 6), Army((1,), 4, 2, 8)
EXAMPLE = Matchup(ATTACKER, DEFENDER)


def assuming(**assumed):
    return replace(EXAMPLE, assumed=Assumptions(**assumed))


def test_the_tables_orientation_and_checksums():
    assert table(ARROWHEAD, CRANE) == (-1, +1)
    cells = [table(attack, defence) for attack in attacking() for defence in Formation]
    assert (len(cells), *map(sum, zip(*cells, strict=True))) == (42, 2, 0)
    assert sum(first + second != 0 for first, second in cells) == 11
    assert sum(table(a, b) != table(b, a)[::-1] for a, b in combinations(attacking(), 2)) == 7


def test_half_moon_attacks_only_by_the_house_rule():
    with pytest.raises(BadInput, match="no column"):
        table(MOON, YOKE)
    house = Assumptions(half_moon="both")
    assert [table(MOON, each, house) for each in (ARROWHEAD, KEYHOLE, MOON)] == [(-1, 1), (0, -1), (0, 0)]


def test_the_blogs_example():
    assert [(each.table, each.superiority) for each in modifiers(EXAMPLE, ARROWHEAD, CRANE)] == [
        (-1, 1),
        (1, 1),
    ]
    combat = fight(EXAMPLE, ARROWHEAD, CRANE, [(4, 3)])
    assert [(blow.result, blow.percent, blow.paid) for blow in combat.rounds[0]] == [(4, 40, 11), (5, 50, 7)]
    assert ([army.strength for army in combat.left], combat.honor) == ([21, 3], "attacker")


@pytest.mark.parametrize(
    ("formations", "totals", "by_attacker", "by_defender", "figures"),
    [
        ((ARROWHEAD, CRANE), [0, 2], [3, 6, 8, 11, 14, 14], [4, 6, 7, 8, 8, 8], "28/3 41/6 31/36 1/3"),
        ((CRANE, ARROWHEAD), [1, -1], [6, 8, 11, 14, 14, 14], [1, 1, 3, 4, 6, 7], "67/6 11/3 1 1/2"),
        ((BIRDS, BIRDS), [0, -1], [3, 6, 8, 11, 14, 14], [1, 1, 3, 4, 6, 7], "28/3 11/3 17/18 1/3"),
        ((KEYHOLE, MOON), [0, 0], [3, 6, 8, 11, 14, 14], [1, 3, 4, 6, 7, 8], "28/3 29/6 11/12 1/3"),
    ],
)
def test_computed_examples(formations, totals, by_attacker, by_defender, figures):
    assert [modifier.total for modifier in modifiers(EXAMPLE, *formations)] == totals
    blows = first_blows(EXAMPLE, *formations).values()
    assert [[blow.paid for blow in side] for side in blows] == [by_attacker, by_defender]
    odds = combat_odds(EXAMPLE, *formations)
    found = (
        odds.mean_loss("defender"),
        odds.mean_loss("attacker"),
        odds.honor["attacker"],
        odds.destroyed["defender"],
    )
    assert found == tuple(map(F, figures.split()))


def test_superiority_is_strict_and_several_generals_add_up():
    even = Matchup(Army((1, 1), 18, 4, 6), Army((2,), 4, 2, 8))
    assert [each.superiority for each in modifiers(even, YOKE, YOKE)] == [0, 0]
    best = replace(even, assumed=Assumptions(generals="best"))
    assert [each.superiority for each in modifiers(best, YOKE, YOKE)] == [0, 1]


def test_rounding_and_results_off_the_table():
    assert [casualties(25, percent_for(result)) for result in range(1, 7)] == [3, 5, 8, 10, 13, 15]
    assert casualties(28, 40, Assumptions(rounding="up")) == 12
    assert [percent_for(result) for result in (0, 7, 8)] == [10, 60, 60]
    assert [percent_for(result, Assumptions(off_table="extend")) for result in (0, 7, 8)] == [0, 70, 80]


def test_whole_units():
    assert [sum(units_removed((5, 4, 3, 2), loss)) for loss in (0, 11, 13, 20)] == [0, 11, 14, 14]
    assert units_removed((5, 4, 3, 2), 6, "weakest") == (2, 3, 4)
    assert units_removed((5, 4, 3, 2), 6, "strongest") == (5, 4)


def test_the_least_cover_agrees_with_trying_every_set():
    units = (9, 7, 7, 4, 4, 1)
    totals = {sum(chosen) for size in range(7) for chosen in combinations(units, size)}
    for loss in range(33):
        removed = units_removed(units, loss)
        assert sum(removed) == min(total for total in totals if total >= loss)
        assert Counter(removed) <= Counter(units)


def test_honor():
    assert [honor(7, 3), honor(6, 3), honor(1, 0), honor(0, 0)] == ["attacker", None, "attacker", None]
    assert (honor(3, 7), honor(3, 7, Assumptions(honor="attacker"))) == ("defender", None)


def test_two_rounds_of_whole_units_agree_with_fighting_every_roll():
    matchup = Matchup(ATTACKER, replace(DEFENDER, units=(5, 5, 4)), Assumptions(rounds=2))
    combats = [fight(matchup, ARROWHEAD, CRANE, dice) for dice in product(ROLLS, repeat=2)]
    odds = combat_odds(matchup, ARROWHEAD, CRANE)
    lost = Counter(combat.left[0].lost for combat in combats)
    assert odds.losses["attacker"] == {loss: F(ways, 1296) for loss, ways in lost.items()}
    assert set(odds.losses["defender"]) <= {4, 5, 9, 10, 14}


@pytest.mark.parametrize(
    ("defender", "assumed", "cause"),
    [
        (Army((1,), 0, 0, 0), {}, "defender has no strength"),
        (Army((), 4, 2, 8, (5, 5)), {}, "add up to 10, but its strength is 14"),
        (Army((1,) * 4, 4, 2, 8), {}, "4 generals"),
        (Army((), 15, 0, 0), {"close_odds": False}, "hex map"),
        (DEFENDER, {"close_odds": False, "two_to_one": False}, "hex map"),
    ],
)
def test_impossible_matchups_name_their_cause(defender, assumed, cause):
    with pytest.raises(BadInput, match=cause):
        Matchup(ATTACKER, defender, Assumptions(**assumed))


def test_the_payoff_matrix_and_best_replies():
    values = payoffs(EXAMPLE)
    assert [[6 * payoff for payoff in row.values()] for row in values.values()] == [
        [34, 53, 38, 9, 45, 31],
        [20, 39, 53, 45, 53, 20],
        [38, 31, 27, 45, 53, 38],
        [46, 15, 15, 20, 39, 46],
        [20, 20, 53, 9, 38, 53],
        [53, 53, 39, 20, 20, 38],
        [38, 53, 27, 34, 20, 20],
    ]
    assert pure_bounds(values) == (F(10, 3), F(23, 3))
    assert best_replies(values, "defender", CRANE) == ([BIRDS, FISH], F(46, 6))
    assert best_replies(values, "attacker", ARROWHEAD) == ([CRANE], F(15, 6))


def test_the_equilibrium():
    solved = equilibrium(EXAMPLE)
    assert solved.value == pytest.approx(88685 / 15738)
    shares = {BIRDS: 1807, ARROWHEAD: 4503, YOKE: 2896, FISH: 3909}
    assert solved.attacker == pytest.approx({each: share / 13115 for each, share in shares.items()})
    assert solved.defender == pytest.approx(
        {ARROWHEAD: 789 / 5246, CRANE: 1431 / 5246, YOKE: 534 / 2623, MOON: 979 / 2623}
    )


@pytest.mark.parametrize(
    ("assumed", "value"),
    [
        ({"capped": False}, 437381 / 65904),
        ({"off_table": "extend"}, 41749 / 7671),
        ({"rounding": "down"}, 3352387 / 579372),
        ({"half_moon": "nobody"}, 71428 / 11469),
    ],
)
def test_the_value_under_other_assumptions(assumed, value):
    assert equilibrium(assuming(**assumed)).value == pytest.approx(value)


def test_the_value_with_no_cap_and_no_rounding():
    # At ten times the strength every loss is whole, so nothing is rounded.
    tenfold = Matchup(Army((2,), 180, 40, 60), Army((1,), 40, 20, 80), Assumptions(capped=False))
    assert equilibrium(tenfold).value / 10 == pytest.approx(4849831 / 741375)
