"""Those who can make a choice on a card."""

from enum import StrEnum


class Chooser(StrEnum):
    EXECUTOR = "executor"
    DELHI = "delhi"
    BAHMANI = "bahmani"
    VIJAYANAGARA = "vijayanagara"
    SOUTHERN = "southern"
    DELHI_OR_BAHMANI = "delhi_or_bahmani"
    DELHI_OR_VIJAYANAGARA = "delhi_or_vijayanagara"
    MOST_NEAR_GOA = "most_near_goa"
    DEFENDER = "defender"
    OWNER = "owner"

    @property
    def label(self) -> str:
        return _LABELS[self]

    @property
    def which(self) -> str:
        """Say how the acting faction is settled, where the card offers two."""
        return _WHICH.get(self, "")


_LABELS = {
    Chooser.EXECUTOR: "The executor",
    Chooser.DELHI: "Delhi",
    Chooser.BAHMANI: "The Bahmanis",
    Chooser.VIJAYANAGARA: "Vijayanagara",
    Chooser.SOUTHERN: "The southern faction",
    Chooser.DELHI_OR_BAHMANI: "Delhi or the Bahmanis",
    Chooser.DELHI_OR_VIJAYANAGARA: "Delhi or Vijayanagara",
    Chooser.MOST_NEAR_GOA: "The faction with the most pieces",
    Chooser.DEFENDER: "The defender",
    Chooser.OWNER: "The faction that loses Influence",
}
_WHICH = {
    Chooser.SOUTHERN: "The executor acts, but Delhi as executor picks which one acts.",
    Chooser.DELHI_OR_BAHMANI: "The executor acts, but Vijayanagara as executor picks which one acts.",
    Chooser.DELHI_OR_VIJAYANAGARA: "The executor acts, but the Bahmanis as executor pick which one acts.",
}
