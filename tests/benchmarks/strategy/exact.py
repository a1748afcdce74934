"""The figures that are worked out, with no rule option on and Cavalry spent as well as it can be."""

from itertools import count, product

from tutor.analysis.odds.battle import battle_odds
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.invasion import Invasion
from tutor.analysis.odds.matchup import Force, Matchup
from tutor.analysis.odds.timur import adjustments, expected_adjustment
from tutor.vijayanagara.pieces import BAHMANI, DELHI, VIJAYANAGARA

_SAFE = 0.9  # the chance of the full +3 at which Delhi counts as held


def _chance(value):
    return {"value": round(float(value), 3), "share": True}


def _timur():
    for invaders, tokens in product((6, 8, 10, 12), (0, 2, 4)):
        holds = (
            n for n in count(1) if adjustments(Invasion((invaders, 0, 0), (0, 0, n)), tokens)[3] >= _SAFE
        )
        yield f"hold_{invaders}_with_{tokens}", {"value": next(holds)}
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


def figures():
    return dict([*_timur(), *_attacks()])
