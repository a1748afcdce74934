"""A review told card by card, and the ways back into its game."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from tutor.analysis.forecast.chances import Chances
from tutor.engine.session import Moment
from tutor.features.review.review import Review, ReviewedStep
from tutor.formats.saves import Save
from tutor.vijayanagara.cards import EVENTS
from tutor.vijayanagara.pieces import Faction
from tutor.wording import card_name
from tutor.wording.cards import cards


class Swings(NamedTuple):
    """These are what moved one faction's chance to win. They add up to its whole change."""

    own: float
    rivals: float
    dice: float
    cards: float
    edits: float

    @property
    def choices(self) -> float:
        return self.own + self.rivals

    @property
    def luck(self) -> float:
        return self.dice + self.cards


SWING_NAMES = ("Your choices", "Your rivals' choices", "The dice", "The cards drawn", "Changes by hand")


class PlayedCard(NamedTuple):
    face: str | None
    steps: range  # of the save
    after: Chances
    swings: Swings
    own_step: int | None  # the reviewed faction's first

    @property
    def title(self) -> str:
        if self.face in EVENTS:
            return f"Card {self.face}: {cards()[self.face].title}"
        return card_name(self.face) if self.face else "Before the next card"


def swings_in(moments: Sequence[ReviewedStep], who: Faction) -> Swings:
    return Swings(
        own=sum(moment.choices[who] for moment in moments if moment.who == who),
        rivals=sum(moment.choices[who] for moment in moments if moment.who != who),
        dice=sum(moment.dice[who] for moment in moments),
        cards=sum(moment.cards[who] for moment in moments),
        edits=sum(moment.edits[who] for moment in moments),
    )


def played_cards(review: Review) -> list[PlayedCard]:
    """Group the steps by card. The draw that reveals a card belongs to it."""
    moments, played = review.moments, list[PlayedCard]()
    for _, group in groupby(range(len(moments)), lambda step: moments[step].cards_played):
        first, *rest = group
        steps = range(first, first + len(rest) + 1)
        faces = [moments[step].card for step in steps if moments[step].card]
        if faces or not played:
            after = moments[min(steps.stop, len(moments) - 1)].chances
            own = next((step for step in steps if moments[step].who == review.faction), None)
            swings = swings_in(moments[first : steps.stop], review.faction)
            played.append(PlayedCard(faces[0] if faces else None, steps, after, swings, own))
    return played


def rewound(save: Save, step: int, who: Faction) -> Save:
    """Return the game up to the start of that step, with a person in this seat."""
    fresh = replace(save.steps[step], answers=(), taps=(), reason="")
    computer = {seat: level for seat, level in save.computer.items() if seat != who}
    return replace(save, steps=(*save.steps[:step], fresh), at=Moment(step, 0), computer=computer, draft=None)
