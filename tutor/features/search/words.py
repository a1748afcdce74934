"""Text into tokens: one stem for each word, and one token for all the names of a thing."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

import snowballstemmer

from tutor.formats.content import ContentModel, load_file

Tokens = tuple[str, ...]

_ACCENT = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[0-9](?:\.[0-9]{1,2}){1,2}|[0-9]+(?:st|nd|rd|th|p)\b|[0-9]+|[^\W0-9_]+")


class _WordsFile(ContentModel):
    synonyms: dict[str, str]
    kinds: dict[str, str]
    rivals: tuple[str, ...]
    whole: str
    filler: str
    weak: str
    telling: str


def words_in(text: str) -> list[str]:
    """In lower case and without accents. A rule number is one word."""
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold())
    return _WORD.findall(re.sub(r"['’]s\b|['’]", "", bare))


def phrases_in(listing: str) -> list[str]:
    return [phrase.strip() for phrase in listing.split(",") if phrase.strip()]


def holds(tokens: Sequence[str], phrase: Sequence[str]) -> bool:
    return any(tokens[at : at + len(phrase)] == phrase for at in range(len(tokens)))


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    # A stemmer keeps state while it works, so threads can't share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


class Language:
    """The table's way of speaking, from `content/search/words.yaml`."""

    def __init__(self, source: _WordsFile) -> None:
        self._whole = set(source.whole.split())
        self.filler = set(source.filler.split())
        self.weak = set(self.stems(source.weak.split()))
        self.telling = set(self.stems(source.telling.split()))
        self._synonyms = {
            self.stems(words_in(phrase)): self.stems(words_in(name))
            for name, others in source.synonyms.items()
            for phrase in phrases_in(others)
        }
        self._longest = {phrase[0]: len(phrase) for phrase in sorted(self._synonyms, key=len)}
        self._kinds: dict[str, list[str]] = {}
        for kind, members in source.kinds.items():
            for token in self.read(members):
                self._kinds.setdefault(token, []).extend(self.read(kind))
        self.rivals = [set(self.read(listing)) for listing in source.rivals]
        listed = [*source.synonyms, *source.synonyms.values(), source.filler, source.weak]
        self.words = words_in(" ".join(listed))

    def stems(self, words: Iterable[str]) -> Tokens:
        return tuple(word if word in self._whole else _stem(word) for word in words)

    def tokens(self, words: Sequence[str], *, with_filler: bool = False) -> Tokens:
        """The longest synonym wins."""
        stems, at = self.stems(words), 0
        tokens: list[str] = []
        while at < len(stems):
            for length in range(min(self._longest.get(stems[at], 0), len(stems) - at), 0, -1):
                if name := self._synonyms.get(stems[at : at + length]):
                    tokens += name
                    at += length
                    break
            else:
                if with_filler or words[at] not in self.filler:
                    tokens.append(stems[at])
                at += 1
        return tuple(tokens)

    def hinted(self, tokens: Tokens) -> list[str]:
        """Return the broader words that the tokens hint at, such as "structure" for "fort"."""
        return [kind for token in tokens for kind in self._kinds.get(token, ())]

    def read(self, text: str) -> Tokens:
        return self.tokens(words_in(text))


@cache
def language() -> Language:
    return Language(load_file("search/words", _WordsFile))
