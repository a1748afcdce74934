"""From a typed question to what is shown: a sentence that answers it, the closest matches, or why none."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from tutor.errors import BadInput, quoted
from tutor.features.search import lookups, topics
from tutor.features.search.advice import Advised, advice_for
from tutor.features.search.can_i_link import can_i_link
from tutor.features.search.entries import Entry, Kind, all_entries
from tutor.features.search.index import Index, main_index
from tutor.features.search.ranking import Ranked
from tutor.features.search.words import language, words_in
from tutor.vijayanagara.switches import NO_SWITCHES, Switches
from tutor.wording import listed

LONGEST_QUERY = 200  # characters
MOST_RESULTS = 8
NOTHING_FITS = "Nothing here fits that. Try the name of a piece, an action or a card, or a rule number."

SURE = 0.7  # the least chance of being right at which an entry is offered as the answer
_HOPELESS = 0.02
_ALSO_RAN = 8.0  # how far below the best score an entry is still listed
_MOST_OF_A_TERM = 2  # sentences


class Found(NamedTuple):
    results: Sequence[Entry] = ()  # the best first
    sure: bool = False  # the first result is offered as the answer; otherwise all are only the closest
    note: str = ""  # why there are none, or what to know before reading them
    not_covered: str | None = None  # the topic's id, if our sources say nothing about it
    read_as: str = ""  # the question, if its spelling was mended
    signposts: Sequence[topics.Signpost] = ()
    can_i: topics.Signpost | None = None  # "Can I…?" for the action that was asked about

    @property
    def lead(self) -> str:
        """The sentence that is shown first, if any."""
        return self.results[0].answer if self.sure else ""


def search(query: str, switches: Switches = NO_SWITCHES) -> Found:
    """Answer in the words that hold under the switches. A query over `LONGEST_QUERY` raises `BadInput`."""
    if len(query) > LONGEST_QUERY:
        raise BadInput(f"A search can be {LONGEST_QUERY} characters at most, and this one is {len(query):,}.")
    if not query.strip():
        return Found()
    index, entries = main_index(), all_entries(switches)
    typed = words_in(query)
    words = index.speller.mended(typed)
    if gap := topics.gap_in(words, index.ranker.game_words):
        return Found(note=gap.answer, not_covered=gap.id)

    can_i = can_i_link(words)
    gist = lookups.without_example(words) if can_i else words
    ranked = index.ranker.rank(gist, typed)
    order = np.argsort(-ranked.scores, kind="stable")
    by_score = [entries[place] for place in order.tolist()]
    contenders = order[ranked.scores[order] > ranked.scores.max() - _ALSO_RAN].tolist()
    close = [entries[place] for place in index.ranker.varied(ranked.scores, contenders)]
    named = [entries[place] for place in order[np.isin(order, index.named(words) or index.named(gist))]]

    if numbered := lookups.by_number(query, words, by_score, sure=ranked.chance >= SURE):
        results, note = numbered
        found = Found([*named, *results] if results else (), bool(results), note)
    elif exact := [*lookups.two_spaces(words), *named]:
        found = Found([*exact, *close], sure=True)
    else:
        found = _weighed(close, ranked, words, index)

    found = _with_advice(found, advice_for(words), settled=bool(named))
    signposts = topics.signposts_for(words)
    if not (found.results or found.note or signposts):
        return Found(note=NOTHING_FITS)
    return found._replace(
        results=list(_varied(found.results))[:MOST_RESULTS],
        read_as=" ".join(words) if words != typed else "",
        signposts=signposts,
        can_i=can_i if found.results else None,
    )


def _weighed(close: Sequence[Entry], ranked: Ranked, words: Sequence[str], index: Index) -> Found:
    """Lead with the best entry only if it is likely to be the answer."""
    if ranked.chance >= SURE:
        return Found(close, sure=True)
    if not ranked.evidence["covered"] or (ranked.chance < _HOPELESS and not ranked.evidence["of_the_game"]):
        return Found()
    strange = [word for word in dict.fromkeys(words) if not index.speller.knows(word) and word.isalpha()]
    return Found(
        close, note=f"Nothing here mentions {listed(map(quoted, strange[:3]), 'or')}." if strange else ""
    )


def _with_advice(found: Found, advised: Advised, *, settled: bool) -> Found:
    """Lead with advice only if nothing else was asked, and no rule is known by these very words."""
    if advised.leads and not settled:
        return Found([*advised.entries, *found.results], sure=True)
    if found.results:
        return found._replace(results=[*found.results[:3], *advised.entries[:1], *found.results[3:]])
    return found


def _varied(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Drop repeats, and keep one term's sentences from filling the list."""
    shown: Counter[tuple[Kind, str]] = Counter()
    for entry in {entry.key: entry for entry in entries}.values():
        shown[entry.kind, entry.id] += 1
        if shown[entry.kind, entry.id] <= _MOST_OF_A_TERM:
            yield entry


def verify() -> Iterator[str]:
    language()
    topics.gaps()
    topics.signposts()
    for entry in all_entries():
        if not entry.answer:
            yield f"content/rulings, entry {entry.id}: the search needs a statement for each case."
