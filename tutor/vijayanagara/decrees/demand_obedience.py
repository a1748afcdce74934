"""Demand Obedience (4.2.3)."""

from collections.abc import Iterator

from tutor.engine.decisions import Refusal, Rule
from tutor.vijayanagara import verbs
from tutor.vijayanagara.action import Action, Terms
from tutor.vijayanagara.board import PROSPERITY, Space, is_province
from tutor.vijayanagara.choices import why_not_province
from tutor.vijayanagara.pieces import DELHI, GOVERNOR, Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.vocabulary import refuse

RULE = Rule("4.2.3")


def why_not_in(state: State, who: Faction, space: Space, terms: Terms) -> Iterator[Refusal]:
    if not is_province(space):
        yield from why_not_province(RULE, space)
        return
    if state.is_tributary(space):
        yield refuse(RULE, "already_tributary", space=space)
    if not state.has_majority(who, space):
        own, others = state.pieces_of(who, space), state.pieces_against(who, space)
        yield refuse(RULE, "no_control", space=space, own=own, others=others)
    if not state.count(space, GOVERNOR):
        yield refuse(RULE, "no_such_piece", space=space, piece=GOVERNOR)


def demand_obedience(state: State, who: Faction, space: Space, terms: Terms) -> None:
    verbs.make_tributary(state, RULE, space)
    verbs.change_resources(state, RULE, who, PROSPERITY[space])


DEMAND_OBEDIENCE = Action(
    "demand_obedience", {DELHI: RULE}, is_command=False, why_not_in=why_not_in, carry_out=demand_obedience
)
