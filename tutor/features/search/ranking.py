"""Scoring every entry for a question: a weighted sum of a few signals. See docs/search.md."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, combinations, pairwise
from typing import NamedTuple

import numpy as np

from tutor.features.search.counts import Asked, Bag, Bags, Counts
from tutor.features.search.entries import Entry, Kind
from tutor.features.search.sparse import Floats, invert
from tutor.features.search.words import Tokens, language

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
    if word in language().filler:
        return []
    return [f" {word} "[at : at + _RUN] for at in range(len(word) + 3 - _RUN)]


def _read(words: Sequence[str]) -> _Reading:
    speech = language()
    tokens, spoken = speech.both(words)
    spoken = ("^", *spoken)
    return _Reading(
        dict.fromkeys(speech.hinted(tokens), _HINT) | {t: _WEAK if t in speech.weak else 1 for t in tokens},
        dict.fromkeys(chain(spoken, pairwise(spoken)), 1),
        dict.fromkeys(combinations(sorted([*dict.fromkeys(tokens)][:_MOST_PAIRED]), 2), 1),
        dict.fromkeys(chain(*map(_runs, words)), 1),
    )


class Ranker:
    """All that it knows of words, it learns from the entries' sentences and phrasings."""

    def __init__(self, entries: Sequence[Entry], phrases: Iterable[Sequence[str]]) -> None:
        """`phrases` has the words of each entry's sentence, and then of each way of asking for it."""
        tables = [Bags() for _ in _Reading._fields]
        for phrase in phrases:
            for table, bag in zip(tables, _read(phrase), strict=True):
                table.add(bag)
        sizes = np.array([1 + len(entry.asked_as) for entry in entries])
        # From the last, so that each table of bags is freed before the next is counted.
        self._letters, self._pairs, self._wording, words = (Counts(tables.pop(), sizes) for _ in range(4))
        self._words, uses = words, words.entries

        self._said = words.by_entry(words.phrases.holding(np.isin(words.phrases.rows, words.starts)))
        usual = uses.values / (sizes[uses.rows] + 1)  # the share of an entry's phrases that have the word
        self._conditions = uses.holding(usual**2 * words.rarity[uses.columns] / 10)
        self._all_conditions = self._conditions @ np.ones_like(words.rarity)
        # Like words share their entries.
        self._company = uses.holding(
            np.sqrt(uses.values / np.bincount(uses.columns, uses.values)[uses.columns])
        )
        self._company_by_entry = self._company.transposed()
        self._centres_by_entry = words.centres.transposed()
        # Ridge regression from a phrase's words to its entry. It is the only table that is kept whole.
        self._votes = words.by_entry(words.phrases)
        self._ridge = words.phrases.overlap()
        self._ridge[np.diag_indices_from(self._ridge)] += 1
        invert(self._ridge)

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
        asked, wording = self._words.asked(reading.words), self._wording.asked(reading.wording)
        letters = self._letters.asked(reading.letters)
        return self._priors | {
            "wording": self._wording.bm25(wording),
            "wording_centre": self._wording.centre(wording),
            "letters": self._letters.bm25(letters),
            "nearest": self._letters.nearest(letters),
            "pairs": self._pairs.centre(self._pairs.asked(reading.pairs)),
            "translated": self._translated(asked),
            "covered": self._covered(asked),
            "said": asked.shares @ self._said.dense(asked.columns),
            "unasked": self._all_conditions - self._conditions.dense(asked.columns).sum(axis=0),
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
        strange = len(telling) - len(self._words.columns_of(telling)) - len(named - telling)
        mentions = self._words.entries.dense(self._words.columns_of(named))[:, best]
        likeness = self._words.centres @ self._centres_by_entry.dense([int(best)])[0]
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
        places = places[:_MOST_VARIED]
        centres = self._centres_by_entry.dense(places)
        likeness, repeating = centres @ centres.T, np.zeros(len(places))
        left, chosen = scores[places], []
        for _ in places:
            best = int(np.argmax(left - _REPEATING * repeating))
            chosen.append(places[best])
            left[best], repeating = -np.inf, np.maximum(repeating, likeness[best])
        return chosen

    def _translated(self, asked: Asked) -> Floats:
        """Put the question in the words of the entries that it votes for, and compare each with that."""
        meant = self._centres_by_entry @ (self._votes @ (asked.direction @ self._ridge[asked.columns]))
        return self._words.centres @ (meant / (np.linalg.norm(meant) or 1))

    def _covered(self, asked: Asked) -> Floats:
        """Return how much of the question each entry has, where a like word partly stands in for a word."""
        table, covered = self._company_by_entry, np.zeros(self._company.height)
        firsts = table.columns.searchsorted(np.arange(len(covered), dtype=table.columns.dtype))
        for share, company in zip(asked.shares, self._company.dense(asked.columns), strict=True):
            likeness = table @ company
            covered += share * np.maximum.reduceat(likeness.take(table.rows), firsts)
        return covered

    def _contradicted(self, tokens: Tokens) -> Floats:
        """Count the sets, such as numbers or factions, where an entry names only others than were asked."""
        words, count = self._words, np.zeros(self._said.height)
        for rivals in language().rivals:
            if len(asked := words.columns_of(rivals.intersection(tokens))):
                names_any = self._said.dense(words.columns_of(rivals)).any(axis=0)
                count += names_any & ~words.entries.dense(asked).any(axis=0)
        return count


def _is_aside(entry: Entry) -> bool:
    """Tell whether it is wanted only when asked for: a lesson, a space, or anything on a single Event."""
    return entry.kind in (Kind.LESSON, Kind.SPACE) or any(map(str.isdecimal, entry.cards))
