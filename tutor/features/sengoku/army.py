"""An army, and how it pays for its losses."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from tutor.errors import BadInput
from tutor.features.sengoku.assumptions import DEFAULTS, Assumptions

MOST_GENERALS = 3


@dataclass(frozen=True)
class Army:
    generals: tuple[int, ...]  # the CPs of each
    infantry: int
    ranged: int
    cavalry: int
    units: tuple[int, ...] = ()  # the strength of each. With no list, exact points are removed

    @property
    def strength(self) -> int:
        return self.infantry + self.ranged + self.cavalry

    def amount(self, quantity: str, assumed: Assumptions = DEFAULTS) -> int:
        """Return how much it has of the quantity that a formation names."""
        if quantity == "cps":
            return sum(self.generals) if assumed.generals == "sum" else max(self.generals, default=0)
        return {"infantry": self.infantry, "ranged": self.ranged, "cavalry": self.cavalry}[quantity]

    def check(self, name: str) -> None:
        if min(self.infantry, self.ranged, self.cavalry, *self.generals) < 0:
            raise BadInput(f"The {name} can't have less than 0 of anything.")
        if not self.strength:
            raise BadInput(f"The {name} has no strength. It needs some infantry, ranged or cavalry.")
        if len(self.generals) > MOST_GENERALS:
            raise BadInput(f"The {name} has {len(self.generals)} generals, but the most is {MOST_GENERALS}.")
        if self.units and min(self.units) < 1:
            raise BadInput(f"Each of the {name}'s units needs a strength of 1 or more.")
        if self.units and sum(self.units) != self.strength:
            raise BadInput(
                f"The {name}'s units add up to {sum(self.units)}, but its strength is {self.strength}."
            )


@lru_cache(maxsize=4096)
def units_removed(units: tuple[int, ...], loss: int, how: str = DEFAULTS.units_paid) -> tuple[int, ...]:
    """Return whole units that cover the loss, or all of them. Any overpayment is forfeit."""
    ordered = sorted(units, reverse=how != "weakest")
    if loss >= sum(units):
        return tuple(ordered)
    if how != "smallest":
        return tuple(ordered[: bisect_left(list(accumulate(ordered, initial=0)), loss)])
    # Bit n of totals[k] is set if some of the first k units add up to n.
    totals = list(accumulate(ordered, lambda bits, unit: bits | bits << unit, initial=1))
    owed = next(total for total in range(loss, sum(units) + 1) if totals[-1] >> total & 1)
    removed = []
    for index in reversed(range(len(ordered))):
        if not totals[index] >> owed & 1:
            removed.append(ordered[index])
            owed -= ordered[index]
    return tuple(reversed(removed))
