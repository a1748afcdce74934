"""Best play keeps a token once the goal is settled. This is what spending it anyway would buy in losses."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tutor.analysis.odds.best_play import (
    TOKEN,
    Table,
    after_the_reply,
    as_hits_stand,
    before_the_attacker,
    digits,
    each_roll,
    one_token,
)
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.matchup import Matchup

# A gain is packed as two digits, own pieces saved and enemy pieces killed, counted from the middle.
_BASE = 16
_NO_GAIN = _BASE // 2 * (_BASE + 1)


class SpareToken(NamedTuple):
    helps: Fraction  # the chance that the side keeps a token which could improve its net losses
    saved: Fraction  # its own pieces, on average over those battles
    killed: Fraction


@lru_cache(maxsize=256)
def spare_token(matchup: Matchup, goal: Goal, attacking: bool) -> SpareToken:
    if attacking:
        gains = _gains(matchup, after_the_reply(matchup, goal), True)
    else:
        gains = _handed_over(matchup, goal, _gains(matchup, as_hits_stand(matchup, goal), False))
    rolled, ways = each_roll(matchup, gains)
    helped = int(ways[rolled != _NO_GAIN].sum())
    saved, killed = (int((ways * (digit - _BASE // 2)).sum()) for digit in np.divmod(rolled, _BASE))
    return SpareToken(
        Fraction(helped, int(ways.sum())), Fraction(saved, helped or 1), Fraction(killed, helped or 1)
    )


def _gains(matchup: Matchup, unspent: Table, attacking: bool) -> Table:
    """For each pair of sets, compare best play with the best that spends one token more."""
    best, regardless = unspent, [unspent]  # the second ranks plays with no regard to their cost
    for _ in range(matchup.force(attacking).cavalry):
        best = one_token(matchup, best, attacking)
        regardless.append(one_token(matchup, regardless[-1], attacking, cost=0))
    tokens, net, losses = digits(best)
    _, new_net, new_losses = digits(np.choose(np.minimum(tokens + 1, len(regardless) - 1), regardless))
    saved = losses - new_losses
    killed = net - new_net - saved
    return np.where(new_net < net, saved * _BASE + killed, 0).astype(np.int32) + _NO_GAIN


def _handed_over(matchup: Matchup, goal: Goal, gains: Table) -> Table:
    """Carry the defender's gains back to the dice as rolled, below the attacker's rank as it spends."""
    room = _BASE**2
    return before_the_attacker(matchup, after_the_reply(matchup, goal) * room + gains, TOKEN * room) % room
