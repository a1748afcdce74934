"""Scoring every entry for a question: a weighted sum of a few signals. See docs/search.md."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain, combinations, pairwise
from typing import NamedTuple

import numpy as np

from tutor.features.search.counts import Bag, Bags, Counts, Floats
from tutor.features.search.entries import Entry, Kind
from tutor.features.search.words import Tokens, language, words_in

# `python -m tests.benchmarks.fit_search` fits both tables.
WEIGHTS = {
    "wording": 6.8,
    "wording_centre": 5.5,
    "letters": 3.7,
    "nearest": 3.1,
    "pairs": 3.6,
    "translated": 5.1,
    "covered": 4.0,
    "said": 2.0,
    "unasked": -2.4,
    "contradicted": -1.0,
    "general": 2.3,
    "definition": -0.3,
    "aside": -1.0,
}
SURENESS = {
    "base": -5.16,
    "score": 0.32,
    "agreement": 1.08,
    "strange": -5.25,
    "of_the_game": 0.8,
    "missed": -3.31,
    "covered": 0.41,
}

_HINT, _WEAK = 0.5, 0.7  # against a word that is there, and tells something
_MOST_PAIRED = 14  # words of a phrase
_RUN = 4  # letters
_BATCHES = 16  # so that the table of all phrases is never whole in memory
_MOST_VARIED = 20  # entries
_REPEATING = 4.0  # what an entry loses if it says just what a better one says


class Ranked(NamedTuple):
    scores: Floats  # one for each entry
    evidence: Mapping[str, float]  # for and against the best entry being the answer, by `SURENESS`

    @property
    def chance(self) -> float:
        """The chance that the best entry answers the question."""
        return float(1 / (1 + np.exp(-sum(SURENESS[name] * value for name, value in self.evidence.items()))))


class _Reading(NamedTuple):
    """A text, as each table counts it."""

    words: Bag
    wording: Bag  # with filler and word order, which tell "can Delhi Attack" from "can I Attack Delhi"
    pairs: Bag  # any two words, however far apart
    letters: Bag


@lru_cache(maxsize=8192)
def _runs(word: str) -> list[str]:
    return [f" {word} "[at : at + _RUN] for at in range(len(word) + 3 - _RUN)]


def _read(words: Sequence[str]) -> _Reading:
    speech = language()
    tokens, spoken = speech.tokens(words), ("^", *speech.tokens(words, with_filler=True))
    return _Reading(
        dict.fromkeys(speech.hinted(tokens), _HINT) | {t: _WEAK if t in speech.weak else 1 for t in tokens},
        dict.fromkeys(chain(spoken, map(" ".join, pairwise(spoken))), 1),
        dict.fromkeys(map(" ".join, combinations(sorted([*dict.fromkeys(tokens)][:_MOST_PAIRED]), 2)), 1),
        dict.fromkeys(chain(*(_runs(word) for word in words if word not in speech.filler)), 1),
    )


class Ranker:
    """All that it knows of words, it learns from the entries' sentences and phrasings."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        tables = [Bags() for _ in _Reading._fields]
        for text in (text for entry in entries for text in (entry.answer, *entry.asked_as)):
            for table, bag in zip(tables, _read(words_in(text)), strict=True):
                table.add(bag)
        starts = np.cumsum([0, *(1 + len(entry.asked_as) for entry in entries[:-1])])
        words, self._wording, self._pairs, self._letters = (Counts(table, starts) for table in tables)
        self._words = words
        # There are only about a thousand words, so their tables can be whole.
        self._in_entries, self._centres = words.in_entries.dense(), words.centres.dense()
        self._said = words.in_phrases.dense(starts) > 0
        usual = self._in_entries / np.float32(
            words.sizes[:, None] + 1
        )  # the share of its phrases with a word
        self._conditions = usual**2 * words.rarity / 10
        # Like words share their entries.
        self._company = np.sqrt(self._in_entries / self._in_entries.sum(axis=0)).T

        # Ridge regression from a phrase's words to its entry.
        overlap = np.eye(len(words.columns), dtype=np.float32)
        for rows in np.array_split(np.arange(words.phrases.shape[0]), _BATCHES):
            phrases = words.phrases.dense(rows)
            overlap += phrases.T @ phrases
        self._votes = np.linalg.solve(overlap, words.phrases.added_up(words.owners).dense().T)

        self._priors = {
            "general": np.array([entry.general for entry in entries]),
            "definition": np.array([entry.is_definition for entry in entries]),
            "aside": np.array([_is_aside(entry) for entry in entries]),
        }
        names = (entry.title for entry in entries if entry.kind in (Kind.TERM, Kind.SPACE))
        self.game_words = {*language().read(" , ".join(names)), *language().telling} - language().weak

    def signals(self, words: Sequence[str]) -> dict[str, Floats]:
        """Measure each entry against the question in each of the ways that `WEIGHTS` names."""
        reading = _read(words)
        weights = self._words.weighed(reading.words)
        shares = weights[: len(self._words.columns)] / (weights.sum() or 1)
        wording, letters = self._wording.weighed(reading.wording), self._letters.weighed(reading.letters)
        return self._priors | {
            "wording": self._wording.bm25(wording),
            "wording_centre": self._wording.centre(wording),
            "letters": self._letters.bm25(letters),
            "nearest": self._letters.nearest(letters),
            "pairs": self._pairs.centre(self._pairs.weighed(reading.pairs)),
            "translated": self._translated(weights),
            "covered": self._covered(shares),
            "said": self._said @ shares,
            "unasked": self._conditions @ (shares == 0),
            "contradicted": self._contradicted(language().tokens(words)),
        }

    def rank(self, words: Sequence[str], typed: Sequence[str]) -> Ranked:
        """Score the entries for `words`, which are those `typed` with their spelling mended."""
        signals = self.signals(words)
        scores = np.sum([weight * signals[name] for name, weight in WEIGHTS.items()], axis=0)
        best, speech = scores.argmax(), language()
        telling = set(speech.tokens(typed)) - speech.weak
        named = self.game_words.intersection(speech.tokens(words))
        # A slip that was mended into a word of the game is not strange.
        strange = sum(token not in self._words.columns for token in telling) - len(named - telling)
        mentions = self._in_entries[best, self._words.columns_of(named)]
        likeness = self._centres @ self._centres[best]
        odds = np.exp(scores - scores[best])
        evidence = {
            "base": 1.0,
            "score": scores[best],
            "agreement": np.log(odds @ likeness / odds.sum() + 1e-9),  # a like runner-up agrees
            "strange": max(strange, 0) / (len(telling) or 1),
            "of_the_game": min(len(named), 2),
            "missed": np.mean(mentions == 0) if mentions.size else 0,
            "covered": signals["covered"][best],
        }
        return Ranked(scores, evidence)

    def varied(self, scores: Floats, places: Sequence[int]) -> list[int]:
        """Order the best entries so that one which repeats an earlier one gives way to something new."""
        left, chosen = list(places[:_MOST_VARIED]), list[int]()
        while left:
            likeness = (self._centres[left] @ self._centres[chosen].T).max(axis=1, initial=0)
            chosen.append(left.pop(int(np.argmax(scores[left] - _REPEATING * likeness))))
        return chosen

    def _translated(self, weights: Floats) -> Floats:
        """Put the question in the words of the entries that it votes for, and compare each with that."""
        centres = self._centres
        meant = self._words.direction(weights) @ self._votes @ centres
        return np.asarray(centres @ meant / (np.linalg.norm(meant) or 1))

    def _covered(self, shares: Floats) -> Floats:
        """Return how much of the question each entry has, where a like word partly stands in for a word."""
        asked, entries = np.flatnonzero(shares), self._words.in_entries
        likeness = self._company[asked] @ self._company.T
        firsts = np.flatnonzero(np.diff(entries.rows, prepend=-1))
        best = np.maximum.reduceat(likeness[:, entries.columns], firsts, axis=1)
        return np.asarray(shares[asked] @ best)

    def _contradicted(self, tokens: Tokens) -> Floats:
        """Count the sets, such as numbers or factions, where an entry names only others than were asked."""
        count = np.zeros(self._said.shape[0])
        for rivals in language().rivals:
            if asked := self._words.columns_of(rivals.intersection(tokens)):
                names_any = self._said[:, self._words.columns_of(rivals)].sum(axis=1) > 0
                count += names_any & (self._in_entries[:, asked].sum(axis=1) == 0)
        return count


def _is_aside(entry: Entry) -> bool:
    """Tell whether it is wanted only when asked for: a lesson, a space, or anything on a single Event."""
    return entry.kind in (Kind.LESSON, Kind.SPACE) or any(map(str.isdecimal, entry.cards))
