"""Rulings: edge cases from `content/rulings/`, each proved on a board and paired with its near case."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from tutor import bundled
from tutor.engine.decisions import Rule
from tutor.errors import BadInput, quoted, unknown
from tutor.features.glossary.terms import terms
from tutor.formats.content import ContentModel, Id, PointId, RuleNumber, faults_in, load_entries, one_of
from tutor.formats.position import position_data, position_from
from tutor.formats.reader import plain
from tutor.formats.scenario import Expect, Scenario, ScriptedStep
from tutor.scenarios import runner
from tutor.vijayanagara.cards import CARDS, EVENTS
from tutor.vijayanagara.open_points import OPEN_POINTS, Standing, standing
from tutor.vijayanagara.special_cards import in_the_deck
from tutor.vijayanagara.switches import NO_SWITCHES, SWITCH_MEANINGS, Switches

FOLDER = "rulings"
_MOST_STATEMENT_WORDS = 45

# In browsing order.
TOPICS = {
    "control": "Control and flips",
    "turns": "Turns and deals",
    "battles": "Attacks and losses",
    "dice": "Dice and Cavalry",
    "delhi": "Delhi's Commands",
    "south": "Rally, Migrate, Rebel",
    "decrees": "Decrees",
    "influence": "Influence",
    "supplies": "Running out",
    "mongols": "Mongols",
    "successions": "Successions",
    "ending": "The ending",
    "events": "Events",
    "article": "Since the article",
}


def _verdict(answer: str) -> str:
    if not re.fullmatch(r"Yes|No|[-−+]?[0-9]+( [A-Za-z ]{1,20})?", answer):
        raise BadInput(f"{quoted(answer)} must be Yes, No or a number such as “3 dice”. Say more in reason.")
    return answer


def _standing_alone(statement: str) -> str:
    if re.match(r"(?:Yes|No|[-−+]?\d+)[.,:]|(?:It|They|Then|This|That|These|Those)\b", statement):
        raise BadInput(
            f"{quoted(statement)} leans on its question. Search shows it alone, so name its subject."
        )
    if len(statement.split()) > _MOST_STATEMENT_WORDS:
        raise BadInput(f"It may have {_MOST_STATEMENT_WORDS} words at most. Say more in reason.")
    return statement


Verdict = Annotated[str, AfterValidator(_verdict)]
Statement = Annotated[str, Field(min_length=1), AfterValidator(_standing_alone)]


class Answered(ContentModel):
    """These are the words of a question and its answer."""

    question: str
    also_asked: tuple[str, ...] = ()  # for search
    answer: Verdict  # it holds only beside `question`
    statement: Statement  # it is true standing alone, so it may lead a search
    reason: str
    general: bool = False  # it states the general rule, and not an exception


class NearCase(Answered):
    """It asks almost the same, and has the other answer. Its rules and points default to the ruling's."""

    rules: tuple[RuleNumber, ...] = ()
    points: tuple[PointId, ...] | None = None
    change: dict[str, Any] = {}  # the parts of the ruling's position that differ
    steps: tuple[ScriptedStep, ...]


class Case(Answered, Scenario):
    """A case is a question, its answer, and the scenario that proves it."""

    rules: tuple[RuleNumber, ...] = Field(min_length=1)
    points: tuple[PointId, ...] = ()  # the open points that the answer rests on
    cards: tuple[str, ...] = ()

    @property
    def rule(self) -> Rule:
        """Return the main rule, with all the doubt there is."""
        return Rule(self.rules[0], self.points, self.cards_behind(self.steps))

    def cards_behind(self, steps: Iterable[ScriptedStep]) -> tuple[str, ...]:
        """A near case may play another Event. A ruling that names no card speaks of them all."""
        pairs = (pair for step in steps for pair in pairwise(step.answers))
        played = [card for answer, card in pairs if answer == "event" and card in EVENTS]
        return (*self.cards, *played) if self.cards else ()

    @property
    def standing(self) -> Standing:
        return standing(self.points)

    @property
    def switches(self) -> list[str]:
        return [switch for point in self.points if (switch := OPEN_POINTS[point].switch)]


