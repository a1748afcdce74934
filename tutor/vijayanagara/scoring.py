"""Victory points (5.1 to 5.3) and who wins (5.0)."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tutor.engine.decisions import Rule
from tutor.vijayanagara.board import PROSPERITY, Space
from tutor.vijayanagara.pieces import BAHMANI, DELHI, INVADER, KIND, PLAYERS, STRUCTURE, VIJAYANAGARA, Faction
from tutor.vijayanagara.state import State

VICTORY = Rule("5.0")
SCORING = {DELHI: Rule("5.1"), BAHMANI: Rule("5.2"), VIJAYANAGARA: Rule("5.3")}


class Score(NamedTuple):
    prosperity: int  # Tributary for Delhi, Controlled for the others
    structures: int = 0
    influence: int = 0
    timur: int = 0  # only once the game is over

    @property
    def total(self) -> int:
        return sum(self)

    @property
    def before_timur(self) -> int:
        return self.total - self.timur


def prosperity(provinces: Iterable[Space]) -> int:
    return sum(PROSPERITY[province] for province in provinces)


def timur_adjustment(invaders_in_delhi: int) -> int:
    return max(-3, 3 - invaders_in_delhi)


def score(state: State, who: Faction) -> Score:
    if who == DELHI:
        timur = timur_adjustment(state.count(Space.DELHI, INVADER)) if state.turn.over else 0
        return Score(prosperity(state.tributaries()), timur=timur)
    structures = state.on_map[KIND[STRUCTURE[who]]]
    return Score(prosperity(state.controlled_by(who)), structures, state.influence[who])


def leaders(points: Mapping[Faction, int], resources: Mapping[Faction, int]) -> list[Faction]:
    """Return who has most points, then most Resources. Any still level share the victory."""
    best = max((points[who], resources[who]) for who in PLAYERS)
    return [who for who in PLAYERS if (points[who], resources[who]) == best]


def winners(state: State) -> list[Faction]:
    return leaders({who: score(state, who).total for who in PLAYERS}, state.resources)
