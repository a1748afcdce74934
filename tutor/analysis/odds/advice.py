"""After the roll: each side's ways to spend its Cavalry, best first."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.analysis.odds.best_play import Result, after_the_reply, result_of_hits, unpack
from tutor.analysis.odds.dice_tables import dice_tables
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.matchup import Force, Matchup
from tutor.errors import BadInput, quoted
from tutor.typed_dice import read_dice
from tutor.vijayanagara import dice
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.dice import Dice
from tutor.vijayanagara.dice import Spend as Spend
from tutor.vijayanagara.pieces import MONGOLS

NO_SPENDS = "none"


class Roll(NamedTuple):
    attacker: Dice
    defender: Dice

    @classmethod
    def of(cls, battle: Battle) -> "Roll":
        """Return the dice of the engine's battle, as they stand."""
        return cls(battle.attacker.dice, battle.defender.dice)

    def after(self, spends: Sequence[Spend], attacking: bool) -> "Roll":
        own, enemy = self if attacking else reversed(self)
        for action, die in spends:
            if action == "charge":
                own = dice.charged(own, die)
            else:
                enemy = dice.screened(enemy, die)
        return Roll(own, enemy) if attacking else Roll(enemy, own)

    def hits(self, matchup: Matchup) -> tuple[int, int]:
        """Return the attacker's hits and the defender's, as the dice stand."""
        return (
            dice.hits(self.attacker, matchup.attacker.strength),
            dice.hits(self.defender, matchup.defender.strength),
        )


class Choice(NamedTuple):
    spends: tuple[Spend, ...]  # for the Mongols, their free Charge
    roll: Roll  # once these are spent
    result: Result  # for an attacker's choice, after the defender's best reply


class Advice(NamedTuple):
    """Advice lists each side's choices, best first. The replies are to `attack`."""

    attacks: tuple[Choice, ...]
    attack: Choice  # what the attacker really did, or else its best
    replies: tuple[Choice, ...]

    @property
    def result(self) -> Result:
        return self.attack.result


class Rolled(NamedTuple):
    """One side's dice before any token is spent."""

    force: Force
    dice: Dice
    charged: int | None = None  # the die that the Mongols' free Charge lowers

    @property
    def gains_a_hit(self) -> bool:
        return self.charged == dice.hits_on(self.force.strength) + 1

    @property
    def hits(self) -> int:
        return dice.hits(self.dice, self.force.strength) + self.gains_a_hit


def as_thrown(matchup: Matchup, roll: Roll, *, spent: bool = False) -> list[Rolled]:
    """Return both sides' dice. Attacking Mongols that have `spent` have had their Charge already."""
    sides = []
    for force, faces, done in zip((matchup.attacker, matchup.defender), roll, (spent, False), strict=True):
        charges = force.who == MONGOLS and not done
        sides.append(Rolled(force, faces, dice.mongol_charge(faces, force.strength) if charges else None))
    return sides


@lru_cache(maxsize=512)
def choices(matchup: Matchup, goal: Goal, roll: Roll, attacking: bool) -> tuple[Choice, ...]:
    """Return the cheapest way to each different ending, best first. The defender chooses last."""
    attack, defence = dice_tables()
    replied = after_the_reply(matchup, goal) if attacking else None
    found: dict[Result, Choice] = {}
    for after, spends in reachable(matchup, roll, attacking).items():
        if replied is None:
            ending = result_of_hits(matchup, goal, *after.hits(matchup))
        else:
            ending = unpack(replied.item(attack.index[after.attacker], defence.index[after.defender]))
        if ending not in found:
            found[ending] = Choice(spends, after, paid_for(matchup, ending, spends, attacking))
    return tuple(sorted(found.values(), key=lambda choice: choice.result.rank(attacking)))


def paid_for(matchup: Matchup, ending: Result, spends: Sequence[Spend], attacking: bool) -> Result:
    """Return the ending with the side's tokens counted in it. The Mongols' Charge is free."""
    tokens = 0 if matchup.force(attacking).who == MONGOLS else len(spends)
    return ending._replace(attacker_spends=tokens) if attacking else ending._replace(defender_spends=tokens)


def advise(
    matchup: Matchup,
    goal: Goal,
    roll: Roll,
    spent: tuple[Spend, ...] | None = None,
    ranked: Callable[[Matchup, Goal, Roll, bool], tuple[Choice, ...]] = choices,
) -> Advice:
    """Advise both sides. By default they play as in the odds: for the goal alone."""
    attacks = ranked(matchup, goal, roll, True)
    if spent is None:
        return Advice(attacks, attacks[0], ranked(matchup, goal, attacks[0].roll, False))
    after = roll.after(spent, True)
    replies = ranked(matchup, goal, after, False)
    return Advice(attacks, Choice(spent, after, paid_for(matchup, replies[0].result, spent, True)), replies)


def legal_spends(matchup: Matchup, roll: Roll, attacking: bool) -> Iterator[Spend]:
    """Return each different thing that one token could do to these dice."""
    own, enemy = roll if attacking else reversed(roll)
    yield from (Spend("charge", die) for die in dict.fromkeys(own) if dice.can_charge(die))
    if not matchup.prototype:
        yield from (Spend("screen", die) for die in dict.fromkeys(enemy) if dice.can_screen(die))


def reachable(matchup: Matchup, roll: Roll, attacking: bool) -> dict[Roll, tuple[Spend, ...]]:
    """Return every roll that the side can make of this one, with the fewest spends first."""
    force = matchup.force(attacking)
    if force.who == MONGOLS:
        die = dice.mongol_charge(roll.attacker if attacking else roll.defender, force.strength)
        charge = () if die is None else (Spend("charge", die),)
        return {roll.after(charge, attacking): charge}
    reached: dict[Roll, tuple[Spend, ...]] = {roll: ()}
    newest = [roll]
    for _ in range(force.cavalry):
        earlier, newest = newest, []
        for before in earlier:
            for spend in legal_spends(matchup, before, attacking):
                if (after := before.after((spend,), attacking)) not in reached:
                    reached[after] = (*reached[before], spend)
                    newest.append(after)
    return reached


def read_roll(text: str, matchup: Matchup) -> Roll:
    """Return the roll in "2,5,6:2,5", which must have as many dice as this battle."""
    thrown = read_dice(text, (matchup.attack_dice, matchup.defence_dice))
    return Roll(*(tuple(sorted(faces)) for faces in thrown))


def read_spends(text: str, matchup: Matchup, roll: Roll) -> tuple[Spend, ...]:
    """Read what the attacker really did, from "charge_5,screen_2", "Charge 5 and screen a 2" or "none"."""
    joined = re.sub(r"(charge|screen)(?:e?d|s)?[\s_:=-]*(?:(?:a|the)\s+)?(?=[0-9])", r"\1_", text.lower())
    words = re.split(r"[\s,;+&]+", joined)
    names = [word for word in words if word not in ("", "and", "then", "nothing", NO_SPENDS)]
    if len(names) > (tokens := matchup.attacker.cavalry):
        raise BadInput(f"The attacker spends {len(names)} Cavalry, but has {tokens}.")
    spends = []
    for name in names:
        legal = {spend.option: spend for spend in legal_spends(matchup, roll, True)}
        if name not in legal:
            offered = ", ".join([*legal, NO_SPENDS])
            raise BadInput(
                f"The attacker can't spend a token on {quoted(name)}. These dice allow: {offered}."
            )
        spends.append(legal[name])
        roll = roll.after(spends[-1:], True)
    return tuple(spends)
