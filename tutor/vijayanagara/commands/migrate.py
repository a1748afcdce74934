"""Migrate, and its Influence shift (3.3.2, 3.4.2)."""

from collections.abc import Iterable, Iterator, Sequence

from tutor.engine.decisions import Play, Refusal, Rule
from tutor.vijayanagara import verbs
from tutor.vijayanagara.action import Action, Terms
from tutor.vijayanagara.board import Space, is_province
from tutor.vijayanagara.choices import unused_units, why_not_province
from tutor.vijayanagara.commands.march import choose_origin, why_not_enter
from tutor.vijayanagara.pieces import BAHMANI, MOST_INFLUENCE, OBEDIENT, RIVAL, VIJAYANAGARA, Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.tracks import win_influence
from tutor.vijayanagara.transfers import ask_between_steps
from tutor.vijayanagara.vocabulary import ask, refuse

RULE_FOR = {BAHMANI: Rule("3.3.2"), VIJAYANAGARA: Rule("3.4.2")}
MOST_MIGRANTS = 3
SHIFT_COST = 1  # even when the Migrate is free (3.1.3)


def why_not_in(state: State, who: Faction, space: Space, terms: Terms) -> Iterable[Refusal]:
    if not is_province(space):
        return why_not_province(RULE_FOR[who], space)
    return why_not_enter(state, RULE_FOR[who], who, space)


def migrate(state: State, who: Faction, space: Space, terms: Terms) -> Play[None]:
    tributary = state.is_tributary(space)
    rule = (
        RULE_FOR[who] if tributary or state.controller(space) == who else RULE_FOR[who].given("migrate_side")
    )
    for moved in range(MOST_MIGRANTS):
        origin = yield from choose_origin(state, RULE_FOR[who], who, space, moved)
        if not origin:
            break
        ready = list(unused_units(state, who, origin))
        piece = yield from ask(who, "move_piece", ready, origin=origin, space=space)
        verbs.move(state, rule, origin, space, piece, arrives=OBEDIENT[who] if tributary else piece)


def offer_shift(state: State, who: Faction, destinations: Sequence[Space]) -> Play[None]:
    rival = RIVAL[who]
    meets_rival = any(state.pieces_of(rival, space) for space in destinations)
    moves_a_track = state.influence[who] < MOST_INFLUENCE or state.influence[rival] > 0

    def why_not(answer: str) -> Iterator[Refusal]:
        if answer == "shift" and state.resources[who] < SHIFT_COST:
            yield refuse(RULE_FOR[who], "cannot_pay", cost=SHIFT_COST, has=state.resources[who])

    if meets_rival and moves_a_track:
        options = ("shift", "no_shift")
        if (yield from ask_between_steps(state, who, "shift", options, why_not, cost=SHIFT_COST)) == "shift":
            rule = RULE_FOR[who].given_if(len(destinations) > 1, "moving")
            verbs.change_resources(state, rule, who, -SHIFT_COST)
            yield from win_influence(state, rule, who)


MIGRATE = Action(
    "migrate", RULE_FOR, is_command=True, why_not_in=why_not_in, carry_out=migrate, finish=offer_shift
)
