"""The exact odds of one battle, with both sides spending Cavalry as well as it can be spent."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeVar

import numpy as np

from tutor.analysis.odds.best_play import Result, as_rolled, unpack
from tutor.analysis.odds.dice_tables import dice_tables
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.matchup import Matchup

K = TypeVar("K", bound=Hashable)


class Losses(NamedTuple):
    attacker: int
    defender: int


@dataclass(frozen=True, slots=True)
class BattleOdds:
    ways: tuple[tuple[Result, int], ...]  # each result, and how many of the rolls end in it
    rolls: int
    points: tuple[str, ...]  # the open points relied on

    def mean(self, of: Callable[[Result], int]) -> Fraction:
        return Fraction(sum(of(result) * ways for result, ways in self.ways), self.rolls)

    def chances(self, of: Callable[[Result], K]) -> dict[K, Fraction]:
        totals: Counter[K] = Counter()
        for result, ways in self.ways:
            totals[of(result)] += ways
        return {key: Fraction(ways, self.rolls) for key, ways in totals.items()}

    @property
    def value(self) -> Fraction:
        """Return the goal's expected value, as the attacker sees it."""
        return self.mean(lambda result: result.value)

    @property
    def outcomes(self) -> dict[Losses, Fraction]:
        return dict(sorted(self.chances(lambda r: Losses(r.attacker_losses, r.defender_losses)).items()))

    def losses(self, attacking: bool) -> Fraction:
        return self.mean(lambda result: result.attacker_losses if attacking else result.defender_losses)

    def spends(self, attacking: bool) -> Fraction:
        return self.mean(lambda result: result.attacker_spends if attacking else result.defender_spends)


@lru_cache(maxsize=2048)
def battle_odds(matchup: Matchup, goal: Goal = Goal.NET) -> BattleOdds:
    """Solve a battle. Check users' input first, with `Matchup.checked`."""
    attack, defence = dice_tables()
    rows, row_ways = attack.rolls[matchup.attack_dice]
    columns, column_ways = defence.rolls[matchup.defence_dice]
    rolled = as_rolled(matchup, goal).take(rows, axis=0).take(columns, axis=1).ravel()
    order = rolled.argsort()
    ranks = rolled[order]
    firsts = np.flatnonzero(np.concatenate(([True], ranks[1:] != ranks[:-1])))
    ways = np.add.reduceat(np.multiply.outer(row_ways, column_ways).ravel()[order], firsts).tolist()
    results = map(unpack, ranks[firsts].tolist())
    return BattleOdds(tuple(zip(results, ways, strict=True)), sum(ways), matchup.points + goal.points)
