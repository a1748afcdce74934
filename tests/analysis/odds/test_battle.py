"""Battle odds against a brute force that drives the engine's own battle, and against seeded play."""

from collections import Counter
from fractions import Fraction
from functools import partial
from random import Random

import pytest

from tests.analysis.odds.battlefield import (
    advised,
    assert_lands_on,
    battle_game,
    battle_of,
    play_out,
    position_of,
    space_of,
)
from tutor.analysis.odds.battle import battle_odds
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.matchup import Force, Matchup, matchup_of
from tutor.engine.decisions import CHANCE
from tutor.vijayanagara.battle import BATTLE, fight
from tutor.vijayanagara.pieces import BAHMANI, DELHI, MONGOLS, VIJAYANAGARA
from tutor.vijayanagara.switches import Switches

# Events can take dice away, which keeps the search short.
SMALL = [
    (Matchup(Force(DELHI, 2, support=2), Force(BAHMANI, 2, True, dice=1)), Goal.CONTROL),
    (
        Matchup(Force(BAHMANI, 2, cavalry=2, dice=2), Force(VIJAYANAGARA, 3, cavalry=1, dice=1)),
        Goal.INFLUENCE,
    ),
    (Matchup(Force(VIJAYANAGARA, 0, True, 1, 1, dice=1), Force(DELHI, 3, cavalry=2), 1), Goal.BREAK),
    (Matchup(Force(DELHI, 1, cavalry=1, resting=1, dice=2), Force(BAHMANI, 0, True, 1, dice=0)), Goal.CLEAR),
    (
        Matchup(
            Force(DELHI, 1, True, 1, dice=1), Force(MONGOLS, 3), switches=Switches(units_only_losses=True)
        ),
        Goal.NET,
    ),
    (Matchup(Force(MONGOLS, 2, dice=2), Force(DELHI, 2, True, 1), in_delhi=True), Goal.REPEL),
]


def judged(matchup, goal, start, end):
    """The goal's value and each side's losses, read off the board."""
    attacker, defender, space = matchup.attacker.who, matchup.defender.who, space_of(matchup)
    lost, killed = (
        sum(start.presence[who].values()) - sum(end.presence[who].values()) for who in (attacker, defender)
    )
    value = {
        Goal.NET: killed - lost,
        Goal.REPEL: -lost,
        Goal.CONTROL: end.has_majority(attacker, space),
        Goal.BREAK: not end.has_majority(defender, space),
        Goal.CLEAR: not end.pieces_of(defender, space),
        Goal.INFLUENCE: end.influence.get(attacker, 0) - end.influence.get(defender, 0),
    }[goal]
    return value, lost, killed


def brute_force(matchup, goal):
    """Every die and every legal answer. Gives the chance of each (value, attacker's losses, defender's)."""
    start, known = position_of(matchup), {}
    battle = battle_of(matchup, start)

    def solve(answers):
        state = start.copy()
        play = fight(state, BATTLE, battle)
        try:
            decision = next(play)
            for answer in answers:
                decision = play.send(answer)
        except StopIteration:
            return {(*judged(matchup, goal, start, state), *map(state.cavalry.get, sides)): Fraction(1)}
        key = decision.who, decision.question, decision.facts["battle"]
        if decision.question == "loss" or key not in known:
            known[key] = choose(
                decision.who, [solve([*answers, option]) for option in list(decision.legal())]
            )
        return known[key]

    def choose(who, options):
        if who == CHANCE:
            return {end: chance / 6 for end, chance in sum(map(Counter, options), Counter()).items()}
        side, sign = (0, 1) if who == sides[0] else (1, -1)

        def merit(option):
            ((value, lost, killed, *tokens),) = option
            return sign * value, tokens[side], sign * (killed - lost), -(lost, killed)[side]

        return max(options, key=merit)

    sides = matchup.attacker.who, matchup.defender.who
    return sum((Counter({end[:3]: chance}) for end, chance in solve([]).items()), Counter())


@pytest.mark.parametrize(("matchup", "goal"), SMALL, ids=[goal for _, goal in SMALL])
def test_the_odds_equal_a_search_of_the_engines_battle(matchup, goal):
    assert not matchup.faults()
    assert battle_odds(matchup, goal).chances(lambda result: result[:3]) == brute_force(matchup, goal)


def test_following_the_advice_lands_on_the_odds():
    matchup = Matchup(Force(VIJAYANAGARA, 3, cavalry=2, support=1), Force(BAHMANI, 2, True, 2), bystanders=1)
    rng, start, results = Random(1), position_of(matchup), Counter()
    for _ in range(500):
        end = play_out(battle_game(matchup), rng, partial(advised, Goal.CONTROL)).state
        spent = (start.cavalry[who] - end.cavalry[who] for who in (VIJAYANAGARA, BAHMANI))
        results[*judged(matchup, Goal.CONTROL, start, end), *spent] += 1
    odds = battle_odds(matchup, Goal.CONTROL)
    assert_lands_on(odds.chances(tuple), results)
    assert_lands_on({1: odds.value, 0: 1 - odds.value}, Counter(result[0] for result in results.elements()))


@pytest.mark.parametrize("matchup", [matchup for matchup, _ in SMALL])
def test_the_engines_battle_gives_back_its_matchup(matchup):
    assert matchup_of(battle_of(matchup, position_of(matchup)), matchup.switches) == matchup
