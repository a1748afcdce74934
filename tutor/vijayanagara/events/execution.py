"""The words that cards are written in. Each does as much as can be done.

None settles Control: a card does that between its steps, with `then`.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from tutor.engine.decisions import Play, Refusal, Rule, ask, ask_number
from tutor.vijayanagara import tracks, verbs
from tutor.vijayanagara.action import Action, Terms, offer
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.choices import ask_whether, choose_group, choose_piece, choose_space, unused_units
from tutor.vijayanagara.decrees.demand_obedience import DEMAND_OBEDIENCE
from tutor.vijayanagara.pieces import DELHI, GOVERNOR, OTHERS, SOUTH, TROOP, UNITS, Faction, Piece
from tutor.vijayanagara.state import State


def unit(who: Faction) -> Piece:
    """What a faction places when the card says "its Units"."""
    return UNITS[who][0]


def enemy_units(who: Faction) -> tuple[Piece, ...]:
    return tuple(piece for other in OTHERS[who] for piece in UNITS[other])


@dataclass(slots=True)
class Execution:
    state: State
    executor: Faction
    rule: Rule
    left_out: bool = False  # a whole item was declined, which is more than "up to" allows

    def then(self) -> None:
        """The end of one step of the card."""
        verbs.settle_control(self.state, "control_timing")

    # Who and where

    def either(self, *factions: Faction) -> Play[Faction]:
        """The executor if it is one of these, or else the one that it picks."""
        if self.executor in factions:
            return self.executor
        return (yield from ask(self.executor, "who_acts", factions))

    def southerner(self) -> Play[Faction]:
        return self.either(*SOUTH)

    def pick(
        self, who: Faction, purpose: str, spaces: Collection[Space], *, must: bool = False, **facts: Any
    ) -> Play[Space | None]:
        """One of these spaces. None if there is none, or if the faction declines."""

        def why_not(space: Space) -> Iterator[Refusal]:
            if space not in spaces:
                yield Refusal(self.rule, "not_granted_there", space=space, where=spaces)

        if not spaces:
            return None
        return (
            yield from choose_space(who, "card_space", why_not, may_stop=not must, purpose=purpose, **facts)
        )

    # Pieces

    def place(self, who: Faction, piece: Piece, space: Space, most: int = 1) -> Play[None]:
        """Up to `most` in one space."""
        room = min(most, verbs.room_for(self.state, piece, space))
        count = yield from ask_number(who, "place", 0, room, piece=piece, space=space)
        self.left_out |= most == room == 1 and not count
        verbs.place(self.state, self.rule, space, piece, count)

    def place_in_each(self, who: Faction, piece: Piece, spaces: Sequence[Space], most: int) -> Play[None]:
        for space in spaces:
            yield from self.place(who, piece, space, most)

    def place_among(
        self, who: Faction, piece: Piece, spaces: Sequence[Space], most: int = 1, *, one_each: bool = False
    ) -> Play[None]:
        """Up to `most` in all, spread as the faction likes."""
        for left in range(most, 0, -1):
            roomy = [space for space in spaces if verbs.room_for(self.state, piece, space)]
            if not (space := (yield from self.pick(who, "place", roomy, piece=piece, left=left))):
                self.left_out |= most == 1 and bool(roomy)
                return
            verbs.place(self.state, self.rule, space, piece)
            if one_each:
                spaces = [other for other in spaces if other != space]

    def remove_one(
        self,
        who: Faction,
        kinds: Sequence[Piece],
        spaces: Sequence[Space] = SPACES,
        *,
        must: bool = False,
        purpose: str = "remove",
        left: int = 1,
    ) -> Play[Space | None]:
        holding = self.state.spaces_with(*kinds, among=spaces)
        if space := (yield from self.pick(who, purpose, holding, must=must, kinds=kinds, left=left)):
            piece = yield from choose_piece(self.state, who, f"{purpose}_piece", space, kinds)
            verbs.remove(self.state, self.rule, space, piece)
        self.left_out |= bool(holding) and not space
        return space

    def remove(
        self, who: Faction, kinds: Sequence[Piece], spaces: Sequence[Space] = SPACES, most: int = 1
    ) -> Play[None]:
        """Up to `most` in all."""
        for left in range(most, 0, -1):
            if not (yield from self.remove_one(who, kinds, spaces, left=left)):
                return

    def replace(
        self,
        who: Faction,
        kinds: Sequence[Piece],
        new: Piece,
        spaces: Sequence[Space] = SPACES,
        most: int = 1,
    ) -> Play[None]:
        """Up to `most` in all. The old piece leaves even if no new one is Available."""
        for left in range(most, 0, -1):
            if not (space := (yield from self.remove_one(who, kinds, spaces, purpose="replace", left=left))):
                return
            verbs.place(self.state, self.rule, space, new)

    def move(self, who: Faction, owner: Faction, origin: Space, space: Space, most: int) -> Play[int]:
        """From one to `most` of the owner's Units that have not moved yet. Returns how many."""
        ready = unused_units(self.state, owner, origin)
        group = yield from choose_group(who, "move", ready, 1, most, origin=origin, space=space)
        for piece, count in group.items():
            verbs.move(self.state, self.rule, origin, space, piece, count)
        return sum(group.values())

    def shuffle(
        self,
        who: Faction,
        owner: Faction,
        origins: Sequence[Space],
        onward: Callable[[Space], Sequence[Space]],
        most: int,
    ) -> Play[None]:
        """Move up to `most` Units in all, each once, from any origin to a space `onward` from it."""
        self.state.used.clear()
        while most:
            ready = [space for space in origins if unused_units(self.state, owner, space) and onward(space)]
            if not (origin := (yield from self.pick(who, "move_from", ready, owner=owner, left=most))):
                return
            space = yield from self.pick(who, "move_to", onward(origin), must=True, origin=origin)
            assert space
            most -= yield from self.move(who, owner, origin, space, most)

    # Delhi's conquests

    def garrison(self, space: Space, troops: int) -> Play[None]:
        yield from self.place(DELHI, TROOP, space, troops)
        yield from self.place(DELHI, GOVERNOR, space)

    def conquer_one_of(self, provinces: Sequence[Space]) -> Play[None]:
        if space := (yield from self.pick(DELHI, "act", provinces)):
            yield from self.garrison(space, 4)
            yield from self.may(DELHI, DEMAND_OBEDIENCE, where=[space])

    # Tribute

    def free_one_of(self, who: Faction, spaces: Sequence[Space], *, must: bool = False) -> Play[None]:
        tributaries = [space for space in spaces if self.state.is_tributary(space)]
        if space := (yield from self.pick(who, "independent", tributaries, must=must)):
            verbs.make_independent(self.state, self.rule, space)
        self.left_out |= bool(tributaries) and not space

    def subdue_one_of(self, who: Faction, spaces: Sequence[Space]) -> Play[None]:
        independent = [space for space in spaces if self.state.is_independent(space)]
        if space := (yield from self.pick(who, "tributary", independent)):
            verbs.make_tributary(self.state, self.rule, space)
        self.left_out |= bool(independent) and not space

    # Tracks

    def resources(self, who: Faction, change: int) -> None:
        verbs.change_resources(self.state, self.rule, who, change)

    def cavalry(self, who: Faction, tokens: int) -> Play[None]:
        return tracks.gain_cavalry(self.state, self.rule, who, tokens)

    def influence(self, who: Faction, change: int) -> Play[None]:
        self.then()  # a recall is chosen on a settled board
        return tracks.shift_influence(self.state, self.rule, who, change)

    def both_lose_influence(self) -> Play[None]:
        self.then()
        one_is_stuck = 0 in self.state.influence.values()
        both_may_recall = all(self.state.available(unit(who)) < 2 for who in SOUTH)
        rule = self.rule.given_if(one_is_stuck or both_may_recall, "influence_shifts")
        for who in SOUTH:
            yield from tracks.shift_influence(self.state, rule, who, -1)

    def take(self, taker: Faction, goods: str, giver: Faction, most: int) -> Play[None]:
        """Up to `most` Resources or Cavalry."""
        most = min(most, getattr(self.state, goods)[giver])
        amount = yield from ask_number(taker, "take", 0, most, goods=goods, giver=giver)
        verbs.hand_over(self.state, self.rule, goods, giver, taker, amount)

    # Granted actions

    def may(self, who: Faction, action: Action, *, must: bool = False, **terms: Any) -> Play[list[Space]]:
        """A Command or Decree, on `Terms` that lift or add conditions. Returns where it acted."""
        self.then()
        logged = len(self.state.log)
        spaces = yield from offer(self.state, who, action, Terms(source=self.rule, **terms), must=must)
        self.left_out |= len(self.state.log) == logged  # one that can't be taken logs why
        return spaces

    def wants(self, who: Faction, offer: str, **facts: Any) -> Play[bool]:
        return ask_whether(who, "card_offer", offer=offer, **facts)
