"""Questions that need no ranking: a rule's number, a card's number, or two spaces."""

import re
from collections.abc import Sequence

from tutor.features.search.entries import Entry, Kind
from tutor.features.search.words import holds, language, words_in
from tutor.formats.content import RULE_NUMBERS
from tutor.vijayanagara.board import PROVINCES, SPACES, VINDHYA_BLOCKS, Space
from tutor.vijayanagara.cards import EVENTS
from tutor.vijayanagara.commands.rally import HOME
from tutor.wording.map_words import adjacency

_RULE = re.compile(r"(?<![0-9.])[0-9](?:\.[0-9]{1,2}){1,2}(?![0-9])")
_CARD = re.compile(
    r"""(?: (?: \# | (?<!\ba\s)(?<!one\s)(?<!same\s)(?<!each\s)\bcard  # but not "on one card 2 factions"
              | ^\W*(?:event|ev|c|e) ) \s* (?:no\.?|number|\#)? \s*
          | ^\W* (?=[0-9]+ \W* (?:(?:un)?shaded)? \W*$) )                # a number on its own
        ([0-9]{1,3})\b (?!\.[0-9]|\s*times)""",
    re.VERBOSE,
)
_ON_THE_CARD = "card event shaded unshaded side text say effect read show"
_ON_THE_MAP = """adjacent connect corner cross direct distance march migrate move path reach route share
    shortest space step straight via vindhya province unit troop governor amir raja bahmani vijayanagara"""
_SOUTHERN = "migrate amir raja bahmani vijayanagara"
_BEFORE_A_PLACE = ("in", "into", "to", "at", "from", "and", "between", "adjac", "of", "is")


def by_number(
    query: str, words: Sequence[str], ranked: Sequence[Entry], *, sure: bool
) -> tuple[list[Entry], str] | None:
    """Return the entries for the rule or card whose number is given, and a note if there is no such thing.

    Any other words choose among those entries, which keep the order of `ranked`. A card comes before
    its rulings, unless the ranking is `sure` of one.
    """
    others = {token for token in language().tokens(words) if token.isalpha()}
    if rule := _RULE.search(query):
        return _by_rule(rule[0], ranked, in_order=bool(others))
    if not (card := card_number(query)):
        return None
    if card not in EVENTS:
        return [], f"There is no card {card}. The Events run from 1 to {len(EVENTS)}."
    about = [entry for entry in ranked if card in entry.cards]
    asks_more = sure and about[0] is ranked[0] and others.difference(language().read(_ON_THE_CARD))
    return about if asks_more else sorted(about, key=lambda entry: entry.kind != Kind.CARD), ""


def _by_rule(number: str, ranked: Sequence[Entry], *, in_order: bool) -> tuple[list[Entry], str]:
    note = ""
    if not any(_is_within(known, number) for known in RULE_NUMBERS):
        note, number = f"Our sources give no rule {number}.", number.rpartition(".")[0]
        if number not in RULE_NUMBERS:
            return [], note
        note += f" These are from {number}."

    def place(entry: Entry) -> tuple[object, ...]:
        cited = [rule.number for rule in entry.rules]
        at = cited.index(number) if number in cited else len(cited)
        is_its_home = f"rule {number}" in entry.asked_as
        return not is_its_home, not entry.is_definition, number not in cited, at, len(cited)

    citing = [
        entry
        for entry in ranked
        if entry.kind in (Kind.TERM, Kind.RULING) and any(_is_within(r.number, number) for r in entry.rules)
    ]
    return citing if in_order else sorted(citing, key=place), note


def _is_within(number: str, section: str) -> bool:
    return f"{number}.".startswith(f"{section}.")


def card_number(query: str) -> str | None:
    """Return the number in "card 17", "event 17", "#17" or a bare "17", even if no card has it."""
    written = _CARD.search(query.lower())
    return str(int(written[1])) if written else None


def spaces_in(words: Sequence[str]) -> list[Space]:
    """Return the spaces that are named, in order. Delhi is left out where it seems to be the faction."""
    spoken = language().spoken(words)
    names = {language().read(space.label)[0]: space for space in SPACES} | {"capit": Space.DELHI}
    as_a_place = any(holds(spoken, (word, "delhi")) for word in _BEFORE_A_PLACE) or "can" not in spoken
    if not as_a_place or {"ds", "sultan", "sultanate"} & set(words):
        del names["delhi"]
    return list(dict.fromkeys(names[token] for token in spoken if token in names))


def without_example(words: Sequence[str]) -> list[str]:
    """Leave out a lone Province that no rule singles out: "Rebel in Malwa" is about Rebel."""
    named = spaces_in(words)
    if len(named) != 1 or named[0] not in PROVINCES or named[0] in HOME.values():
        return list(words)
    return [word for word in words if word not in words_in(named[0].label)]


def two_spaces(words: Sequence[str]) -> list[Entry]:
    """Say whether two spaces are adjacent, if that or the way between them is all that is asked."""
    read, named = language().read, spaces_in(words)
    rest = set(language().tokens(words)).difference(
        *(read(f"{space.label} delhi capital") for space in named)
    )
    if len(named) != 2 or "or" in words or rest.difference(read(_ON_THE_MAP), language().weak):
        return []
    if rest.intersection(read(_SOUTHERN)) and not set(named) <= set(PROVINCES):
        return []  # they may be adjacent, but the answer is that no Amir or Raja goes there
    lines = adjacency(*named)
    return [
        Entry(
            Kind.SPACE,
            named[0].value,
            f"Is {named[0].label} adjacent to {named[1].label}?",
            re.sub(r"^(Yes|No), ", "", " ".join(line.text for line in lines)),
            ("vindhya-range", "adjacency") if set(named) in VINDHYA_BLOCKS else ("adjacency",),
            "/map",
            {"from": named[0].value, "to": named[1].value},
            tuple(dict.fromkeys(line.rule for line in lines if line.rule)),
            part="route",
        )
    ]
