"""Small questions that many rules ask."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, cast

from tutor.engine.decisions import Decision, Play, Refusal, Rule, WhyNot
from tutor.vijayanagara.board import ADJACENT, SPACES, STATED_PAIRS, VINDHYA_BLOCKS, Space, is_province
from tutor.vijayanagara.pieces import OBEDIENT, REBELLING, UNITS, Faction, Piece
from tutor.vijayanagara.state import State
from tutor.vijayanagara.vocabulary import Question, ask, ask_number, refuse

ADJACENCY = Rule("1.3.5")
AVAILABLE = Rule("1.4.6")
ONE_USE = Rule("3.1")  # of each Unit in a Command
DONE = "done"
SPACES_OR_DONE = (*SPACES, DONE)


def adjacency_rule(origin: Space, space: Space) -> Rule:
    """Return what a yes or a no on these two spaces rests on."""
    stated = origin == space or {origin, space} in STATED_PAIRS
    return ADJACENCY if stated else ADJACENCY.given("map").on(origin, space)


@lru_cache(maxsize=len(SPACES) ** 2)  # the commonest refusal by far, and the map never changes
def why_not_adjacent(origin: Space, space: Space) -> tuple[Refusal, ...]:
    if origin in ADJACENT[space]:
        return ()
    if {origin, space} in VINDHYA_BLOCKS:
        return (refuse(Rule("1.3.6"), "vindhya_range", origin=origin, space=space),)
    return (refuse(adjacency_rule(origin, space), "not_adjacent", origin=origin, space=space),)


@lru_cache(maxsize=256, typed=True)
def why_not_province(rule: Rule, space: Space) -> tuple[Refusal, ...]:
    return () if is_province(space) else (refuse(rule, "not_a_province", space=space),)


def why_not_available(state: State, piece: Piece) -> Iterable[Refusal]:
    return () if state.available(piece) > 0 else (refuse(AVAILABLE, "none_available", piece=piece),)


def unused_units(state: State, who: Faction, space: Space) -> dict[Piece, int]:
    """Return the faction's Units here that the Command under way may still use."""
    return {piece: count for piece in UNITS[who] if (count := state.unused(space, piece))}


def has_unused_unit(state: State, who: Faction, space: Space) -> bool:
    here = state.pieces[space]
    for piece in UNITS[who]:  # noqa: SIM110 (`any` is too slow here)
        if piece in here and state.unused(space, piece):
            return True
    return False


@lru_cache(maxsize=512, typed=True)
def _no_units(rule: Rule, who: Faction, space: Space) -> tuple[Refusal, ...]:
    return (refuse(rule, "no_units", who=who, space=space),)


def why_not_use_units(state: State, rule: Rule, who: Faction, space: Space) -> tuple[Refusal, ...]:
    if not state.presence[who][space] or not state.units_of(who, space):
        return _no_units(rule, who, space)
    if state.used and not has_unused_unit(state, who, space):
        return (refuse(ONE_USE, "units_used", who=who, space=space),)
    return ()


def choose_space(
    who: Faction,
    question: Question,
    why_not: WhyNot,
    /,
    *,
    may_stop: bool = False,
    instructive: bool = False,
    shortlist: Sequence[Space] = SPACES,
    **facts: Any,
) -> Play[Space | None]:
    """Ask for a space, or None for "done". Every space is an option, so that each can say why not."""

    def why_not_answer(answer: str) -> Iterable[Refusal]:
        return () if answer == DONE else why_not(answer)

    if may_stop:
        answer = yield Decision(
            who, question, SPACES_OR_DONE, why_not_answer, facts, instructive, shortlist=(*shortlist, DONE)
        )
    else:
        answer = yield Decision(who, question, SPACES, why_not, facts, instructive, shortlist=shortlist)
    return answer if isinstance(answer, Space) else None


def choose_piece(
    state: State, who: Faction, question: str, space: Space, kinds: Sequence[Piece], /, **facts: Any
) -> Play[Piece]:
    present = [piece for piece in kinds if piece in state.pieces[space]]
    return (yield from ask(who, cast(Question, question), present, space=space, **facts))


def choose_group(
    who: Faction, question: Question, offered: Mapping[Piece, int], least: int, most: int, /, **facts: Any
) -> Play[dict[Piece, int]]:
    """Ask how many of each kind, so that the total is within the bounds."""
    group: dict[Piece, int] = {}
    taken, later = 0, sum(offered.values())
    for piece, count in offered.items():
        later -= count
        fewest, limit = max(0, least - taken - later), min(count, most - taken)
        if chosen := (yield from ask_number(who, question, fewest, limit, piece=piece, **facts)):
            group[piece] = chosen
            taken += chosen
    return group


def choose_side(state: State, who: Faction, space: Space) -> Play[Piece]:
    """Ask which side a new Amir or Raja shows, where its owner may choose."""
    if state.controller(space) == who or not state.available(OBEDIENT[who]):
        return REBELLING[who]
    return (yield from ask(who, "side", (OBEDIENT[who], REBELLING[who]), space=space))


def ask_whether(who: Faction, question: Question, /, **facts: Any) -> Play[bool]:
    return (yield from ask(who, question, ("yes", "no"), **facts)) == "yes"
