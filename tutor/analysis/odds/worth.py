"""Before the roll: what a little more or less force would change, for one side and its goal."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from tutor.analysis.odds.battle import battle_odds
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.matchup import MOST_UNITS, Matchup
from tutor.vijayanagara.dice import MOST_SUPPORT
from tutor.vijayanagara.pieces import CAVALRY_TOKENS

MARKS = (Fraction(1, 2), Fraction(3, 4), Fraction(9, 10))
GRID_SIZE = 7


class Change(NamedTuple):
    """A change is the battle with one of a side's numbers altered."""

    attacking: bool  # whose number
    name: str  # of a field of `Force`
    by: int
    value: Fraction  # of the goal, for the side that asks


class Grid(NamedTuple):
    attackers: range
    defenders: range
    values: list[list[Fraction | None]]  # by defenders, then attackers; None where there is no battle


def value_for(matchup: Matchup, goal: Goal, attacking: bool) -> Fraction | None:
    """Return the goal's value for one side, or None if the battle can't happen."""
    return None if matchup.faults() else goal.for_side(battle_odds(matchup, goal).value, attacking)


def changes(matchup: Matchup, goal: Goal, attacking: bool) -> Iterator[Change]:
    """Yield the changes that players weigh up, where the game allows them."""
    attacker, defender = matchup.attacker, matchup.defender
    steps = [
        (attacking, "units", 1),
        (attacking, "units", -1),
        (True, "support", MOST_SUPPORT[attacker.who] - attacker.support),
        (True, "support", -attacker.support),
        (attacking, "cavalry", 1),
        (not attacking, "cavalry", 1),
        (not attacking, "units", 1),
        (False, "structure", -1 if defender.structure else 1),
    ]
    for side, name, by in steps:
        changed = matchup.changed(side, **{name: getattr(matchup.force(side), name) + by})
        if by and (value := value_for(changed, goal, attacking)) is not None:
            yield Change(side, name, by, value)


def grid(matchup: Matchup, goal: Goal, attacking: bool) -> Grid:
    """Tabulate the goal over each side's Units in the space, around this battle."""

    def around(side: bool) -> range:
        force = matchup.force(side)
        least = 1 if matchup.changed(side, units=0).faults() else 0
        most = MOST_UNITS[force.who] - force.support - force.resting
        first = max(least, min(force.units - GRID_SIZE // 2, most + 1 - GRID_SIZE))
        return range(first, min(first + GRID_SIZE, most + 1))

    attackers, defenders = around(True), around(False)
    rows = [matchup.changed(False, units=units) for units in defenders]
    values = [
        [value_for(row.changed(True, units=units), goal, attacking) for units in attackers] for row in rows
    ]
    return Grid(attackers, defenders, values)


def least_force(matchup: Matchup, goal: Goal, attacking: bool) -> dict[Fraction, int | None]:
    """Return the fewest of the side's Units in the space that reach each mark, with all else as it is."""
    least: dict[Fraction, int | None] = dict.fromkeys(MARKS)
    for units in range(MOST_UNITS[matchup.force(attacking).who] + 1):
        chance = value_for(matchup.changed(attacking, units=units), goal, attacking) or 0
        least |= {mark: units for mark, found in least.items() if found is None and chance >= mark}
        if None not in least.values():
            break
    return least


def token_values(matchup: Matchup, goal: Goal, attacking: bool) -> list[Fraction]:
    """Return the goal, for the side that holds them, with 0, 1, 2… tokens: up to one more than it has."""
    most = min(matchup.force(attacking).cavalry + 1, CAVALRY_TOKENS)
    values = (
        value_for(matchup.changed(attacking, cavalry=tokens), goal, attacking) for tokens in range(most + 1)
    )
    return [value for value in values if value is not None]
