"""What the essay leaves open."""

from dataclasses import dataclass

from tutor.other_games.settings import Gaps, gap


@dataclass(frozen=True)
class Assumptions(Gaps):
    morale_1: int = gap(7, "attacks", "Morale of Level 1", 2, 8)
    morale_4: int = gap(10, "attacks", "Morale of Level 4", 9, 15)
    ties_break: bool = gap(False, "attacks", "A total equal to morale breaks the unit")
    doubles_cancel: bool = gap(False, "attacks", "Doubles cancel the attack")
    flank_bonus: int = gap(2, "attacks", "Bonus from the flank", 0, 6)
    rear_bonus: int = gap(3, "attacks", "Bonus from the rear", 0, 6)
    rear_first: bool = gap(False, "attacks", "An attack from the rear tests the last unit first")

    diagonals: bool = gap(False, "movement", "Diagonal spaces are adjacent")
    move_range: int = gap(1, "movement", "Spaces in one move", 1, 3)
    splitting: bool = gap(True, "movement", "A column may split")
    arrivals: str = gap("back", "movement", "Arrivals join a column", back="at the back", front="in front")
    advance: bool = gap(False, "movement", "A column may advance after combat")

    move_cost: str = gap("unit", "commands", "A move costs", unit="1 per unit", column="1 per column")
    attack_cost: str = gap("unit", "commands", "An attack costs", unit="1 per unit", full="always 4")
    act_again: bool = gap(True, "commands", "A column may act again in a turn")
    keep_commands: bool = gap(False, "commands", "Unspent commands are kept")
    go: str = gap("action", "commands", "A go is", action="one action", turn="all of a side's actions")
    first_go: str = gap("attacker", "commands", "First go", attacker="attacker", defender="defender")

    first_deploy: str = gap("attacker", "forces", "First to deploy", attacker="attacker", defender="defender")
    strongest_block: int = gap(4, "forces", "Steps in the strongest block", 1, 8)
    attackers_shown: str = gap(
        "doubles", "forces", "Attackers turn face up", doubles="front, on doubles", front="front", all="all"
    )
    may_look: bool = gap(True, "forces", "Players may look at their own face-down units")
    pool_1: int = gap(4, "forces", "Level 1 units in a pool", 0, 16)
    pool_2: int = gap(6, "forces", "Level 2 units in a pool", 0, 16)
    pool_3: int = gap(5, "forces", "Level 3 units in a pool", 0, 16)
    pool_4: int = gap(1, "forces", "Level 4 units in a pool", 0, 16)

    cube_owned: bool = gap(True, "ending", "Only the side that last accepted may double again")
    highest_stake: int = gap(16, "ending", "Highest stake", 2, 64, 2)
    picks_steps: str = gap("loser", "ending", "Who picks the steps lost", loser="loser", winner="winner")
    both_broken: str = gap(
        "attacker",
        "ending",
        "If one roll breaks both armies, the winner is",
        attacker="who rolled",
        defender="the other side",
        nobody="nobody",
    )
    upgrades: int = gap(2, "ending", "Units that the winner raises", 0, 6)
    level_1_returns: bool = gap(True, "ending", "A broken Level 1 returns to its pool")

    @property
    def pool(self) -> tuple[int, ...]:
        """Return how many units it has of each level, lowest first."""
        return self.pool_1, self.pool_2, self.pool_3, self.pool_4


DEFAULTS = Assumptions()
