"""What a page points out on the map: spaces to choose, short labels, and what changed or might."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Self

from tutor.engine.decisions import Effect
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.pieces import OBEDIENT, OWNER, REBELLING, Faction
from tutor.vijayanagara.state import State

Tally = Mapping[tuple[Space, Faction], int]


class Movement(NamedTuple):
    who: Faction
    origin: Space
    target: Space


@dataclass(frozen=True)
class Changes:
    """These are what happened on the map, or what a plan would do. `of` and `between` build them."""

    moves: Mapping[Movement, int] = field(default_factory=dict)
    # Pieces placed and removed. Those that moved are counted on their arrows alone.
    placed: Tally = field(default_factory=dict)
    removed: Tally = field(default_factory=dict)
    # Units turned Rebelling, or Obedient if the number is negative.
    flipped: Tally = field(default_factory=dict)
    # A Province's new standing: "Tributary", "Independent", "Control" or "No Control".
    standings: Mapping[Space, str] = field(default_factory=dict)
    battles: frozenset[Space] = frozenset()

    @classmethod
    def of(cls, effects: Iterable[Effect]) -> Self:
        """Sum the engine's effects. Those that leave the map alone are skipped."""
        moves: Counter[Movement] = Counter()
        placed, removed, flipped = (Counter[tuple[Space, Faction]]() for _ in range(3))
        standings, battles = {}, set()
        for verb, _, facts in effects:
            match verb:
                case "move":
                    who, space = OWNER[facts["piece"]], facts["space"]
                    moves[Movement(who, facts["origin"], space)] += facts["count"]
                    if facts["arrives"] != facts["piece"]:
                        flipped[space, who] += _turned(facts)
                case "place" | "remove":
                    tally = placed if verb == "place" else removed
                    tally[facts["space"], OWNER[facts["piece"]]] += facts["count"]
                case "flip":
                    flipped[facts["space"], OWNER[facts["piece"]]] += _turned(facts)
                case "independent" | "tributary":
                    standings[facts["space"]] = verb.title()
                case "control":
                    standings[facts["space"]] = "Control" if facts["who"] else "No Control"
                case "battle":
                    battles.add(facts["battle"].space)
        return cls(moves, placed, removed, _some(flipped), standings, frozenset(battles))

    @classmethod
    def between(cls, before: State, after: State) -> Self:
        """Compare two positions. They can't show moves or battles, so a move is a loss and a gain."""
        placed, removed, flipped, standings = {}, {}, {}, {}
        for space in SPACES:
            for who in Faction:
                gain = after.pieces_of(who, space) - before.pieces_of(who, space)
                placed[space, who], removed[space, who] = max(0, gain), max(0, -gain)
            for who in REBELLING:
                up, down = (
                    after.count(space, side[who]) - before.count(space, side[who])
                    for side in (REBELLING, OBEDIENT)
                )
                flipped[space, who] = max(0, min(up, -down)) - max(0, min(-up, down))
            if after.is_tributary(space) and before.is_independent(space):
                standings[space] = "Tributary"
            elif after.controller(space) != before.controller(space):
                standings[space] = "Control" if after.controller(space) else "No Control"
            elif after.is_independent(space) and before.is_tributary(space):
                standings[space] = "Independent"
        return cls({}, _some(placed), _some(removed), _some(flipped), standings)

    @cached_property
    def spaces(self) -> frozenset[Space]:
        """Return every space that is touched. It suits `focus`."""
        counted = {space for space, _ in (*self.placed, *self.removed, *self.flipped)}
        ends = {end for move in self.moves for end in (move.origin, move.target)}
        return frozenset({*counted, *ends, *self.standings, *self.battles})


def _turned(facts: Mapping[str, Any]) -> int:
    return int(facts["count"] if facts["piece"] in OBEDIENT.values() else -facts["count"])


def _some(counts: Tally) -> Tally:
    return {key: count for key, count in counts.items() if count}


NO_CHANGES = Changes()


@dataclass(frozen=True)
class Marks:
    """These are all that is drawn over a position. `show_map` describes each field."""

    offered: frozenset[Space] = frozenset()
    refused: frozenset[Space] = frozenset()
    selected: frozenset[Space] = frozenset()
    route: tuple[Space, ...] = ()
    focus: frozenset[Space] = frozenset()
    changes: Changes = NO_CHANGES
    plan: Changes = NO_CHANGES
    labels: Mapping[Space, str] = field(default_factory=dict)
    warnings: Mapping[Space, str] = field(default_factory=dict)

    @property
    def shown(self) -> set[Space]:
        """Return the spaces to zoom to, if any. A zoom never hides a space that the page points to."""
        if not self.focus:
            return set()
        marked = {*self.offered, *self.selected, *self.route, *self.labels, *self.warnings}
        return marked | self.focus | self.changes.spaces | self.plan.spaces

    def on(self, space: Space) -> list[str]:
        marks = ("offered", "refused", "selected")
        return [mark for mark in marks if space in getattr(self, mark)]
