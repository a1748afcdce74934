"""Timur against a search that tries every roll, spend and loss, and against the engine's own ending."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, permutations, product
from random import Random

import pytest

from tests.analysis.odds.battlefield import assert_lands_on, play_out
from tutor.analysis.odds.invasion import Invasion, invasion_in, points_in
from tutor.analysis.odds.timur import adjustments, expected_adjustment, one_more, victory
from tutor.analysis.odds.timur_play import best_spends_against_timur
from tutor.engine.game import Game
from tutor.formats.position import position_from
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.modes import MODES
from tutor.vijayanagara.pieces import BAHMANI, DELHI, PLAYERS, VIJAYANAGARA
from tutor.vijayanagara.switches import Switches


@cache
def mongol_rolls(count, invaders):
    """The chance of each (1s, other hits), after the free Charge."""
    rolls = Counter()
    for faces in combinations_with_replacement(range(1, 7), count):
        dice, needs = list(faces), min(invaders, 5)
        if lowered := [die for die in (needs + 1, 2) if die in dice]:
            dice[dice.index(lowered[0])] -= 1
        rolls[dice.count(1), sum(1 < die <= needs for die in dice)] += (
            len(set(permutations(faces))) / 6**count
        )
    return rolls


@cache
def searched(stop, invaders, units, qasbah, tokens, start):
    """The expected adjustment, straight from the rules. Repeated rounds are iterated to their limit."""

    def onward(invaders, units, qasbah, tokens):
        if stop == 2:
            return searched(stop, invaders, units, qasbah, tokens, start)
        joining = start.mongols[stop + 1], start.units[stop + 1]
        return searched(
            stop + 1, invaders + joining[0], units + joining[1], start.qasbahs[stop + 1], tokens, start
        )

    if not invaders or not units + qasbah:
        return max(-3, 3 - invaders) if stop == 2 else onward(invaders, units, qasbah, tokens)
    rounds = []  # each roll's chance, its best play that changes something, and whether one changes nothing
    count = 3 if stop == 2 and not start.switches.four_dice_in_delhi else 4
    for ((ones, others), chance), dice in product(
        mongol_rolls(count, invaders).items(), product(range(1, 7), repeat=2)
    ):
        costs = sorted(max(0, die - min(units, 5)) for die in dice) if units else []
        best, may_repeat = -9, False
        for screens, hits in product(range(others + 1), range(costs.count(0), len(costs) + 1)):
            left, taken = tokens - screens - sum(costs[:hits]), min(ones + others - screens, units + qasbah)
            for razed in range(qasbah + 1) if left >= 0 else ():
                if stop == 2 and (hits, taken, left) == (0, 0, tokens):
                    may_repeat = True
                elif 0 <= taken - razed <= units:
                    best = max(
                        best, onward(max(0, invaders - hits), units - taken + razed, qasbah - razed, left)
                    )
        rounds.append((chance / 36, best, may_repeat))
    settled = sum(chance * best for chance, best, may_repeat in rounds if not may_repeat)
    repeats, value = [(chance, best) for chance, best, may_repeat in rounds if may_repeat], 0
    for _ in range(40):
        value = settled + sum(chance * max(best, value) for chance, best in repeats)
    return value


@pytest.mark.parametrize(
    ("invasion", "tokens"),
    [
        (Invasion((0, 0, 1), (0, 0, 1)), 3),
        (Invasion((0, 0, 3), (0, 0, 2), (0, 0, 1), Switches(four_dice_in_delhi=True)), 2),
        (Invasion((2, 1, 0), (1, 0, 2), (1, 1, 1)), 2),
        (Invasion((0, 2, 5), (2, 0, 0), (1, 0, 0)), 1),
    ],
)
def test_the_solution_equals_a_search(invasion, tokens):
    expected = searched(0, invasion.mongols[0], invasion.units[0], invasion.qasbahs[0], tokens, invasion)
    assert expected_adjustment(invasion, tokens) == pytest.approx(expected, abs=1e-9)
    assert sum(k * chance for k, chance in adjustments(invasion, tokens).items()) == pytest.approx(
        expected, abs=1e-9
    )


def test_one_more_is_the_search_with_one_more():
    def search(units, tokens):
        return searched(0, 2, units[0], 0, tokens, Invasion((2, 0, 1), units))

    worth, now = one_more(Invasion((2, 0, 1), (0, 0, 1)), 1), search((0, 0, 1), 1)
    assert worth.token == pytest.approx(search((0, 0, 1), 2) - now)
    assert worth.unit[Space.PUNJAB] == pytest.approx(search((0, 1, 1), 1) - now)
    assert one_more(Invasion((0, 0, 1), (0, 0, 37)), 10) == ({}, None)


def test_without_a_battle_the_adjustment_is_certain():
    assert adjustments(Invasion((0, 0, 0), (1, 1, 1)), 2)[3] == 1
    assert adjustments(Invasion((4, 4, 4), (0, 0, 0)), 2)[-3] == 1
    assert Invasion((1, 0, 2), (0, 0, 0)).gathered().mongols == (5, 0, 2)  # half of 9, rounded down


def test_every_round_of_the_final_plunder_counts():
    """One against one. Delhi needs the +3 to draw level, and each round that it misses costs a Resource."""
    duel, points, resources = Invasion((0, 0, 1), (0, 0, 1)), (7, 10, 0), (9, 8, 0)
    hit, unhurt = 11 / 36, (4 / 6) ** 3
    again = (1 - hit) * unhurt
    assert victory(duel, 0, points, resources).chances[DELHI] == pytest.approx(hit / (1 - again))
    plundered = victory(duel._replace(switches=Switches(final_plunder=True)), 0, points, resources)
    assert plundered.shared == pytest.approx(again * hit)  # the second round leaves 8 Resources each
    assert plundered.chances == pytest.approx({DELHI: hit + again * hit, BAHMANI: 1 - hit, VIJAYANAGARA: 0})
    assert plundered.points == ("final_plunder", "shared_victory")


def test_following_the_advice_lands_on_the_odds():
    start = position_from(
        {
            "card": "second_timurid",
            "dynasty": "tughlaq",
            "cavalry": {"delhi": 2},
            "resources": {"delhi": 9, "bahmani": 5},
            "influence": {"bahmani": 3},
            "spaces": {
                "mountain_passes": "3 mongols, 2 troops",
                "punjab": "1 mongol, 1 troop, qasbah",
                "delhi": "3 troops, governor, qasbah",
                **dict.fromkeys(["gujarat", "malwa", "bengal", "maharashtra"], "independent, 1 amir"),
                "sindh": "independent",
                "orissa": "independent",
            },
        }
    )
    start.switches = Switches(final_plunder=True)
    assert points_in(start) == (8, 11, 0)
    rng, adjusted, winners = Random(4), Counter(), Counter()
    for _ in range(400):
        game = play_out(
            Game(start, MODES["play"]),
            rng,
            lambda game: best_spends_against_timur(game.state, game.decision.facts["battle"]),
        )
        facts = {effect.verb: effect.facts for effect in game.effects()}
        adjusted[facts["adjustment"]["adjustment"]] += 1
        winners[tuple(facts["victory"]["winners"])] += 1
    invasion = invasion_in(start)
    assert_lands_on(adjustments(invasion, 2), adjusted)
    won = victory(invasion, 2, points_in(start), tuple(start.resources[who] for who in PLAYERS))
    alone = {(who,): won.chances[who] - won.shared for who in (DELHI, BAHMANI)}
    assert_lands_on({**alone, (DELHI, BAHMANI): won.shared}, winners)
