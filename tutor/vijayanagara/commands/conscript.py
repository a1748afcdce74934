"""Conscript (3.2.1)."""

from collections.abc import Iterable, Iterator

from tutor.engine.decisions import Play, Refusal, Rule
from tutor.vijayanagara import verbs
from tutor.vijayanagara.action import Action, Terms
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.choices import why_not_available
from tutor.vijayanagara.pieces import DELHI, TROOP, Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.vocabulary import ask_number, refuse

RULE = Rule("3.2.1")


def conscript_limit(state: State, space: Space) -> int:
    if space == Space.DELHI:
        return 5
    if state.has_structure(DELHI, space):
        return 2
    return 1 if state.is_tributary(space) else 0


def why_not(state: State, who: Faction, terms: Terms) -> Iterable[Refusal]:
    return why_not_available(state, TROOP)


def why_not_in(state: State, who: Faction, space: Space, terms: Terms) -> Iterator[Refusal]:
    if not conscript_limit(state, space):
        yield refuse(RULE, "no_recruits", space=space)


def conscript(state: State, who: Faction, space: Space, terms: Terms) -> Play[None]:
    most = min(conscript_limit(state, space), state.available(TROOP))
    count = yield from ask_number(who, "place", 1, most, piece=TROOP, space=space)
    verbs.place(state, RULE.given_if(count < most, "placing_limit"), space, TROOP, count)


CONSCRIPT = Action(
    "conscript", {DELHI: RULE}, is_command=True, why_not=why_not, why_not_in=why_not_in, carry_out=conscript
)
