"""The three points on which a group can make the engine match its printed rules."""

from collections.abc import Iterable
from dataclasses import dataclass

SWITCH_MEANINGS = {
    "four_dice_in_delhi": "Mongols roll 4 dice when they attack in Delhi too, not 3",
    "units_only_losses": "An attacker loses Units only, never its Structure",
    "final_plunder": "Each round of Timur's battle in Delhi costs Resources, as Plunder does",
}


@dataclass(frozen=True, slots=True)
class Switches:
    four_dice_in_delhi: bool = False
    units_only_losses: bool = False
    final_plunder: bool = False

    @classmethod
    def named(cls, names: Iterable[str]) -> "Switches":
        return cls(**dict.fromkeys(names, True))

    def __or__(self, other: "Switches") -> "Switches":
        """Turn on every switch that is on in either."""
        return Switches.named((*self.on, *other.on))

    @property
    def on(self) -> tuple[str, ...]:
        """Return the names of those that are on."""
        return tuple(name for name in SWITCH_MEANINGS if getattr(self, name))


NO_SWITCHES = Switches()
