"""The cards that are not Events, each as its rule and its parts. They leave Eligibility as it is."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tutor.engine.decisions import Play, Rule
from tutor.vijayanagara import mongols, succession, timur
from tutor.vijayanagara.cards import DIRECTOR, TIMUR, Card
from tutor.vijayanagara.pieces import Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import Turn

FIRST_TIMURID, SECOND_TIMURID = "first_timurid", "second_timurid"


class SpecialCard(NamedTuple):
    rule: Rule
    parts: Sequence[Callable[[State], Play[None] | None]]


def _invasion(director: Faction) -> SpecialCard:
    command = partial(mongols.mongol_command, director=director)
    return SpecialCard(
        mongols.INVASION, (command, command, partial(mongols.compromising_gifts, director=director))
    )


SPECIAL_CARDS = {
    **{card: _invasion(director) for card, director in DIRECTOR.items()},
    "succession_1": SpecialCard(succession.ZENITH, succession.ZENITH_PARTS),
    "succession_2": SpecialCard(succession.RISE, succession.RISE_PARTS),
    "succession_3": SpecialCard(succession.LORDS, succession.LORDS_PARTS),
    FIRST_TIMURID: SpecialCard(timur.TIMURID.given("first_timurid"), timur.FIRST_PARTS),
    SECOND_TIMURID: SpecialCard(timur.TIMURID, timur.SECOND_PARTS),
}


def in_the_deck(name: str) -> Card:
    """Undo `face_up`: in the deck, the two Timurid cards are alike."""
    return TIMUR if name in (FIRST_TIMURID, SECOND_TIMURID) else name


def face_up(turn: Turn) -> str | None:
    """Return the face-up card, with the two Timurid cards told apart."""
    if turn.card == TIMUR:
        return SECOND_TIMURID if TIMUR in turn.seen else FIRST_TIMURID
    return turn.card
