"""What a player can tell of a real board at a glance, and what the engine makes of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import count, groupby
from typing import NamedTuple, Self

from tutor.vijayanagara.board import PROVINCES, Space
from tutor.vijayanagara.decrees.income import Income, income
from tutor.vijayanagara.pieces import AMIR, BAHMANI, DELHI, PLAYERS, SOUTH, STRUCTURE, SUPPLY, Faction
from tutor.vijayanagara.scoring import Score, leaders, score, timur_adjustment
from tutor.vijayanagara.state import State

_INVADERS_LEFT = range(SUPPLY["invader"] + 1)


class Owner(StrEnum):
    TRIBUTARY = "tributary"
    BAHMANI = "bahmani"
    VIJAYANAGARA = "vijayanagara"
    NEITHER = "neither"  # Independent, and Controlled by Delhi or by nobody


class Ending(NamedTuple):
    """Who wins if Timur leaves from `fewest` to `most` Invaders in Delhi."""

    fewest: int
    most: int | None  # None for any more
    winners: Sequence[Faction]


def endings(winners_after: Callable[[int], Sequence[Faction]]) -> Iterator[Ending]:
    """Yield each run of Invaders left that has the same winners, given those after each adjustment."""
    for winners, run in groupby(_INVADERS_LEFT, lambda left: winners_after(timur_adjustment(left))):
        left = list(run)
        yield Ending(left[0], None if _INVADERS_LEFT[-1] in left else left[-1], winners)


@dataclass(frozen=True)
class Pad:
    """With no arguments, a pad scores as the set-up does."""

    independent: Mapping[Space, Owner] = field(default_factory=dict)
    structures: Mapping[Faction, int] = field(default_factory=lambda: dict.fromkeys(SOUTH, 0))
    influence: Mapping[Faction, int] = field(default_factory=lambda: dict.fromkeys(SOUTH, 0))
    # The score needs neither of these, so they are unknown until the player gives them.
    resources: Mapping[Faction, int] = field(default_factory=dict)
    presence: int | None = None  # how many Provinces hold a Bahmani piece

    @classmethod
    def of(cls, state: State) -> Self:
        return cls(
            {space: Owner(who) if who in SOUTH else Owner.NEITHER for space, who in state.control.items()},
            {who: score(state, who).structures for who in SOUTH},
            dict(state.influence),
            dict(state.resources),
            sum(state.pieces_of(BAHMANI, space) > 0 for space in PROVINCES),
        )

    def provinces_of(self, owner: Owner) -> list[Space]:
        return [space for space in PROVINCES if self.independent.get(space, Owner.TRIBUTARY) == owner]

    def tapped(self, province: Space, owner: Owner) -> Self:
        """Give the Province to this owner. If it is theirs already, it goes back to Tributary."""
        others = {space: held for space, held in self.independent.items() if space != province}
        if owner in (Owner.TRIBUTARY, self.independent.get(province)):
            return replace(self, independent=others)
        return replace(self, independent=others | {province: owner})

    def markers(self) -> State:
        """Return the board with its markers and tracks, and no pieces."""
        control = {
            space: None if owner == Owner.NEITHER else Faction(owner)
            for space, owner in self.independent.items()
        }
        return State(control=control, influence=dict(self.influence))

    @cached_property
    def _stand_in(self) -> State:
        """Add the fewest pieces that fit the pad. Where they stand changes no score and no income."""
        state = self.markers()
        for who in SOUTH:
            own_first = sorted(PROVINCES, key=lambda space: state.controller(space) != who)
            for space in own_first[: self.structures[who]]:
                state.add(space, STRUCTURE[who], 1)
            if who == BAHMANI:
                for space in own_first[: max(self.least_presence, self.presence or 0)]:
                    state.add(space, AMIR, 1)
        return state

    @property
    def least_presence(self) -> int:
        """The Bahmanis have a piece wherever they have Control, and no two Forts share a Province."""
        return max(len(self.provinces_of(Owner.BAHMANI)), self.structures[BAHMANI])

    @property
    def knows_presence(self) -> bool:
        return self.presence is not None and self.presence >= self.least_presence

    def score(self, who: Faction) -> Score:
        return score(self._stand_in, who)

    def income(self, who: Faction) -> Income:
        """Unless the pad `knows_presence`, Trade's Resources are the least that they could be."""
        return income(self._stand_in, who)

    def points(self) -> dict[Faction, int]:
        return {who: self.score(who).total for who in PLAYERS}

    def ahead(self, who: Faction = DELHI, extra: int = 0) -> list[Faction]:
        """Return who would lead if `who` had `extra` points. A tie stands until its Resources are known."""
        points = self.points()
        points[who] += extra
        nothing = dict.fromkeys(PLAYERS, 0)
        level = leaders(points, nothing)
        return leaders(points, {**nothing, **self.resources}) if self.knows_resources(*level) else level

    def knows_resources(self, *factions: Faction) -> bool:
        return self.resources.keys() >= set(factions)

    def needs(self, who: Faction) -> int:
        """Count the points that would put the faction ahead alone, if nobody else's changed."""
        return next(extra for extra in count() if self.ahead(who, extra) == [who])

    def endings(self) -> Iterator[Ending]:
        return endings(lambda adjustment: self.ahead(DELHI, adjustment))

    def timur_range(self) -> tuple[int, int]:
        """Return the least and the most that Delhi could end on."""
        adjustments, points = list(map(timur_adjustment, _INVADERS_LEFT)), self.score(DELHI).total
        return points + min(adjustments), points + max(adjustments)
