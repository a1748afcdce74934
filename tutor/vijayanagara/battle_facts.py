"""A battle as it stands, for whoever must show it, advise on it or decide in it."""

from dataclasses import dataclass
from typing import Protocol

from tutor.vijayanagara.board import Space
from tutor.vijayanagara.dice import Dice, hits
from tutor.vijayanagara.pieces import DELHI, MONGOLS, Faction, Piece


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is too slow to make at every die
class Combatant:
    who: Faction
    units: int  # fighting from the space itself
    structure: bool
    cavalry: int  # tokens in hand now
    dice_count: int
    dice: Dice = ()  # as rolled so far, after any Charges and Screens
    support: tuple[Piece, ...] = ()
    support_from: Space | None = None
    resting: int = 0  # in the space, but used earlier in the Command: they can be lost, and don't fight
    screened: int = 0  # dice that the enemy has taken away

    @property
    def strength(self) -> int:
        return self.units + len(self.support)

    @property
    def hits(self) -> int:
        return hits(self.dice, self.strength)

    def showing(self, dice: Dice, *, spent: int = 0, screened: int = 0) -> "Combatant":
        """Return this side with other dice, having `spent` more tokens or had more dice `screened`."""
        return Combatant(
            self.who,
            self.units,
            self.structure,
            self.cavalry - spent,
            self.dice_count,
            dice,
            self.support,
            self.support_from,
            self.resting,
            self.screened + screened,
        )


@dataclass(slots=True, unsafe_hash=True)
class Battle:
    space: Space
    attacker: Combatant
    defender: Combatant
    bystanders: int  # the third faction's pieces
    tributary: bool
    board_points: tuple[str, ...] = ()  # the open points that the two sides' numbers don't show

    @property
    def points(self) -> tuple[str, ...]:
        return battle_points(self.attacker, self.defender, self.defender.dice_count, self.board_points)

    def with_side(self, side: Combatant) -> "Battle":
        attacker, defender = (side, self.defender) if side.who == self.attacker.who else (self.attacker, side)
        return Battle(self.space, attacker, defender, self.bystanders, self.tributary, self.board_points)


class Army(Protocol):
    """An army is one side of a battle, on the board or in a question about the odds."""

    @property
    def who(self) -> Faction: ...
    @property
    def units(self) -> int: ...
    @property
    def strength(self) -> int: ...
    @property
    def resting(self) -> int: ...
    @property
    def structure(self) -> bool: ...


def battle_points(
    attacker: Army, defender: Army, defence_dice: int, board_points: tuple[str, ...]
) -> tuple[str, ...]:
    """Name the open points that a battle rests on before the roll. Its odds rest on the same."""
    has_mongols = MONGOLS in (attacker.who, defender.who)
    hits_may_outnumber_units = defender.units and attacker.strength + attacker.resting < defence_dice
    relied_on = {
        "mongol_dice": has_mongols,
        "mongol_charge": has_mongols,
        "delhi_target": attacker.who == DELHI and not defender.units,
        "who_fights": not attacker.units or attacker.resting,
        "defender_without_units": not defender.units or not defence_dice,
        "attacker_losses": attacker.structure and hits_may_outnumber_units,
    }
    return (*[point for point, applies in relied_on.items() if applies], *board_points)
