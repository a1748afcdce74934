"""Mending what one thumb types: slips, half words and missing spaces."""

from collections import Counter
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tutor.features.search.words import language

_LONGEST_WORD = 30


class Speller:
    """`names` are the game's own words. They are mended more boldly, and win a tie."""

    def __init__(self, uses: Counter[str], names: Iterable[str]) -> None:
        self._uses = {word: count for word, count in uses.items() if word.isalpha()}
        self._names = {name for name in names if name.isalpha()}
        self._stems = set(language().stems(self._uses))
        self._words = sorted(self._uses, key=lambda word: (word not in self._names, -self._uses[word], word))

    def knows(self, word: str) -> bool:
        return language().stem(word) in self._stems

    def mended(self, words: Iterable[str]) -> list[str]:
        return [meant for word in words for meant in self._mend(word)]

    def _mend(self, word: str) -> list[str]:
        """The word or words that were meant, or else the word as typed."""
        if not word.isalpha() or not 3 <= len(word) <= _LONGEST_WORD or self.knows(word):
            return [word]
        guess = self._completed(word, self._names) or self._nearest(word, 1) or self._split(word)
        return (guess or self._completed(word, self._uses) or self._nearest(word, 2) or word).split()

    def _completed(self, start: str, among: Iterable[str]) -> str | None:
        if len(start) < 4 and among is not self._names:
            return None
        return max(sorted(w for w in among if w.startswith(start)), key=self._uses.__getitem__, default=None)

    def _nearest(self, word: str, slips: int) -> str | None:
        near = process.extract(word, self._words, scorer=OSA.distance, score_cutoff=slips, limit=None)
        likely = [known for known, _, _ in near if self._is_likely(word, known, slips)]
        # Two letters swapped is the likeliest slip of all.
        return min(likely, key=lambda known: sorted(known) != sorted(word), default=None)

    def _is_likely(self, word: str, known: str, slips: int) -> bool:
        """A short word is one slip away from too many others, unless it starts or is spelt the same."""
        if slips > 1:
            return word[0] == known[0] and len(word) >= (6 if known in self._names else 8)
        if sorted(word) == sorted(known) or len(word) >= 6:
            return True
        if known in language().filler:
            return False
        if word[0] != known[0]:
            return len(word) >= 4 and len(known) >= 5 and known in self._names
        return len(word) >= 5 or (len(word) == 4 and (len(known) > 4 or known in self._names))

    def _split(self, word: str) -> str | None:
        for at in range(2, len(word) - 1):
            halves = word[:at], word[at:]
            if all(half in self._uses for half in halves) and not self._names.isdisjoint(halves):
                return " ".join(halves)
        return None
