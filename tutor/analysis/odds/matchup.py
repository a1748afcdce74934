"""A battle as a question: who brings what. It knows no map, so it can be typed, tapped or linked."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from tutor.vijayanagara import dice
from tutor.vijayanagara.battle_facts import Battle, Combatant, battle_points
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import (
    CAVALRY_TOKENS,
    DELHI,
    KIND,
    MONGOLS,
    PLAYERS,
    STRUCTURE,
    SUPPLY,
    UNITS,
    Faction,
)
from tutor.vijayanagara.switches import NO_SWITCHES, Switches

MOST_UNITS = {who: sum(SUPPLY[kind] for kind in {KIND[unit] for unit in UNITS[who]}) for who in Faction}


class Force(NamedTuple):
    who: Faction
    units: int  # fighting from the space itself
    structure: bool = False
    cavalry: int = 0
    support: int = 0
    resting: int = 0  # in the space but already used: they count as pieces, and don't fight
    dice: int | None = None  # only where an Event sets the number

    @property
    def strength(self) -> int:
        return self.units + self.support

    @property
    def pieces(self) -> int:
        """Count the pieces in the space itself, so without support."""
        return self.units + self.resting + (1 if self.structure else 0)


@dataclass(frozen=True, slots=True)
class Matchup:
    attacker: Force
    defender: Force
    bystanders: int = 0  # the third faction's pieces
    in_delhi: bool = False
    switches: Switches = NO_SWITCHES
    prototype: bool = False  # the design article's rules, which had no Screen
    board_points: tuple[str, ...] = ()  # known only for a battle on the board: see `Battle`

    def force(self, attacking: bool) -> Force:
        return self.attacker if attacking else self.defender

    def changed(self, attacking: bool, **changes: int) -> "Matchup":
        """Return the same battle with some of one side's numbers replaced."""
        force = self.force(attacking)._replace(**changes)  # type: ignore[arg-type]
        return replace(self, attacker=force) if attacking else replace(self, defender=force)

    @property
    def has_mongols(self) -> bool:
        return MONGOLS in (self.attacker.who, self.defender.who)

    @property
    def third_faction(self) -> Faction | None:
        """Say whose pieces the bystanders are. No southern piece stands where the Mongols fight."""
        fighting = {self.attacker.who, self.defender.who}
        others = [who for who in PLAYERS if who not in fighting]
        return others[0] if len(others) == 1 else None

    @property
    def attack_dice(self) -> int:
        attacker, defender = self.attacker, self.defender
        if attacker.dice is not None:
            return attacker.dice
        return dice.attack_dice(
            attacker.who,
            defender.who,
            fort=defender.structure,
            in_delhi=self.in_delhi,
            switches=self.switches,
        )

    @property
    def defence_dice(self) -> int:
        return dice.DEFENCE_DICE if self.defender.dice is None else self.defender.dice

    @property
    def most_attacker_losses(self) -> int:
        attacker = self.attacker
        structure = attacker.structure and dice.attacker_may_lose_structure(self.switches)
        return attacker.strength + attacker.resting + (1 if structure else 0)

    def attackers_left(self, losses: int) -> int:
        """Return the attacker's pieces in the space afterwards, if it loses its supporters first."""
        return self.attacker.pieces - max(0, losses - self.attacker.support)

    def defenders_left(self, losses: int) -> int:
        return self.defender.pieces - losses

    @property
    def points(self) -> tuple[str, ...]:
        """Return the open points on which this battle's odds rely."""
        return battle_points(self.attacker, self.defender, self.defence_dice, self.board_points)

    def faults(self) -> list[str]:
        """Give every reason why this battle could not happen."""
        return [
            *_force_faults(self.attacker, "attacker"),
            *_force_faults(self.defender, "defender"),
            *_pairing_faults(self),
        ]


def matchup_of(battle: Battle, switches: Switches = NO_SWITCHES) -> Matchup:
    """Return the question that the engine's battle asks, with the tokens that each side holds now."""

    def force(side: Combatant) -> Force:
        return Force(side.who, side.units, side.structure, side.cavalry, len(side.support), side.resting)

    matchup = Matchup(
        force(battle.attacker),
        force(battle.defender),
        battle.bystanders,
        in_delhi=battle.space == Space.DELHI,
        switches=switches,
        board_points=battle.board_points,
    )
    if battle.attacker.dice_count != matchup.attack_dice:
        matchup = matchup.changed(True, dice=battle.attacker.dice_count)
    if battle.defender.dice_count != matchup.defence_dice:
        matchup = matchup.changed(False, dice=battle.defender.dice_count)
    return matchup


def _force_faults(force: Force, role: str) -> Iterator[str]:
    who = force.who
    counts = {
        "Units": force.units,
        "supporters": force.support,
        "used Units": force.resting,
        "Cavalry tokens": force.cavalry,
    }
    for name, count in counts.items():
        if count < 0:
            yield f"The {role} can't have {count} {name}: the least is 0."
    if (units := force.strength + force.resting) > MOST_UNITS[who]:
        yield f"The {role} has {units} Units, but the {who.label} supply is {MOST_UNITS[who]}."
    most_dice = dice.ATTACK_DICE if role == "attacker" else dice.DEFENCE_DICE
    if force.dice is not None and not 0 <= force.dice <= most_dice:
        yield f"The {role} rolls at most {most_dice} dice, not {force.dice}."
    if force.structure and who not in STRUCTURE:
        yield "The Mongols have no Structure."
    if force.cavalry > 0 and who == MONGOLS:
        yield "The Mongols hold no Cavalry: they get one free Charge instead (1.10)."
    if force.support > 0 and role == "defender":
        yield "Only an attacker has support."
    elif force.support > (most := dice.MOST_SUPPORT[who]):
        yield (
            f"{who.label} support is at most {most}, not {force.support}."
            if most
            else "The Mongols have no support."
        )


def _pairing_faults(matchup: Matchup) -> Iterator[str]:
    attacker, defender = matchup.attacker, matchup.defender
    fighting = {attacker.who, defender.who}
    if len(fighting) == 1:
        yield f"{attacker.who.label} is on both sides: a faction can't attack itself."
    elif matchup.has_mongols and DELHI not in fighting:
        yield "The Mongols fight only Delhi."
    if matchup.in_delhi and fighting != {DELHI, MONGOLS}:
        yield "Only Delhi and the Mongols fight in Delhi."
    if attacker.units == attacker.support == 0:
        yield "The attacker needs at least 1 Unit, in the space or in support."
    if defender.pieces == 0:
        yield "The defender needs at least 1 piece in the space."
    if (tokens := max(attacker.cavalry, 0) + max(defender.cavalry, 0)) > CAVALRY_TOKENS:
        yield f"The two sides hold {tokens} Cavalry tokens, but the game has {CAVALRY_TOKENS}."
    third = matchup.third_faction
    if matchup.bystanders < 0:
        yield f"There can't be {matchup.bystanders} bystanders: the least is 0."
    elif matchup.bystanders and matchup.has_mongols:
        yield "There are no bystanders where the Mongols fight: only Delhi's pieces go there."
    elif third and matchup.bystanders > MOST_UNITS[third] + 1:
        yield (
            f"There are {matchup.bystanders} bystanders, but {third.label} can have at most "
            f"{MOST_UNITS[third] + 1} pieces in a space."
        )
