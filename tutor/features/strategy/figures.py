"""The figures behind the advice. `python -m tests.benchmarks.strategy` writes them."""

import json
import re
from enum import StrEnum
from functools import cache
from math import hypot
from typing import NamedTuple

from tutor import bundled
from tutor.errors import BadInput, quoted
from tutor.formats.content import one_of
from tutor.vijayanagara.cards import Card
from tutor.vijayanagara.pieces import PLAYERS, Faction

FILE = bundled.CONTENT / "strategy" / "figures.json"
_NAMED = re.compile(r"\{(\w+)\}")


class Basis(StrEnum):
    TESTED = "tested"
    EXACT = "exact"
    OBSERVED = "observed"
    JUDGED = "judged"


class Figure(NamedTuple):
    basis: Basis
    value: float
    margin: float = 0  # two standard errors
    cases: int = 0
    share: bool = False

    def __str__(self) -> str:
        if self.share:
            return "over 99%" if 0.995 <= self.value < 1 else f"{self.value:.0%}"
        if isinstance(self.value, int):
            return str(self.value)
        margin = f" ± {self.margin:.1f}" if self.basis == Basis.TESTED else ""
        return f"{self.value:z.1f}{margin}".replace("-", "\N{MINUS SIGN}").replace(" ", "\N{NO-BREAK SPACE}")

    def exceeds(self, other: "Figure") -> bool:
        """Tell whether it is the greater by more than the margins of error."""
        return self.value - other.value > hypot(self.margin, other.margin)


@cache
def figures() -> dict[str, Figure]:
    parts = json.loads(FILE.read_text("utf-8"))
    return {name: Figure(Basis(basis), **each) for basis in parts for name, each in parts[basis].items()}


def figure(name: str) -> Figure:
    return figures()[one_of(name, figures(), "a figure")]


def named_in(text: str) -> list[Figure]:
    return [figure(name) for name in _NAMED.findall(text)]


def filled(text: str) -> str:
    return _NAMED.sub(lambda name: str(figure(name[1])), text)


def holds(claim: str) -> bool:
    """Judge a claim such as "sticks_3 > sticks_1" or "late_rebel > 0"."""
    if not (sides := re.fullmatch(r"(\w+) > (\w+)", claim)):
        raise BadInput(f"{quoted(claim)} is not a claim such as “sticks_3 > sticks_1”.")
    return figure(sides[1]).exceeds(Figure(Basis.EXACT, 0) if sides[2] == "0" else figure(sides[2]))


def event_worth(card: Card) -> dict[Faction, Figure]:
    """Return what the Event gains each faction over a Pass, or nothing if it isn't judged."""
    return {who: figures()[name] for who in PLAYERS if (name := f"event_{card}_{who}") in figures()}


def full_turn_worth() -> dict[Faction, Figure]:
    """Return the same for a Command and a Decree, as the yardstick."""
    return {who: figure(f"worth_command_and_decree_{who}") for who in PLAYERS}
