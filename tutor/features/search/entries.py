"""What can be found. An entry is one sentence that can be shown alone, with the ways of asking for it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import Literal

from tutor.engine.decisions import Rule
from tutor.features.glossary.terms import terms
from tutor.features.learn.lessons import lessons
from tutor.features.rulings.rulings import rulings
from tutor.vijayanagara.board import ADJACENT, PROSPERITY, PROVINCES, SPACES
from tutor.vijayanagara.choices import ADJACENCY
from tutor.vijayanagara.open_points import Standing, standing
from tutor.vijayanagara.switches import NO_SWITCHES, Switches
from tutor.wording import listed
from tutor.wording.cards import cards

NEAR = "near"


class Kind(StrEnum):
    TERM = "term"
    RULING = "ruling"
    CARD = "card"
    SPACE = "space"
    LESSON = "lesson"
    STRATEGY = "strategy"


@dataclass(frozen=True, slots=True)
class Entry:
    kind: Kind
    id: str
    title: str
    answer: str  # true standing alone, so never a bare Yes, No or number
    terms: tuple[str, ...]  # three at most
    route: str
    parameters: Mapping[str, str]
    rules: tuple[Rule, ...] = ()
    part: str = ""  # `NEAR` for a ruling's near case, or the name of one of a term's facts
    general: bool = False  # it states a general rule, and not an exception
    cards: tuple[str, ...] = ()  # those that it is about
    asked_as: tuple[str, ...] = ()  # the names and questions that it answers

    @property
    def key(self) -> str:
        """Such as `term:fort`, `term:fort/dice` or `ruling:mongol-dice/near`."""
        return f"{self.kind}:{self.id}/{self.part}".removesuffix("/")

    @property
    def is_definition(self) -> bool:
        return self.kind == Kind.TERM and not self.part

    @property
    def standing(self) -> Standing | Literal["advice"]:
        if self.kind == Kind.STRATEGY:
            return "advice"
        return standing(point for rule in self.rules for point in rule.points)


@cache
def all_entries(switches: Switches = NO_SWITCHES) -> tuple[Entry, ...]:
    """Return all but the advice, worded for the switches. Their keys and order are the same under any."""
    return (*_terms(switches), *_rulings(switches), *_cards(switches), *_spaces(), *_lessons())


def _terms(switches: Switches) -> Iterator[Entry]:
    for term in terms(switches).values():
        summary = Entry(
            Kind.TERM,
            term.id,
            term.name,
            f"{term.name}: {term.summary}",
            (term.id,),
            "/glossary",
            {"term": term.id},
            tuple(map(Rule, term.rules)),
            general=True,
            asked_as=(term.name, *term.also_asked),
        )
        yield summary
        for name, fact in term.facts.items():
            yield replace(
                summary,
                part=name,
                answer=fact.says,
                rules=(Rule(fact.rule, fact.points),),
                asked_as=fact.also_asked,
            )


def _rulings(switches: Switches) -> Iterator[Entry]:
    for ruling in rulings(switches).values():
        for part, case in (("", ruling), (NEAR, ruling.near)):
            main_rule, *other_rules = case.rules or ruling.rules
            points = ruling.points if case.points is None else case.points
            yield Entry(
                Kind.RULING,
                ruling.id,
                case.question,
                case.statement,
                ruling.terms,
                "/rulings",
                {"ruling": ruling.id} | ({"case": part} if part else {}),
                (Rule(main_rule, points, ruling.cards_behind(case.steps)), *map(Rule, other_rules)),
                part=part,
                general=case.general,
                cards=ruling.cards,
                asked_as=(case.question, *case.also_asked),
            )


def _cards(switches: Switches) -> Iterator[Entry]:
    for card in cards(switches).values():
        number = f"Card {card.id}, " if card.is_event else ""
        yield Entry(
            Kind.CARD,
            card.id,
            card.name,
            f"{number}{card.title}. {card.text}",
            (card.term,),
            "/cards",
            {"card": card.id},
            (card.rule,),
            cards=(card.id,),
            asked_as=(card.title, f"what does the {card.title} card do") if card.is_event else (),
        )


def _spaces() -> Iterator[Entry]:
    for space in SPACES:
        name, is_province = space.label, space in PROVINCES
        kind = f"a Province of Prosperity {PROSPERITY[space]}" if is_province else "not a Province"
        worth = (name, f"Prosperity of {name}", f"how much is {name} worth") if is_province else ()
        yield Entry(
            Kind.SPACE,
            space.value,
            name,
            f"{name} is {kind}. It is adjacent to {listed(other.label for other in ADJACENT[space])}.",
            ("adjacency", "prosperity", "province")
            if is_province
            else (space.replace("_", "-"), "adjacency"),
            "/map",
            {"from": space.value},
            (ADJACENCY.given("map").on(space),),
            asked_as=(f"what is adjacent to {name}", f"which spaces border {name}", *worth),
        )


def _lessons() -> Iterator[Entry]:
    for lesson in lessons().values():
        yield Entry(
            Kind.LESSON,
            lesson.id,
            lesson.title,
            f"The lesson “{lesson.title}”: {lesson.summary}",
            lesson.terms,
            "/learn",
            {"lesson": lesson.id},
            asked_as=(f"lesson {lesson.title}", f"learn {lesson.title}"),
        )
