"""What each card says, from content/cards, joined to what the engine knows of it."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator, model_validator

from tutor.engine.decisions import Rule
from tutor.errors import BadInput, not_known, quoted
from tutor.features.glossary import terms
from tutor.formats.content import ContentModel, load_entries, load_file
from tutor.formats.position import Position
from tutor.vijayanagara.board import CITIES, SPACES, VINDHYA_RANGE, Space
from tutor.vijayanagara.cards import CARDS, EVENTS, FLAG_ORDER, STAY_ELIGIBLE, TIMUR, Card
from tutor.vijayanagara.events import EVENT, SIDES
from tutor.vijayanagara.open_points import OPEN_POINTS, OpenPoint
from tutor.vijayanagara.pieces import BAHMANI, DELHI, MONGOLS, VIJAYANAGARA, Faction
from tutor.vijayanagara.special_cards import SECOND_TIMURID, SPECIAL_CARDS, in_the_deck
from tutor.vijayanagara.state import State
from tutor.wording import card_name

PLACES = {**{space.value: (space,) for space in SPACES}, **CITIES, "Vindhya Range": VINDHYA_RANGE}

_SPECIAL = [card for card in CARDS if card not in EVENTS]
_NAMED_BY = {
    DELHI: r"Delhi|Troop|Governor|Qasbah",
    BAHMANI: r"Bahmani|Amir|Fort|southern faction",
    VIJAYANAGARA: r"(?<!City of )Vijayanagara|Raja|Temple|southern faction",
    MONGOLS: r"Mongol|Invader",
}


def _known_place(name: str) -> str:
    if name not in PLACES:
        raise BadInput(not_known(name, PLACES, "a space, a City or the Range"))
    return name


class CardText(ContentModel):
    id: Card
    title: str
    unshaded: str = ""
    shaded: str = ""
    steps: tuple[str, ...] = ()  # a special card has these in place of sides
    term: str = "event"
    places: tuple[Annotated[str, AfterValidator(_known_place)], ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _with_title(cls, data: object) -> object:
        """A special card is called what the log calls it."""
        if isinstance(data, dict) and data.get("id") in _SPECIAL:
            return data | {"title": card_name(data["id"])}
        return data

    @property
    def is_event(self) -> bool:
        return self.id in EVENTS

    @property
    def name(self) -> str:
        """An Event leads with its number, because its printed title may differ from ours."""
        return f"{self.id}. {self.title}" if self.is_event else self.title

    @property
    def sides(self) -> dict[str, str]:
        return {side: text for side in ("unshaded", "shaded") if (text := getattr(self, side))}

    @property
    def text(self) -> str:
        """Every effect, as one paragraph."""
        if len(self.sides) > 1:
            return " ".join(f"{side.title()}: {text}" for side, text in self.sides.items())
        return " ".join([*self.sides.values(), *self.steps])

    @property
    def flag_order(self) -> tuple[Faction, ...]:
        return FLAG_ORDER.get(self.id, ())

    @property
    def stay_eligible(self) -> bool:
        return self.id in STAY_ELIGIBLE

    @property
    def rule(self) -> Rule:
        if self.id == TIMUR:
            return SPECIAL_CARDS[SECOND_TIMURID].rule.given("timur", "final_plunder")
        return EVENT if self.is_event else SPECIAL_CARDS[self.id].rule

    @property
    def reading(self) -> OpenPoint | None:
        """What we decided where the text can be taken two ways."""
        return OPEN_POINTS.get(f"card_{self.id}")

    @property
    def spaces(self) -> tuple[Space, ...]:
        return tuple(space for space in SPACES if any(space in PLACES[place] for place in self.places))

    def names(self, who: Faction) -> bool:
        """Whether the text mentions the faction or one of its pieces."""
        return bool(re.search(_NAMED_BY[who], self.text))


class _Example(ContentModel):
    position: Position


def cards() -> dict[Card, CardText]:
    """The Events by number, then the special cards."""
    return load_entries("cards", CardText)


def card_text(card: Card) -> CardText:
    """Either Timurid card may go by the engine's name for it."""
    known = cards()
    card = in_the_deck(card)
    if card not in known:
        raise BadInput(f"There is no card {quoted(card)}. The Events run from 1 to {len(EVENTS)}.")
    return known[card]


def example_position() -> State:
    return load_file("card_example", _Example).position.copy()


def find_cards(
    *, named: Faction | None = None, first: Faction | None = None, place: str | None = None, words: str = ""
) -> list[CardText]:
    """The cards that pass every filter. A space also finds the cards about a City that it touches."""

    def has_words(card: CardText) -> bool:
        wanted = re.findall(r"\w+", words.lower())
        if (numbers := [word for word in wanted if word != "card"]) and all(map(str.isdecimal, numbers)):
            return card.id in numbers
        text = f"{card.name} {card.text} {'Stay Eligible' * card.stay_eligible}".lower()
        return all(re.search(rf"\b{word.removesuffix('s') or word}", text) for word in wanted)

    return [
        card
        for card in cards().values()
        if (not named or card.names(named))
        and (not first or card.flag_order[:1] == (first,))
        and (not place or place in card.places or place in card.spaces)
        and has_words(card)
    ]


def verify() -> Iterator[str]:
    known = cards()
    example_position()
    yield from (f"content/cards: card {card} has no text." for card in CARDS if card not in known)
    for card in known.values():
        where = f"content/cards, entry {card.id}"
        if card.id not in CARDS:
            yield f"{where}: the engine has no such card."
        elif list(card.sides) != list(SIDES.get(card.id, ())):
            yield f"{where}: the engine's card has {' and '.join(SIDES.get(card.id, ())) or 'no'} effects."
        elif bool(card.steps) == card.is_event:
            yield f"{where}: special cards have steps, and Events have none."
        if card.term not in terms.terms():
            yield f"{where}: {quoted(card.term)} is not a term of the glossary."
