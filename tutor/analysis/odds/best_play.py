"""The result of best play from every pair of dice sets, in one table.

A result is packed into one integer whose digits run from most to least important to the side that
is choosing, so that one more token is just a `min` over the sets that a Charge or a Screen reaches.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.analysis.odds.dice_tables import Indices, dice_tables
from tutor.analysis.odds.goals import Goal, goal_value
from tutor.analysis.odds.matchup import Matchup
from tutor.vijayanagara.dice import ATTACK_DICE, DEFENCE_DICE, hits_on
from tutor.vijayanagara.pieces import MONGOLS

Table = NDArray[np.int32]  # a row for each of the attacker's sets, a column for each of the defender's

# Hexadecimal digits, each better when lower: goal, own tokens, net losses, own losses, enemy's tokens.
_GOAL, TOKEN, _NET, _LOSS = 0x10000, 0x1000, 0x100, 0x10
_MIDDLE, _TOP = 8, 15  # signed digits are counted from the middle


class Result(NamedTuple):
    """A result is how one battle ends."""

    value: int  # of the goal
    attacker_losses: int
    defender_losses: int
    attacker_spends: int = 0
    defender_spends: int = 0

    def losses(self, attacking: bool) -> int:
        return self.attacker_losses if attacking else self.defender_losses

    def spends(self, attacking: bool) -> int:
        return self.attacker_spends if attacking else self.defender_spends

    def rank(self, attacking: bool) -> int:
        """Lower is better for that side: the goal, then fewest tokens, then net losses, then own losses."""
        value, lost = -self.value if attacking else self.value, self.losses(attacking)
        signed = (_MIDDLE + value) * _GOAL + (_MIDDLE + lost - self.losses(not attacking)) * _NET
        return signed + self.spends(attacking) * TOKEN + lost * _LOSS + _TOP - self.spends(not attacking)


def unpack(rank: int) -> Result:
    """Return the result that has this rank for the attacker."""
    losses = rank // _LOSS & _TOP
    net = _MIDDLE - (rank // _NET & _TOP)
    return Result(_MIDDLE - rank // _GOAL, losses, losses + net, rank // TOKEN & _TOP, _TOP - (rank & _TOP))


def digits(ranks: Table) -> tuple[Table, Table, Table]:
    """Return the ranking side's tokens spent, its net losses and its own losses."""
    return ranks >> 12 & _TOP, (ranks >> 8 & _TOP) - _MIDDLE, ranks >> 4 & _TOP


def _for_the_other_side(ranks: Table) -> Table:
    """Work out `Result.rank` for the other side, on a whole table at once."""
    tokens, net, losses = digits(ranks)
    turned: Table = (2 * _MIDDLE - (ranks >> 16)) * _GOAL + (_MIDDLE - net) * _NET
    turned += (losses - net) * _LOSS
    turned += (_TOP - (ranks & _TOP)) * TOKEN + _TOP - tokens
    return turned


def result_of_hits(matchup: Matchup, goal: Goal, attacker_hits: int, defender_hits: int) -> Result:
    attacker_losses = min(defender_hits, matchup.most_attacker_losses)
    defender_losses = min(attacker_hits, matchup.defender.pieces)
    value = int(goal_value(matchup, goal, attacker_losses, defender_losses))
    return Result(value, attacker_losses, defender_losses)


def as_hits_stand(matchup: Matchup, goal: Goal) -> Table:
    """Return the defender's rank of each pair of sets, if it spends no token."""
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
    ranks: Table = by_hits.take(defender_hits, axis=1).take(attack.hits[hits_on(attacker.strength)], axis=0)
    return ranks


def after_the_reply(matchup: Matchup, goal: Goal) -> Table:
    """Return the attacker's rank of each pair of sets that it could hand to the defender."""
    ranks = as_hits_stand(matchup, goal)
    for _ in range(matchup.defender.cavalry):
        ranks = one_token(matchup, ranks, False)
    return _for_the_other_side(ranks)


def before_the_attacker(matchup: Matchup, ranks: Table, cost: int = TOKEN) -> Table:
    """Step back from the sets that the attacker could hand over, to the sets as rolled."""
    if matchup.attacker.who == MONGOLS:
        ranks = ranks.take(dice_tables()[0].mongol_charges[hits_on(matchup.attacker.strength)], axis=0)
    for _ in range(matchup.attacker.cavalry):
        ranks = one_token(matchup, ranks, True, cost)
    return ranks


def each_roll(matchup: Matchup, table: Table) -> tuple[Table, Indices]:
    """Return the table's entry for each pair of sets that can be rolled, and in how many ways it can."""
    attack, defence = dice_tables()
    rows, row_ways = attack.rolls[matchup.attack_dice]
    columns, column_ways = defence.rolls[matchup.defence_dice]
    return table.take(rows, axis=0).take(columns, axis=1).ravel(), np.outer(row_ways, column_ways).ravel()


def one_token(matchup: Matchup, ranks: Table, attacking: bool, cost: int = TOKEN) -> Table:
    """Return the best that a side can reach from each pair of sets, with one more token to spend or keep."""
    best, paid = ranks.copy(), ranks + cost
    for axis, sets in enumerate(dice_tables()):
        own = attacking == (axis == 0)
        if own or not matchup.prototype:
            for move in sets.charges if own else sets.screens:
                np.minimum(best, paid.take(move, axis=axis), out=best)
    return best
