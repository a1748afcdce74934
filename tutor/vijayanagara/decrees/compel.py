"""Compel (4.4.3)."""

from collections import Counter
from collections.abc import Iterator

from tutor.engine.decisions import Play, Refusal, Rule
from tutor.vijayanagara import verbs
from tutor.vijayanagara.action import Action, Terms
from tutor.vijayanagara.board import ADJACENT, SPACES, Space, is_province
from tutor.vijayanagara.choices import (
    DONE,
    choose_piece,
    why_not_adjacent,
    why_not_available,
    why_not_province,
)
from tutor.vijayanagara.pieces import (
    BAHMANI,
    CAVALRY_TOKENS,
    DELHI,
    OWNER,
    RAJA,
    REBELLING,
    UNITS,
    VIJAYANAGARA,
    Faction,
    Piece,
)
from tutor.vijayanagara.state import State
from tutor.vijayanagara.tracks import gain_cavalry
from tutor.vijayanagara.vocabulary import ask, refuse

RULE = Rule("4.4.3")
MOST_RAJAS = 2
INFLUENCE_NEEDED = 2  # for the Cavalry and the removal
PLACE_RAJA = "place_raja"
TARGETS = (*UNITS[DELHI], *UNITS[BAHMANI])


def _gains_without_rajas(state: State, space: Space) -> bool:
    return state.influence[VIJAYANAGARA] >= INFLUENCE_NEEDED and (
        state.cavalry[VIJAYANAGARA] < CAVALRY_TOKENS or state.count(space, *TARGETS) > 0
    )


def why_not_in(state: State, who: Faction, space: Space, terms: Terms) -> Iterator[Refusal]:
    if not is_province(space):
        yield from why_not_province(RULE, space)
    elif not any(state.pieces_of(who, near) for near in (space, *ADJACENT[space])):
        yield refuse(RULE.given("map").on(space), "out_of_reach", space=space)
    elif not (
        state.available(RAJA)
        or any(state.units_of(who, origin) for origin in ADJACENT[space])
        or _gains_without_rajas(state, space)
    ):
        yield refuse(RULE.given("must_act"), "no_rajas_to_bring", space=space)


def _bring_rajas(state: State, who: Faction, space: Space) -> Play[Counter[Piece]]:
    brought: Counter[Piece] = Counter()
    moved_from: Space | None = None

    def why_not(source: str) -> Iterator[Refusal]:
        if source == PLACE_RAJA:
            yield from why_not_available(state, RAJA)
        elif isinstance(source, Space):
            yield from why_not_adjacent(source, space)
            if moved_from and source != moved_from:
                yield refuse(RULE, "one_origin", origin=moved_from)
            if not state.units_of(who, source):
                yield refuse(RULE, "no_units", who=who, space=source)

    while brought.total() < MOST_RAJAS:
        may_stop = brought.total() or _gains_without_rajas(state, space)
        options = (PLACE_RAJA, *SPACES, DONE) if may_stop else (PLACE_RAJA, *SPACES)
        source = yield from ask(
            who, "compel", options, why_not, space=space, left=MOST_RAJAS - brought.total()
        )
        if source == DONE:
            break
        mixed = brought.total() and (source == PLACE_RAJA) == bool(moved_from)
        rule = RULE.given_if(mixed, "compel")
        if isinstance(source, Space):
            piece = yield from choose_piece(state, who, "move_piece", source, UNITS[who], origin=source)
            verbs.move(state, rule, source, space, piece)
            moved_from = source
        else:
            piece = RAJA
            verbs.place(state, rule, space, piece)
        brought[verbs.side_in(state, space, piece)] += 1
    return brought


def compel(state: State, who: Faction, space: Space, terms: Terms) -> Play[None]:
    brought = yield from _bring_rajas(state, who, space)
    if state.influence[who] < INFLUENCE_NEEDED:
        return
    rule = RULE.given_if(not brought, "compel")
    yield from gain_cavalry(state, rule, who, 1)
    present = [piece for piece in TARGETS if state.count(space, piece)]
    options: list[str] = [*present, DONE]
    victim = yield from ask(who, "compel_removal", options, space=space)
    if isinstance(victim, Piece):
        verbs.remove(state, rule, space, victim)
        if OWNER[victim] == DELHI:
            verbs.flip(state, RULE, space, REBELLING[who], brought[RAJA])


COMPEL = Action(
    "compel", {VIJAYANAGARA: RULE}, is_command=False, why_not_in=why_not_in, carry_out=compel, most_spaces=1
)
