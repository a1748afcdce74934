"""The three points on which a group can make the engine match its printed rules."""

from collections.abc import Iterable
from dataclasses import dataclass

SWITCHES = {
    "four_dice_in_delhi": "Mongols roll 4 dice when they attack in Delhi too, not 3",
    "units_only_losses": "An attacker loses Units only, never its Structure",
    "final_plunder": "Each round of Timur's battle in Delhi costs Resources, as Plunder does",
}


@dataclass(frozen=True, slots=True)
class Rules:
    four_dice_in_delhi: bool = False
    units_only_losses: bool = False
    final_plunder: bool = False

    @classmethod
    def with_switches(cls, names: Iterable[str]) -> "Rules":
        return cls(**dict.fromkeys(names, True))

    def __or__(self, other: "Rules") -> "Rules":
        """With every switch on that is on in either."""
        return Rules.with_switches((*self.switches, *other.switches))

    @property
    def switches(self) -> tuple[str, ...]:
        """The names of those that are on."""
        return tuple(name for name in SWITCHES if getattr(self, name))


DEFAULT_RULES = Rules()
