"""Is it worth it: against sums done by hand, a search of every roll, and seeded play."""

from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import product
from random import Random

import pytest

from tests.analysis.odds.battlefield import advised, assert_lands_on, battle_game, play_out, space_of
from tutor.analysis.odds import worth
from tutor.analysis.odds.advice import Roll, advise
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.matchup import Force, Matchup
from tutor.analysis.odds.spare_token import spare_token
from tutor.vijayanagara.pieces import BAHMANI, DELHI, MONGOLS, VIJAYANAGARA

LONE_AMIR = Matchup(Force(DELHI, 1), Force(BAHMANI, 1))


def any_hit(units, dice=4):
    return 1 - Fraction(6 - min(units, 5), 6) ** dice


def test_each_change_is_its_own_battle():
    changes = {change[:3]: change.value for change in worth.changes(LONE_AMIR, Goal.CLEAR, True)}
    two_ones = 1 - Fraction(5, 6) ** 4 - 4 * Fraction(5**3, 6**4)
    assert changes == {
        (True, "units", 1): any_hit(2),
        (True, "support", 2): any_hit(3),
        (True, "cavalry", 1): any_hit(2),  # a 2 is Charged
        (False, "cavalry", 1): any_hit(1),  # a 1 can't be Screened
        (False, "units", 1): two_ones,
        (False, "structure", 1): Fraction(3 * 5 + 1, 6**3),  # two hits from three dice
    }


def test_the_grid_holds_this_battle_and_stays_within_the_supply():
    grid = worth.grid(LONE_AMIR, Goal.CLEAR, False)
    assert grid.values[0] == [1 - any_hit(units) for units in range(1, 8)]
    largest = worth.grid(Matchup(Force(MONGOLS, 12), Force(DELHI, 0, True)), Goal.CLEAR, True)
    assert (largest.attackers, largest.defenders) == (range(6, 13), range(7))


def test_the_least_force_for_each_mark():
    assert list(worth.least_force(LONE_AMIR, Goal.CLEAR, True).values()) == [1, 2, 3]  # 52%, 80%, 94%
    five = LONE_AMIR.changed(False, units=5)
    assert list(worth.least_force(five, Goal.CLEAR, True).values()) == [None] * 3  # four dice
    assert list(worth.least_force(LONE_AMIR, Goal.CLEAR, False).values()) == [2, 2, 3]  # 87%, 98%


def test_each_token_reaches_one_face_higher():
    held = LONE_AMIR.changed(True, cavalry=2)
    assert worth.token_values(held, Goal.CLEAR, True) == [any_hit(units) for units in (1, 2, 3, 4)]


@pytest.mark.parametrize(
    ("matchup", "goal", "attacking"),
    [
        (
            Matchup(Force(DELHI, 3, cavalry=3, dice=2), Force(BAHMANI, 2, cavalry=1, dice=1)),
            Goal.CONTROL,
            True,
        ),
        (Matchup(Force(DELHI, 3, dice=2), Force(BAHMANI, 3, cavalry=2, dice=1)), Goal.BREAK, False),
        (Matchup(Force(MONGOLS, 3, dice=1), Force(DELHI, 2, cavalry=2)), Goal.REPEL, False),
    ],
)
def test_a_spare_token_against_every_roll(matchup, goal, attacking):
    def own_and_enemy(choice):
        return choice.result[1:3][:: 1 if attacking else -1]

    gains = []
    for faces in product(range(1, 7), repeat=3):
        roll = Roll(tuple(sorted(faces[: matchup.attack_dice])), tuple(sorted(faces[matchup.attack_dice :])))
        advice = advise(matchup, goal, roll)
        best, *others = advice.attacks if attacking else advice.replies
        lost, killed = own_and_enemy(best)
        better = [
            (lost - own, enemy - killed)
            for choice in others
            for own, enemy in [own_and_enemy(choice)]
            if choice.result.value == best.result.value
            and len(choice.spends) == len(best.spends) + 1
            and enemy - own > killed - lost
        ]
        gains += [max(better, key=lambda gain: (sum(gain), gain))] if better else []
    saved, killed = (Fraction(sum(column), len(gains)) for column in zip(*gains, strict=True))
    assert spare_token(matchup, goal, attacking) == (Fraction(len(gains), 216), saved, killed)


def test_the_least_force_does_as_promised_in_play():
    matchup = Matchup(Force(BAHMANI, 1, cavalry=1), Force(VIJAYANAGARA, 3, cavalry=1))
    enough = matchup.changed(True, units=worth.least_force(matchup, Goal.CONTROL, True)[Fraction(1, 2)])
    rng, advice = Random(2), partial(advised, Goal.CONTROL)
    won = Counter(
        play_out(battle_game(enough), rng, advice).state.has_majority(BAHMANI, space_of(enough))
        for _ in range(200)
    )
    chance = worth.value_for(enough, Goal.CONTROL, True)
    assert won[True] >= 100
    assert_lands_on({True: chance, False: 1 - chance}, won)
