"""The little algebra that the search needs, in little memory. SciPy would be 143 MB to install."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Places = NDArray[np.integer[Any]]

_SMALL = 128  # rows of a table that NumPy can invert cheaply


def _sums(groups: Places, values: Floats, count: int = 0) -> Floats:
    return np.asarray(np.bincount(groups, values, count), np.float32)


def _narrow(places: Places) -> Places:
    return places.astype(np.min_scalar_type(places.max()))


class Sparse(NamedTuple):
    """A table that is nearly all zeros, as the places and values of its other cells, column by column."""

    rows: Places
    columns: Places
    values: Floats
    height: int

    @classmethod
    def of(cls, rows: Places, columns: Places, values: Floats) -> "Sparse":
        """Take cells in any order, and add up those that share a place."""
        height = int(rows.max()) + 1
        rows, columns = _narrow(rows), _narrow(columns)
        order = np.lexsort((rows, columns))
        rows, columns = rows[order], columns[order]
        firsts = np.r_[True, (rows[1:] != rows[:-1]) | (columns[1:] != columns[:-1])]
        return cls(rows[firsts], columns[firsts], np.add.reduceat(values[order], firsts.nonzero()[0]), height)

    def __matmul__(self, vector: Floats) -> Floats:
        return _sums(self.rows, self.values * vector.take(self.columns), self.height)

    def holding(self, values: NDArray[Any]) -> "Sparse":
        """Return a table with other values in the same cells."""
        return self._replace(values=values.astype(np.float32))

    def transposed(self) -> "Sparse":
        return Sparse.of(self.columns, self.rows, self.values)

    def unit_rows(self) -> "Sparse":
        """Scale each row to length 1, so that a product of rows is their cosine."""
        lengths = np.sqrt(_sums(self.rows, self.values**2) + 1e-9)
        return self.holding(self.values / lengths[self.rows])

    def dense(self, columns: Iterable[int]) -> Floats:
        """Return these columns in full, each as a row. A question needs only the few that it names."""
        wanted = np.fromiter(columns, self.columns.dtype)
        starts, ends = self.columns.searchsorted(wanted), self.columns.searchsorted(wanted, "right")
        table = np.zeros((len(wanted), self.height), np.float32)
        for line, start, end in zip(table, starts, ends, strict=True):
            line[self.rows[start:end]] = self.values[start:end]
        return table

    def overlap(self) -> Floats:
        """Return the product of every two columns."""
        columns, rows, values, _ = self.transposed()
        table = np.diag(_sums(columns, values**2))
        for gap in range(1, np.bincount(rows).max()):  # between two cells of one row
            first = np.flatnonzero(rows[gap:] == rows[:-gap])
            for one, other in (first, first + gap), (first + gap, first):
                np.add.at(table, (columns[one], columns[other]), values[one] * values[other])
        return table


def invert(table: Floats) -> None:
    """Invert a positive definite table in place, by halves. NumPy's own way takes eight times its memory."""
    if len(table) <= _SMALL:
        table[:] = np.linalg.inv(table)
        return
    half = len(table) // 2
    top, side, bottom = table[:half, :half], table[:half, half:], table[half:, half:]
    invert(top)
    carried = top @ side
    bottom -= side.T @ carried
    invert(bottom)
    side[:] = -carried @ bottom
    top -= side @ carried.T
    table[half:, :half] = side.T
