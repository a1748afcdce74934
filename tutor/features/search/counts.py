"""Sparse tables of which words, word pairs or runs of letters each phrase and each entry has."""

from array import array
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Places = NDArray[np.integer[Any]]
Bag = Mapping[str, float]  # how much each feature of a text counts

_UNKNOWN = 0.7  # what a feature that no entry has weighs, against the rarest
_SATURATION = 1.2  # BM25's k1


def _sums(groups: Places, values: Floats, count: int = 0) -> Floats:
    return np.asarray(np.bincount(groups, values, count), np.float32)


class Sparse(NamedTuple):
    """A table that is nearly all zeros, as the places and values of its other cells, row by row."""

    rows: Places
    columns: Places
    values: Floats
    shape: tuple[int, int]

    def __matmul__(self, vector: Floats) -> Floats:
        return _sums(self.rows, self.values * vector[self.columns], self.shape[0])

    def unit_rows(self) -> "Sparse":
        """Scale each row to length 1, so that a product of rows is their cosine."""
        lengths = np.sqrt(_sums(self.rows, self.values**2) + 1e-9)
        return self._replace(values=self.values / lengths[self.rows])

    def added_up(self, groups: Places) -> "Sparse":
        """Return a row for each group of rows."""
        width = self.shape[1]
        cells, places = np.unique(groups[self.rows] * width + self.columns, return_inverse=True)
        return Sparse(cells // width, cells % width, _sums(places, self.values), (groups[-1] + 1, width))

    def dense(self, rows: Places | None = None) -> Floats:
        """Return the whole table, or these rows of it, which must be in order."""
        rows = np.arange(self.shape[0]) if rows is None else rows
        wanted = np.isin(self.rows, rows)
        table = np.zeros((len(rows), self.shape[1]), np.float32)
        table[np.searchsorted(rows, self.rows[wanted]), self.columns[wanted]] = self.values[wanted]
        return table


class Bags:
    """Bags are packed as they come, since thousands of dictionaries would take tens of megabytes."""

    def __init__(self) -> None:
        self.columns: dict[str, int] = {}
        self.places, self.values, self.lengths = array("i"), array("f"), array("i")

    def add(self, bag: Bag) -> None:
        self.places.extend([self.columns.setdefault(name, len(self.columns)) for name in bag])
        self.values.extend(bag.values())
        self.lengths.append(len(bag))


class Counts:
    """One way of reading every phrase. `starts` gives the place of each entry's first phrase."""

    def __init__(self, phrases: Bags, starts: NDArray[np.int_]) -> None:
        self.columns = phrases.columns
        columns, values, count = np.array(phrases.places), np.array(phrases.values), len(phrases.lengths)
        rows = np.repeat(np.arange(count, dtype=np.int32), phrases.lengths)
        self.in_phrases = Sparse(rows, columns, values, (count, len(self.columns)))
        self._starts = starts
        self.sizes = np.diff([*starts, count])
        self.owners = np.repeat(np.arange(len(starts)), self.sizes)
        self.in_entries = entries = self.in_phrases.added_up(self.owners)
        self.rarity = np.log1p(len(starts) / (1 + np.bincount(entries.columns))).astype(np.float32)
        self.phrases = self.in_phrases._replace(values=values * self.rarity[columns]).unit_rows()
        self.centres = self.phrases.added_up(self.owners).unit_rows()
        length = (1 + self.sizes[entries.rows] / self.sizes.mean()) / 2
        self._bm25 = entries._replace(values=entries.values / (entries.values + _SATURATION * length))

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
