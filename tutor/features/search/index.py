"""All that the search works out once: the ranker, the speller, and the entries by their exact names."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import chain

from tutor.features.search import advice, topics
from tutor.features.search.entries import Entry, Kind, all_entries
from tutor.features.search.ranking import Ranker
from tutor.features.search.spelling import Speller
from tutor.features.search.words import Tokens, language, words_in


def _plain(text: str) -> str:
    return " ".join(words_in(text))


class Index:
    """It refers to entries by their place, so one index serves every setting of the switches."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        read = language().read
        texts = [[_plain(text) for text in (entry.answer, *entry.asked_as)] for entry in entries]
        self.ranker = Ranker(entries, map(str.split, chain(*texts)))
        self._by_wording: dict[str, tuple[int, ...]] = {}
        self._by_name: dict[Tokens, tuple[int, ...]] = {}
        for place, (_, *phrasings) in enumerate(texts):
            for phrasing in phrasings:
                self._by_wording[phrasing] = (*self._by_wording.get(phrasing, ()), place)
        for place, entry in enumerate(entries):
            # A term's name or a ruling's own question belongs to it alone, whoever else lists it.
            if entry.is_definition or entry.kind == Kind.RULING:
                self._by_wording[_plain(entry.title)] = (place,)
            if entry.is_definition:
                self._by_name[read(entry.title)] = (*self._by_name.get(read(entry.title), ()), place)
        known = Counter(chain.from_iterable(map(str.split, chain(*texts))))
        known.update([*language().words, *topics.all_words(), *advice.all_words()])
        titles = {token for entry in entries if entry.kind == Kind.CARD for token in read(entry.title)}
        names = self.ranker.game_words | titles
        self.speller = Speller(known, (word for word in known if names.intersection(read(word))))

    def named(self, words: Sequence[str]) -> tuple[int, ...]:
        """Return the places of the entries asked for in just these words, or else of the term so named."""
        return self._by_wording.get(" ".join(words)) or self._by_name.get(language().tokens(words), ())


@cache
def main_index() -> Index:
    return Index(all_entries())
