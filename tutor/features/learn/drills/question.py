"""A drill's question, and the small positions that questions are asked about."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from tutor.vijayanagara import verbs
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import STRUCTURE, UNITS, Faction, Piece
from tutor.vijayanagara.state import State
from tutor.wording import Sentence

YES, NO = "Yes", "No"


@dataclass(frozen=True, slots=True)
class Quiz:
    text: str
    choices: Sequence[str]
    answer: str
    why: Sequence[Sentence]
    state: State | None = None
    focus: Sequence[Space] = ()  # none is the whole map
    marked: Sequence[Space] = ()
    tracks: Sequence[str] = ()
    pieces: Mapping[Piece, int] | None = None  # shown without a map
    battle: Battle | None = None
    roll: tuple[Faction, Sequence[int]] | None = None  # dice to show, with no hit marked
    strips: Mapping[str, Mapping[Faction, str]] | None = None  # under each title, a word for each faction
    task: str = ""  # the one that teaches it, where that is not the drill's own


def numbers_around(random: Random, answer: int, count: int = 5) -> list[str]:
    """Return a run of numbers with the answer anywhere in it."""
    first = max(0, answer - random.randrange(count))
    return [str(number) for number in range(first, first + count)]


def station(random: Random, state: State, space: Space, who: Faction, pieces: int) -> None:
    """Place so many pieces, of which one may be a Structure. The supply may cut them short."""
    if pieces and state.available(STRUCTURE[who]) and random.random() < 0.4:
        state.add(space, STRUCTURE[who], 1)
        pieces -= 1
    unit = UNITS[who][0]
    state.add(space, unit, min(pieces, state.available(unit)))


def settled(state: State) -> State:
    verbs.settle_control(state)
    return state.copy()
