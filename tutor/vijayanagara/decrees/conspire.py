"""Conspire (4.3.3)."""

from collections.abc import Iterator

from tutor.engine.decisions import Play, Refusal, Rule
from tutor.vijayanagara import verbs
from tutor.vijayanagara.action import Action, Terms
from tutor.vijayanagara.board import ADJACENT, Space, is_province
from tutor.vijayanagara.choices import choose_piece, choose_side, why_not_province
from tutor.vijayanagara.pieces import BAHMANI, GOVERNOR, RAJAS, REBELLING, VIJAYANAGARA, Faction, Piece
from tutor.vijayanagara.state import State
from tutor.vijayanagara.vocabulary import refuse

RULE = Rule("4.3.3")
INFLUENCE_NEEDED = 2  # for Rajas, and for adjacent Provinces


def _influential(state: State) -> bool:
    return state.influence[BAHMANI] >= INFLUENCE_NEEDED


def _targets(state: State) -> tuple[Piece, ...]:
    return (GOVERNOR, *RAJAS) if _influential(state) else (GOVERNOR,)


def why_not_in(state: State, who: Faction, space: Space, terms: Terms) -> Iterator[Refusal]:
    if not is_province(space):
        yield from why_not_province(RULE, space)
        return
    if not state.count(space, *_targets(state)):
        if state.count(space, *RAJAS):
            yield refuse(RULE, "rajas_need_influence", needed=INFLUENCE_NEEDED, has=state.influence[who])
        else:
            yield refuse(RULE, "nobody_to_replace", space=space, rajas=_influential(state))
    if not state.pieces_of(who, space):
        if not any(state.pieces_of(who, neighbour) for neighbour in ADJACENT[space]):
            yield refuse(RULE.given("map").on(space), "out_of_reach", space=space)
        elif not _influential(state):
            yield refuse(RULE, "reach_needs_influence", needed=INFLUENCE_NEEDED, has=state.influence[who])


def _reached_by_new_amir(state: State, space: Space) -> bool:
    new_amirs = sum(
        effect.facts["space"] in ADJACENT[space] for effect in verbs.earlier_in_action(state, "place")
    )
    return sum(state.pieces_of(BAHMANI, near) for near in (space, *ADJACENT[space])) == new_amirs


def conspire(state: State, who: Faction, space: Space, terms: Terms) -> Play[None]:
    piece = yield from choose_piece(state, who, "replace_piece", space, _targets(state))
    verbs.remove(state, RULE.given_if(_reached_by_new_amir(state, space), "conspire"), space, piece)
    if piece == REBELLING[VIJAYANAGARA]:
        verbs.place(state, RULE, space, REBELLING[who])
    else:
        verbs.place(state, RULE.given("conspire"), space, (yield from choose_side(state, who, space)))


CONSPIRE = Action(
    "conspire", {BAHMANI: RULE}, is_command=False, why_not_in=why_not_in, carry_out=conspire, most_spaces=2
)
