"""The exact odds of one battle, with both sides spending Cavalry as well as it can be spent."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Generic, TypeVar

import numpy as np

from tutor.analysis.odds.best_play import Result, after_the_reply, before_the_attacker, each_roll, unpack
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.matchup import Matchup

K = TypeVar("K", bound=Hashable)
End = TypeVar("End")


@dataclass(frozen=True, slots=True)
class Odds(Generic[End]):
    ways: tuple[tuple[End, int], ...]  # each end, and how many of the rolls lead to it
    rolls: int

    def mean(self, of: Callable[[End], int]) -> Fraction:
        return Fraction(sum(of(end) * ways for end, ways in self.ways), self.rolls)

    def chances(self, of: Callable[[End], K]) -> dict[K, Fraction]:
        totals: Counter[K] = Counter()
        for end, ways in self.ways:
            totals[of(end)] += ways
        return {key: Fraction(ways, self.rolls) for key, ways in sorted(totals.items())}


@dataclass(frozen=True, slots=True)
class BattleOdds(Odds[Result]):
    points: tuple[str, ...]  # the open points relied on

    @property
    def value(self) -> Fraction:
        """Return the goal's expected value, as the attacker sees it."""
        return self.mean(lambda result: result.value)

    @property
    def outcomes(self) -> dict[tuple[int, int], Fraction]:
        """Return the chance of each pair of losses: the attacker's, then the defender's."""
        return self.chances(lambda result: (result.attacker_losses, result.defender_losses))

    def losses(self, attacking: bool) -> Fraction:
        return self.mean(lambda result: result.losses(attacking))

    def spends(self, attacking: bool) -> Fraction:
        return self.mean(lambda result: result.spends(attacking))


@lru_cache(maxsize=2048)
def battle_odds(matchup: Matchup, goal: Goal = Goal.NET) -> BattleOdds:
    """Solve a battle. Check users' input first, with `Matchup.faults`."""
    rolled, weights = each_roll(matchup, before_the_attacker(matchup, after_the_reply(matchup, goal)))
    order = rolled.argsort()
    ranks = rolled[order]
    firsts = np.flatnonzero(np.concatenate(([True], ranks[1:] != ranks[:-1])))
    ways = np.add.reduceat(weights[order], firsts).tolist()
    results = map(unpack, ranks[firsts].tolist())
    return BattleOdds(tuple(zip(results, ways, strict=True)), sum(ways), matchup.points + goal.points)
