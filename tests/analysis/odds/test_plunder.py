"""Plunder against every roll, and against the engine's own Attack and Plunder."""

from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import product
from random import Random

import pytest

from tests.analysis.odds.battlefield import advised, assert_lands_on, once, play_out
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.plunder import Raid, plunder_odds, raid_in
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.mongols import attack_and_plunder, provincial_troops
from tutor.vijayanagara.pieces import DELHI, INVADER, QASBAH, TROOP
from tutor.vijayanagara.state import State

SPACES = [(Space.MOUNTAIN_PASSES, 0), (Space.PUNJAB, 1), (Space.DELHI, 2)]


@pytest.mark.parametrize(("space", "troops_each"), SPACES)
def test_against_every_roll_of_delhis_dice(space, troops_each):
    """Three Units hit on 3 or less, and the one token turns a 4 into a hit."""
    expected = Counter()
    for dice in product(range(1, 7), repeat=2):
        survivors = 4 - sum(die <= 3 for die in dice) - (4 in dice)
        expected[survivors, min(survivors, 6 - 3), min(survivors * troops_each, 7)] += Fraction(1, 36)
    assert plunder_odds(Raid(space, 4, 3, False, 1, 6, 7)).chances(lambda toll: toll[:3]) == expected


def test_with_no_defender_every_invader_plunders():
    raid = Raid(Space.PUNJAB, 5, 0, resources=2, provincial_troops=9)
    assert plunder_odds(raid).chances(tuple) == {(5, 0, 5, 0): 1}


@pytest.mark.parametrize("space", [space for space, _ in SPACES])
def test_following_the_advice_lands_on_the_odds(space):
    start = State()
    for where, piece, count in [
        (space, INVADER, 3),
        (space, TROOP, 2),
        (space, QASBAH, 1),
        (Space.MALWA, TROOP, 5),
    ]:
        start.add(where, piece, count)
    start.resources[DELHI], start.cavalry[DELHI] = 5, 2
    rng, tolls = Random(3), Counter()
    for _ in range(200):
        game = once(start, partial(attack_and_plunder, space=space))
        end = play_out(game, rng, partial(advised, Goal.REPEL)).state
        lost = 5 - end.resources[DELHI], 5 - provincial_troops(end), 3 - end.pieces_of(DELHI, space)
        tolls[end.count(space, INVADER), *lost] += 1
    assert_lands_on(plunder_odds(raid_in(start, space)).chances(tuple), tolls)
