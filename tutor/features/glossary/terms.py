"""The glossary: every term of the game, from `content/glossary/`."""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated

from pydantic import BeforeValidator, Field

from tutor.errors import BadInput, did_you_mean, unknown
from tutor.features.glossary.widgets import setups
from tutor.formats.content import ContentModel, Id, RuleNumber, load_entries
from tutor.vijayanagara.open_points import OPEN_POINTS, Standing, standing
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.switches import NO_SWITCHES, Switches

_DANGLING = re.compile(r"(It|Its|They|Their|That|Those|These|This|Then|So)\b")


class Topic(StrEnum):
    """In browsing order. Each has its own file."""

    FACTIONS = "factions"
    MAP = "map"
    PIECES = "pieces"
    CONTROL = "control"
    TRACKS = "tracks"
    TURNS = "turns"
    COMMANDS = "commands"
    DECREES = "decrees"
    BATTLES = "battles"
    MONGOLS = "mongols"
    CARDS = "cards"
    COMPONENTS = "components"

    @property
    def label(self) -> str:
        return _TOPIC_LABELS.get(self, self.title())


_TOPIC_LABELS = {
    Topic.MAP: "The map",
    Topic.CONTROL: "Tribute and Control",
    Topic.TRACKS: "Resources, Influence and Cavalry",
    Topic.TURNS: "Taking a turn",
    Topic.CARDS: "Cards and the ending",
    Topic.COMPONENTS: "Other components",
}


def _split(listing: object) -> object:
    return [phrase.strip() for phrase in listing.split(";")] if isinstance(listing, str) else listing


Phrasings = Annotated[tuple[str, ...], BeforeValidator(_split)]  # written with semicolons between


class Fact(ContentModel):
    """A sentence or two that is true standing alone, since the search may show it with nothing else."""

    says: str
    rule: RuleNumber
    points: tuple[str, ...] = ()  # ids of the open points that it rests on
    also_asked: Phrasings = ()


class Term(ContentModel):
    """A term of the game. Its summary holds stated rules only, and is true after its name and a colon."""

    id: str = Field(pattern=r"^[a-z]+(-[a-z]+)*$")
    name: str
    topic: Topic
    summary: str  # one sentence
    also_asked: Phrasings = ()  # its other names, and questions that the summary answers
    facts: dict[Id, Fact] = Field(min_length=1)
    meaning: dict[Faction, str]
    rules: tuple[RuleNumber, ...] = Field(min_length=1)
    related: tuple[str, ...] = Field(min_length=1)
    points: tuple[str, ...] = ()  # ids of the open points that bear on it

    @property
    def details(self) -> tuple[str, ...]:
        """The facts that are stated rules. With the summary, they are the rule in full."""
        return tuple(fact.says for fact in self.facts.values() if standing(fact.points) == Standing.RULE)


def terms(switches: Switches = NO_SWITCHES) -> dict[str, Term]:
    return load_entries("glossary", Term, switches)


def terms_in(topic: Topic) -> list[Term]:
    return [term for term in terms().values() if term.topic == topic]


def verify() -> Iterator[str]:
    try:
        known, live = terms(), setups.widgets()
    except BadInput as error:
        yield from error.faults
        return
    for term in known.values():
        for fault in faults_of(term):
            yield f"content/glossary/{term.topic}.yaml, entry {term.id}: {fault}"
    for name, entry in live.items():
        where = f"content/widgets/{known[name].topic if name in known else '*'}.yaml, entry {name}"
        if name not in known:
            yield f"{where}: there is no such term.{did_you_mean(name, known)}"
        yield from (f"{where}, {fault}" for fault in setups.faults_of(entry))


def faults_of(term: Term) -> Iterator[str]:
    if set(term.meaning) != set(PLAYERS):
        yield "meaning needs a line each for delhi, bahmani and vijayanagara, and no other."
    for other in term.related:
        if other == term.id:
            yield "it is listed as related to itself."
        else:
            yield from unknown([other], terms(), "related term")
    yield from unknown(term.points, OPEN_POINTS, "open point")
    for name, fact in term.facts.items():
        yield from (f"facts, {name}: {fault}" for fault in unknown(fact.points, OPEN_POINTS, "open point"))
        if _DANGLING.match(fact.says):
            yield f"facts, {name}: the search may show it alone, so it must name its subject."
