"""One battle with dice that the reader sets, and the spread of hits for each size of force."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product

from tutor.engine.decisions import CHANCE
from tutor.engine.game import Game
from tutor.errors import BadInput
from tutor.formats.scenario import Step
from tutor.scenarios.runner import take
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


@dataclass(frozen=True)
class Skirmish:
    position: State
    attacker: Faction
    space: Space
    attack_dice: tuple[int, ...]  # any that the battle doesn't roll are left over
    defence_dice: tuple[int, ...]
    answers: tuple[str, ...] = ()

    def game(self) -> Game[State]:
        """With the dice down and the answers given. Raises `BadInput` if the Attack is illegal."""
        who, space = self.attacker, self.space
        if refusals := list(why_not_select(self.position, who, ACTIONS["attack"], space, FREE_LIMITED)):
            raise BadInput(*(line.text for line in cannot(who, "attack", space, refusals)))
        opening = Step.model_validate({who: [FREE, Box.LIMITED, "attack", space]})
        game = take(Game(self.position, MODES["try"]), opening).game
        self._roll(game)
        for name in self.answers:
            game.answer(name)
            self._roll(game)
        return game

    def _roll(self, game: Game[State]) -> None:
        while (decision := game.decision) and decision.who == CHANCE:
            battle, attacking = decision.facts["battle"], decision.facts["roller"] == self.attacker
            side = battle.attacker if attacking else battle.defender
            game.answer(str((self.attack_dice if attacking else self.defence_dice)[len(side.dice)]))


@lru_cache(maxsize=64)
def hit_chances(dice_count: int, units: int) -> tuple[Fraction, ...]:
    """The chance of no hit, of one, and so on, before any Cavalry."""
    rolls = Counter(dice.hits(roll, units) for roll in product(dice.FACES, repeat=dice_count))
    return tuple(Fraction(rolls[hits], rolls.total()) for hits in range(dice_count + 1))


def hits_on_words(units: int) -> str:
    highest = dice.hits_on(units)
    return {0: "can't hit", 1: "hit on a 1", 2: "hit on 1 or 2"}.get(highest, f"hit on 1 to {highest}")
