"""From a typed question to what is shown: the results that fit, or why there are none."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from tutor.errors import BadInput, did_you_mean, quoted
from tutor.formats.content import ContentModel, load_file
from tutor.teaching.glossary import terms
from tutor.teaching.search import lookups
from tutor.teaching.search.entries import Entry, Kind, all_entries, asked_as
from tutor.teaching.search.index import Index, Match
from tutor.teaching.search.words import Tokens, holds, language, phrases_in, words_in

LONGEST_QUERY = 200  # characters
MOST_RESULTS = 8
NOTHING_FITS = "Nothing here fits that. Try the name of a piece, an action or a card, or a rule number."

_CLOSE = 0.72  # a phrase this close shows that the question is about the game, whatever its words
_COVERED = 0.4
_ALSO_RAN = 0.55  # of the best score


class Found(NamedTuple):
    results: Sequence[Entry] = ()  # the best first
    note: str = ""  # why there are none, or what to know before reading them
    not_covered: str | None = None  # the topic's id, if our sources say nothing about it
    read_as: str = ""  # the question, if its spelling was mended


class _Topic(ContentModel):
    id: str
    answer: str
    words: str
    hints: str = ""


class _NotCovered(ContentModel):
    topics: tuple[_Topic, ...]


@cache
def _index() -> Index:
    return Index(all_entries())


def search(query: str, index: Index | None = None) -> Found:
    """Raises `BadInput` for a query over `LONGEST_QUERY`."""
    if len(query) > LONGEST_QUERY:
        raise BadInput(f"A search can be {LONGEST_QUERY} characters at most, and this one is {len(query):,}.")
    if not query.strip():
        return Found()
    index = index or _index()
    typed = words_in(query)
    words = [mended for word in typed for mended in index.speller.mend(word)]
    tokens = language().tokens(words)
    if topic := _not_covered(typed, index) or _not_covered(words, index):
        return Found(note=topic.answer, not_covered=topic.id)

    numbered, note = lookups.by_rule(query, index.entries)
    if not (numbered or note):
        numbered, note = lookups.by_card(query, index.entries)
    if note and not numbered:
        return Found(note=note)
    if numbered:
        entries = _narrowed(numbered, tokens, index)
    else:
        matches = index.rank(tokens)
        ranked = _varied(matches) if matches and _fits(tokens, matches[0], index) else []
        entries = [*index.named(words), *lookups.two_spaces(words, tokens), *ranked]
    results: dict[tuple[Kind, str], Entry] = {}
    for entry in entries:
        results.setdefault((entry.kind, entry.id), entry)
    if not results:
        return Found(note=NOTHING_FITS)
    return Found(list(results.values())[:MOST_RESULTS], note, read_as=" ".join(words) * (words != typed))


def _narrowed(numbered: Sequence[Entry], tokens: Tokens, index: Index) -> list[Entry]:
    """Any other words in the question choose among the entries with that number. A card stays first."""
    rest = tuple(token for token in tokens if token.isalpha() and token not in ("card", "event"))
    scores = {id(match.entry): match.score for match in index.rank(rest, most=len(index.entries))}
    return sorted(numbered, key=lambda entry: (entry.kind != Kind.CARD, -scores.get(id(entry), 0)))


def _not_covered(words: Sequence[str], index: Index) -> _Topic | None:
    # Synonyms apply, but filler stays: "play with 2" is not "play 2".
    def spoken(text: Sequence[str]) -> Tokens:
        return tuple(token for word in text for token in language().tokens([word]) or (word,))

    said = spoken(words)
    on_a_term = not index.game_words.isdisjoint(said)
    for topic in load_file("search/not_covered", _NotCovered).topics:
        phrases = phrases_in(topic.words) + ([] if on_a_term else phrases_in(topic.hints))
        if any(holds(said, spoken(words_in(phrase))) for phrase in phrases):
            return topic
    return None


def _fits(tokens: Tokens, best: Match, index: Index) -> bool:
    """Whether the question is about the game at all, and the best entry speaks to enough of it."""
    telling = {token for token in tokens if token not in language().weak}
    strange = {token for token in telling if not index.knows(token)}
    if own := telling & index.game_words:
        return best.coverage >= _COVERED or (len(own) >= len(strange) and best.coverage >= _COVERED / 2)
    return not strange and (best.closeness >= _CLOSE or (len(telling) > 1 and best.coverage > 0.8))


def _varied(matches: Sequence[Match]) -> list[Entry]:
    """Those near the best, with a term among the first three: a ruling may be only nearly the question."""
    entries = [match.entry for match in matches if match.score >= _ALSO_RAN * matches[0].score]
    term = next((entry for entry in entries if entry.kind == Kind.TERM), None)
    if term and entries.index(term) > 2:
        entries.remove(term)
        entries.insert(2, term)
    return entries


def verify() -> Iterator[str]:
    language()
    load_file("search/not_covered", _NotCovered)
    for term in asked_as():
        if term not in terms():
            yield f"content/search/asked_as.yaml: {quoted(term)} is not a term.{did_you_mean(term, terms())}"
