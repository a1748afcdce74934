"""The odds of the Mongols' Attack and Plunder (3.5.3): one battle, then what the survivors take."""

from typing import NamedTuple

from tutor.analysis.odds.battle import Odds, battle_odds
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
        if not defender.pieces:
            return None
        return Matchup(Force(MONGOLS, self.invaders), defender, 0, self.space == Space.DELHI, self.switches)

    @property
    def points(self) -> tuple[str, ...]:
        return ("plunder", *(self.matchup.points if self.matchup else ()))


class Toll(NamedTuple):
    survivors: int  # the Invaders that Plunder, before any return to Available
    resources: int
    troops: int  # from the Provinces
    pieces: int  # Delhi's losses in the battle


def plunder_odds(raid: Raid, goal: Goal = Goal.REPEL) -> Odds[Toll]:
    """Delhi spends Cavalry for `goal`: by default, to leave as few Invaders as it can."""

    def toll(killed: int, lost: int) -> Toll:
        survivors = raid.invaders - killed
        resources = mongols.resources_plundered(raid.resources, survivors)
        troops = mongols.troops_plundered(raid.space, survivors, raid.provincial_troops)
        return Toll(survivors, resources, troops, lost)

    if raid.matchup is None:
        return Odds(((toll(0, 0), 1),), 1)
    odds = battle_odds(raid.matchup, goal)
    tolls = tuple((toll(end.attacker_losses, end.defender_losses), ways) for end, ways in odds.ways)
    return Odds(tolls, odds.rolls)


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
