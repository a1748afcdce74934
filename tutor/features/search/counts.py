"""Sparse tables of which words, word pairs or runs of letters each phrase and each entry has."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, diags_array

Floats = NDArray[np.floating[Any]]
Bag = Mapping[str, float]  # how much each feature of a text counts

_UNKNOWN = 0.7  # what a feature that no entry has weighs, against the rarest
_SATURATION = 1.2  # BM25's k1


def unit_rows(table: csr_array) -> csr_array:
    """Scale each row to length 1, so that a product of rows is their cosine."""
    return csr_array(diags_array(1 / np.sqrt((table * table).sum(axis=1) + 1e-9)) @ table)


class Counts:
    """One way of reading every phrase. `starts` gives the place of each entry's first phrase."""

    def __init__(self, phrases: Sequence[Bag], starts: NDArray[np.int_]) -> None:
        self.columns: dict[str, int] = {}
        columns = [self.columns.setdefault(name, len(self.columns)) for bag in phrases for name in bag]
        values = np.array([value for bag in phrases for value in bag.values()], np.float32)
        self.in_phrases = csr_array((values, columns, np.cumsum([0, *map(len, phrases)])))
        self._starts = starts
        everything = np.arange(len(phrases))
        self.owners = csr_array((np.ones(len(phrases), np.float32), everything, [*starts, len(phrases)]))
        self.in_entries = self.owners @ self.in_phrases
        self.rarity = np.log1p(len(starts) / (1 + (self.in_entries > 0).sum(axis=0))).astype(np.float32)
        self.phrases = unit_rows(self.in_phrases @ diags_array(self.rarity))
        self.centres = unit_rows(self.owners @ self.phrases)

        self.sizes = self.owners.sum(axis=1)
        self._bm25 = self.in_entries.tocoo(copy=True)
        length = (1 + self.sizes[self._bm25.row] / self.sizes.mean()) / 2
        self._bm25.data /= self._bm25.data + _SATURATION * length

    def weighed(self, bag: Bag) -> Floats:
        """Weigh a question's features by rarity. Those that no entry has follow the known columns."""
        weights = np.zeros(len(self.columns), np.float32)
        known = self.columns_of(bag)
        weights[known] = self.rarity[known] * [bag[name] for name in bag if name in self.columns]
        return np.append(weights, [_UNKNOWN * self.rarity.max()] * (len(bag) - len(known)))

    def columns_of(self, names: Iterable[str]) -> list[int]:
        return [self.columns[name] for name in names if name in self.columns]

    def bm25(self, weights: Floats) -> Floats:
        """Return the share of the question that each entry has, nearing 1 as the entry repeats it."""
        return np.asarray(self._bm25 @ weights[: len(self.columns)] / (weights.sum() or 1))

    def centre(self, weights: Floats) -> Floats:
        """Return the question's cosine with the average of each entry's phrases."""
        return np.asarray(self.centres @ self.direction(weights))

    def nearest(self, weights: Floats) -> Floats:
        """Return the question's cosine with each entry's nearest phrase."""
        return np.asarray(np.maximum.reduceat(self.phrases @ self.direction(weights), self._starts))

    def direction(self, weights: Floats) -> Floats:
        return np.asarray(weights[: len(self.columns)] / (np.linalg.norm(weights) or 1), np.float32)
