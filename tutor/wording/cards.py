"""What each card says, from content/cards, joined to what the engine knows of it."""

import re
from typing import Annotated

from pydantic import AfterValidator, model_validator

from tutor.engine.decisions import Rule
from tutor.errors import BadInput, quoted
from tutor.formats.content import ContentModel, load_entries, one_of
from tutor.vijayanagara.board import CITIES, SPACES, VINDHYA_RANGE, Space
from tutor.vijayanagara.cards import CARDS, EVENTS, FLAG_ORDER, STAY_ELIGIBLE, TIMUR, Card
from tutor.vijayanagara.events import EVENT, SIDES
from tutor.vijayanagara.open_points import OPEN_POINTS
from tutor.vijayanagara.pieces import BAHMANI, DELHI, MONGOLS, VIJAYANAGARA, Faction
from tutor.vijayanagara.special_cards import SECOND_TIMURID, SPECIAL_CARDS, in_the_deck
from tutor.vijayanagara.switches import NO_SWITCHES, Switches
from tutor.wording.names import card_name

PLACES = {**{space.value: (space,) for space in SPACES}, **CITIES, "Vindhya Range": VINDHYA_RANGE}
# Those who can make a choice on a card, by their names in content/cards.
CHOOSERS = {
    "executor": "The executor",
    "delhi": "Delhi",
    "bahmani": "The Bahmanis",
    "vijayanagara": "Vijayanagara",
    "southern": "The southern faction",
    "delhi_or_bahmani": "Delhi or the Bahmanis",
    "delhi_or_vijayanagara": "Delhi or Vijayanagara",
    "most_near_goa": "The faction with the most pieces",
    "defender": "The defender",
    "owner": "The faction that loses Influence",
}
# How the acting faction is settled, where the card offers two.
WHICH_ACTS = {
    "southern": "The executor acts, but Delhi as executor picks which one acts.",
    "delhi_or_bahmani": "The executor acts, but Vijayanagara as executor picks which one acts.",
    "delhi_or_vijayanagara": "The executor acts, but the Bahmanis as executor pick which one acts.",
}

_SPECIAL = [card for card in CARDS if card not in EVENTS]
_LATE_CONTROL = "Control is settled after the last of these changes to the map, not between them."
_NAMED_BY = {
    DELHI: r"Delhi|Troop|Governor|Qasbah",
    BAHMANI: r"Bahmani|Amir|Fort|southern faction",
    VIJAYANAGARA: r"(?<!City of )Vijayanagara|Raja|Temple|southern faction",
    MONGOLS: r"Mongol|Invader",
}


Place = Annotated[str, AfterValidator(lambda name: one_of(name, PLACES, "a space, a City or the Range"))]
Chooser = Annotated[str, AfterValidator(lambda name: one_of(name, CHOOSERS, "a chooser"))]
Choices = dict[Chooser, str]  # what each chooses


class CardText(ContentModel):
    id: Card
    title: str
    unshaded: str = ""
    shaded: str = ""
    steps: tuple[str, ...] = ()  # a special card has these in place of sides
    unshaded_choices: Choices = {}
    shaded_choices: Choices = {}
    choices: Choices = {}  # a special card's
    term: str = "event"
    places: tuple[Place, ...] = ()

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
        """Give every effect as one paragraph."""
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
            return SPECIAL_CARDS[SECOND_TIMURID].rule.given("timur", "mongol_dice", "final_plunder")
        return EVENT.on(self.id) if self.is_event else SPECIAL_CARDS[self.id].rule

    def side_name(self, side: str) -> str:
        return side.title() if len(self.sides) > 1 else "One effect"

    def readings(self, side: str) -> dict[str, str]:
        """Say what we decided where this side's text can be taken two ways, by its open point."""
        rules, readings = SIDES[self.id][side], {}
        if rules.has_reading:
            readings[f"card_{self.id}"] = OPEN_POINTS[f"card_{self.id}"].text
        if rules.late_control:
            readings["control_timing"] = _LATE_CONTROL
        return readings

    def choices_on(self, side: str | None) -> Choices:
        """Return who chooses what on this side. A special card has no side."""
        return {"unshaded": self.unshaded_choices, "shaded": self.shaded_choices, None: self.choices}[side]

    @property
    def spaces(self) -> tuple[Space, ...]:
        return tuple(space for space in SPACES if any(space in PLACES[place] for place in self.places))

    def names(self, who: Faction) -> bool:
        """Tell whether the text mentions the faction or one of its pieces."""
        return bool(re.search(_NAMED_BY[who], self.text))


def cards(switches: Switches = NO_SWITCHES) -> dict[Card, CardText]:
    """Return the Events by number and then the special cards, worded for these switches."""
    return load_entries("cards", CardText, switches)


def card_text(card: Card, switches: Switches = NO_SWITCHES) -> CardText:
    """Either Timurid card may go by the engine's name for it."""
    known = cards(switches)
    card = in_the_deck(card)
    if card not in known:
        raise BadInput(f"There is no card {quoted(card)}. The Events run from 1 to {len(EVENTS)}.")
    return known[card]
