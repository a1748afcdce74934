"""Every fact that an owner can check against the box: the spaces, the Events, and then the open points."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from typing import NamedTuple
from zlib import crc32

from tutor.engine.decisions import Rule
from tutor.vijayanagara.board import ADJACENT, PROSPERITY, SPACES, Space, cities_touching, is_province
from tutor.vijayanagara.cards import EVENTS
from tutor.vijayanagara.open_points import OPEN_POINTS, Standing
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.switches import NO_SWITCHES, Switches
from tutor.wording import listed
from tutor.wording.cards import card_text
from tutor.wording.setup import setup_steps

# These two open points are checked piece by piece.
PIECEWISE: dict[str, tuple[str, ...]] = {"map": SPACES, "event_text": EVENTS}

# In our judgement these decide most games, and the first most of all.
KEY_POINTS = (
    *("setup", "timur", "mongol_dice", "delhi_target", "defenders_flip"),
    *("attacker_losses", "fort_dice", "plunder", "deck", "final_plunder"),
)
_NEXT_POINTS = (
    *("who_fights", "govern", "campaign", "new_units", "migrate_side", "mongol_charge", "half_a_fork"),
    *("one_space_at_a_time", "control_timing", "control_after_losses", "recall", "compel", "conspire"),
)
_SETUP_STEPS = (*(f"{who.label} pieces" for who in PLAYERS), "Resources", "Cavalry", "Influence")


class Part(StrEnum):
    MAP = "map"
    CARDS = "cards"
    RULES = "rules"


class Printed(NamedTuple):
    id: str  # a space's id, an Event's number or an open point's id
    part: Part
    lines: dict[str, str]  # what to compare, by heading
    switch: str | None = None

    @property
    def fingerprint(self) -> str:
        """It changes with the fact, so that a tick given to an older wording is asked for again."""
        return f"{crc32(' '.join(self.lines.values()).encode()):08x}"


def facts_behind(rule: Rule) -> Iterator[str]:
    """Name each fact that the answer rests on. One that names no space or card rests on them all."""
    for point in rule.points:
        pieces = PIECEWISE.get(point, (point,))
        yield from [piece for piece in pieces if piece in rule.about] or pieces


def title(fact: str) -> str:
    if fact in OPEN_POINTS:
        return OPEN_POINTS[fact].title + (", a fine point" if fact.startswith("card_") else "")
    return f"Card {fact}" if fact in EVENTS else Space(fact).label


@cache
def facts(switches: Switches = NO_SWITCHES) -> dict[str, Printed]:
    """Return the facts in the order in which they are asked, worded for these switches."""
    rest = sorted(OPEN_POINTS, key=lambda point: OPEN_POINTS[point].standing == Standing.READING)
    points = [point for point in dict.fromkeys([*KEY_POINTS, *_NEXT_POINTS, *rest]) if point not in PIECEWISE]
    found = [*map(_space, SPACES), *map(_card, EVENTS), *(_point(point, switches) for point in points)]
    return {fact.id: fact for fact in found}


def in_part(part: Part) -> list[str]:
    return [fact.id for fact in facts().values() if fact.part == part]


def _space(space: Space) -> Printed:
    lines = {"Adjacent to": listed(ADJACENT[space])}
    if is_province(space):
        cities = listed(cities_touching(space)) or "None"
        lines = {"Prosperity": str(PROSPERITY[space]), **lines, "Cities": cities}
    return Printed(space.value, Part.MAP, lines)


def _card(number: str) -> Printed:
    card = card_text(number)
    flags = " ".join(card.flag_order) + (" Stay Eligible" if card.stay_eligible else "")
    return Printed(number, Part.CARDS, {"Flags": flags, **card.sides})


def _point(name: str, switches: Switches) -> Printed:
    point = OPEN_POINTS[name]
    lines = {"": point.text_for(switches)}
    if name == "setup":
        lines = {step: text for step, text in setup_steps().items() if step in _SETUP_STEPS}
    return Printed(name, Part.RULES, lines, point.switch)
