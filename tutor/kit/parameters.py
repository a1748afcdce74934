"""A page's link parameters. Each is declared once, with its type, its default and how it is remembered."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypedDict, TypeVar, Unpack

from tutor.errors import BadInput, did_you_mean, quoted
from tutor.kit.address import NONE, SCREEN, SHARED, SWITCHES, address
from tutor.kit.queries import Value, as_text

T = TypeVar("T")
Read = TypeVar("Read")
Default = TypeVar("Default")
Id = TypeVar("Id", bound=str)

LONGEST_VALUE = 20_000
_MOST_NAMED = 10


class Role(TypedDict, total=False):
    screen: bool
    kept: str | None


@dataclass(frozen=True, eq=False)
class Parameter(Generic[T]):
    """One name in the link. A bad value is named on the page and gives the default; the others stand."""

    name: str
    parse: Callable[[str], T]  # raises BadInput
    default: T
    screen: bool = False  # a change of it is a change of screen, which Back undoes
    kept: str | None = "inputs"  # the group that it is remembered with, or None if it is never remembered

    @property
    def value(self) -> T:
        return self.value_or(self.default)

    def value_or(self, default: Default) -> T | Default:
        """Read it with a default that depends on other parameters."""
        return self.parsed(self.parse, default)

    @property
    def given(self) -> bool:
        """Say whether the link or the memory has a value for it."""
        return bool(address().text(self.name))

    def set(self, value: Value) -> None:
        """Write it to the link. None takes it out."""
        address().write({self.name: as_text(value)})

    def parsed(self, parse: Callable[[str], Read], default: Default) -> Read | Default:
        """Read it in a way that depends on other parameters."""
        text = address().text(self.name)
        try:
            return _checked(parse, text) if text else default
        except PartlyBad as error:
            for item, reason in error.bad[:_MOST_NAMED]:
                self._ignore(item, reason)
            good: Read = error.good
            return good or default
        except BadInput as error:
            self._ignore(text, " ".join(error.faults))
            return default

    def among(self, options: Iterable[Id], default: Default) -> Id | Default:
        """Read it as one of some options that depend on other parameters."""
        return self.parsed(lambda text: option(text, options), default)

    @property
    def group(self) -> str | None:
        return SCREEN if self.screen and self.kept else self.kept

    def accepts(self, text: str) -> bool:
        try:
            _checked(self.parse, text)
        except BadInput as error:
            return isinstance(error, PartlyBad) and bool(error.good)
        return True

    def means_the_same(self, one: str, other: str) -> bool:
        default = as_text(self.default) if isinstance(self.default, str | int) else ""
        return (one or default).lower() == (other or default).lower()

    def _ignore(self, text: str, reason: str) -> None:
        name_fault(f"The link gives {self.name} as {quoted(text)}, which was ignored. {reason}")


class PartlyBad(BadInput):
    """A list with bad members. Its good ones are kept."""

    def __init__(self, good: Any, bad: list[tuple[str, str]]) -> None:
        super().__init__(*(reason for _, reason in bad))
        self.good, self.bad = good, bad


def open_link(*parameters: Parameter[Any]) -> None:
    """Declare all of a page's parameters, before any is read. Whatever else the link has is named."""
    here, declared = address(), {each.name: each for each in parameters}
    here.declare(declared)
    unknown = [name for name in here.parameters if name not in (*declared, SWITCHES, SHARED)]
    for name in unknown[:_MOST_NAMED]:
        nearest = did_you_mean(name, [*declared, SWITCHES])
        name_fault(f"The link has {quoted(name)}, which this page does not know, so it was ignored.{nearest}")


def name_fault(fault: str) -> None:
    """Add a sentence to those that the shell shows above the page."""
    address().faults[fault] = None


def take_faults() -> list[str]:
    """Return the faults found so far, for a view that shows them in a place of its own."""
    here = address()
    faults, here.faults = list(here.faults), {}
    return faults


def number(
    name: str, least: int, most: int, default: Default, **role: Unpack[Role]
) -> Parameter[int | Default]:
    def parse(text: str) -> int:
        if len(text) < 12 and text.removeprefix("-").isdecimal() and least <= int(text) <= most:
            return int(text)
        raise BadInput(f"It must be a whole number from {least} to {most}.")

    return Parameter(name, parse, default, **role)


def flag(name: str, default: bool = False, **role: Unpack[Role]) -> Parameter[bool]:
    def parse(text: str) -> bool:
        if text.lower() not in ("1", "true", "yes", "0", "false", "no"):
            raise BadInput("It must be 1 or 0.")
        return text.lower() in ("1", "true", "yes")

    return Parameter(name, parse, default, **role)


def choice(
    name: str, options: Iterable[Id], default: Default, **role: Unpack[Role]
) -> Parameter[Id | Default]:
    known = list(options)
    return Parameter(name, lambda text: option(text, known), default, **role)


def choices(name: str, options: Iterable[Id], **role: Unpack[Role]) -> Parameter[Sequence[Id]]:
    """Declare a set, written with commas. "none" is the empty one."""
    known = list(options)

    def parse(text: str) -> Sequence[Id]:
        good: dict[Id, None] = {}
        bad: list[tuple[str, str]] = []
        for item in dict.fromkeys(text.split(",")):
            if item.strip().lower() not in ("", NONE) and len(bad) < _MOST_NAMED:
                try:
                    good[option(item, known)] = None
                except BadInput as error:
                    bad.append((item, error.faults[0]))
        if bad:
            raise PartlyBad(list(good), bad)
        return list(good)

    return Parameter(name, parse, (), **role)


def items(
    name: str, options: Collection[str], default: Sequence[str], most: int, **role: Unpack[Role]
) -> Parameter[Sequence[str]]:
    """Declare a list in which order and repeats matter. "none" is the empty one."""

    def parse(text: str) -> Sequence[str]:
        listed = [] if text.lower() == NONE else [item.strip().lower() for item in text.split(",")]
        if len(listed) > most:
            raise BadInput(f"It lists {len(listed)}, and the most is {most}.")
        for item in listed:
            if item not in options:
                raise BadInput(f"{quoted(item)} is not one of {', '.join(options)}.")
        return listed

    return Parameter(name, parse, default, **role)


def free_text(name: str, most: int = 200, **role: Unpack[Role]) -> Parameter[str]:
    """Declare the user's own text. Show it only through `tutor.kit.display`."""
    return Parameter(name, lambda text: _checked(str, text, most), "", **role)


def option(text: str, options: Iterable[Id]) -> Id:
    """Return the option that the text names, whatever its case, spaces or hyphens."""
    known = {each.lower(): each for each in options}
    plain = text.strip().lower()
    for spelling in (plain, "_".join(plain.replace("-", " ").split())):
        if spelling in known:
            return known[spelling]
    raise BadInput(f"There is no such choice.{did_you_mean(text, map(str, known))}")


def _checked(parse: Callable[[str], T], text: str, most: int = LONGEST_VALUE) -> T:
    if len(text) > most:
        raise BadInput(f"It is longer than {most:,} characters.")
    return parse(text)
