"""What can be found: each term, ruling, card, space and lesson, as the search reads it and shows it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from pydantic import RootModel

from tutor.engine.decisions import Rule
from tutor.features.cards.catalogue import card_text, cards
from tutor.features.glossary.terms import terms
from tutor.features.learn.lessons import lessons
from tutor.features.rulings.rulings import rulings
from tutor.features.search.words import phrases_in
from tutor.formats.content import load_file
from tutor.vijayanagara.board import ADJACENT, PROSPERITY, SPACES, Space
from tutor.vijayanagara.choices import ADJACENCY
from tutor.vijayanagara.open_points import OPEN_POINTS
from tutor.wording import listed


class Kind(StrEnum):
    TERM = "term"
    RULING = "ruling"
    CARD = "card"
    SPACE = "space"
    LESSON = "lesson"


@dataclass(frozen=True, slots=True)
class Entry:
    kind: Kind
    id: str
    title: str
    answer: str
    terms: tuple[str, ...]  # three at most
    route: str
    parameters: Mapping[str, str]
    rules: tuple[Rule, ...] = ()
    verdict: str = ""  # Yes, No or a number
    cards: tuple[str, ...] = ()  # those that it is about
    asked_as: tuple[str, ...] = ()  # other names and questions that it answers
    details: tuple[str, ...] = ()  # more that it says
    background: str = ""  # words that only hint at it

    @property
    def full_answer(self) -> str:
        return f"{self.verdict}. {self.answer}" if self.verdict else self.answer


class _AskedAs(RootModel[dict[str, str]]):
    pass


def asked_as() -> dict[str, str]:
    return load_file("search/asked_as", _AskedAs).root


def all_entries() -> list[Entry]:
    return [*_terms(), *_rulings(), *_cards(), *map(_space, SPACES), *_lessons()]


def _terms() -> Iterator[Entry]:
    for term in terms().values():
        yield Entry(
            Kind.TERM,
            term.id,
            term.name,
            term.summary,
            (term.id,),
            "/glossary",
            {"term": term.id},
            tuple(map(Rule, term.rules)),
            asked_as=tuple(phrases_in(asked_as().get(term.id, ""), ";")),
            details=term.details,
            background=" ".join([*term.meaning.values(), *(OPEN_POINTS[p].text for p in term.points)]),
        )


def _rulings() -> Iterator[Entry]:
    for ruling in rulings().values():
        yield Entry(
            Kind.RULING,
            ruling.id,
            ruling.question,
            ruling.reason,
            ruling.terms,
            "/rulings",
            {"ruling": ruling.id},
            (ruling.rule, *map(Rule, ruling.rules[1:])),
            verdict=ruling.answer,
            cards=ruling.cards,
            asked_as=ruling.also_asked,
            background=" ".join([ruling.near.question, *(card_text(card).title for card in ruling.cards)]),
        )


def _cards() -> Iterator[Entry]:
    for card in cards().values():
        yield Entry(
            Kind.CARD,
            card.id,
            card.name,
            card.text,
            (card.term,),
            "/cards",
            {"card": card.id},
            (card.rule,),
            cards=(card.id,),
            asked_as=(card.title,) * card.is_event,
        )


def _lessons() -> Iterator[Entry]:
    for lesson in lessons().values():
        yield Entry(
            Kind.LESSON,
            lesson.id,
            lesson.title,
            lesson.summary,
            lesson.terms,
            "/learn",
            {"lesson": lesson.id},
            asked_as=(f"lesson {lesson.title}", f"learn {lesson.title}"),
            background=" ".join(terms()[term].name for term in lesson.terms if term in terms()),
        )


def _space(space: Space) -> Entry:
    own_term = space.replace("_", "-")
    kind = f"A Province of Prosperity {PROSPERITY[space]}" if space in PROSPERITY else "Not a Province"
    return Entry(
        Kind.SPACE,
        space.value,
        space.label,
        f"{kind}. It is adjacent to {listed(other.label for other in ADJACENT[space])}.",
        ("adjacency", "prosperity", "province") if space in PROSPERITY else (own_term, "adjacency"),
        "/map",
        {"from": space.value},
        (ADJACENCY.given("map"),),
        asked_as=(f"adjacent to {space.label}", *[f"{space.label} Prosperity"] * (space in PROSPERITY)),
    )
