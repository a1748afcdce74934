"""Spotting the glossary's terms in running text."""

import re
from functools import cache

from tutor.features.glossary.terms import terms
from tutor.features.learn.model import Course
from tutor.formats.content import load_file


@cache
def _forms() -> dict[str, str]:
    words = load_file("course", Course).words
    return {form: name for name, term in terms().items() for form in words.get(name, (term.name,))}


@cache
def _pattern() -> re.Pattern[str]:
    longest_first = sorted(_forms(), key=len, reverse=True)
    return re.compile(rf"\b({'|'.join(map(re.escape, longest_first))})(?:s|es|d|ed|led)?\b")


def split_at_terms(text: str) -> list[tuple[str, str | None]]:
    """Return the whole text in stretches, each with the id of the term that it names, if any."""
    stretches: list[tuple[str, str | None]] = []
    end = 0
    for found in _pattern().finditer(text):
        stretches += [(text[end : found.start()], None), (found[0], _forms()[found[1]])]
        end = found.end()
    return [*stretches, (text[end:], None)]


def terms_used(*texts: str) -> list[str]:
    return list(dict.fromkeys(term for text in texts for _, term in split_at_terms(text) if term))
