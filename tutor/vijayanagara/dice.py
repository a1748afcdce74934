"""Battle dice (1.10): how many, what hits, and what Cavalry may do. Battles and odds both use these."""

from typing import Literal, NamedTuple

from tutor.vijayanagara.pieces import BAHMANI, DELHI, MONGOLS, VIJAYANAGARA, Faction
from tutor.vijayanagara.switches import Switches

Dice = tuple[int, ...]  # always sorted

FACES = (1, 2, 3, 4, 5, 6)
ATTACK_DICE = 4
DEFENCE_DICE = 2
MOST_SUPPORT = {DELHI: 2, BAHMANI: 2, VIJAYANAGARA: 1, MONGOLS: 0}


class Spend(NamedTuple):
    """One token Charges an own die that shows `die`, or Screens an enemy's."""

    action: Literal["charge", "screen"]
    die: int

    @property
    def option(self) -> str:
        """Return its name in the "cavalry" decision, in saves and in links."""
        return f"{self.action}_{self.die}"


# Look an answer up here, rather than taking its name apart.
SPENDS = {spend.option: spend for die in FACES for spend in (Spend("charge", die), Spend("screen", die))}


def attack_dice(
    attacker: Faction, defender: Faction, *, fort: bool, in_delhi: bool, switches: Switches
) -> int:
    behind_walls = fort and defender == BAHMANI
    at_the_capital = attacker == MONGOLS and in_delhi and not switches.four_dice_in_delhi
    return ATTACK_DICE - 1 if behind_walls or at_the_capital else ATTACK_DICE


def hits_on(units: int) -> int:
    """Return the highest die that hits. A 6 never does."""
    return min(units, 5)


def hits(dice: Dice, units: int) -> int:
    highest = hits_on(units)
    return len([die for die in dice if die <= highest])


def can_charge(die: int) -> bool:
    return die > 1


def can_screen(die: int) -> bool:
    return die > 1


def charged(dice: Dice, die: int) -> Dice:
    """Return your own dice, with one that shows `die` lowered by one."""
    return tuple(sorted((*screened(dice, die), die - 1)))


def screened(dice: Dice, die: int) -> Dice:
    """Return the enemy's dice, without one that shows `die`."""
    at = dice.index(die)
    return dice[:at] + dice[at + 1 :]


def mongol_charge(dice: Dice, invaders: int) -> int | None:
    """Return the die that the Mongols' free Charge lowers: a near miss, or else a 2, or else none."""
    near_miss = hits_on(invaders) + 1
    return next((die for die in (near_miss, 2) if die in dice and can_charge(die)), None)


def attacker_may_lose_structure(switches: Switches) -> bool:
    return not switches.units_only_losses


def influence_shift(attacker_losses: int, defender_losses: int) -> int:
    """Return the attacker's gain, and the defender's loss, when the two southern factions fight."""
    if attacker_losses == defender_losses:
        return 0
    return +1 if attacker_losses < defender_losses else -1
