"""What rules speak in: decisions to make, refusals of illegal options, and effects that happened."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

CHANCE = "chance"  # who answers for dice and draws


class Rule(NamedTuple):
    """A rule has a number, and the ids of the open points relied on. With none, the rulebook says so."""

    number: str
    points: tuple[str, ...] = ()
    about: tuple[str, ...] = ()  # where a point covers many things, the only ones that are relied on

    @lru_cache(maxsize=4096)  # noqa: B019 (rules are few, and live as long as the program)
    def given(self, *points: str) -> "Rule":
        new = tuple(point for point in points if point not in self.points)
        return Rule(self.number, self.points + new, self.about)

    def on(self, *things: str) -> "Rule":
        """Narrow the points to these things, such as one card of all the cards."""
        return Rule(self.number, self.points, self.about + things)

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
    # A short cut, in the options' order: `why_not` refuses every option that is left out of it.
    shortlist: Sequence[str] | None = None

    def legal(self) -> Iterator[str]:
        why_not = self.why_not
        return (option for option in self.shortlist or self.options if allowed(why_not(option)))

    def only_option(self) -> str | None:
        """Return the answer, if there is no real choice."""
        why_not, only = self.why_not, None
        if why_not is _never_refused and self.options:
            return self.options[0] if len(self.options) == 1 else None
        for option in reversed(self.shortlist or self.options):  # "done" comes last, and is cheap to allow
            if allowed(why_not(option)):
                if only is not None:
                    return None
                only = option
        if only is None:
            raise DeadEnd(f"No legal answer for {self.who} to {self.question}: {dict(self.facts)}")
        return only

    def option(self, name: str) -> str | None:
        """Return the option of that name. It may be a richer `str`, such as an enum member."""
        try:
            return self.options[self.options.index(name)]
        except ValueError:
            return name if name in self.asides else None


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
AnyQuestion = TypeVar("AnyQuestion", bound=str)
AnyCode = TypeVar("AnyCode", bound=str)


@lru_cache(maxsize=1024)
def _numerals(least: int, most: int) -> tuple[str, ...]:
    return tuple(str(number) for number in range(least, most + 1))


class Vocabulary(Generic[AnyQuestion, AnyCode]):
    """A game names its own questions and refusal codes as `Literal` types, and mypy checks their spelling."""

    def refuse(self, rule: Rule, code: AnyCode, **facts: Any) -> Refusal:
        refusal = object.__new__(Refusal)  # twice as fast as calling the class, and rules refuse constantly
        refusal.rule, refusal.code, refusal.facts = rule, code, facts
        return refusal

    def ask(
        self,
        who: str,
        question: AnyQuestion,
        options: Sequence[Name],
        why_not: WhyNot = _never_refused,
        /,
        *,
        instructive: bool = False,
        asides: Sequence[str] = (),
        **facts: Any,
    ) -> Play[Name]:
        return (yield Decision(who, question, options, why_not, facts, instructive, asides))  # type: ignore[return-value]

    def ask_number(
        self, who: str, question: AnyQuestion, least: int, most: int, /, **facts: Any
    ) -> Play[int]:
        return int((yield Decision(who, question, _numerals(least, most), _never_refused, facts)))


ask = Vocabulary[str, str]().ask
