"""From a typed question to what is shown: the results that fit, or why there are none."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from tutor.errors import BadInput, not_known, quoted
from tutor.features.glossary.terms import terms
from tutor.features.search import lookups, topics
from tutor.features.search.entries import Entry, Kind, all_entries, asked_as
from tutor.features.search.index import Index, Match
from tutor.features.search.words import Tokens, language, words_in
from tutor.wording import listed

LONGEST_QUERY = 200  # characters
MOST_RESULTS = 8
NOTHING_FITS = "Nothing here fits that. Try the name of a piece, an action or a card, or a rule number."

_CLOSE = 0.72  # a phrase this close shows that the question is about the game, whatever its words
_SAME_QUESTION, _SHORTENED = 0.8, 0.6
_ON_THE_CARD = 0.5
_ENOUGH_GAME_WORDS = 3
_OPEN_QUESTIONS = "who, when, where, how, how many"  # Yes or No doesn't answer them
_COVERED, _WELL_COVERED = 0.4, 0.55
_ALSO_RAN, _RIVAL = 0.5, 0.8  # of the best score


class Found(NamedTuple):
    results: Sequence[Entry] = ()  # the best first
    note: str = ""  # why there are none, or what to know before reading them
    not_covered: str | None = None  # the topic's id, if our sources say nothing about it
    unsure: bool = False  # the results are only the nearest, and none should be shown as the answer
    read_as: str = ""  # the question, if its spelling was mended
    signposts: Sequence[topics.Signpost] = ()


@cache
def main_index() -> Index:
    return Index(all_entries())


def search(query: str, index: Index | None = None) -> Found:
    """Raises `BadInput` for a query over `LONGEST_QUERY`."""
    if len(query) > LONGEST_QUERY:
        raise BadInput(f"A search can be {LONGEST_QUERY} characters at most, and this one is {len(query):,}.")
    if not query.strip():
        return Found()
    index = index or main_index()
    typed = words_in(query)
    words = index.speller.mended(typed)
    tokens = language().tokens(words)
    if gap := topics.gap_in(words, index.game_words):
        return Found(note=gap.answer, not_covered=gap.id)

    numbered, note = lookups.by_rule(query, index.entries)
    if not (numbered or note):
        numbered, note = lookups.by_card(query, index.entries)
    if note and not numbered:
        return Found(note=note)
    if numbered:
        entries = [*index.named(words), *_narrowed(numbered, tokens, index)]
    else:
        matches = index.rank(tokens)
        ranked: list[Entry] = []
        if matches and _fits(tokens, language().tokens(typed), matches[0], index):
            ranked = _arranged(matches, words, is_open=tokens[0] in language().read(_OPEN_QUESTIONS))
            note = _doubt(words, matches[0], index)
        if exact := [*index.named(words), *lookups.two_spaces(words, tokens)]:
            note = ""
        entries = [*exact, *ranked]
    results: dict[tuple[Kind, str], Entry] = {}
    for entry in entries:
        results.setdefault((entry.kind, entry.id), entry)
    signposts = topics.signposts_for(words)
    if not (results or signposts):
        return Found(note=NOTHING_FITS)
    read_as = " ".join(words) * (words != typed)
    unsure = bool(note) and not numbered
    listing = list(results.values())[:MOST_RESULTS]
    return Found(listing, note, unsure=unsure, read_as=read_as, signposts=signposts)


def _narrowed(numbered: Sequence[Entry], tokens: Tokens, index: Index) -> list[Entry]:
    """Any other words choose among the entries with that number. A card leads unless a ruling is close."""
    rest = tuple(token for token in tokens if token.isalpha() and token not in ("card", "event"))
    matches = {id(match.entry): match for match in index.rank(rest, most=len(index.entries))}
    asks_more = len(set(rest) - {"shade", "unshad"}) > 1

    def place(entry: Entry) -> tuple[bool, bool, float]:
        match = matches.get(id(entry))
        is_close = match is not None and asks_more and match.closeness >= _ON_THE_CARD
        return (
            not (is_close and entry.kind == Kind.RULING),
            entry.kind != Kind.CARD,
            -match.score if match else 0,
        )

    return sorted(numbered, key=place)


def _fits(tokens: Tokens, unmended: Tokens, best: Match, index: Index) -> bool:
    """Whether the question is about the game at all, and the best entry speaks to enough of it."""
    telling = set(tokens) - language().weak
    strange = {token for token in telling if not index.knows(token)}
    if own := telling & index.game_words:
        if len(own) == 1 and strange and own.isdisjoint(unmended):  # only a guess ties it to the game
            return False
        outweighs = len(own) >= min(len(strange), _ENOUGH_GAME_WORDS)
        return best.coverage >= (_COVERED / 2 if outweighs else _COVERED)
    if telling and telling <= set(language().read(best.entry.title)) and best.entry.kind == Kind.CARD:
        return True
    return not strange and (best.closeness >= _CLOSE or (len(telling) > 1 and best.coverage > _CLOSE))


def _doubt(words: Sequence[str], best: Match, index: Index) -> str:
    """A warning, when much of the question is in words that no entry has."""
    strange = [word for word in dict.fromkeys(words) if not all(map(index.knows, language().tokens([word])))]
    if not strange or best.coverage >= _WELL_COVERED:
        return ""
    return (
        f"Nothing here mentions {listed(map(quoted, strange[:3]), 'or')}. These are only the nearest entries."
    )


def _shortens(words: Sequence[str], ruling: Match) -> bool:
    """Whether this is the main clause of the ruling's question, from end to end, with a little left out."""
    clause = words_in(ruling.entry.title.split(",")[0])
    rest = iter(clause)
    same_ends = (words[0], words[-1]) == (clause[0], clause[-1])
    return same_ends and len(words) >= _SHORTENED * len(clause) and all(word in rest for word in words)


def _arranged(matches: Sequence[Match], words: Sequence[str], *, is_open: bool) -> list[Entry]:
    """Those near the best. A ruling's Yes or No leads only if its question is much like the one typed."""
    best = matches[0]
    near = [match for match in matches if match.score >= _ALSO_RAN * best.score]
    rivals = [match for match in near if match.score >= _RIVAL * best.score]
    terms_near = [match for match in near if match.entry.kind == Kind.TERM]
    same = [m for m in rivals if m.entry.kind == Kind.RULING and m.as_titled >= _SAME_QUESTION]
    same += [m for m in near if m.entry.kind == Kind.RULING and _shortens(words, m)]
    if same:
        best = same[0]
    elif best.entry.kind == Kind.RULING and (
        best.closeness < _CLOSE or (is_open and best.entry.verdict.isalpha())
    ):
        best = next((match for match in terms_near if match in rivals), best)
    near.remove(best)
    near.insert(0, best)
    if terms_near and near.index(terms_near[0]) > 2:  # the rule itself is always within sight
        near.remove(terms_near[0])
        near.insert(2, terms_near[0])
    return [match.entry for match in near]


def verify() -> Iterator[str]:
    language()
    topics.gaps()
    topics.signposts()
    for term in asked_as():
        if term not in terms():
            yield f"content/search/asked_as.yaml: {not_known(term, terms(), 'a term')}"
