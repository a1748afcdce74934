"""Adjustable values. A game's assumptions are the fields of a frozen dataclass, declared with `gap`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any, Generic, TypeVar

from tutor.errors import BadInput, quoted

T = TypeVar("T", int, bool, str)


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    """It is a switch, a whole number or one of `choices`, by the type of its default. Links use `name`."""

    name: str
    label: str
    default: T
    least: int = 0
    most: int = 0
    step: int = 1
    choices: Mapping[str, str] = field(default_factory=dict)
    topic: str = ""

    def check(self, value: T) -> None:
        if isinstance(value, str):
            if value not in self.choices:
                raise BadInput(f"{self.label}: there is no choice {quoted(value)}.")
        elif not isinstance(self.default, bool) and not self.least <= value <= self.most:
            raise BadInput(f"{self.label} must be from {self.least:,} to {self.most:,}, not {value:,}.")

    def in_words(self, value: T) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return self.choices[value] if isinstance(value, str) else f"{value:,}"


def gap(
    default: T, topic: str, label: str, least: int = 0, most: int = 0, step: int = 1, **choices: str
) -> T:
    """Declare something that the source leaves open, with our default for it."""
    setting = Setting("", label, default, least, most, step, choices, topic)
    return field(default=default, metadata={"setting": setting})


@dataclass(frozen=True)
class Gaps:
    """Each game's `Assumptions` extend this. A result names those it rests on by their field names."""

    def __post_init__(self) -> None:
        for spec in fields(self):
            spec.metadata["setting"].check(getattr(self, spec.name))

    @classmethod
    @cache
    def settings(cls) -> dict[str, Setting[Any]]:
        return {spec.name: replace(spec.metadata["setting"], name=spec.name) for spec in fields(cls)}


def those(**applies: object) -> tuple[str, ...]:
    """Return the names whose value is true: `those(ties_break=tied, flank_bonus=from_flank)`."""
    return tuple(name for name, true in applies.items() if true)
