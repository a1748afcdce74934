"""The cards that a few typed words ask for, read as the search reads them."""

from tutor.features.search.answers import LONGEST_QUERY
from tutor.features.search.index import main_index
from tutor.features.search.lookups import card_number
from tutor.features.search.words import language, words_in
from tutor.vijayanagara.cards import Card
from tutor.wording.cards import CardText, cards

_ORDINALS = {"succession_1": "first", "succession_2": "second", "succession_3": "third"}


def find_cards(query: str) -> list[Card]:
    """Return the ids of the cards that have every word, best first, or else of those that have most.

    A card is best if the words are in its name. With nothing to look for, every card is returned.
    """
    query = query[:LONGEST_QUERY]
    typed = words_in(query)
    if number := card_number(query):
        numbers = [number, *filter(str.isdecimal, typed)]
        return [card for card in dict.fromkeys(numbers) if card in cards()]
    if typed and all(map(str.isdecimal, typed)):
        return [card for card in cards() if card in typed]
    wanted = set(language().tokens(main_index().speller.mended(typed))) - {"card"}
    fits = {card.id: _fit(card, wanted) for card in cards().values()}
    most = max(found for found, _ in fits.values())
    if wanted and 2 * most <= len(wanted):
        return []
    return sorted((card for card in fits if fits[card][0] == most), key=lambda card: -fits[card][1])


def _fit(card: CardText, wanted: set[str]) -> tuple[int, int]:
    """Count the wanted words that are anywhere on the card, and those that are in its name."""
    kind = "Event" if card.is_event else f"{_ORDINALS.get(card.id, '')} {card.id} {card.term}"
    name = set(language().read(f"{card.title} {kind}"))
    text = language().read(f"{card.text} Stay Eligible" if card.stay_eligible else card.text)
    return len(wanted & name.union(text)), len(wanted & name)
