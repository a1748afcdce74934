"""Exact odds of one attack, and the best order for each column."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import permutations, product
from math import perm, prod

from tutor.errors import BadInput
from tutor.features.mantua.assumptions import DEFAULTS, Assumptions
from tutor.features.mantua.attack import ELITE, LEVELS, Direction, check_column, relied_on, resolve
from tutor.other_games.dice import ROLLS

Defenders = tuple[int | None, ...]  # None is a face-down unit


def _distinct_rolls() -> Counter[tuple[int, int]]:
    """Only a roll's sum matters, and whether it is doubles: one roll stands for all that are like it."""
    first: dict[tuple[int, bool], tuple[int, int]] = {}
    return Counter(first.setdefault((a + b, a == b), (a, b)) for a, b in ROLLS)


_DISTINCT_ROLLS = _distinct_rolls()


@dataclass(frozen=True)
class Attack:
    attackers: tuple[int, ...]
    defenders: Defenders
    direction: Direction = Direction.FRONT
    pool: tuple[int, ...] = (0, 0, 0, 0)  # what the face-down defenders may be: a count for each level

    def __post_init__(self) -> None:
        check_column("attacking", self.attackers)
        check_column("defending", self.defenders)
        if len(self.pool) != len(LEVELS) or min(self.pool) < 0:
            raise BadInput("A pool needs a count of 0 or more for each of the four levels.")
        if (hidden := self.defenders.count(None)) > sum(self.pool):
            raise BadInput(f"The pool has too few units: {sum(self.pool)}, for {hidden} face down.")


@dataclass(frozen=True)
class Odds:
    joint: dict[tuple[int, bool], Fraction]  # by defenders broken, and whether the front attacker breaks
    broken: tuple[Fraction, ...]  # the chance of exactly 0, 1, 2... defenders broken
    relies_on: frozenset[str]

    @property
    def at_least_one(self) -> Fraction:
        return 1 - self.broken[0]

    @property
    def mean(self) -> Fraction:
        return sum((count * chance for count, chance in enumerate(self.broken)), Fraction())

    def attacker_risk(self, attacks: int = 1) -> Fraction:
        """Return the chance that doubles break an attacker at least once in so many attacks like this."""
        once = sum((chance for (_, lost), chance in self.joint.items() if lost), Fraction())
        return 1 - (1 - once) ** attacks


def _draws(attack: Attack) -> Iterator[tuple[list[int], int]]:
    """Yield each column that the defenders could turn out to be, with the number of ways to draw it."""
    for drawn in product(LEVELS, repeat=attack.defenders.count(None)):
        if ways := prod(perm(attack.pool[level - 1], drawn.count(level)) for level in LEVELS):
            unseen = iter(drawn)
            yield [level or next(unseen) for level in attack.defenders], ways


@lru_cache(maxsize=256)
def attack_odds(attack: Attack, assumed: Assumptions = DEFAULTS) -> Odds:
    counts: Counter[tuple[int, bool]] = Counter()
    relies_on: set[str] = set()
    for defenders, ways in _draws(attack):
        for dice, rolls in _DISTINCT_ROLLS.items():
            outcome = resolve(attack.attackers, defenders, dice, attack.direction, assumed)
            counts[outcome.broken, outcome.attacker_breaks] += ways * rolls
            relies_on.update(relied_on(outcome, attack.direction))
    total = counts.total()
    broken = [counts[count, False] + counts[count, True] for count in range(len(attack.defenders) + 1)]
    return Odds(
        {outcome: Fraction(ways, total) for outcome, ways in sorted(counts.items())},
        tuple(Fraction(ways, total) for ways in broken),
        frozenset(relies_on),
    )


def defender_orders(attack: Attack, assumed: Assumptions = DEFAULTS) -> list[tuple[Defenders, Odds]]:
    """Rank every order of the defenders, fewest broken on average first. The present one wins a tie."""
    orders = dict.fromkeys(permutations(attack.defenders))
    ranked = [(order, attack_odds(replace(attack, defenders=order), assumed)) for order in orders]
    return sorted(ranked, key=lambda entry: (entry[1].mean, entry[1].at_least_one))


def best_attacker_order(attackers: tuple[int, ...]) -> tuple[int, ...]:
    """Only doubles care who leads: an elite ignores them, and otherwise the weakest is the cheapest loss."""
    rest = list(attackers)
    leader = ELITE if ELITE in rest else min(rest)
    rest.remove(leader)
    return leader, *rest
