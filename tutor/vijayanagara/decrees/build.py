"""Build (4.3.2, 4.4.2)."""

from collections.abc import Iterable, Iterator

from tutor.engine.decisions import Refusal, Rule
from tutor.vijayanagara import verbs
from tutor.vijayanagara.action import Action, Terms
from tutor.vijayanagara.board import Space, is_province
from tutor.vijayanagara.choices import why_not_available, why_not_province
from tutor.vijayanagara.pieces import BAHMANI, STRUCTURE, VIJAYANAGARA, Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.vocabulary import refuse

RULE_FOR = {BAHMANI: Rule("4.3.2"), VIJAYANAGARA: Rule("4.4.2")}


def why_not(state: State, who: Faction, terms: Terms) -> Iterable[Refusal]:
    return why_not_available(state, STRUCTURE[who])


def why_not_in(state: State, who: Faction, space: Space, terms: Terms) -> Iterator[Refusal]:
    if not is_province(space):
        yield from why_not_province(RULE_FOR[who], space)
        return
    if not state.units_of(who, space):
        yield refuse(RULE_FOR[who], "no_units", who=who, space=space)
    if state.has_structure(who, space):
        yield refuse(RULE_FOR[who], "structure_there", space=space, piece=STRUCTURE[who])


def build(state: State, who: Faction, space: Space, terms: Terms) -> None:
    verbs.place(state, RULE_FOR[who], space, STRUCTURE[who])


BUILD = Action(
    "build",
    RULE_FOR,
    is_command=False,
    why_not=why_not,
    why_not_in=why_not_in,
    carry_out=build,
    most_spaces=1,
)
