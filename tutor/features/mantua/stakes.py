"""The minimum length, the doubling cube, and whether to accept it."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from tutor.errors import BadInput
from tutor.features.mantua.assumptions import DEFAULTS, Assumptions
from tutor.other_games.dice import ROLLS

FIRST_STAKE = 1


def minimum_lengths() -> dict[int, Fraction]:
    return {turns: Fraction(ways, len(ROLLS)) for turns, ways in sorted(Counter(map(sum, ROLLS)).items())}


def doubled(stake: int) -> int:
    return 2 * stake


def stakes(assumed: Assumptions = DEFAULTS) -> list[int]:
    ladder = [FIRST_STAKE]
    while doubled(ladder[-1]) <= assumed.highest_stake:
        ladder.append(doubled(ladder[-1]))
    return ladder


def steps_lost(stake: int, steps: int) -> int:
    """Return what conceding costs an army of so many steps."""
    return min(stake, steps)


class Measure(NamedTuple):
    """Each choice is worth so many steps on average, and a loss is below 0."""

    refuse: Fraction
    accept: Fraction
    break_even: Fraction  # the chance of winning at which the two are equal


class Advice(NamedTuple):
    own_steps: Measure  # counts only what you lose
    net_steps: Measure  # counts the enemy's lost steps as your gain


def cube_advice(
    win: Fraction, stake: int, own_steps: int, enemy_steps: int, assumed: Assumptions = DEFAULTS
) -> Advice:
    """Weigh a cube offered at `stake`. It leaves out redoubles, broken units and annihilation."""
    if not 0 <= win <= 1:
        raise BadInput("A chance of winning is from 0% to 100%.")
    if stake not in (offered := stakes(assumed)[:-1]):
        raise BadInput(
            f"The cube can't be offered at a stake of {stake}. With a highest stake of "
            f"{assumed.highest_stake}, it is offered at {', '.join(map(str, offered))}."
        )
    if min(own_steps, enemy_steps) < 1:
        raise BadInput("Each army needs at least one step.")
    now, later = steps_lost(stake, own_steps), steps_lost(doubled(stake), own_steps)

    def measure(gain: int) -> Measure:
        return Measure(Fraction(-now), win * gain - (1 - win) * later, Fraction(later - now, later + gain))

    return Advice(measure(0), measure(steps_lost(doubled(stake), enemy_steps)))
