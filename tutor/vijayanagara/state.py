"""A position, and what can be read off it. Rules change it only through `verbs`."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from tutor.engine.decisions import Effect
from tutor.vijayanagara.board import PROVINCES, SPACES, Space, is_province
from tutor.vijayanagara.pieces import (
    AMIRS,
    CAVALRY_TOKENS,
    KIND,
    LOCKED,
    OWNER,
    PLAYERS,
    RAJAS,
    SOUTH,
    STRUCTURE,
    SUPPLY,
    Faction,
    Piece,
)
from tutor.vijayanagara.switches import NO_SWITCHES, Switches
from tutor.vijayanagara.turn import Turn

_LOCKABLE = frozenset((*AMIRS, *RAJAS))


class Dynasty(StrEnum):
    KHALJI = "khalji"
    TUGHLAQ = "tughlaq"


def is_majority(own: int, others: int) -> bool:
    """A majority is more pieces than everyone else has together (1.7)."""
    return own > others


@dataclass(slots=True)
class State:
    """With no arguments, a state is the empty board: no pieces, no Resources, every Province Tributary."""

    # Change only with `add`: copies share each space's dict. Kinds of which there are none are left out.
    pieces: dict[Space, dict[Piece, int]] = field(default_factory=lambda: {space: {} for space in SPACES})
    # The Independent Provinces, each with its Control marker. Every other Province is Tributary.
    control: dict[Space, Faction | None] = field(default_factory=dict)
    resources: dict[Faction, int] = field(default_factory=lambda: dict.fromkeys(PLAYERS, 0))
    cavalry: dict[Faction, int] = field(default_factory=lambda: dict.fromkeys(PLAYERS, 0))
    influence: dict[Faction, int] = field(default_factory=lambda: dict.fromkeys(SOUTH, 0))
    dynasty: Dynasty = Dynasty.KHALJI
    turn: Turn = field(default_factory=Turn)
    switches: Switches = NO_SWITCHES

    # Running totals of `pieces`, because legality checks ask for them constantly. Copies share these too.
    on_map: dict[str, int] = field(default_factory=lambda: dict.fromkeys(SUPPLY, 0), repr=False)
    presence: dict[Faction, dict[Space, int]] = field(
        default_factory=lambda: {who: dict.fromkeys(SPACES, 0) for who in Faction}, repr=False
    )

    # These last only for the step under way.
    used: dict[tuple[Space, Piece], int] = field(default_factory=dict, compare=False, repr=False)
    log: list[Effect] = field(default_factory=list, compare=False, repr=False)

    def copy(self) -> "State":
        return State(
            self.pieces.copy(),
            self.control.copy(),
            self.resources.copy(),
            self.cavalry.copy(),
            self.influence.copy(),
            self.dynasty,
            self.turn,
            self.switches,
            self.on_map.copy(),
            self.presence.copy(),
            {},
            [],
        )

    def add(self, space: Space, piece: Piece, count: int) -> None:
        """Add pieces, or take them away with a negative count. No rule is checked or logged."""
        here = self.pieces[space] = self.pieces[space].copy()
        if total := here.get(piece, 0) + count:
            here[piece] = total
        else:
            here.pop(piece, None)
        self.on_map[KIND[piece]] += count
        who = OWNER[piece]
        totals = self.presence[who] = self.presence[who].copy()
        totals[space] += count

    # Pieces (1.4)

    def count(self, space: Space, *kinds: Piece) -> int:
        here, total = self.pieces[space], 0
        for piece in kinds:
            total += here.get(piece, 0)
        return total

    def pieces_of(self, who: Faction, space: Space) -> int:
        return self.presence[who][space]

    def pieces_against(self, who: Faction, space: Space) -> int:
        return sum(self.pieces[space].values()) - self.presence[who][space]

    def has_structure(self, who: Faction, space: Space) -> bool:
        return STRUCTURE.get(who) in self.pieces[space]

    def units_of(self, who: Faction, space: Space) -> int:
        pieces = self.presence[who][space]
        return pieces - 1 if pieces and STRUCTURE.get(who) in self.pieces[space] else pieces

    def unused(self, space: Space, piece: Piece) -> int:
        """Count those of these pieces that the Command under way has not used yet (3.1)."""
        present = self.pieces[space].get(piece, 0)
        return present - self.used.get((space, piece), 0) if self.used else present

    def spaces_with(self, *kinds: Piece, among: Iterable[Space] = SPACES) -> list[Space]:
        return [space for space in among if not self.pieces[space].keys().isdisjoint(kinds)]

    def locked(self, who: Faction) -> int:
        """Count the Units that wait on the faction's Influence track (1.9)."""
        return LOCKED[who][self.influence[who]] if who in LOCKED else 0

    def available(self, piece: Piece) -> int:
        """Count the Available pieces of this kind. The count is negative only while a recall is owed."""
        kind = KIND[piece]
        off_the_map, who = SUPPLY[kind] - self.on_map[kind], OWNER[piece]
        return off_the_map - LOCKED[who][self.influence[who]] if piece in _LOCKABLE else off_the_map

    @property
    def cavalry_pool(self) -> int:
        return CAVALRY_TOKENS - sum(self.cavalry.values())

    # Tribute and Control (1.6, 1.7)

    def is_tributary(self, space: Space) -> bool:
        return is_province(space) and space not in self.control

    def is_independent(self, space: Space) -> bool:
        return space in self.control

    def has_majority(self, who: Faction, space: Space) -> bool:
        return is_majority(self.pieces_of(who, space), self.pieces_against(who, space))

    def majority(self, space: Space) -> Faction | None:
        """Return who outnumbers all the rest. It is Control only in an Independent Province."""
        total = sum(self.pieces[space].values())
        for who in PLAYERS:
            if (own := self.presence[who][space]) and is_majority(own, total - own):
                return who
        return None

    def controller(self, space: Space) -> Faction | None:
        return self.control.get(space)

    def tributaries(self) -> list[Space]:
        return [space for space in PROVINCES if space not in self.control]

    def controlled_by(self, who: Faction) -> list[Space]:
        return [space for space in PROVINCES if self.control.get(space) == who]
