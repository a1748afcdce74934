"""The words that cards are written in. Each does as much as can be done.

The words for pieces and markers never settle Control: a card does that between its steps, with `then`.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tutor.engine.decisions import Play, Refusal, Rule
from tutor.vijayanagara import tracks, verbs
from tutor.vijayanagara.action import Action, Terms, offer
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.choices import ask_whether, choose_group, choose_piece, choose_space, unused_units
from tutor.vijayanagara.decrees.demand_obedience import DEMAND_OBEDIENCE
from tutor.vijayanagara.pieces import (
    DELHI,
    GOVERNOR,
    MOST_INFLUENCE,
    OBEDIENT,
    OTHERS,
    SOUTH,
    TROOP,
    UNITS,
    Faction,
    Piece,
)
from tutor.vijayanagara.state import State
from tutor.vijayanagara.vocabulary import Question, ask, ask_number, refuse


def unit(who: Faction) -> Piece:
    """Return what a faction places when the card says "its Units". For Delhi, that is a Troop."""
    return UNITS[who][0]


def enemy_units(who: Faction) -> tuple[Piece, ...]:
    return tuple(piece for other in OTHERS[who] for piece in UNITS[other])


@dataclass(slots=True)
class Execution:
    state: State
    executor: Faction
    rule: Rule
    left_out: bool = False  # a whole item was declined, which is more than "up to" allows
    passing_majorities: set[tuple[Space, Faction]] = field(default_factory=set)

    # Control

    def then(self) -> None:
        """End one step of the card."""
        verbs.settle_control(self.state, "control_timing")

    def _note_majorities(self) -> None:
        """Remember whose Units would turn Rebelling if Control were settled in the middle of this step."""
        for space in self.state.control:
            who = self.state.majority(space)
            if who in OBEDIENT and self.state.count(space, OBEDIENT[who]):
                self.passing_majorities.add((space, who))

    def escaped_a_flip(self) -> bool:
        """Tell whether some Unit is still Obedient only because Control waited for the end of a step."""
        return any(
            self.state.is_independent(space) and self.state.count(space, OBEDIENT[who])
            for space, who in self.passing_majorities
        )

    # Who and where

    def either(self, *factions: Faction) -> Play[Faction]:
        """Return the executor if it is one of these, or else the one that it picks."""
        if self.executor in factions:
            return self.executor
        return (yield from ask(self.executor, "who_acts", factions))

    def southerner(self) -> Play[Faction]:
        return self.either(*SOUTH)

    def pick(
        self, who: Faction, purpose: str, spaces: Collection[Space], *, must: bool = False, **facts: Any
    ) -> Play[Space | None]:
        """Ask for one of these spaces. Return None if there is none, or if the faction declines."""

        def why_not(space: Space) -> Iterator[Refusal]:
            if space not in spaces:
                yield refuse(self.rule, "not_granted_there", space=space, where=spaces)

        if not spaces:
            return None
        self._note_majorities()
        return (
            yield from choose_space(who, "card_space", why_not, may_stop=not must, purpose=purpose, **facts)
        )

    # Pieces

    def place(self, who: Faction, piece: Piece, space: Space, most: int) -> Play[None]:
        """Place up to `most` in one space."""
        self._note_majorities()
        room = min(most, verbs.room_for(self.state, piece, space))
        count = yield from self.how_many(who, "place", room, piece=piece, space=space)
        self.left_out |= most == room == 1 and not count
        verbs.place(self.state, self.rule, space, piece, count)

    def place_structure(self, who: Faction, structure: Piece, space: Space) -> Play[None]:
        """Offer a Structure. A card needs no figure for it, as a space holds one of a kind (1.4.2)."""
        return self.place(who, structure, space, 1)

    def pick_and_place(
        self, who: Faction, piece: Piece, spaces: Sequence[Space], most: int
    ) -> Play[Space | None]:
        """Place up to `most` in whichever of these spaces the faction picks, and return that space."""
        if space := (yield from self.pick(who, "place_up_to", spaces, piece=piece, most=most)):
            yield from self.place(who, piece, space, most)
        return space

    def place_in_each(self, who: Faction, piece: Piece, spaces: Sequence[Space], most: int) -> Play[None]:
        for space in spaces:
            yield from self.place(who, piece, space, most)

    def place_among(
        self, who: Faction, piece: Piece, spaces: Sequence[Space], most: int, *, each: int | None = None
    ) -> Play[None]:
        """Place up to `most` in all, spread freely; or place `each` in up to `most` different spaces."""
        for left in range(most, 0, -1):
            roomy = [space for space in spaces if verbs.room_for(self.state, piece, space)]
            if not (space := (yield from self.pick(who, "place", roomy, piece=piece, left=left))):
                self.left_out |= most == 1 and bool(roomy)
                return
            verbs.place(self.state, self.rule, space, piece, each or 1)
            if each:
                spaces = [other for other in spaces if other != space]

    def remove_one(
        self,
        who: Faction,
        kinds: Sequence[Piece],
        spaces: Sequence[Space],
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
        self, who: Faction, kinds: Sequence[Piece], spaces: Sequence[Space], most: int, *, must: bool = False
    ) -> Play[None]:
        """Remove up to `most` in all."""
        for left in range(most, 0, -1):
            if not (yield from self.remove_one(who, kinds, spaces, must=must, left=left)):
                return

    def replace(
        self, who: Faction, kinds: Sequence[Piece], new: Piece, spaces: Sequence[Space], most: int
    ) -> Play[None]:
        """Replace up to `most` in all. The old piece leaves even if no new one is Available."""
        for left in range(most, 0, -1):
            if not (space := (yield from self.remove_one(who, kinds, spaces, purpose="replace", left=left))):
                return
            verbs.place(self.state, self.rule, space, new)

    def move(self, who: Faction, owner: Faction, origin: Space, space: Space, most: int) -> Play[int]:
        """Move from one to `most` of the owner's Units that have not moved yet, and return how many."""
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

    def garrison(self, space: Space, *, troops: int, governors: int) -> Play[None]:
        yield from self.place(DELHI, TROOP, space, troops)
        yield from self.place(DELHI, GOVERNOR, space, governors)

    def conquer_one_of(self, provinces: Sequence[Space], *, troops: int, governors: int) -> Play[None]:
        if space := (yield from self.pick(DELHI, "act", provinces)):
            yield from self.garrison(space, troops=troops, governors=governors)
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

    def both_influences(self, changes: Mapping[Faction, int]) -> Play[None]:
        """Shift both southern tracks, in the order given."""
        self.then()
        state = self.state
        one_is_stuck = any(not 0 <= state.influence[who] + changes[who] <= MOST_INFLUENCE for who in SOUTH)
        both_may_recall = all(changes[who] < 0 and state.available(unit(who)) < 2 for who in SOUTH)
        rule = self.rule.given_if(one_is_stuck or both_may_recall, "influence_shifts")
        for who, change in changes.items():
            yield from tracks.shift_influence(state, rule, who, change)

    def each_southern_influence(self, change: int) -> Play[None]:
        return self.both_influences(dict.fromkeys(SOUTH, change))

    def take(self, taker: Faction, goods: str, giver: Faction, most: int) -> Play[None]:
        """Take up to `most` Resources or Cavalry."""
        most = min(most, getattr(self.state, goods)[giver])
        amount = yield from self.how_many(taker, "take", most, goods=goods, giver=giver)
        verbs.hand_over(self.state, self.rule, goods, giver, taker, amount)

    # Granted actions

    def may(self, who: Faction, action: Action, *, must: bool = False, **terms: Any) -> Play[list[Space]]:
        """Grant a Command or Decree, on `Terms` that lift or add conditions, and return where it acted."""
        self.then()
        logged = len(self.state.log)
        spaces = yield from offer(self.state, who, action, Terms(source=self.rule, **terms), must=must)
        self.left_out |= len(self.state.log) == logged  # one that can't be taken logs why
        return spaces

    def how_many(self, who: Faction, question: Question, most: int, **facts: Any) -> Play[int]:
        return ask_number(who, question, 0, most, **facts)

    def wants(self, who: Faction, offer: str, **facts: Any) -> Play[bool]:
        return ask_whether(who, "card_offer", offer=offer, **facts)
