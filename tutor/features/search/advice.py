"""Questions about what one should do. Advice is outside the index, so it sways no rule's ranking."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tutor.features.search.entries import Entry, Kind
from tutor.features.search.topics import says
from tutor.features.search.words import Tokens, holds, language, phrases_in, words_in
from tutor.features.strategy.guides import Guide, Maxim, guides
from tutor.formats.content import ContentModel, load_file

_MOST = 3


class _Cues(ContentModel):
    asks: str
    permission: str
    harmless: str


class Advised(NamedTuple):
    entries: Sequence[Entry] = ()  # the best first
    leads: bool = False


class Tip(NamedTuple):
    entry: Entry
    guide: Guide
    advice: Maxim


def _cues() -> _Cues:
    return load_file("search/advice", _Cues)


@cache
def tips() -> list[Tip]:
    found = []
    for guide in guides().values():
        for advice in guide.advice:
            link = {"guide": guide.id, "advice": advice.id}
            entry = Entry(Kind.STRATEGY, advice.id, advice.title, advice.text, (), "/strategy", link)
            found.append(Tip(entry, guide, advice))
    return found


def all_words() -> list[str]:
    """So that none is mended into another word."""
    return words_in(_cues().asks)


@cache
def _as_typed(listing: str) -> list[Tokens]:
    return [language().stems(words_in(phrase)) for phrase in phrases_in(listing)]


def advice_for(words: Sequence[str]) -> Advised:
    cues, said, speech = _cues(), language().spoken(words), language()
    stems = speech.stems(words)

    def has(listing: str) -> bool:
        """Match the words as typed, since synonyms would make "how much" of "how many"."""
        return any(holds(stems, phrase) for phrase in _as_typed(listing))

    def fit(tip: Tip) -> tuple[bool, int, bool, bool]:
        """The more particular advice comes first, and then that for the faction which is named."""
        _, guide, advice = tip
        return advice is not guide.summary, len(advice.topics), guide.id in said, guide.id == "card"

    if not has(cues.asks):
        return Advised()
    fitting = [tip for tip in tips() if all(has(topic) or says(said, topic) for topic in tip.advice.topics)]
    fitting.sort(key=fit, reverse=True)
    expected = words_in(" ".join([cues.asks, cues.harmless, *(tip.advice.about for tip in fitting)]))
    expected_stems = set(speech.stems(expected))
    others = [word for word in words if speech.stem(word) not in expected_stems]
    only_that = {*speech.tokens(others)} <= {*speech.tokens(expected)}
    return Advised(
        [tip.entry for tip in fitting[:_MOST]], bool(fitting) and only_that and not has(cues.permission)
    )
