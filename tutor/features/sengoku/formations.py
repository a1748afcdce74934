"""The seven formations and their table."""

from enum import StrEnum

from tutor.errors import BadInput
from tutor.features.sengoku.assumptions import DEFAULTS, Assumptions


class Formation(StrEnum):
    BIRDS_IN_FLIGHT = "birds_in_flight"
    ARROWHEAD = "arrowhead"
    KEYHOLE = "keyhole"
    CRANES_WING = "cranes_wing"
    YOKE = "yoke"
    FISH_SCALES = "fish_scales"
    HALF_MOON = "half_moon"

    @property
    def label(self) -> str:
        irregular = {"birds_in_flight": "Birds in Flight", "cranes_wing": "Crane's Wing"}
        return irregular.get(self, self.replace("_", " ").title())

    @property
    def quantity(self) -> str:
        """Return what a side needs more of than its enemy, to gain the extra +1."""
        return _ROWS[self][0]


# A row for each defending formation. Its cells follow the attacking formations in the order above, and hold
# the attacker's modifier and then the defender's. The source has no column for Half Moon.
_ROWS = {
    Formation.BIRDS_IN_FLIGHT: ("cps", [(-1, -1), (+1, -1), (0, 0), (-1, +1), (0, -1), (0, +1)]),
    Formation.ARROWHEAD: ("infantry", [(-1, +1), (+1, +1), (+1, -1), (+1, -1), (+1, -1), (-1, +1)]),
    Formation.KEYHOLE: ("ranged", [(0, 0), (0, +1), (-1, 0), (+1, -1), (+1, -1), (0, 0)]),
    Formation.CRANES_WING: ("cavalry", [(+1, -1), (-1, +1), (-1, +1), (0, 0), (+1, 0), (+1, -1)]),
    Formation.YOKE: ("cps", [(-1, +1), (-1, +1), (+1, -1), (-1, +1), (0, 0), (+1, -1)]),
    Formation.FISH_SCALES: ("infantry", [(+1, -1), (+1, -1), (+1, +1), (0, +1), (-1, +1), (0, 0)]),
    Formation.HALF_MOON: ("ranged", [(0, 0), (+1, -1), (-1, 0), (0, -1), (-1, +1), (-1, +1)]),
}


def attacking(assumed: Assumptions = DEFAULTS) -> list[Formation]:
    return [each for each in Formation if each is not Formation.HALF_MOON or assumed.half_moon == "both"]


def defending(assumed: Assumptions = DEFAULTS) -> list[Formation]:
    return [each for each in Formation if each is not Formation.HALF_MOON or assumed.half_moon != "nobody"]


def table(attack: Formation, defence: Formation, assumed: Assumptions = DEFAULTS) -> tuple[int, int]:
    """Return the attacker's modifier and the defender's."""
    if attack not in attacking(assumed):
        raise BadInput(
            "The attacker can't use Half Moon: the source's table has no column for it. "
            "Pick another formation, or turn on the house rule under Assumptions."
        )
    if defence not in defending(assumed):
        raise BadInput("Half Moon is turned off under Assumptions. Pick another formation for the defender.")
    if attack is not Formation.HALF_MOON:
        return _ROWS[defence][1][list(Formation).index(attack)]
    if defence is Formation.HALF_MOON:
        return 0, 0
    theirs, half_moons = table(defence, attack, assumed)
    return half_moons, theirs
