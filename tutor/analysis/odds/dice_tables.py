"""The rules' dice as index arrays: every set of dice, and where one Charge or Screen leads from it."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray

from tutor.vijayanagara import dice
from tutor.vijayanagara.dice import Dice

Indices = NDArray[np.intp]

_THRESHOLDS = range(dice.hits_on(len(dice.FACES)) + 1)


class DiceSets:
    """This indexes every sorted set of up to `most` dice. An illegal move leads back to the same set."""

    def __init__(self, most: int) -> None:
        self.sets: list[Dice] = [
            faces for count in range(most + 1) for faces in combinations_with_replacement(dice.FACES, count)
        ]
        self.index = {faces: at for at, faces in enumerate(self.sets)}
        # One row for each die of the set.
        self.charges = self._moves(most, dice.can_charge, dice.charged)
        self.screens = self._moves(most, dice.can_screen, dice.screened)
        # One row for each value of `dice.hits_on`.
        self.hits: Indices = np.array(
            [[dice.hits(faces, units) for faces in self.sets] for units in _THRESHOLDS]
        )
        self.mongol_charges: Indices = np.array(
            [[self._mongol(faces, n) for faces in self.sets] for n in _THRESHOLDS]
        )
        # One entry for each number of dice: the sets that can be rolled, and in how many ways.
        self.rolls = [self._rolls(count) for count in range(most + 1)]

    def _moves(self, most: int, legal: Callable[[int], bool], move: Callable[[Dice, int], Dice]) -> Indices:
        def after(faces: Dice, at: int) -> int:
            return self.index[move(faces, faces[at]) if at < len(faces) and legal(faces[at]) else faces]

        return np.array([[after(faces, at) for faces in self.sets] for at in range(most)])

    def _mongol(self, faces: Dice, invaders: int) -> int:
        die = dice.mongol_charge(faces, invaders)
        return self.index[faces if die is None else dice.charged(faces, die)]

    def _rolls(self, count: int) -> tuple[Indices, Indices]:
        ways = Counter(self.index[tuple(sorted(roll))] for roll in product(dice.FACES, repeat=count))
        return np.array(list(ways)), np.array(list(ways.values()))


@lru_cache(maxsize=1)
def dice_tables() -> tuple[DiceSets, DiceSets]:
    """Return the attacker's sets and the defender's. They are built once, on first use."""
    return DiceSets(dice.ATTACK_DICE), DiceSets(dice.DEFENCE_DICE)
