"""Areas, and how far movement points go."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from tutor.errors import BadInput
from tutor.features.supply.assumptions import DEFAULTS, Assumptions

TYPICAL_CAPACITY = (15_000, 45_000)


class Terrain(StrEnum):
    CLEAR = "clear"
    STEPPE = "steppe"
    DESERT = "desert"
    ROUGH = "rough"
    WOODED = "wooded"
    MOUNTAIN = "mountain"

    @property
    def cost(self) -> int:
        """Return the MP to enter."""
        return {"rough": 4, "wooded": 4, "mountain": 5}.get(self, 3)


@dataclass(frozen=True)
class Area:
    terrain: Terrain = Terrain.CLEAR
    capacity: int = 30_000
    enemy_superior: bool = False  # in cavalry, when that is entered
    enemy_cavalry: int = 0  # when it is counted instead
    near_depot: bool = False  # in or next to a friendly city that is not besieged

    def __post_init__(self) -> None:
        if min(self.capacity, self.enemy_cavalry) < 0:
            raise BadInput("An area's Supply Capacity and its enemy cavalry can't be below 0.")


def can_enter(terrain: Terrain, points: int, assumed: Assumptions = DEFAULTS) -> bool:
    return points >= (terrain.cost if assumed.leftover_mp == "lapse" else 1)


def areas_entered(route: Sequence[Terrain], points: int, assumed: Assumptions = DEFAULTS) -> int:
    """Return how far along the route one turn's points go."""
    for entered, terrain in enumerate(route):
        if not can_enter(terrain, points, assumed):
            return entered
        points -= terrain.cost
    return len(route)
