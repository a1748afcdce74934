"""One search over terms, rulings, cards, spaces, lessons and advice. See docs/search.md."""

from tutor.features.search.answers import LONGEST_QUERY, Found, search, verify
from tutor.features.search.card_finder import find_cards
from tutor.features.search.entries import Entry, Kind
from tutor.features.search.index import main_index

__all__ = ["LONGEST_QUERY", "Entry", "Found", "Kind", "find_cards", "main_index", "search", "verify"]
