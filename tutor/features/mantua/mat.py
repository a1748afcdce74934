"""The battle mat. Spaces are a1 to f4; row 1 is the French home row and row 4 the Austrian."""

from enum import StrEnum
from functools import lru_cache

from tutor.features.mantua.attack import Direction

FILES, ROWS = "abcdef", (1, 2, 3, 4)
SPACES = tuple(f"{file}{row}" for row in reversed(ROWS) for file in FILES)  # as drawn, from the top left


class Side(StrEnum):
    FRENCH = "french"
    AUSTRIAN = "austrian"

    @property
    def enemy(self) -> "Side":
        return Side.AUSTRIAN if self is Side.FRENCH else Side.FRENCH

    @property
    def home_row(self) -> int:
        return ROWS[0] if self is Side.FRENCH else ROWS[-1]


def row(space: str) -> int:
    return int(space[1])


@lru_cache(maxsize=128)
def adjacent(space: str, diagonals: bool) -> tuple[str, ...]:
    def touches(other: str) -> bool:
        across, along = abs(ord(space[0]) - ord(other[0])), abs(row(space) - row(other))
        return (max(across, along) if diagonals else across + along) == 1

    return tuple(filter(touches, SPACES))


def direction_of(source: str, target: str, defender: Side) -> Direction:
    """A column faces the enemy's home row, so its rear is toward its own."""
    if row(source) == row(target):
        return Direction.FLANK
    behind = abs(row(source) - defender.home_row) < abs(row(target) - defender.home_row)
    return Direction.REAR if behind else Direction.FRONT
