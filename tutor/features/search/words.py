"""Text into tokens: one stem for each word, and one token for all the names of a thing."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

import snowballstemmer

from tutor.formats.content import ContentModel, load_file

Tokens = tuple[str, ...]

_ACCENT = re.compile("[\u0300-\u036f]")
_APOSTROPHE = re.compile(r"['’](?:s\b)?")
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
    return _WORD.findall(_APOSTROPHE.sub("", bare))


def phrases_in(listing: str) -> list[str]:
    return [phrase.strip() for phrase in listing.split(",") if phrase.strip()]


def holds(tokens: Sequence[str], phrase: Sequence[str]) -> bool:
    return phrase[0] in tokens and any(tokens[at : at + len(phrase)] == phrase for at in range(len(tokens)))


class Language:
    """The table's way of speaking, from `content/search/words.yaml`."""

    def __init__(self, source: _WordsFile) -> None:
        self._whole = set(source.whole.split())
        self.stem, self.read = lru_cache(8192)(self._stem), lru_cache(1024)(self._read)
        self.filler = set(source.filler.split())
        self.weak = set(self.stems(source.weak.split()))
        self.telling = set(self.stems(source.telling.split()))
        self._synonyms = {
            self.stems(words_in(phrase)): self.stems(words_in(name))
            for name, others in source.synonyms.items()
            for phrase in phrases_in(others)
        }
        # The lengths to try, longest first, for a synonym that starts with each stem.
        self._lengths: dict[str, list[int]] = {}
        for length, first in sorted({(len(phrase), phrase[0]) for phrase in self._synonyms}, reverse=True):
            self._lengths.setdefault(first, []).append(length)
        self._kinds: dict[str, list[str]] = {}
        for kind, members in source.kinds.items():
            for token in self.read(members):
                self._kinds.setdefault(token, []).extend(self.read(kind))
        self.rivals = [set(self.read(listing)) for listing in source.rivals]
        listed = [*source.synonyms, *source.synonyms.values(), source.filler, source.weak]
        self.words = words_in(" ".join(listed))

    def stems(self, words: Iterable[str]) -> Tokens:
        return tuple(map(self.stem, words))

    def _stem(self, word: str) -> str:
        # A stemmer keeps state while it works, so threads can't share one.
        return word if word in self._whole else str(snowballstemmer.stemmer("english").stemWord(word))

    def tokens(self, words: Sequence[str]) -> Tokens:
        return self.both(words)[0]

    def spoken(self, words: Sequence[str]) -> Tokens:
        """Filler stays, since "play with 2" is not "play 2"."""
        return self.both(words)[1]

    def both(self, words: Sequence[str]) -> tuple[Tokens, Tokens]:
        """Return the tokens without the filler, and with it. The longest synonym wins."""
        stems, done = self.stems(words), 0
        tokens, spoken = list[str](), list[str]()
        for at, stem in enumerate(stems):
            if at < done:
                continue
            for length in self._lengths.get(stem, ()):
                if name := self._synonyms.get(stems[at : at + length]):
                    tokens += name
                    spoken += name
                    done = at + length
                    break
            else:
                spoken.append(stem)
                if words[at] not in self.filler:
                    tokens.append(stem)
        return tuple(tokens), tuple(spoken)

    def hinted(self, tokens: Tokens) -> list[str]:
        """Return the broader words that the tokens hint at, such as "structure" for "fort"."""
        return [kind for token in tokens for kind in self._kinds.get(token, ())]

    def _read(self, text: str) -> Tokens:
        return self.tokens(words_in(text))


@cache
def language() -> Language:
    return Language(load_file("search/words", _WordsFile))
