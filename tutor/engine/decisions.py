"""What rules speak in: decisions to make, refusals of illegal options, and effects that happened."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

CHANCE = "chance"  # who answers for dice and draws


class Rule(NamedTuple):
    """A rule has a number, and the ids of the open points relied on. With none, the rulebook says so."""

    number: str
    points: tuple[str, ...] = ()

    def given(self, *points: str) -> "Rule":
        return Rule(self.number, self.points + tuple(p for p in points if p not in self.points))

    def given_if(self, relied_on: object, point: str) -> "Rule":
        """Cite a point only in the positions where it matters, since elsewhere it is needless doubt."""
        return self.given(point) if relied_on else self


class Refusal:
    """A refusal says why an option is illegal. It becomes a sentence only for display."""

    __slots__ = ("code", "facts", "rule")

    def __init__(self, rule: Rule, code: str, **facts: Any) -> None:
        self.rule, self.code, self.facts = rule, code, facts

    def __repr__(self) -> str:
        return f"Refusal({self.rule.number}, {self.code}, {self.facts})"


class Effect(NamedTuple):
    """An effect is one thing that happened, under one rule."""

    verb: str
    rule: Rule
    facts: Mapping[str, Any]


WhyNot = Callable[[Any], Iterable[Refusal]]


def allowed(refusals: Iterable[Refusal]) -> bool:
    """Legal means no refusal. The check stops at the first, so later reasons cost nothing."""
    for _ in refusals:
        return False
    return True


def _never_refused(option: object) -> Iterable[Refusal]:
    return ()


@dataclass(slots=True, eq=False)
class Decision:
    """A decision is a question with named options, legal or not. It is valid until it is answered."""

    who: str
    question: str
    options: Sequence[str]
    why_not: WhyNot = _never_refused
    facts: Mapping[str, Any] = field(default_factory=dict)
    # Put even when one option alone is legal, so that a learner can try the others and hear why not.
    instructive: bool = False
    # Options that interrupt the question without answering it. They never make it a real choice.
    asides: Sequence[str] = ()
    weights: Sequence[int] | None = None  # for chance, one per option; None is even

    def legal(self) -> Iterator[str]:
        why_not = self.why_not
        return (option for option in self.options if allowed(why_not(option)))

    def only_option(self) -> str | None:
        """Return the answer, if there is no real choice."""
        only = None
        for option in reversed(self.options):  # "done" comes last, and is the cheapest to allow
            if allowed(self.why_not(option)):
                if only is not None:
                    return None
                only = option
        if only is None:
            raise DeadEnd(f"No legal answer for {self.who} to {self.question}: {dict(self.facts)}")
        return only

    def option(self, name: str) -> str | None:
        """Return the option of that name. It may be a richer `str`, such as an enum member."""
        for options in (self.options, self.asides):
            if name in options:
                return options[options.index(name)]
        return None


class DeadEnd(RuntimeError):
    """A rule asked a question that has no legal answer, which is always a fault in the rules."""


class NotAnOption(ValueError):
    """The answer is not among the decision's options at all."""


class Refused(ValueError):
    """The answer is an option, but an illegal one."""

    def __init__(self, refusals: Sequence[Refusal]) -> None:
        super().__init__(*refusals)
        self.refusals = refusals


T = TypeVar("T")
Name = TypeVar("Name", bound=str)
Play = Generator[Decision, str, T]  # a rule being carried out; call it with `yield from`
Word = TypeVar("Word", bound=str, contravariant=True)  # a game's own `Literal` of questions, or of codes


class Refuser(Protocol[Word]):
    """This is the type of `Refusal` itself, once a game has narrowed it to its own codes."""

    def __call__(self, rule: Rule, code: Word, **facts: Any) -> Refusal: ...


class Asker(Generic[Word]):
    """A game that asks through an `Asker` of its own questions has their spelling checked by mypy."""

    def ask(
        self,
        who: str,
        question: Word,
        options: Sequence[Name],
        why_not: WhyNot = _never_refused,
        /,
        *,
        instructive: bool = False,
        asides: Sequence[str] = (),
        **facts: Any,
    ) -> Play[Name]:
        return cast(Name, (yield Decision(who, question, options, why_not, facts, instructive, asides)))

    def ask_number(self, who: str, question: Word, least: int, most: int, /, **facts: Any) -> Play[int]:
        numbers = [str(number) for number in range(least, most + 1)]
        return int((yield Decision(who, question, numbers, facts=facts)))


ask = Asker[str]().ask
ask_number = Asker[str]().ask_number
