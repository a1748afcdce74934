"""One battle with dice that the reader sets, and the spread of hits for each size of force."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product

from pydantic import Field

from tutor.engine.decisions import CHANCE
from tutor.engine.game import Game
from tutor.engine.session import Session
from tutor.errors import BadInput
from tutor.formats.scenario import Die, Scene, ScriptedStep
from tutor.scenarios.runner import after
from tutor.vijayanagara import dice
from tutor.vijayanagara.action import FREE_LIMITED, why_not_select
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.modes import FREE, MODES
from tutor.vijayanagara.pieces import Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import Box
from tutor.wording import cannot

MOST_UNITS_CHARTED = 7


@dataclass(frozen=True, kw_only=True)
class _WithDice(Session[State]):
    skirmish: "Skirmish"

    def policy(self) -> str | None:
        if self.decision is None or self.decision.who != CHANCE:
            return None
        battle, skirmish = self.decision.facts["battle"], self.skirmish
        if self.decision.facts["roller"] == skirmish.attacker:
            return str(skirmish.attack_dice[len(battle.attacker.dice)])
        return str(skirmish.defence_dice[len(battle.defender.dice)])


class Skirmish(Scene):
    attacker: Faction
    space: Space
    # Any dice that the battle doesn't roll are left over.
    attack_dice: tuple[Die, ...] = Field(min_length=dice.ATTACK_DICE, max_length=dice.ATTACK_DICE)
    defence_dice: tuple[Die, ...] = Field(min_length=dice.DEFENCE_DICE, max_length=dice.DEFENCE_DICE)

    def session(self) -> Session[State]:
        """Return the battle with its dice down. Raises `BadInput` if the Attack is illegal."""
        who, space = self.attacker, self.space
        if refusals := list(why_not_select(self.position, who, ACTIONS["attack"], space, FREE_LIMITED)):
            raise BadInput(*(line.text for line in cannot(who, "attack", space, refusals)))
        opening = ScriptedStep.model_validate({who: [FREE, Box.LIMITED, "attack", space]})
        return _WithDice.taking_over(after(Game(self.position, MODES["try"]), [opening]), skirmish=self)


@lru_cache(maxsize=64)
def hit_chances(dice_count: int, units: int) -> tuple[Fraction, ...]:
    """Return the chance of no hit, of one, and so on, before any Cavalry."""
    rolls = Counter(dice.hits(roll, units) for roll in product(dice.FACES, repeat=dice_count))
    return tuple(Fraction(rolls[hits], rolls.total()) for hits in range(dice_count + 1))


def hits_on_words(units: int) -> str:
    highest = dice.hits_on(units)
    return {0: "can't hit", 1: "hit on a 1", 2: "hit on 1 or 2"}.get(highest, f"hit on 1 to {highest}")
