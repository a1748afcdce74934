"""The odds of the Mongols' Attack and Plunder (3.5.3): one battle, then what the survivors take."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from tutor.analysis.odds.battle import battle_odds
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.matchup import Force, Matchup
from tutor.vijayanagara import mongols
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import DELHI, MONGOLS
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import NO_SWITCHES, Switches


class Raid(NamedTuple):
    space: Space
    invaders: int
    units: int
    qasbah: bool = False
    cavalry: int = 0
    resources: int = 0
    provincial_troops: int = 0
    switches: Switches = NO_SWITCHES

    @property
    def matchup(self) -> Matchup | None:
        """Return None where Delhi has no piece, since the Invaders then Plunder without a battle."""
        defender = Force(DELHI, self.units, self.qasbah, self.cavalry)
        attacker = Force(MONGOLS, self.invaders)
        return (
            Matchup(attacker, defender, 0, self.space == Space.DELHI, self.switches)
            if defender.pieces
            else None
        )

    @property
    def points(self) -> tuple[str, ...]:
        return ("plunder", *(self.matchup.points if self.matchup else ()))


class Toll(NamedTuple):
    survivors: int  # the Invaders that Plunder, before any return to Available
    resources: int
    troops: int  # from the Provinces
    pieces: int  # Delhi's losses in the battle


class PlunderOdds(NamedTuple):
    tolls: dict[Toll, Fraction]

    def chances(self, of: Callable[[Toll], int]) -> dict[int, Fraction]:
        totals: defaultdict[int, Fraction] = defaultdict(Fraction)
        for toll, chance in self.tolls.items():
            totals[of(toll)] += chance
        return dict(sorted(totals.items()))

    def mean(self, of: Callable[[Toll], int]) -> Fraction:
        return sum((of(toll) * chance for toll, chance in self.tolls.items()), Fraction(0))


def plunder_odds(raid: Raid, goal: Goal = Goal.REPEL) -> PlunderOdds:
    """Delhi spends Cavalry for `goal`: by default, to leave as few Invaders as it can."""

    def toll(killed: int, lost: int) -> Toll:
        survivors = raid.invaders - killed
        resources = mongols.resources_plundered(raid.resources, survivors)
        troops = mongols.troops_plundered(raid.space, survivors, raid.provincial_troops)
        return Toll(survivors, resources, troops, lost)

    if raid.matchup is None:
        return PlunderOdds({toll(0, 0): Fraction(1)})
    odds = battle_odds(raid.matchup, goal)
    return PlunderOdds(odds.chances(lambda result: toll(result.attacker_losses, result.defender_losses)))


def raid_in(state: State, space: Space) -> Raid:
    return Raid(
        space,
        state.units_of(MONGOLS, space),
        state.units_of(DELHI, space),
        state.has_structure(DELHI, space),
        state.cavalry[DELHI],
        state.resources[DELHI],
        mongols.provincial_troops(state),
        state.switches,
    )
