"""Ranking entries for a question's tokens: BM25 over each whole entry, and its closest single phrase."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rank_bm25 import BM25Okapi

from tutor.features.search import topics
from tutor.features.search.entries import Entry, Kind
from tutor.features.search.spelling import Speller
from tutor.features.search.words import Tokens, language, words_in

Floats = NDArray[np.float64]

# Set on the tuning questions: see docs/search.md.
_PHRASE_SHARE = 1.0
_SENTENCE = 0.85  # a sentence of the answer, against a phrase that someone might ask
_GAME_WORD, _ANY_WORD = 2.4, 0.8  # the least that a word weighs, however common
_WEAK = 0.6
_PAIR = 0.35
_NAMED = 0.12  # for a term or card whose name is in the question
_FROM_TERM = 0.25  # how much of a ruling's score comes from its terms
_SPECIAL_CASE = 0.8  # for a ruling about a card or an action that the question doesn't mention
_PRIOR = {Kind.TERM: 1.0, Kind.RULING: 1.0, Kind.CARD: 0.85, Kind.SPACE: 0.9, Kind.LESSON: 0.75}


class Match(NamedTuple):
    entry: Entry
    score: float
    closeness: float  # of its closest phrase, from 0 to 1
    as_titled: float  # the closeness of its title alone
    coverage: float  # how much of the question it mentions, from 0 to 1


def _pairs(tokens: Tokens) -> list[str]:
    return [" ".join(sorted(pair)) for pair in pairwise(tokens)]


def _special_cases(entries: Sequence[Entry], titles: Sequence[Tokens]) -> dict[int, set[str]]:
    """For each ruling on a special case, by its place: the words that would ask for that case."""
    card_titles = {
        entry.id: title for entry, title in zip(entries, titles, strict=True) if entry.kind == Kind.CARD
    }
    cases = {}
    for at, (entry, title) in enumerate(zip(entries, titles, strict=True)):
        events = [card for card in entry.cards if card in title]
        marks = language().special.intersection(title).union(*(card_titles[card] for card in events))
        if entry.kind == Kind.RULING and marks:
            cases[at] = marks
    return cases


class Index:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        read = language().read
        self._titles = [
            read(e.asked_as[0] if e.kind == Kind.CARD and e.asked_as else e.title) for e in entries
        ]
        documents: list[list[str]] = []
        phrases: list[tuple[Tokens, float]] = []
        starts = []
        for entry, title in zip(entries, self._titles, strict=True):
            asked = [title, *map(read, entry.asked_as)]
            said = [read(text) for text in (entry.answer, *entry.details)]
            words = [token for tokens in (title, title, *asked, *said) for token in tokens]
            pairs = [pair for tokens in (*asked, *said) for pair in _pairs(tokens)]
            documents.append([*words, *pairs, *set(read(entry.background)).difference(words)])
            starts.append(len(phrases))
            # A term's phrases often leave its name unsaid, so each counts both with and without it.
            named = [(*title, *tokens) for tokens in (*asked, *said)] * (entry.kind == Kind.TERM)
            phrases += [(tokens, 1.0) for tokens in asked] + [(t, _SENTENCE) for t in (*said, *named)]
        self._bm25 = BM25Okapi(documents, k1=1.4, b=0.4)
        self._starts = np.array(starts)
        self._rarest = float(max(self._bm25.idf.values()))

        names = [e.title for e in entries if e.kind in (Kind.TERM, Kind.SPACE)]
        self.game_words = {token for name in names for token in read(name)} - language().weak
        self.game_words |= language().telling

        holders: dict[str, list[int]] = defaultdict(list)
        for number, (tokens, _) in enumerate(phrases):
            for token in set(tokens):
                holders[token].append(number)
        self._holders = {token: np.array(numbers) for token, numbers in holders.items()}
        self._phrase_sizes = np.array([sum(map(self._weight, set(tokens))) or 1.0 for tokens, _ in phrases])
        self._phrase_worth = np.array([worth for _, worth in phrases])
        self._priors = np.array([_PRIOR[entry.kind] for entry in entries])
        places = {entry.id: at for at, entry in enumerate(entries) if entry.kind == Kind.TERM}
        self._terms_of = np.array([[places.get(t, 0) for t in (entry.terms * 3)[:3]] for entry in entries])

        self._is_ruling = np.array([entry.kind == Kind.RULING for entry in entries])
        self._title_words = [set(title) for title in self._titles]
        self._special_cases = _special_cases(entries, self._titles)

        self._by_name: dict[Tokens, list[Entry]] = defaultdict(list)
        self._by_synonym: dict[Tokens, list[Entry]] = defaultdict(list)
        for entry in entries:
            self._by_name[tuple(words_in(entry.title))].append(entry)
        for at in places.values():
            self._by_synonym[self._titles[at]].append(entries[at])
            for name in entries[at].asked_as:
                self._by_name[tuple(words_in(name))].append(entries[at])

        texts = (text for e in entries for text in (e.title, e.answer, e.background, *e.asked_as, *e.details))
        known = [*words_in(" ".join(texts)), *language().words, *topics.all_words()]
        titles = {token for e in entries if e.kind == Kind.CARD for token in read(e.title)}
        own = self.game_words | titles
        self.speller = Speller(known, (word for word in set(known) if own.intersection(read(word))))

    def named(self, words: Sequence[str]) -> list[Entry]:
        """The entries that go by exactly these words, as a title or else as a term's other name."""
        return self._by_name.get(tuple(words)) or self._by_synonym.get(language().tokens(words), [])

    def knows(self, token: str) -> bool:
        return token in self._bm25.idf

    def _weight(self, token: str) -> float:
        least = _GAME_WORD if token in self.game_words else _ANY_WORD
        rarity = max(least, self._bm25.idf.get(token, self._rarest * 0.7))
        return float(rarity * (_WEAK if token in language().weak else 1))

    def rank(self, tokens: Tokens, most: int = 40) -> list[Match]:
        """The best first. Entries that share no word with the question are left out."""
        weights = {token: self._weight(token) for token in tokens}
        size = sum(weights.values())
        if not size:
            return []
        whole, mentioned = np.zeros(len(self.entries)), np.zeros(len(self.entries))
        shared = np.zeros(len(self._phrase_sizes))
        for token, weight in weights.items():
            if self.knows(token):
                presence = self._presence(token)
                whole += weight * presence
                mentioned += weight * (presence > 0)
            if token in self._holders:
                shared[self._holders[token]] += weight
        for pair in filter(self.knows, sorted(set(_pairs(tokens)))):
            whole += _PAIR * self._weight(pair) * self._presence(pair)

        # It matters more that the phrase covers the question than that the question covers the phrase.
        likeness = self._phrase_worth * shared / (0.65 * size + 0.35 * self._phrase_sizes)
        closeness = np.maximum.reduceat(likeness, self._starts)
        named = np.array([bool(title) and weights.keys() >= title for title in self._title_words])
        scores = whole / size + _PHRASE_SHARE * closeness + _NAMED * named
        scores = self._priors * ((1 - _FROM_TERM) * scores + _FROM_TERM * self._of_terms(scores))
        for at, marks in self._special_cases.items():
            if marks.isdisjoint(weights):
                scores[at] *= _SPECIAL_CASE
        best = np.argsort(-scores, kind="stable")[:most]
        return [
            Match(
                self.entries[at], scores[at], closeness[at], likeness[self._starts[at]], mentioned[at] / size
            )
            for at in best
            if mentioned[at]
        ]

    def _presence(self, token: str) -> Floats:
        """BM25's score for one token without its rarity: 0 where it is absent, nearing 1 with repeats."""
        scores: Floats = self._bm25.get_scores([token])
        return scores / float(self._bm25.idf[token] * (self._bm25.k1 + 1) or 1)

    def _of_terms(self, scores: Floats) -> Floats:
        """A ruling is likelier to be the one meant when its terms fit the question too."""
        return np.where(self._is_ruling, scores[self._terms_of].max(axis=1), scores)
