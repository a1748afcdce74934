"""Where the game stands in its deck, and on the card that is face up (2.2, 2.3)."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from tutor.vijayanagara.cards import FLAG_ORDER, Card
from tutor.vijayanagara.pieces import Faction


class Box(StrEnum):
    """A box records what a faction did on an Event card."""

    COMMAND_AND_DECREE = "command_and_decree"
    EVENT = "event"
    EVENT_STAYING_ELIGIBLE = "event_staying_eligible"
    COMMAND = "command"  # on the Event's fork, with no Decree
    LIMITED = "limited"
    PASS = "pass"


EVENT_FORK = (Box.EVENT, Box.EVENT_STAYING_ELIGIBLE, Box.COMMAND)
SITS_OUT_NEXT = (Box.COMMAND_AND_DECREE, Box.EVENT, Box.COMMAND)


@dataclass(frozen=True)
class Turn:
    seen: tuple[Card, ...] = ()  # the discards, oldest first
    card: Card | None = None  # face up; None between cards
    ineligible: tuple[Faction, ...] = ()
    acted: tuple[tuple[Faction, Box], ...] = ()  # on this Event card
    part: int = 0  # how many parts of this special card are done
    kept: Card | None = None  # the Event that card 26 drew, even once it is played
    keeper: Faction | None = None  # who may still play it
    over: bool = False

    def changed(self, changes: dict[str, Any]) -> "Turn":
        """Do as `dataclasses.replace` does, several times as fast: every step of a game ends with this."""
        turn = object.__new__(Turn)
        fields = self.__dict__ | changes
        assert len(fields) == len(self.__dict__), changes
        object.__setattr__(turn, "__dict__", fields)
        return turn

    @property
    def revealed(self) -> tuple[Card, ...]:
        """Return all that has come off the deck: the discards, then the face-up card."""
        return (*self.seen, self.card) if self.card else self.seen

    @property
    def still_to_act(self) -> list[Faction]:
        """Return the Eligible factions that have yet to act on the face-up Event, in its flag order."""
        order, done = FLAG_ORDER.get(self.card or "", ()), dict(self.acted)
        return [who for who in order if who not in self.ineligible and who not in done]

    @property
    def to_act(self) -> Faction | None:
        """Return the first of those, without making the list: every fork of a turn asks for it."""
        done = dict(self.acted)
        for who in FLAG_ORDER.get(self.card or "", ()):
            if who not in self.ineligible and who not in done:
                return who
        return None

    def is_taken(self, *boxes: Box) -> bool:
        """Tell whether a faction has taken one of these boxes on the face-up Event."""
        return any(box in boxes for _, box in self.acted)
