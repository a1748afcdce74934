"""One quick combat: modifiers, losses and Honor. Every pair is the attacker's value, then the defender's."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tutor.errors import BadInput
from tutor.features.sengoku.army import Army, units_removed
from tutor.features.sengoku.assumptions import DEFAULTS, Assumptions
from tutor.features.sengoku.formations import Formation, table
from tutor.other_games.dice import FACES, check_dice
from tutor.other_games.settings import those

ROLES = ("attacker", "defender")


@dataclass(frozen=True)
class Matchup:
    attacker: Army
    defender: Army
    assumed: Assumptions = DEFAULTS

    def __post_init__(self) -> None:
        for role, army in zip(ROLES, self.armies, strict=True):
            army.check(role)
        if not self.is_quick and not self.assumed.close_odds:
            raise BadInput(
                f"{self.attacker.strength} against {self.defender.strength} is too close for quick combat, "
                "and is fought on the hex map. To work it out anyway, see Assumptions."
            )

    @property
    def armies(self) -> tuple[Army, Army]:
        return self.attacker, self.defender

    @property
    def exactly_two_to_one(self) -> bool:
        return self._excess == 0

    @property
    def is_quick(self) -> bool:
        return self._excess > 0 or (self.exactly_two_to_one and self.assumed.two_to_one)

    @property
    def _excess(self) -> int:
        smaller, larger = sorted(army.strength for army in self.armies)
        return larger - 2 * smaller


class Modifier(NamedTuple):
    table: int
    quantity: str
    own: int
    enemy: int

    @property
    def name(self) -> str:
        return "CPs" if self.quantity == "cps" else self.quantity

    @property
    def superiority(self) -> int:
        return 1 if self.own > self.enemy else 0

    @property
    def total(self) -> int:
        return self.table + self.superiority


class Remnant(NamedTuple):
    """This is what is left of an army between rounds. With no cap, `lost` can be more than it had."""

    strength: int
    units: tuple[int, ...]
    lost: int = 0


class Blow(NamedTuple):
    """This is what one side's die does to the other side."""

    die: int
    result: int
    percent: int
    strength: int
    casualties: int  # before any cap or overpayment
    paid: int
    removed: tuple[int, ...]
    target: Remnant  # afterwards


class Combat(NamedTuple):
    rounds: list[tuple[Blow, Blow]]
    left: tuple[Remnant, Remnant]
    honor: str | None  # the role that gains it


def modifiers(matchup: Matchup, attack: Formation, defence: Formation) -> tuple[Modifier, Modifier]:
    assumed = matchup.assumed

    def modifier(cell: int, formation: Formation, own: Army, enemy: Army) -> Modifier:
        quantity = formation.quantity
        return Modifier(cell, quantity, own.amount(quantity, assumed), enemy.amount(quantity, assumed))

    first, second = table(attack, defence, assumed)
    return (
        modifier(first, attack, matchup.attacker, matchup.defender),
        modifier(second, defence, matchup.defender, matchup.attacker),
    )


def percent_for(result: int, assumed: Assumptions = DEFAULTS) -> int:
    return 10 * (result if assumed.off_table == "extend" else max(FACES[0], min(FACES[-1], result)))


def casualties(strength: int, percent: int, assumed: Assumptions = DEFAULTS) -> int:
    # Not round(), which takes halves to the even number.
    return (strength * percent + {"nearest": 50, "down": 0, "up": 99}[assumed.rounding]) // 100


def starting(matchup: Matchup) -> tuple[Remnant, Remnant]:
    attacker, defender = (Remnant(army.strength, tuple(sorted(army.units))) for army in matchup.armies)
    return attacker, defender


def strike(strength: int, die: int, modifier: int, target: Remnant, assumed: Assumptions = DEFAULTS) -> Blow:
    percent = percent_for(die + modifier, assumed)
    owed = casualties(strength, percent, assumed)
    removed = units_removed(target.units, owed, assumed.units_paid)
    paid = max(sum(removed), min(owed, target.strength) if assumed.capped else owed)
    after = Remnant(max(0, target.strength - paid), _without(target.units, removed), target.lost + paid)
    return Blow(die, die + modifier, percent, strength, owed, paid, removed, after)


@lru_cache(maxsize=1024)
def _without(units: tuple[int, ...], removed: tuple[int, ...]) -> tuple[int, ...]:
    left = list(units)
    for unit in removed:
        left.remove(unit)
    return tuple(left)


def honor(attacker_left: int, defender_left: int, assumed: Assumptions = DEFAULTS) -> str | None:
    if attacker_left > 2 * defender_left:
        return "attacker"
    return "defender" if defender_left > 2 * attacker_left and assumed.honor == "either" else None


def fight(matchup: Matchup, attack: Formation, defence: Formation, dice: Sequence[tuple[int, int]]) -> Combat:
    """`dice` has a pair for each round. Later rounds keep the modifiers, and end when an army is gone."""
    assumed = matchup.assumed
    if len(dice) != assumed.rounds:
        raise BadInput(f"Each side needs a die for every round: {assumed.rounds}, not {len(dice)}.")
    first, second = modifiers(matchup, attack, defence)
    attacker, defender = starting(matchup)
    rounds = []
    for pair in dice:
        check_dice(pair)
        if attacker.strength and defender.strength:
            hit = strike(attacker.strength, pair[0], first.total, defender, assumed)
            reply = strike(defender.strength, pair[1], second.total, attacker, assumed)
            attacker, defender = reply.target, hit.target
            rounds.append((hit, reply))
    return Combat(rounds, (attacker, defender), honor(attacker.strength, defender.strength, assumed))


def relied_on(matchup: Matchup, formations: Sequence[Formation], blows: Sequence[Blow]) -> set[str]:
    """Name the assumptions behind these blows. The source rounds only a fraction below a half."""
    several_generals = any(len(army.generals) > 1 for army in matchup.armies)
    return set(
        those(
            off_table=any(blow.result not in FACES for blow in blows),
            rounding=any(blow.strength * blow.percent % 100 for blow in blows),
            capped=any(not blow.target.strength for blow in blows),
            units_paid=any(blow.removed for blow in blows),
            half_moon=formations[0] is Formation.HALF_MOON,
            generals=several_generals and any(formation.quantity == "cps" for formation in formations),
            two_to_one=matchup.exactly_two_to_one,
            close_odds=not matchup.is_quick,
            honor=True,
            rounds=True,
        )
    )
