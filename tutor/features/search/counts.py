"""Tables of which words, word pairs or runs of letters each phrase and each entry has."""

from array import array
from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.features.search.sparse import Floats, Places, Sparse

Bag = Mapping[Any, float]  # how much each feature of a text counts

_UNKNOWN = 0.7  # what a feature that no entry has weighs, against the rarest
_SATURATION = 1.2  # BM25's k1


class Bags:
    """Bags are packed as they come, each feature as its hash: as text they would take tens of megabytes."""

    def __init__(self) -> None:
        self.hashes, self.values, self.lengths = array("q"), array("f"), array("i")

    def add(self, bag: Bag) -> None:
        self.hashes.fromlist([*map(hash, bag)])
        self.values.fromlist([*bag.values()])
        self.lengths.append(len(bag))


class Asked(NamedTuple):
    """The features of a question that some entry has, weighed by rarity against all of its features."""

    columns: Places
    shares: Floats  # they add up to 1 if none is unknown
    direction: Floats  # of length 1 if none is unknown


class Counts:
    """One way of reading every phrase. `sizes` gives the number of phrases in each entry."""

    def __init__(self, bags: Bags, sizes: Places) -> None:
        self._hashes, columns = np.unique(bags.hashes, return_inverse=True)
        rows = np.repeat(np.arange(len(bags.lengths), dtype=np.int32), bags.lengths)
        phrases = Sparse.of(rows, columns, np.asarray(bags.values))
        self.sizes, self.starts = sizes, np.cumsum(sizes) - sizes
        self.entries = self.by_entry(phrases)
        self.rarity = np.log1p(len(sizes) / (1 + np.bincount(self.entries.columns))).astype(np.float32)
        self.phrases = phrases.holding(phrases.values * self.rarity[phrases.columns]).unit_rows()

    @cached_property
    def centres(self) -> Sparse:
        return self.entries.holding(self.by_entry(self.phrases).values).unit_rows()

    def by_entry(self, phrases: Sparse) -> Sparse:
        """Add up the rows of each entry's phrases."""
        owners = np.repeat(np.arange(len(self.sizes), dtype=np.int32), self.sizes)
        return Sparse.of(owners[phrases.rows], phrases.columns, phrases.values)

    def columns_of(self, features: Iterable[Hashable]) -> Places:
        """Return the columns of those features that some entry has."""
        columns, known = self._find(features)
        return columns[known]

    def _find(self, features: Iterable[Hashable]) -> tuple[Places, NDArray[np.bool_]]:
        hashes = np.fromiter(map(hash, features), np.int64)
        columns = self._hashes.searchsorted(hashes) % len(self._hashes)
        return columns, self._hashes[columns] == hashes

    def asked(self, bag: Bag) -> Asked:
        columns, known = self._find(bag)
        weights = np.where(known, self.rarity[columns] * [*bag.values()], _UNKNOWN * self.rarity.max())
        weights = weights.astype(np.float32)
        whole, length = weights.sum() or 1, np.linalg.norm(weights) or 1
        return Asked(columns[known], weights[known] / whole, weights[known] / length)

    def bm25(self, asked: Asked) -> Floats:
        """Return the share of the question that each entry has, nearing 1 as the entry repeats it."""
        uses, length = self.entries.dense(asked.columns), (1 + self.sizes / self.sizes.mean()) / 2
        return np.asarray(asked.shares @ (uses / (uses + _SATURATION * length)))

    def centre(self, asked: Asked) -> Floats:
        """Return the question's cosine with the average of each entry's phrases."""
        return asked.direction @ self.centres.dense(asked.columns)

    def nearest(self, asked: Asked) -> Floats:
        """Return the question's cosine with each entry's nearest phrase."""
        return np.maximum.reduceat(asked.direction @ self.phrases.dense(asked.columns), self.starts)
