"""Rally (3.3.1, 3.4.1)."""

from collections.abc import Iterable, Iterator

from tutor.engine.decisions import Play, Refusal, Rule
from tutor.vijayanagara import verbs
from tutor.vijayanagara.action import Action, Terms
from tutor.vijayanagara.board import Space, is_province
from tutor.vijayanagara.choices import why_not_available, why_not_province
from tutor.vijayanagara.pieces import BAHMANI, OBEDIENT, VIJAYANAGARA, Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.vocabulary import ask_number, refuse

RULE_FOR = {BAHMANI: Rule("3.3.1"), VIJAYANAGARA: Rule("3.4.1")}
HOME = {BAHMANI: Space.MAHARASHTRA, VIJAYANAGARA: Space.KARNATAKA}


def rally_bonuses(state: State, who: Faction, space: Space) -> list[str]:
    """Name the bonuses that apply here. Each adds one Unit to the first."""
    earned = {
        "home": space == HOME[who],
        "temple": who == VIJAYANAGARA and state.has_structure(who, space),
        "control": state.controller(space) == who,
    }
    return [bonus for bonus, applies in earned.items() if applies]


def rally_limit(state: State, who: Faction, space: Space) -> int:
    return 1 + len(rally_bonuses(state, who, space))


def why_not(state: State, who: Faction, terms: Terms) -> Iterable[Refusal]:
    return why_not_available(state, OBEDIENT[who])


def why_not_in(state: State, who: Faction, space: Space, terms: Terms) -> Iterator[Refusal]:
    if not is_province(space):
        yield from why_not_province(RULE_FOR[who], space)
    elif not state.pieces_of(who, space) and space != HOME[who]:
        yield refuse(RULE_FOR[who], "no_presence_or_home", space=space, home=HOME[who])


def rally(state: State, who: Faction, space: Space, terms: Terms) -> Play[None]:
    most = min(rally_limit(state, who, space), state.available(OBEDIENT[who]))
    piece = verbs.side_in(state, space, OBEDIENT[who])
    count = yield from ask_number(who, "place", 1, most, piece=piece, space=space)
    verbs.place(state, RULE_FOR[who].given_if(count < most, "placing_limit"), space, OBEDIENT[who], count)


RALLY = Action("rally", RULE_FOR, is_command=True, why_not=why_not, why_not_in=why_not_in, carry_out=rally)
