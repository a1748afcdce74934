from collections import Counter
from fractions import Fraction as F
from itertools import permutations

import pytest

from tutor.errors import BadInput
from tutor.features.mantua.assumptions import Assumptions
from tutor.features.mantua.attack import Direction, modifier, morale, resolve
from tutor.features.mantua.odds import Attack, attack_odds, best_attacker_order, defender_orders
from tutor.features.mantua.stakes import cube_advice, minimum_lengths, stakes
from tutor.other_games.dice import ROLLS

THREE = (2, 2, 2)
CANCEL = Assumptions(doubles_cancel=True)


def rolls(odds):
    return [chance * 36 for chance in odds.broken]


def test_the_essays_modifiers_and_morale():
    assert [modifier(3, 2), modifier(1, 2), modifier(4, 1)] == [1, -1, 3]
    assert [morale(2), morale(3)] == [8, 9]


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        (1, [3, 6, 10, 15, 21, 26, 30]),
        (2, [1, 3, 6, 10, 15, 21, 26]),
        (3, [0, 1, 3, 6, 10, 15, 21]),
        (4, [0, 0, 1, 3, 6, 10, 15]),
    ],
)
def test_rolls_that_break_a_unit_by_modifier(level, expected):
    sizes = [(1, 4), (1, 3), (1, 2), (1, 1), (2, 1), (3, 1), (4, 1)]
    assert [36 * attack_odds(Attack((2,) * a, (level,) * d)).at_least_one for a, d in sizes] == expected


@pytest.mark.parametrize(
    ("attackers", "defenders", "direction", "counts", "mean", "cancelled", "cancelled_mean"),
    [
        (3, (2, 3), "front", [21, 5, 10], "25/36", [24, 4, 8], "5/9"),
        (3, (3, 2), "front", [26, 0, 10], "5/9", [28, 0, 8], "4/9"),
        (1, (2, 2), "front", [30, 0, 6], "1/3", [32, 0, 4], "2/9"),
        (4, (3,), "front", [15, 21], "7/12", [18, 18], "1/2"),
        (4, (2, 2, 3, 3), "front", [26, 0, 4, 0, 6], "8/9", [28, 0, 4, 0, 4], "2/3"),
        (1, (3, 3, 3, 3), "front", [36, 0, 0, 0, 0], "0", [36, 0, 0, 0, 0], "0"),
        (2, (1, 4), "front", [21, 12, 3], "1/2", [24, 10, 2], "7/18"),
        (3, (2, 3), "flank", [10, 5, 21], "47/36", [14, 4, 18], "10/9"),
    ],
)
def test_defenders_broken(attackers, defenders, direction, counts, mean, cancelled, cancelled_mean):
    attack = Attack((2,) * attackers, defenders, Direction(direction))
    usual, switched = attack_odds(attack), attack_odds(attack, CANCEL)
    assert (rolls(usual), usual.mean) == (counts, F(mean))
    assert (rolls(switched), switched.mean) == (cancelled, F(cancelled_mean))


@pytest.mark.parametrize(
    ("dice", "total", "tests", "attacker_breaks"),
    [
        ((3, 4), 8, [False], False),
        ((3, 5), 9, [True, False], False),
        ((4, 5), 10, [True, True], False),
        ((4, 4), 9, [True, False], True),
    ],
)
def test_single_rolls(dice, total, tests, attacker_breaks):
    outcome = resolve(THREE, (2, 3), dice)
    assert outcome.total == total
    assert [test.breaks for test in outcome.tests] == tests
    assert outcome.attacker_breaks == attacker_breaks


def test_joint_outcomes_and_the_risk_from_doubles():
    odds = attack_odds(Attack(THREE, (2, 3)))
    assert [[odds.joint[n, lost] * 36 for n in range(3)] for lost in (False, True)] == [[18, 4, 8], [3, 1, 2]]
    assert (odds.attacker_risk(), odds.attacker_risk(3)) == (F(1, 6), F(91, 216))
    assert attack_odds(Attack((4, 2, 2), (2, 3))).attacker_risk() == 0


def test_doubles_cancel_an_elites_attack_without_breaking_it():
    outcome = resolve((4,), (1,), (6, 6), assumed=CANCEL)
    assert (outcome.tests, outcome.attacker_breaks) == ((), False)


def test_face_down_defenders():
    odds = attack_odds(Attack(THREE, (None, None), pool=(0, 2, 2, 0)))
    assert (odds.broken, odds.mean) == ((F(47, 72), F(5, 108), F(65, 216)), F(35, 54))


def test_a_partly_hidden_column_agrees_with_drawing_every_counter():
    broken = Counter(
        resolve(THREE, (a, 2, b), dice, Direction.REAR).broken
        for a, b in permutations([1, 1, 2, 3, 3, 4], 2)
        for dice in ROLLS
    )
    odds = attack_odds(Attack(THREE, (None, 2, None), Direction.REAR, (2, 1, 2, 1)))
    assert odds.broken == tuple(F(broken[n], broken.total()) for n in range(4))


def test_other_readings_of_a_tie_and_of_the_rear():
    assert resolve(THREE, (2, 3), (3, 4), assumed=Assumptions(ties_break=True)).broken == 1
    assert resolve((2, 2), (4, 1), (1, 4), Direction.REAR).broken == 0
    assert resolve((2, 2), (4, 1), (1, 4), Direction.REAR, Assumptions(rear_first=True)).broken == 1


def test_a_result_names_only_the_assumptions_that_it_needs():
    assert attack_odds(Attack(THREE, (2, 3))).relies_on == {"ties_break", "doubles_cancel"}
    assert {"morale_1", "flank_bonus"} <= attack_odds(Attack(THREE, (1,), Direction.FLANK)).relies_on


def test_best_orders():
    order, odds = defender_orders(Attack(THREE, (2, 3)))[0]
    assert (order, odds.mean) == ((3, 2), F(5, 9))
    assert best_attacker_order((2, 3, 4)) == (4, 2, 3)
    assert best_attacker_order((3, 1, 2)) == (1, 3, 2)


@pytest.mark.parametrize(
    ("attackers", "defenders", "cause"),
    [
        ((), (2,), "attacking column needs"),
        (THREE, (2,) * 5, "holds 4"),
        (THREE, (5,), "Level 5"),
        (THREE, (None,), "too few units"),
    ],
)
def test_impossible_attacks_name_their_cause(attackers, defenders, cause):
    with pytest.raises(BadInput, match=cause):
        Attack(attackers, defenders)


def test_minimum_length():
    lengths = minimum_lengths()
    assert [36 * lengths[turns] for turns in range(2, 13)] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    assert sum(turns * chance for turns, chance in lengths.items()) == 7
    assert lengths[6] + lengths[7] + lengths[8] == F(4, 9)


@pytest.mark.parametrize("stake", [1, 2, 4, 8])
def test_accept_or_refuse(stake):
    assert stakes() == [1, 2, 4, 8, 16]
    win = F(3, 10)
    own, net = cube_advice(win, stake, 16, 16)
    assert own == (-stake, -2 * stake * (1 - win), F(1, 2))
    assert net == (-stake, 2 * stake * (2 * win - 1), F(1, 4))


def test_an_army_that_refusing_would_wipe_out_has_nothing_to_lose():
    assert cube_advice(F(1, 10), 8, 6, 16).own_steps == (-6, F(-54, 10), 0)


def test_the_highest_stake_cannot_be_doubled():
    with pytest.raises(BadInput, match="stake of 16"):
        cube_advice(F(1, 2), 16, 16, 16)
