"""Every change to a position. Each verb takes the rule that it acts under, and logs an effect.

The state is changed by applying that effect, so the log alone replays the game.
"""

from collections.abc import Callable, Iterator, Mapping
from operator import setitem
from typing import Any, cast

from tutor.engine.decisions import Effect, Rule
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import (
    MOST_INFLUENCE,
    MOST_RESOURCES,
    OBEDIENT,
    OWNER,
    REBELLING,
    SOUTH,
    STRUCTURES,
    Faction,
    Piece,
)
from tutor.vijayanagara.state import Dynasty, State
from tutor.vijayanagara.vocabulary import Verb

CONTROL = Rule("1.7")
Facts = Mapping[str, Any]


def _moved(state: State, facts: Facts) -> None:
    state.add(facts["origin"], facts["piece"], -facts["count"])
    state.add(facts["space"], facts["arrives"], facts["count"])


def _flipped(state: State, facts: Facts) -> None:
    state.add(facts["space"], facts["piece"], -facts["count"])
    state.add(facts["space"], facts["to"], facts["count"])


# What each verb does to the position. Any other verb is a note, and changes nothing.
_CHANGES: dict[Verb, Callable[[State, Facts], object]] = {
    "place": lambda state, facts: state.add(facts["space"], facts["piece"], facts["count"]),
    "remove": lambda state, facts: state.add(facts["space"], facts["piece"], -facts["count"]),
    "move": _moved,
    "flip": _flipped,
    "independent": lambda state, facts: setitem(state.control, facts["space"], None),
    "tributary": lambda state, facts: state.control.pop(facts["space"]),
    "control": lambda state, facts: setitem(state.control, facts["space"], facts["who"]),
    "resources": lambda state, facts: setitem(state.resources, facts["who"], facts["now"]),
    "cavalry": lambda state, facts: setitem(state.cavalry, facts["who"], facts["now"]),
    "influence": lambda state, facts: setitem(state.influence, facts["who"], facts["now"]),
    "dynasty": lambda state, facts: setattr(state, "dynasty", facts["dynasty"]),
    "turn": lambda state, facts: setattr(state, "turn", facts["turn"]),
}


def apply(state: State, effect: Effect) -> None:
    if change := _CHANGES.get(cast(Verb, effect.verb)):
        change(state, effect.facts)


def record(state: State, rule: Rule, verb: Verb, /, **facts: Any) -> None:
    """Log what happened, and apply it."""
    state.log.append(tuple.__new__(Effect, (verb, rule, facts)))  # three times as fast as `Effect(...)`
    if verb in _CHANGES:
        _CHANGES[verb](state, facts)


def earlier_in_action(state: State, verb: Verb) -> Iterator[Effect]:
    """Yield the effects with this verb in the Command, Decree or Event under way, latest first."""
    for effect in reversed(state.log):
        if effect.verb in ("action", "event"):
            return
        if effect.verb == verb:
            yield effect


# Pieces


def room_for(state: State, piece: Piece, space: Space) -> int:
    """Count how many could be placed: those Available, and one Structure of a kind to a space (1.4.2)."""
    if piece in STRUCTURES:
        return 0 if state.count(space, piece) else min(1, state.available(piece))
    return state.available(piece)


def side_in(state: State, space: Space, piece: Piece) -> Piece:
    """Amirs and Rajas are always Rebelling in their own faction's Control."""
    who = OWNER[piece]
    return REBELLING[who] if state.control.get(space) == who and piece == OBEDIENT.get(who) else piece


def place(state: State, rule: Rule, space: Space, piece: Piece, count: int = 1) -> None:
    """Place as many of `count` as there is room for."""
    if (count := min(count, room_for(state, piece, space))) > 0:
        rule = rule.given_if(piece in OBEDIENT.values(), "new_units")  # no side was named
        record(state, rule, "place", space=space, piece=side_in(state, space, piece), count=count)


def remove(state: State, rule: Rule, space: Space, piece: Piece, count: int = 1) -> None:
    """Send pieces back to Available. Used Units go first, as their owner would choose."""
    if count:
        record(state, rule, "remove", space=space, piece=piece, count=count)
        if used := state.used.get((space, piece)):
            state.used[space, piece] = max(0, used - count)


