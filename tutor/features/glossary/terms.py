"""The glossary: every term of the game, from `content/glossary/`."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from tutor.errors import did_you_mean, unknown
from tutor.features.glossary.widgets import setups
from tutor.formats.content import ContentModel, Id, PointId, RuleNumber, faults_in, load_entries, one_of
from tutor.vijayanagara.open_points import Standing, standing
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.switches import NO_SWITCHES, Switches

_DANGLING = re.compile(r"(It|Its|They|Their|That|Those|These|This|Then|So)\b")

# In browsing order. Each has its own file.
TOPICS = {
    "factions": "Factions",
    "map": "The map",
    "pieces": "Pieces",
    "control": "Tribute and Control",
    "tracks": "Resources, Influence and Cavalry",
    "turns": "Taking a turn",
    "commands": "Commands",
    "decrees": "Decrees",
    "battles": "Battles",
    "mongols": "Mongols",
    "cards": "Cards and the ending",
    "components": "Other components",
}


def _split(listing: object) -> object:
    return [phrase.strip() for phrase in listing.split(";")] if isinstance(listing, str) else listing


Phrasings = Annotated[tuple[str, ...], BeforeValidator(_split)]  # written with semicolons between


class Fact(ContentModel):
    """A sentence or two that is true standing alone, since the search may show it with nothing else."""

    says: str
    rule: RuleNumber
    points: tuple[PointId, ...] = ()  # the open points that it rests on
    also_asked: Phrasings = ()


class Term(ContentModel):
    """A term of the game. Its summary holds stated rules only, and is true after its name and a colon."""

    id: Id
    name: str
    topic: Annotated[str, AfterValidator(lambda name: one_of(name, TOPICS, "a topic"))]
    summary: str  # one sentence
    also_asked: Phrasings = ()  # its other names, and questions that the summary answers
    facts: dict[Id, Fact] = Field(min_length=1)
    meaning: dict[Faction, str]
    rules: tuple[RuleNumber, ...] = Field(min_length=1)
    related: tuple[str, ...] = Field(min_length=1)
    points: tuple[PointId, ...] = ()  # the open points that bear on it

    @property
    def details(self) -> tuple[str, ...]:
        """The facts that are stated rules. With the summary, they are the rule in full."""
        return tuple(fact.says for fact in self.facts.values() if standing(fact.points) == Standing.RULE)


def terms(switches: Switches = NO_SWITCHES) -> dict[str, Term]:
    return load_entries("glossary", Term, switches)


def terms_in(topic: str) -> list[Term]:
    return [term for term in terms().values() if term.topic == topic]


def verify() -> Iterator[str]:
    known = terms()
    for term in known.values():
        yield from faults_in(f"content/glossary/{term.topic}.yaml, entry {term.id}: ", faults_of(term))
    for name, entry in setups.widgets().items():
        where = f"content/widgets/{known[name].topic if name in known else '*'}.yaml, entry {name}"
        if name not in known:
            yield f"{where}: there is no such term.{did_you_mean(name, known)}"
        yield from faults_in(f"{where}, ", setups.faults_of(entry))


def faults_of(term: Term) -> Iterator[str]:
    if set(term.meaning) != set(PLAYERS):
        yield "meaning needs a line each for delhi, bahmani and vijayanagara, and no other."
    if term.id in term.related:
        yield "it is listed as related to itself."
    yield from unknown(term.related, terms(), "related term")
    for name, fact in term.facts.items():
        if _DANGLING.match(fact.says):
            yield f"facts, {name}: the search may show it alone, so it must name its subject."
