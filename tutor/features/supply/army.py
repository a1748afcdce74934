"""An army: what it eats, and how fast it goes."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from tutor.errors import BadInput
from tutor.features.supply.assumptions import DEFAULTS, Assumptions
from tutor.other_games.settings import those

TRAIN_MP, FOOT_MP, LIGHT_MP = 9, 12, 15
FORCED_MARCH_MP = 3


class Kind(StrEnum):
    INFANTRY = "infantry"
    CAVALRY = "cavalry"
    LIGHT_CAVALRY = "light_cavalry"
    ELEPHANTS = "elephants"
    CHARIOTS = "chariots"
    ENGINES = "engines"


class Quality(StrEnum):
    ELITE = "elite"
    VETERAN = "veteran"
    REGULAR = "regular"
    LEVY = "levy"


HORSE = (Kind.CAVALRY, Kind.LIGHT_CAVALRY)


class Contingent(NamedTuple):
    kind: Kind
    number: int  # of single men, animals or vehicles
    quality: Quality = Quality.REGULAR


@dataclass(frozen=True)
class Army:
    contingents: tuple[Contingent, ...]
    supply_train: bool = False
    undisciplined: int = 0  # the percentage of its troops
    demoralized: bool = False
    genius: bool = False  # its leader is a Logistical Genius
    celeritas: bool = False

    @property
    def present(self) -> list[Contingent]:
        return [contingent for contingent in self.contingents if contingent.number]

    def number(self, *kinds: Kind) -> int:
        return sum(contingent.number for contingent in self.contingents if contingent.kind in kinds)

    @property
    def men(self) -> int:
        return self.number(Kind.INFANTRY, *HORSE)

    @property
    def uses_celeritas(self) -> bool:
        seasoned = (Quality.VETERAN, Quality.ELITE)
        return self.celeritas and all(contingent.quality in seasoned for contingent in self.present)

    def check(self, assumed: Assumptions = DEFAULTS) -> None:
        for kind, number, _ in self.contingents:
            if number < 0:
                raise BadInput(f"An army can't have {number} {kind.replace('_', ' ')}.")
        if not 0 <= self.undisciplined <= 100:
            raise BadInput("The undisciplined share of an army is from 0% to 100%.")
        if not self.present and not assumed.empty_army:
            raise BadInput("The army is empty, so its Eating Capacity is 0. Add some troops.")


ARMY_X = Army(
    (
        Contingent(Kind.INFANTRY, 20_000),
        Contingent(Kind.CAVALRY, 4_000),
        Contingent(Kind.ELEPHANTS, 20),
        Contingent(Kind.CHARIOTS, 50),
        Contingent(Kind.ENGINES, 10),
    )
)


def appetite(kind: Kind, assumed: Assumptions = DEFAULTS) -> int:
    if kind in HORSE:
        return 3
    vehicles = {Kind.CHARIOTS: assumed.chariot_eats, Kind.ENGINES: assumed.engine_eats}
    return {Kind.INFANTRY: 1, Kind.ELEPHANTS: 175, **vehicles}[kind]


def eating_capacity(army: Army, assumed: Assumptions = DEFAULTS) -> int:
    troops = sum(contingent.number * appetite(contingent.kind, assumed) for contingent in army.contingents)
    return troops + (assumed.train_eats if army.supply_train else 0)


def eating_relies_on(army: Army, assumed: Assumptions = DEFAULTS) -> tuple[str, ...]:
    """The usual appetites of chariots and engines are the note's own."""
    return those(
        train_eats=army.supply_train,
        chariot_eats=army.number(Kind.CHARIOTS) and assumed.chariot_eats != DEFAULTS.chariot_eats,
        engine_eats=army.number(Kind.ENGINES) and assumed.engine_eats != DEFAULTS.engine_eats,
        empty_army=not army.present,
    )


def paces(army: Army, assumed: Assumptions = DEFAULTS) -> dict[str, int]:
    """Return the MP of each element."""
    special = {
        Kind.LIGHT_CAVALRY: LIGHT_MP if assumed.light_is_fast else FOOT_MP,
        Kind.ELEPHANTS: assumed.elephant_mp,
        Kind.CHARIOTS: assumed.chariot_mp,
        Kind.ENGINES: TRAIN_MP if assumed.engines_need_train else FOOT_MP,
    }
    train = {"supply_train": TRAIN_MP} if army.supply_train else {}
    return train | {contingent.kind: special.get(contingent.kind, FOOT_MP) for contingent in army.present}


def movement_points(army: Army, forced: bool = False, assumed: Assumptions = DEFAULTS) -> int:
    slowest = min(paces(army, assumed).values(), default=FOOT_MP)
    if not forced:
        return slowest
    return slowest + FORCED_MARCH_MP + (assumed.celeritas_mp if army.uses_celeritas else 0)


def slowest_elements(army: Army, assumed: Assumptions = DEFAULTS) -> list[str]:
    pace = movement_points(army, assumed=assumed)
    return [element for element, points in paces(army, assumed).items() if points == pace]


def speed_relies_on(army: Army, assumed: Assumptions = DEFAULTS) -> tuple[str, ...]:
    slowest = slowest_elements(army, assumed)
    return those(
        elephant_mp=Kind.ELEPHANTS in slowest,
        chariot_mp=Kind.CHARIOTS in slowest,
        engines_need_train=Kind.ENGINES in slowest and not army.supply_train,
        light_is_fast=Kind.LIGHT_CAVALRY in slowest,
        celeritas_mp=army.celeritas,
    )
