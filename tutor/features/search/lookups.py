"""Questions that need no ranking: a rule's number, a card's number, or two spaces."""

import re
from collections.abc import Sequence

from tutor.features.search.entries import Entry, Kind
from tutor.features.search.words import Tokens, holds, language, words_in
from tutor.formats.content import RULE_NUMBERS
from tutor.vijayanagara.board import SPACES, VINDHYA_BLOCKS
from tutor.vijayanagara.cards import EVENTS
from tutor.wording.map_words import adjacency

_RULE = re.compile(r"(?<![0-9.])[0-9](?:\.[0-9]{1,2}){1,2}(?![0-9])")
_CARD = re.compile(
    r"""(?: (?: \# | (?<!\ba\s)(?<!one\s)(?<!same\s)(?<!each\s)\bcard  # but not "on one card 2 factions"
              | ^\W*(?:event|ev|c|e) ) \s* (?:no\.?|number|\#)? \s*
          | ^\W* (?=[0-9]+ \W* (?:(?:un)?shaded)? \W*$) )                # a number on its own
        ([0-9]{1,3})\b (?!\.[0-9]|\s*times)""",
    re.VERBOSE,
)
_ON_THE_MAP = (
    "adjacent border connect cross direct distance march migrate move path reach route shortest steps via"
)


def by_rule(query: str, entries: Sequence[Entry]) -> tuple[list[Entry], str]:
    """The terms that cite the rule or its parts, then the rulings; and a note if we don't know the rule."""
    if not (written := _RULE.search(query)):
        return [], ""
    number, note = written[0], ""
    if not any(_is_within(known, number) for known in RULE_NUMBERS):
        note, number = f"Our sources give no rule {number}.", number.rpartition(".")[0]
        if number not in RULE_NUMBERS:
            return [], note
        note += f" These are from {number}."

    def place(entry: Entry) -> tuple[object, ...]:
        cited = [rule.number for rule in entry.rules]
        is_its_home = any(number in words_in(phrase) for phrase in entry.asked_as if number in phrase)
        at = cited.index(number) if number in cited else len(cited)
        return entry.kind != Kind.TERM, not is_its_home, number not in cited, at, len(cited)

    citing = [
        entry
        for entry in entries
        if entry.kind in (Kind.TERM, Kind.RULING) and any(_is_within(r.number, number) for r in entry.rules)
    ]
    return sorted(citing, key=place), note


def _is_within(number: str, section: str) -> bool:
    return f"{number}.".startswith(f"{section}.")


def card_number(query: str) -> str | None:
    """Return the number in "card 17", "event 17", "#17" or a bare "17", even if no card has it."""
    written = _CARD.search(query.lower())
    return str(int(written[1])) if written else None


def by_card(query: str, entries: Sequence[Entry]) -> tuple[list[Entry], str]:
    """The Event with that number, then its rulings; or a note if there is none."""
    if not (card := card_number(query)):
        return [], ""
    if card not in EVENTS:
        return [], f"There is no card {card}. The Events run from 1 to {len(EVENTS)}."
    return sorted((e for e in entries if card in e.cards), key=lambda entry: entry.kind != Kind.CARD), ""


def two_spaces(words: Sequence[str], tokens: Tokens) -> list[Entry]:
    """Whether they are adjacent, if the question is about nothing else."""
    names = {space: language().read(space.label) for space in SPACES}
    named = [space for token in dict.fromkeys(tokens) for space in SPACES if token == names[space][0]]
    rest = set(tokens).difference(*names.values(), language().read(_ON_THE_MAP), language().weak)
    delhi_moves = any(holds(tokens, ("delhi", verb)) for verb in ("march", "move")) and "from" not in words
    if len(named) != 2 or rest or delhi_moves or {"ds", "sultan", "sultanate", "or"} & set(words):
        return []
    lines = adjacency(*named)
    return [
        Entry(
            Kind.SPACE,
            named[0].value,
            f"Is {named[0].label} adjacent to {named[1].label}?",
            " ".join(line.text for line in lines),
            ("vindhya-range", "adjacency") if set(named) in VINDHYA_BLOCKS else ("adjacency",),
            "/map",
            {"from": named[0].value, "to": named[1].value},
            tuple(dict.fromkeys(line.rule for line in lines if line.rule)),
        )
    ]
