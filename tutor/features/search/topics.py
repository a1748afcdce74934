"""Questions known by a word in them: those that our sources don't cover, and those that a page answers."""

from collections.abc import Collection, Sequence
from functools import cache

from tutor.features.search.words import Tokens, holds, language, phrases_in, words_in
from tutor.formats.content import ContentModel, load_file


class Gap(ContentModel):
    id: str
    answer: str
    words: str
    hints: str = ""  # these count only in a question that names nothing of the game
    unless: str = ""  # one of these shows that the question is about something that we do cover


class Signpost(ContentModel):
    title: str
    route: str
    parameters: dict[str, str] = {}
    words: str


class _Gaps(ContentModel):
    topics: tuple[Gap, ...]


class _Signposts(ContentModel):
    signposts: tuple[Signpost, ...]


def gaps() -> tuple[Gap, ...]:
    return load_file("search/not_covered", _Gaps).topics


def signposts() -> tuple[Signpost, ...]:
    return load_file("search/signposts", _Signposts).signposts


def all_words() -> list[str]:
    """So that none is mended into another word, and a slip in one is mended."""
    listings = [*(f"{gap.words} {gap.hints}" for gap in gaps()), *(post.words for post in signposts())]
    return words_in(" ".join(listings))


def gap_in(words: Sequence[str], game_words: Collection[str]) -> Gap | None:
    said = language().spoken(words)
    # "Player" stands for "faction" in the search, but it is also what the hints are about.
    rest = language().spoken([word for word in words if not word.startswith(("player", "people"))])
    on_the_game = any(token in game_words for token in rest)
    for gap in gaps():
        is_named = says(said, gap.words) or (not on_the_game and says(said, gap.hints))
        if is_named and not says(said, gap.unless):
            return gap
    return None


def signposts_for(words: Sequence[str]) -> list[Signpost]:
    said = language().spoken(words)
    return [signpost for signpost in signposts() if says(said, signpost.words)]


def says(said: Tokens, listing: str) -> bool:
    return any(holds(said, phrase) for phrase in _phrases(listing))


@cache
def _phrases(listing: str) -> list[Tokens]:
    return [language().spoken(words_in(phrase)) for phrase in phrases_in(listing)]
