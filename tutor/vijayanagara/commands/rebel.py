"""Rebel (3.3.3, 3.4.3)."""

from collections.abc import Iterator

from tutor.engine.decisions import Refusal, Rule
from tutor.vijayanagara import verbs
from tutor.vijayanagara.action import Action, Terms
from tutor.vijayanagara.board import Space, is_province
from tutor.vijayanagara.choices import why_not_province
from tutor.vijayanagara.pieces import BAHMANI, REBELLING, VIJAYANAGARA, Faction
from tutor.vijayanagara.state import Dynasty, State, is_majority
from tutor.vijayanagara.vocabulary import refuse

RULE_FOR = {BAHMANI: Rule("3.3.3"), VIJAYANAGARA: Rule("3.4.3")}


def why_not(state: State, who: Faction, terms: Terms) -> Iterator[Refusal]:
    if state.dynasty == Dynasty.KHALJI and not terms.any_dynasty:
        yield refuse(RULE_FOR[who], "khalji")


def why_not_in(state: State, who: Faction, space: Space, terms: Terms) -> Iterator[Refusal]:
    if not is_province(space):
        yield from why_not_province(RULE_FOR[who], space)
        return
    if not state.is_tributary(space):
        yield refuse(RULE_FOR[who], "not_tributary", space=space)
    own, others = state.pieces_of(who, space), state.pieces_against(who, space)
    if not is_majority(own, others):
        yield refuse(RULE_FOR[who], "no_majority", space=space, own=own, others=others)


def rebel(state: State, who: Faction, space: Space, terms: Terms) -> None:
    verbs.flip(state, RULE_FOR[who], space, REBELLING[who])
    verbs.make_independent(state, RULE_FOR[who], space)


REBEL = Action("rebel", RULE_FOR, is_command=True, why_not=why_not, why_not_in=why_not_in, carry_out=rebel)
