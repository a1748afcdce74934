"""Six-sided dice."""

from collections.abc import Iterable
from itertools import product

from tutor.errors import BadInput

FACES = range(1, 7)
ROLLS = tuple(product(FACES, FACES))


def check_dice(dice: Iterable[int]) -> None:
    for die in dice:
        if die not in FACES:
            raise BadInput(f"A die shows 1 to 6, not {die}.")
