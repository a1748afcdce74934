"""One column attacks another. The odds and the battle both resolve their rolls here."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from tutor.errors import BadInput
from tutor.features.mantua.assumptions import DEFAULTS, Assumptions
from tutor.other_games.dice import check_dice
from tutor.other_games.settings import those

LEVELS = (1, 2, 3, 4)
ELITE = 4
COLUMN_LIMIT = 4


class Direction(StrEnum):
    FRONT = "front"
    FLANK = "flank"
    REAR = "rear"


class MoraleTest(NamedTuple):
    place: int  # in the column, from 0 at the front
    level: int
    morale: int
    breaks: bool


class Outcome(NamedTuple):
    dice: tuple[int, int]
    total: int
    tests: tuple[MoraleTest, ...]  # units not tested stay face down
    cancelled: bool
    attacker_breaks: bool

    @property
    def doubles(self) -> bool:
        return self.dice[0] == self.dice[1]

    @property
    def broken(self) -> int:
        return sum(test.breaks for test in self.tests)


def morale(level: int, assumed: Assumptions = DEFAULTS) -> int:
    return (assumed.morale_1, 8, 9, assumed.morale_4)[level - 1]


def direction_bonus(direction: Direction, assumed: Assumptions = DEFAULTS) -> int:
    return {Direction.FLANK: assumed.flank_bonus, Direction.REAR: assumed.rear_bonus}.get(direction, 0)


def modifier(
    attackers: int, defenders: int, direction: Direction = Direction.FRONT, assumed: Assumptions = DEFAULTS
) -> int:
    return attackers - defenders + direction_bonus(direction, assumed)


def check_column(name: str, column: Sequence[int | None]) -> None:
    if not column:
        raise BadInput(f"The {name} column needs at least one unit.")
    if len(column) > COLUMN_LIMIT:
        raise BadInput(f"The {name} column has {len(column)} units, but a space holds {COLUMN_LIMIT}.")
    for level in column:
        if level is not None and level not in LEVELS:
            raise BadInput(f"The {name} column has a Level {level} unit, but levels run from 1 to {ELITE}.")


def resolve(
    attackers: Sequence[int],
    defenders: Sequence[int],
    dice: tuple[int, int],
    direction: Direction = Direction.FRONT,
    assumed: Assumptions = DEFAULTS,
) -> Outcome:
    """Columns are lists of levels, front first."""
    check_column("attacking", attackers)
    check_column("defending", defenders)
    check_dice(dice)
    total = sum(dice) + modifier(len(attackers), len(defenders), direction, assumed)
    doubles = dice[0] == dice[1]
    cancelled = doubles and assumed.doubles_cancel
    order = [] if cancelled else list(enumerate(defenders))
    if direction is Direction.REAR and assumed.rear_first:
        order.reverse()
    tests = []
    for place, level in order:
        needed = morale(level, assumed)
        breaks = total > needed or (total == needed and assumed.ties_break)
        tests.append(MoraleTest(place, level, needed, breaks))
        if not breaks:
            break
    return Outcome(dice, total, tuple(tests), cancelled, doubles and attackers[0] != ELITE)


def relied_on(outcome: Outcome, direction: Direction) -> tuple[str, ...]:
    """Return the assumptions behind one roll's result."""
    return those(
        morale_1=any(test.level == 1 for test in outcome.tests),
        morale_4=any(test.level == ELITE for test in outcome.tests),
        ties_break=any(test.morale == outcome.total for test in outcome.tests),
        doubles_cancel=outcome.doubles,
        flank_bonus=direction is Direction.FLANK,
        rear_bonus=direction is Direction.REAR,
        rear_first=direction is Direction.REAR,
    )
