"""Finding cards, an example to try them on, and the check of their texts against the engine."""

from collections.abc import Iterator, Sequence

from tutor.errors import quoted
from tutor.features.cards.figures import figures_in_code, figures_in_text, special_figures
from tutor.features.glossary import terms
from tutor.formats.content import ContentModel, load_file
from tutor.formats.position import Position
from tutor.vijayanagara.cards import CARDS
from tutor.vijayanagara.events import SIDES
from tutor.vijayanagara.pieces import Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import NO_SWITCHES, SWITCH_MEANINGS, Switches
from tutor.wording.cards import CardText, cards


class _Example(ContentModel):
    position: Position


def example_position() -> State:
    return load_file("card_example", _Example).position.copy()


def find_cards(
    *, named: Faction | None = None, first: Faction | None = None, place: str | None = None
) -> list[CardText]:
    """List the cards that pass every filter. A space also finds the cards about a City that it touches."""
    return [
        card
        for card in cards().values()
        if (not named or card.names(named))
        and (not first or card.flag_order[:1] == (first,))
        and (not place or place in card.places or place in card.spaces)
    ]


def figure_faults(card: CardText, switches: Switches = NO_SWITCHES) -> Iterator[str]:
    """Name each part of the card whose figures are not the engine's."""

    def compare(part: str, text: str, in_code: Sequence[int | None]) -> Iterator[str]:
        if (in_text := figures_in_text(text)) != list(in_code):
            said, done = (", ".join(map(str, figures)) or "none" for figures in (in_text, in_code))
            where = f"content/cards, entry {card.id}, {part}"
            yield f"{where}: its figures are {said}, but the engine's are {done}."

    for side, text in card.sides.items():
        yield from compare(side, text, figures_in_code(SIDES[card.id][side].effect))
    if card.steps:
        yield from compare("steps", card.text, special_figures(card.id, switches))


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
        else:
            settings = [NO_SWITCHES, *(Switches.named([name]) for name in SWITCH_MEANINGS)]
            yield from dict.fromkeys(
                fault for switches in settings for fault in figure_faults(cards(switches)[card.id], switches)
            )
        if card.term not in terms.terms():
            yield f"{where}: {quoted(card.term)} is not a term of the glossary."
