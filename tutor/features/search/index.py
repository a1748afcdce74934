"""All that the search works out once: the ranker, the speller, and the entries by their exact names."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from tutor.features.search import advice, topics
from tutor.features.search.entries import Entry, Kind, all_entries
from tutor.features.search.ranking import Ranker
from tutor.features.search.spelling import Speller
from tutor.features.search.words import Tokens, language, words_in


class Index:
    """It refers to entries by their place, so one index serves every setting of the switches."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.ranker = Ranker(entries)
        read = language().read
        self._by_wording: dict[Tokens, list[int]] = defaultdict(list)
        self._by_name: dict[Tokens, list[int]] = defaultdict(list)
        known = [*language().words, *topics.all_words(), *advice.all_words()]
        for place, entry in enumerate(entries):
            known += words_in(entry.answer)
            for phrase in map(words_in, entry.asked_as):
                known += phrase
                self._by_wording[tuple(phrase)].append(place)
            if entry.is_definition:
                self._by_name[read(entry.title)].append(place)
        # A term's name or a ruling's own question belongs to it alone, whoever else lists it.
        for place, entry in enumerate(entries):
            if entry.is_definition or entry.kind == Kind.RULING:
                self._by_wording[tuple(words_in(entry.title))] = [place]
        titles = {token for entry in entries if entry.kind == Kind.CARD for token in read(entry.title)}
        names = self.ranker.game_words | titles
        self.speller = Speller(known, (word for word in set(known) if names.intersection(read(word))))

    def named(self, words: Sequence[str]) -> list[int]:
        """Return the places of the entries asked for in just these words, or else of the term so named."""
        return self._by_wording.get(tuple(words)) or self._by_name.get(language().tokens(words), [])


@cache
def main_index() -> Index:
    return Index(all_entries())
