"""One turn's supply: what is gathered, what is missing, and who is lost. Exact until losses are rounded."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from tutor.errors import BadInput
from tutor.features.supply.areas import Area, areas_entered
from tutor.features.supply.army import (
    HORSE,
    Army,
    Contingent,
    Kind,
    eating_capacity,
    eating_relies_on,
    movement_points,
)
from tutor.features.supply.assumptions import DEFAULTS, Assumptions
from tutor.other_games.settings import those

SUPPLY_MODIFIERS = {
    "enemy_cavalry": +15,
    "forced": +10,
    "undisciplined": +5,
    "demoralized": +5,
    "plundering": -10,
    "genius": -10,
    "stationary": -15,
}
_NOTHING = Fraction()


class Orders(NamedTuple):
    forced: bool = False
    plundering: bool = False
    stationary: bool = False


@dataclass(frozen=True)
class Turn:
    army: Army  # at its start
    areas: tuple[Area, ...]
    orders: Orders
    eating: int
    collected: Fraction  # from the land
    extra: Fraction  # by sea and from stores
    from_train: Fraction
    shortfall: Fraction  # the share of `eating` that nothing covers
    stores: Fraction  # for the next turn
    losses: tuple[int, ...]  # for each contingent
    after: Army

    @property
    def coverage(self) -> Fraction:
        return self.collected / self.eating if self.eating else Fraction(1)

    @property
    def missing(self) -> Fraction:
        """Return what the land leaves uncovered, before any other supply."""
        return max(_NOTHING, self.eating - self.collected)

    @property
    def men_lost(self) -> int:
        return self.army.men - self.after.men


def modifiers(
    army: Army, area: Area, orders: Orders, assumed: Assumptions = DEFAULTS
) -> dict[str, int | Fraction]:
    """Return the parts of the Supply Modifier that apply. They add, and a positive sum is bad."""
    counted = assumed.superiority == "counted"
    by_chance = assumed.undisciplined == "chance"
    applying = those(
        enemy_cavalry=area.enemy_cavalry > army.number(*HORSE) if counted else area.enemy_superior,
        forced=orders.forced,
        undisciplined=army.undisciplined >= (1 if by_chance else 50),
        demoralized=army.demoralized,
        plundering=orders.plundering,
        genius=army.genius,
        stationary=orders.stationary,
    )
    parts: dict[str, int | Fraction] = {name: SUPPLY_MODIFIERS[name] for name in applying}
    if orders.forced and army.uses_celeritas:
        parts["forced"] = assumed.celeritas_sm
    if by_chance and "undisciplined" in parts:
        parts["undisciplined"] = Fraction(SUPPLY_MODIFIERS["undisciplined"], 2)  # its average
    return parts


def _percent_gathered(army: Army, area: Area, orders: Orders, assumed: Assumptions) -> int | Fraction:
    return 100 - sum(modifiers(army, area, orders, assumed).values())


def collect(army: Army, areas: Sequence[Area], orders: Orders, assumed: Assumptions = DEFAULTS) -> Fraction:
    """Work it out from the areas entered, or the one where the army stays."""
    counted = areas[-1:] if assumed.several_areas == "last" else areas
    weights = [area.terrain.cost if assumed.several_areas == "average" else 1 for area in counted]
    total = sum(
        weight * max(0, area.capacity - assumed.shared) * _percent_gathered(army, area, orders, assumed)
        for weight, area in zip(weights, counted, strict=True)
    )
    return Fraction(total, 100 * (1 if assumed.several_areas == "sum" else sum(weights)))


def capacity_needed(army: Army, area: Area, orders: Orders, assumed: Assumptions = DEFAULTS) -> int:
    """Return the least Supply Capacity at which the land alone feeds the army."""
    needed = Fraction(100 * eating_capacity(army, assumed), _percent_gathered(army, area, orders, assumed))
    return ceil(needed) + assumed.shared


def train_reaches(army: Army, areas: Sequence[Area], assumed: Assumptions = DEFAULTS) -> bool:
    tested = areas[-1:] if assumed.depot_test == "end" else areas
    return army.supply_train and any(area.near_depot for area in tested)


def _wear(kind: Kind) -> str:
    return "wear_cavalry" if kind in HORSE else f"wear_{kind}"


def loss_share(
    army: Army, contingent: Contingent, shortfall: Fraction, assumed: Assumptions = DEFAULTS
) -> Fraction:
    hunger = shortfall if assumed.curve == "linear" else shortfall * shortfall
    rate: int = getattr(assumed, f"rate_{contingent.quality}") * getattr(assumed, _wear(contingent.kind))
    return hunger * Fraction(rate * (assumed.wear_demoralized if army.demoralized else 100), 100**3)


def _loss(army: Army, contingent: Contingent, shortfall: Fraction, forced: bool, assumed: Assumptions) -> int:
    if not contingent.number:
        return 0
    share = loss_share(army, contingent, shortfall, assumed)
    if forced and assumed.ambush_loss:
        share += Fraction(assumed.ambush_loss, 100)
    exact = contingent.number * min(share, Fraction(1))
    if assumed.rounding == "nearest":
        return floor(exact + Fraction(1, 2))
    return floor(exact) if assumed.rounding == "down" else ceil(exact)


def _check(army: Army, areas: Sequence[Area], orders: Orders, assumed: Assumptions) -> None:
    army.check(assumed)
    if not areas:
        raise BadInput("An army needs an area to gather from.")
    if orders.stationary and orders.forced:
        raise BadInput("An army can't be stationary and on a forced march in the same turn.")
    if orders.stationary and len(areas) > 1:
        raise BadInput("A stationary army can't follow a route: it stays in one area.")
    points = movement_points(army, orders.forced, assumed)
    if areas_entered([area.terrain for area in areas], points, assumed) < len(areas):
        raise BadInput(
            f"The route costs {sum(area.terrain.cost for area in areas)} MP; the army has {points}."
        )


def take_turn(
    army: Army,
    areas: Sequence[Area],
    orders: Orders,
    assumed: Assumptions = DEFAULTS,
    stores: Fraction = _NOTHING,
) -> Turn:
    _check(army, areas, orders, assumed)
    eating, collected = eating_capacity(army, assumed), collect(army, areas, orders, assumed)
    extra = stores + assumed.sea_supply
    surplus = collected + extra - eating
    lacking, from_train = max(_NOTHING, -surplus), _NOTHING
    if train_reaches(army, areas, assumed):
        from_train = min(lacking, Fraction(assumed.train_limit or lacking))
    shortfall = (lacking - from_train) / eating if eating else _NOTHING
    losses = tuple(_loss(army, each, shortfall, orders.forced, assumed) for each in army.contingents)
    left = (
        each._replace(number=each.number - lost) for each, lost in zip(army.contingents, losses, strict=True)
    )
    kept = min(max(surplus, _NOTHING), Fraction(eating)) if assumed.stores else _NOTHING
    after = replace(army, contingents=tuple(left))
    return Turn(
        army, tuple(areas), orders, eating, collected, extra, from_train, shortfall, kept, losses, after
    )


def repeat_turn(
    army: Army, area: Area, orders: Orders, turns: int, assumed: Assumptions = DEFAULTS
) -> list[Turn]:
    """Repeat the same conditions turn after turn. Only an army that stays put can use up an area."""
    history = [take_turn(army, [area], orders, assumed)]
    used = min(100, assumed.depletion + (assumed.plunder_depletion if orders.plundering else 0))
    while len(history) < turns and history[-1].after.present:
        if orders.stationary:
            area = replace(area, capacity=area.capacity * (100 - used) // 100)
        history.append(take_turn(history[-1].after, [area], orders, assumed, history[-1].stores))
    return history


def supply_relies_on(turn: Turn, assumed: Assumptions = DEFAULTS) -> set[str]:
    """Name the assumptions behind what was gathered and brought, but not those that add nothing."""
    army, several = turn.army, len(turn.areas) > 1
    return set(eating_relies_on(army, assumed)).union(
        those(
            several_areas=several,
            shared=assumed.shared,
            sea_supply=assumed.sea_supply,
            stores=assumed.stores,
            undisciplined=army.undisciplined,
            superiority=any(area.enemy_superior or area.enemy_cavalry for area in turn.areas),
            celeritas_sm=turn.orders.forced and army.uses_celeritas,
            train_limit=turn.from_train,
            depot_test=army.supply_train and several,
        )
    )


def losses_rely_on(turn: Turn, assumed: Assumptions = DEFAULTS) -> set[str]:
    """Multipliers that change nothing are left out."""
    names = set(those(ambush_loss=turn.orders.forced))
    if turn.shortfall:
        wear = [_wear(each.kind) for each in turn.army.present]
        wear += those(wear_demoralized=turn.army.demoralized)
        names |= {"curve", "rounding", *(f"rate_{each.quality}" for each in turn.army.present)}
        names |= {name for name in wear if getattr(assumed, name) != 100}
    return names
