"""A battle as it stands, for whoever must show it, advise on it or decide in it."""

from dataclasses import dataclass

from tutor.vijayanagara.board import Space
from tutor.vijayanagara.dice import Dice, hits
from tutor.vijayanagara.pieces import Faction, Piece


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
class Battle:
    space: Space
    attacker: Combatant
    defender: Combatant
    bystanders: int  # the third faction's pieces
    tributary: bool
