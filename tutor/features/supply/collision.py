"""Two armies each march into the other's area."""

from fractions import Fraction
from typing import Literal, NamedTuple

from tutor.errors import BadInput
from tutor.features.supply.areas import Terrain, can_enter
from tutor.features.supply.assumptions import DEFAULTS, Assumptions
from tutor.other_games.settings import those


class Marcher(NamedTuple):
    name: str
    initiative: int
    points: int  # the MP that it has left
    area: str  # where it starts
    terrain: Terrain  # of that area


class Ending(NamedTuple):
    attacker: Marcher
    defender: Marcher
    what: Literal["battle", "moves_on", "stays"]
    chance: Fraction

    @property
    def areas(self) -> dict[str, str]:
        """Return where each army ends. The pin is in the defender's own area."""
        moved = self.attacker.area if self.what == "moves_on" else self.defender.area
        return {self.attacker.name: self.defender.area, self.defender.name: moved}


def pins(
    red: Marcher, blue: Marcher, assumed: Assumptions = DEFAULTS
) -> list[tuple[Marcher, Marcher, Fraction]]:
    """Return who may attack whom, and how likely."""
    red_attacks = Fraction(1 if red.initiative > blue.initiative else 0)
    if red.initiative == blue.initiative:
        red_attacks = Fraction(assumed.red_wins_ties, 100)
    return [pin for pin in [(red, blue, red_attacks), (blue, red, 1 - red_attacks)] if pin[2]]


def collide(red: Marcher, blue: Marcher, assumed: Assumptions = DEFAULTS) -> list[Ending]:
    endings = []
    battle = Fraction(assumed.battle_chance, 100)
    for attacker, defender, chance in pins(red, blue, assumed):
        if not can_enter(defender.terrain, attacker.points, assumed):
            raise BadInput(
                f"{attacker.name} has {attacker.points} MP, and entering {defender.area} takes "
                f"{defender.terrain.cost}. It can't make its move, so it pins nobody."
            )
        able = can_enter(attacker.terrain, defender.points, assumed)
        moves_on = Fraction(assumed.resume_chance if able else 0, 100)
        endings += [
            Ending(attacker, defender, "battle", chance * battle),
            Ending(attacker, defender, "moves_on", chance * (1 - battle) * moves_on),
            Ending(attacker, defender, "stays", chance * (1 - battle) * (1 - moves_on)),
        ]
    return [ending for ending in endings if ending.chance]


def collision_relies_on(red: Marcher, blue: Marcher) -> tuple[str, ...]:
    return those(
        red_wins_ties=red.initiative == blue.initiative,
        battle_chance=True,
        resume_chance=True,
        leftover_mp=red.points < blue.terrain.cost or blue.points < red.terrain.cost,
    )
