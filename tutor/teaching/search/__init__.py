"""One search over terms, rulings, cards, spaces and lessons. See docs/search.md."""

from tutor.teaching.search.answers import LONGEST_QUERY, Found, main_index, search, verify
from tutor.teaching.search.entries import Entry, Kind

__all__ = ["LONGEST_QUERY", "Entry", "Found", "Kind", "main_index", "search", "verify"]
