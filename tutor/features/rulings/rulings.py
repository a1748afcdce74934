"""Rulings: edge cases from `content/rulings/`, each proved on a board and paired with its near case."""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from itertools import pairwise
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from tutor import bundled
from tutor.engine.decisions import Rule
from tutor.errors import BadInput, not_known, quoted
from tutor.features.glossary.terms import terms
from tutor.formats.content import ContentModel, Id, RuleNumber, load_entries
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


class Topic(StrEnum):
    """The topics stand in browsing order."""

    CONTROL = "control"
    TURNS = "turns"
    BATTLES = "battles"
    DICE = "dice"
    DELHI = "delhi"
    SOUTH = "south"
    DECREES = "decrees"
    INFLUENCE = "influence"
    SUPPLIES = "supplies"
    MONGOLS = "mongols"
    SUCCESSIONS = "successions"
    ENDING = "ending"
    EVENTS = "events"
    ARTICLE = "article"

    @property
    def label(self) -> str:
        return _TOPIC_LABELS.get(self, self.title())


_TOPIC_LABELS = {
    Topic.CONTROL: "Control and flips",
    Topic.TURNS: "Turns and deals",
    Topic.BATTLES: "Attacks and losses",
    Topic.DICE: "Dice and Cavalry",
    Topic.DELHI: "Delhi's Commands",
    Topic.SOUTH: "Rally, Migrate, Rebel",
    Topic.SUPPLIES: "Running out",
    Topic.ENDING: "The ending",
    Topic.ARTICLE: "Since the article",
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
    points: tuple[str, ...] | None = None
    change: dict[str, Any] = {}  # the parts of the ruling's position that differ
    steps: tuple[ScriptedStep, ...]


class Case(Answered, Scenario):
    """A case is a question, its answer, and the scenario that proves it."""

    rules: tuple[RuleNumber, ...] = Field(min_length=1)
    points: tuple[str, ...] = ()  # ids of the open points that the answer rests on
    cards: tuple[str, ...] = ()

    @property
    def rule(self) -> Rule:
        """Return the main rule, with all the doubt there is."""
        return Rule(self.rules[0], self.points, self.cards_behind(self.steps))

    def cards_behind(self, steps: Iterable[ScriptedStep]) -> tuple[str, ...]:
        """A near case may play another Event. A ruling that names no card speaks of them all."""
        pairs = (pair for step in steps for pair in pairwise(step.answers))
        played = [str(card) for answer, card in pairs if answer == "event" and str(card) in EVENTS]
        return (*self.cards, *played) if self.cards else ()

    @property
    def standing(self) -> Standing:
        return standing(self.points)

    @property
    def switches(self) -> list[str]:
        return [switch for point in self.points if (switch := OPEN_POINTS[point].switch)]


class Ruling(Case):
    id: Id
    formerly: tuple[Id, ...] = ()  # the ids of rulings that this one replaced, whose links open it
    topic: Topic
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


def current_ids() -> dict[str, str]:
    """Map each id that a link may give, a replaced ruling's too, to the ruling that it opens."""
    return {name: ruling.id for ruling in rulings().values() for name in (ruling.id, *ruling.formerly)}


def rulings_in(topic: Topic) -> list[Ruling]:
    return [ruling for ruling in rulings().values() if ruling.topic == topic]


def misplayed() -> list[Ruling]:
    return [ruling for topic in Topic for ruling in rulings_in(topic) if ruling.misplayed]


def rulings_for_term(term: str) -> list[Ruling]:
    """Return the commonly misplayed first, then those that are most about the term."""
    found = [ruling for ruling in rulings().values() if term in ruling.terms]
    return sorted(found, key=lambda ruling: (not ruling.misplayed, ruling.terms.index(term)))


def rulings_for_card(card: str | int) -> list[Ruling]:
    """Give an Event's number or a special card's name. The two Timurid cards share their rulings."""
    name = in_the_deck(str(card))
    return [ruling for ruling in rulings().values() if name in ruling.cards]


def verify() -> Iterator[str]:
    try:
        for ruling in rulings().values():
            for fault in list(faults_of(ruling)) or _faults_under_switches(ruling):
                yield f"content/{FOLDER}/{_file_of(ruling)}, entry {ruling.id}, {fault}"
    except BadInput as error:
        yield from error.faults


def _faults_under_switches(ruling: Ruling) -> Iterator[str]:
    """A ruling that rests on a switch's point must be worded for that switch, or hold with it on too."""
    cases = (ruling, ruling.near_case())
    for switch in SWITCH_MEANINGS:
        switches = Switches.named([switch])
        switched = rulings(switches)[ruling.id]
        if switched != ruling:
            yield from (f"with {switch} on, {fault}" for fault in faults_of(switched))
            continue
        for case in cases:
            if switch in case.switches:
                yield from (f"with {switch} on, {fault}" for fault in _board_faults(case, switches))


def faults_of(ruling: Ruling) -> Iterator[str]:
    """Each fault starts with the key at fault."""
    yield from _unknown("terms", ruling.terms, terms(), "a glossary term")
    for old in set(ruling.formerly) & set(rulings()):
        yield f"formerly: {quoted(old)} is still a ruling's id."
    yield from _unknown("cards", ruling.cards, CARDS, "a card")
    if "event_text" not in ruling.points and set(ruling.cards) & set(EVENTS):
        yield "points: a ruling on an Event rests on its text, so list event_text."
    yield from _case_faults(ruling)
    if ruling.near.answer == ruling.answer:
        yield "near, answer: it must differ from the ruling's answer."
    try:
        yield from (f"near, {fault}" for fault in _case_faults(ruling.near_case()))
    except BadInput as error:
        yield from (f"near, change: {fault}" for fault in error.faults)


def _case_faults(case: Case) -> Iterator[str]:
    yield from _unknown("points", case.points, OPEN_POINTS, "an open point")
    if not any(step.refused or step.expect != Expect() for step in case.steps):
        yield "steps: nothing is checked. Give a step an expect or a refused."
    yield from _board_faults(case, NO_SWITCHES)


def _board_faults(case: Case, switches: Switches) -> Iterator[str]:
    try:
        runner.run(runner.start(case, switches), case.steps)
    except BadInput as error:
        yield from error.faults


def _unknown(key: str, names: tuple[str, ...], known: Any, what: str) -> Iterator[str]:
    for name in names:
        if name not in known:
            yield f"{key}: {not_known(name, known, what)}"


def _file_of(ruling: Ruling) -> str:
    entry = re.compile(rf"\bid:\W+{ruling.id}(?![-\w])")
    files = sorted((bundled.CONTENT / FOLDER).glob("*.yaml"))
    return next((file.name for file in files if entry.search(file.read_text("utf-8"))), "*.yaml")
