"""The figures that are worked out, with no rule option on and Cavalry spent as well as it can be."""

from itertools import product

from tutor.analysis.odds.battle import battle_odds
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.invasion import Invasion
from tutor.analysis.odds.matchup import Force, Matchup
from tutor.analysis.odds.timur import adjustments, expected_adjustment
from tutor.vijayanagara.pieces import BAHMANI, DELHI, VIJAYANAGARA

_SAFE = 0.9  # the chance of the full +3 at which Delhi counts as held


def _chance(value):
    return {"value": round(float(value), 3), "share": True}


def _fewest_to_hold(invaders, tokens, units):
    """Count up or down from a guess. Another Unit never makes the capital less safe."""

    def holds(units):
        return adjustments(Invasion((invaders, 0, 0), (0, 0, units)), tokens)[3] >= _SAFE

    while not holds(units):
        units += 1
    while units > 1 and holds(units - 1):
        units -= 1
    return units


def _timur(guess):
    for invaders, tokens in product((6, 8, 10, 12), (0, 2, 4)):
        name = f"hold_{invaders}_with_{tokens}"
        yield name, {"value": _fewest_to_hold(invaders, tokens, guess(name))}
    for name, units in {
        "home": (0, 0, 9),
        "spread": (3, 3, 3),
        "forward": (9, 0, 0),
        "few": (0, 0, 4),
    }.items():
        invasion = Invasion((9, 0, 0), units)
        yield f"timur_{name}", {"value": round(expected_adjustment(invasion, 2), 2)}


def _attacks():
    for units, tokens in product((2, 3, 4, 5), ((0, 0), (2, 0), (0, 2))):
        even = Matchup(Force(BAHMANI, units, cavalry=tokens[0]), Force(DELHI, units, cavalry=tokens[1]))
        yield f"even_{units}_with_{tokens[0]}_{tokens[1]}", _chance(battle_odds(even, Goal.CONTROL).value)
    for name, defender in {"amirs": Force(BAHMANI, 3), "fort": Force(BAHMANI, 2, True, 2)}.items():
        odds = battle_odds(Matchup(Force(VIJAYANAGARA, 3), defender), Goal.INFLUENCE)
        shifts = odds.chances(lambda result: result.value)
        yield f"shift_won_against_{name}", _chance(shifts[1])
        yield f"shift_lost_against_{name}", _chance(shifts[-1])


def figures(guess=lambda name: 1):
    """`guess` only says where each search for a number of Units starts."""
    return dict([*_timur(guess), *_attacks()])
