"""The result of best play from every pair of dice sets, in one table.

A result is packed into one integer whose digits run from most to least important to the side that
is choosing, so that one more token is just a `min` over the sets that a Charge or a Screen reaches.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.analysis.odds.dice_tables import dice_tables
from tutor.analysis.odds.goals import Goal, goal_value
from tutor.analysis.odds.matchup import Matchup
from tutor.vijayanagara.dice import ATTACK_DICE, DEFENCE_DICE, hits_on
from tutor.vijayanagara.pieces import MONGOLS

Table = NDArray[np.int32]  # a row for each of the attacker's sets, a column for each of the defender's

# Hexadecimal digits, each better when lower: goal, own tokens, net losses, own losses, enemy's tokens.
_GOAL, _TOKEN, _NET, _LOSS = 0x10000, 0x1000, 0x100, 0x10
_MIDDLE, _TOP = 8, 15  # signed digits are counted from the middle


class Result(NamedTuple):
    """How one battle ends."""

    value: int  # of the goal
    attacker_losses: int
    defender_losses: int
    attacker_spends: int = 0
    defender_spends: int = 0

    def rank(self, attacking: bool) -> int:
        """Lower is better for that side: the goal, then fewest tokens, then net losses, then own losses."""
        value, attacker_losses, defender_losses, attacker_spends, defender_spends = self
        net = defender_losses - attacker_losses
        if attacking:
            return _pack(-value, attacker_spends, -net, attacker_losses, defender_spends)
        return _pack(value, defender_spends, net, defender_losses, attacker_spends)


def _pack(value: int, tokens: int, net: int, losses: int, enemy_tokens: int) -> int:
    signed = (_MIDDLE + value) * _GOAL + (_MIDDLE + net) * _NET
    return signed + tokens * _TOKEN + losses * _LOSS + _TOP - enemy_tokens


def unpack(rank: int) -> Result:
    """The result that has this rank for the attacker."""
    losses = rank // _LOSS & _TOP
    net = _MIDDLE - (rank // _NET & _TOP)
    return Result(_MIDDLE - rank // _GOAL, losses, losses + net, rank // _TOKEN & _TOP, _TOP - (rank & _TOP))


def _for_the_other_side(ranks: Table) -> Table:
    """`Result.rank` for the other side, on a whole table at once."""
    net = (ranks >> 8 & _TOP) - _MIDDLE
    turned = (2 * _MIDDLE - (ranks >> 16)) * _GOAL + (_MIDDLE - net) * _NET
    turned += ((ranks >> 4 & _TOP) - net) * _LOSS
    turned += (_TOP - (ranks & _TOP)) * _TOKEN + _TOP - (ranks >> 12 & _TOP)
    return turned.astype(np.int32, copy=False)


def result_of_hits(matchup: Matchup, goal: Goal, attacker_hits: int, defender_hits: int) -> Result:
    attacker_losses = min(defender_hits, matchup.most_attacker_losses)
    defender_losses = min(attacker_hits, matchup.defender.pieces)
    value = int(goal_value(matchup, goal, attacker_losses, defender_losses))
    return Result(value, attacker_losses, defender_losses)


def after_the_reply(matchup: Matchup, goal: Goal) -> Table:
    """The attacker's rank of each pair of sets that it could hand to the defender."""
    attack, defence = dice_tables()
    attacker, defender = matchup.attacker, matchup.defender
    by_hits = np.array(
        [
            [result_of_hits(matchup, goal, hits, taken).rank(False) for taken in range(DEFENCE_DICE + 1)]
            for hits in range(ATTACK_DICE + 1)
        ],
        dtype=np.int32,
    )
    threshold = hits_on(defender.strength)
    defender_hits = defence.hits[threshold]
    if defender.who == MONGOLS:
        defender_hits = defender_hits[defence.mongol_charges[threshold]]
    ranks = by_hits.take(defender_hits, axis=1).take(attack.hits[hits_on(attacker.strength)], axis=0)
    screens = None if matchup.prototype else attack.screens
    return _for_the_other_side(_spend(ranks, defender.cavalry, screens, defence.charges))


def as_rolled(matchup: Matchup, goal: Goal) -> Table:
    """The attacker's rank of each pair of sets before either side has spent anything."""
    attack, defence = dice_tables()
    ranks = after_the_reply(matchup, goal)
    if matchup.attacker.who == MONGOLS:
        return ranks.take(attack.mongol_charges[hits_on(matchup.attacker.strength)], axis=0)
    screens = None if matchup.prototype else defence.screens
    return _spend(ranks, matchup.attacker.cavalry, attack.charges, screens)


def _spend(
    ranks: Table, tokens: int, row_moves: NDArray[np.intp] | None, column_moves: NDArray[np.intp] | None
) -> Table:
    """The best that a side can reach from each pair of sets, with up to this many tokens."""
    for _ in range(tokens):
        best, paid = ranks.copy(), ranks + _TOKEN
        for axis, moves in enumerate((row_moves, column_moves)):
            for move in () if moves is None else moves:
                np.minimum(best, paid.take(move, axis=axis), out=best)
        ranks = best
    return ranks