def move(
    state: State,
    rule: Rule,
    origin: Space,
    space: Space,
    piece: Piece,
    count: int = 1,
    arrives: Piece | None = None,
) -> None:
    """Unused Units leave first, and they arrive used. Only a Migrate names the side that `arrives`."""
    if count:
        if not arrives:
            defies_tribute = piece in REBELLING.values() and state.is_tributary(space)
            rule = rule.given_if(defies_tribute or side_in(state, space, piece) != piece, "moved_units_side")
        arrives = side_in(state, space, arrives or piece)
        record(state, rule, "move", origin=origin, space=space, piece=piece, count=count, arrives=arrives)
        _used_that_left(state, origin, piece)
        use(state, space, arrives, count)


def flip(state: State, rule: Rule, space: Space, to: Piece, count: int | None = None) -> None:
    """Turn a faction's Units here to the side `to`: all of them, or `count`, the unused first."""
    who = OWNER[to]
    piece = OBEDIENT[who] if to == REBELLING[who] else REBELLING[who]
    if count is None:
        count = state.count(space, piece)
    if count:
        record(state, rule, "flip", space=space, piece=piece, to=to, count=count)
        use(state, space, to, _used_that_left(state, space, piece))


def use(state: State, space: Space, piece: Piece, count: int) -> None:
    """Each Unit is used once in a Command (3.1)."""
    if count:
        state.used[space, piece] = state.used.get((space, piece), 0) + count


def _used_that_left(state: State, space: Space, piece: Piece) -> int:
    gone = max(0, -state.unused(space, piece))
    if gone:
        state.used[space, piece] -= gone
    return gone


# Tribute and Control


def make_independent(state: State, rule: Rule, space: Space) -> None:
    if state.is_tributary(space):
        record(state, rule, "independent", space=space)


def make_tributary(state: State, rule: Rule, space: Space) -> None:
    if state.is_independent(space):
        record(state, rule, "tributary", space=space)
        for who in SOUTH:
            flip(state, Rule("1.6"), space, OBEDIENT[who])


def settle_control(state: State, *points: str) -> None:
    """Bring the Control markers up to date. Its flips are for good, so call it once per change."""
    for space in sorted(state.control):
        who, was = state.majority(space), state.control[space]
        if who != was:
            # A second change in one action shows that the first was only a matter of timing.
            again = any(effect.facts["space"] == space for effect in earlier_in_action(state, "control"))
            rule = CONTROL.given(*points).given_if(again, "control_timing")
            record(state, rule, "control", space=space, who=who, was=was)
        if who in OBEDIENT and OBEDIENT[who] in state.pieces[space]:
            flip(state, CONTROL.given(*points), space, REBELLING[who])


# Tracks


def _change_track(state: State, rule: Rule, track: Verb, who: Faction, wanted: int, most: int) -> None:
    if wanted:
        before: int = getattr(state, track)[who]
        now = max(0, min(most, before + wanted))
        record(state, rule, track, who=who, change=now - before, wanted=wanted, now=now)


def change_resources(state: State, rule: Rule, who: Faction, change: int) -> None:
    _change_track(state, rule, "resources", who, change, MOST_RESOURCES)


def change_cavalry(state: State, rule: Rule, who: Faction, change: int) -> None:
    """Move tokens to or from the pool. For a gain that it may not cover, use `tracks.gain_cavalry`."""
    _change_track(state, rule, "cavalry", who, change, state.cavalry[who] + state.cavalry_pool)


def move_influence_marker(state: State, rule: Rule, who: Faction, change: int) -> None:
    """Move the marker alone. `tracks.shift_influence` also sees to the locked Units."""
    _change_track(state, rule, "influence", who, change, MOST_INFLUENCE)


def hand_over(state: State, rule: Rule, goods: str, giver: Faction, taker: Faction, amount: int) -> None:
    """`goods` is "resources" or "cavalry". The giver can't give more than it has."""
    amount = min(amount, getattr(state, goods)[giver])
    change = change_resources if goods == "resources" else change_cavalry
    change(state, rule, giver, -amount)
    change(state, rule, taker, amount)


def change_dynasty(state: State, rule: Rule, dynasty: Dynasty) -> None:
    if state.dynasty != dynasty:
        record(state, rule, "dynasty", dynasty=dynasty)


def change_turn(state: State, rule: Rule, **changes: Any) -> None:
    record(state, rule, "turn", turn=state.turn.changed(changes))