class Ruling(Case):
    id: Id
    topic: Annotated[str, AfterValidator(lambda name: one_of(name, TOPICS, "a topic"))]
    terms: tuple[str, ...] = Field(min_length=1, max_length=3)
    misplayed: bool = False
    near: NearCase

    def near_case(self) -> Case:
        """Raise `BadInput` if the change makes the position impossible."""
        near = self.near
        return Case(
            **{name: getattr(near, name) for name in Answered.model_fields},
            rules=near.rules or self.rules,
            points=self.points if near.points is None else near.points,
            cards=self.cards,
            position=position_from(_changed(position_data(self.position), near.change)),
            mode=self.mode,
            focus=self.focus,
            steps=near.steps,
        )


def _changed(position: Mapping[str, Any], change: Mapping[str, Any]) -> dict[str, Any]:
    """A named space or faction replaces that one alone."""
    merged = dict(position)
    for key, value in change.items():
        before = merged.get(plain(key))
        both_mappings = isinstance(value, Mapping) and isinstance(before, Mapping)
        merged[plain(key)] = _changed(before, value) if before and both_mappings else value
    return merged


def rulings(switches: Switches = NO_SWITCHES) -> dict[str, Ruling]:
    return load_entries(FOLDER, Ruling, switches)


def rulings_in(topic: str, switches: Switches = NO_SWITCHES) -> list[Ruling]:
    return [ruling for ruling in rulings(switches).values() if ruling.topic == topic]


def misplayed(switches: Switches = NO_SWITCHES) -> list[Ruling]:
    return [ruling for topic in TOPICS for ruling in rulings_in(topic, switches) if ruling.misplayed]


def rulings_for_term(term: str, switches: Switches = NO_SWITCHES) -> list[Ruling]:
    """Return the commonly misplayed first, then those that are most about the term."""
    found = [ruling for ruling in rulings(switches).values() if term in ruling.terms]
    return sorted(found, key=lambda ruling: (not ruling.misplayed, ruling.terms.index(term)))


def rulings_for_card(card: str | int, switches: Switches = NO_SWITCHES) -> list[Ruling]:
    """Give an Event's number or a special card's name. The two Timurid cards share their rulings."""
    name = in_the_deck(str(card))
    return [ruling for ruling in rulings(switches).values() if name in ruling.cards]


def verify() -> Iterator[str]:
    for ruling in rulings().values():
        for fault in list(faults_of(ruling)) or _faults_under_switches(ruling):
            yield f"content/{FOLDER}/{_file_of(ruling)}, entry {ruling.id}, {fault}"


def _faults_under_switches(ruling: Ruling) -> Iterator[str]:
    """A ruling that rests on a switch's point must be worded for that switch, or hold with it on too."""
    cases = (ruling, ruling.near_case())
    for switch in SWITCH_MEANINGS:
        switches, where = Switches.named([switch]), f"with {switch} on, "
        if (switched := rulings(switches)[ruling.id]) != ruling:
            yield from faults_in(where, faults_of(switched))
            continue
        for case in cases:
            if switch in case.switches:
                yield from faults_in(where, runner.faults(case, switches))


def faults_of(ruling: Ruling) -> Iterator[str]:
    """Each fault starts with the key at fault."""
    yield from faults_in("terms: ", unknown(ruling.terms, terms(), "term"))
    yield from faults_in("cards: ", unknown(ruling.cards, CARDS, "card"))
    if "event_text" not in ruling.points and set(ruling.cards) & set(EVENTS):
        yield "points: a ruling on an Event rests on its text, so list event_text."
    yield from _case_faults(ruling)
    if ruling.near.answer == ruling.answer:
        yield "near, answer: it must differ from the ruling's answer."
    try:
        yield from faults_in("near, ", _case_faults(ruling.near_case()))
    except BadInput as error:
        yield from faults_in("near, change: ", error.faults)


def _case_faults(case: Case) -> Iterator[str]:
    if not any(step.refused or step.expect != Expect() for step in case.steps):
        yield "steps: nothing is checked. Give a step an expect or a refused."
    yield from runner.faults(case)


def _file_of(ruling: Ruling) -> str:
    entry = re.compile(rf"\bid:\W+{ruling.id}(?![-\w])")
    files = sorted((bundled.CONTENT / FOLDER).glob("*.yaml"))
    return next((file.name for file in files if entry.search(file.read_text("utf-8"))), "*.yaml")
