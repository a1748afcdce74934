"""The Mongols' Commands (3.5), and the Invasion card on which a southern faction directs them (2.4)."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from tutor.engine.decisions import Play, Refusal, Rule
from tutor.vijayanagara import verbs
from tutor.vijayanagara.battle import fight, line_up
from tutor.vijayanagara.board import INVASION_REGIONS, INVASION_ROUTE, PROVINCES, Space, is_province
from tutor.vijayanagara.choices import choose_space, why_not_province
from tutor.vijayanagara.pieces import DELHI, INVADER, MONGOLS, TROOP, Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.tracks import gain_cavalry, shift_influence
from tutor.vijayanagara.transfers import ask_between_steps
from tutor.vijayanagara.vocabulary import ask, ask_number, refuse

INVASION = Rule("2.4")
RULE_FOR = {"amass": Rule("3.5.1"), "advance": Rule("3.5.2"), "attack_and_plunder": Rule("3.5.3")}
PLUNDER = RULE_FOR["attack_and_plunder"].given("plunder")

NEXT_STOP = dict(pairwise(INVASION_ROUTE))
AMASSED = 3
OVERFLOW_ABOVE = 4
PLUNDER_FLOOR = 3  # Resources
TROOPS_PER_INVADER = {Space.MOUNTAIN_PASSES: 0, Space.PUNJAB: 1, Space.DELHI: 2}
STAY_AFTER_PLUNDER = 3
GIFTS = 2  # Resources, and as many Cavalry


def why_not_command(state: State, name: str) -> Iterator[Refusal]:
    if name == "amass":
        if not state.available(INVADER):
            yield refuse(RULE_FOR[name], "none_available", piece=INVADER)
    else:
        spaces = INVASION_REGIONS if name == "advance" else INVASION_ROUTE
        if not state.spaces_with(INVADER, among=spaces):
            yield refuse(RULE_FOR[name], "no_invaders", spaces=spaces)


def why_not_in(state: State, name: str, space: Space) -> Iterator[Refusal]:
    """For Advance, the space is the origin."""
    if not state.count(space, INVADER):
        yield refuse(RULE_FOR[name], "no_such_piece", space=space, piece=INVADER)
    if name == "advance" and space == Space.DELHI:
        yield refuse(RULE_FOR[name], "end_of_the_road")


def why_not_act(state: State, name: str, space: Space | None) -> Iterator[Refusal]:
    """Give every reason against a Mongol Command, for a player's question, which may name a space or not."""
    if space is None or name == "amass":
        yield from why_not_command(state, name)
        if space not in (None, Space.MOUNTAIN_PASSES):
            yield refuse(RULE_FOR[name], "amass_elsewhere")
    elif space not in INVASION_ROUTE:
        yield refuse(RULE_FOR[name], "off_the_route")
    else:
        yield from why_not_in(state, name, space)


def mongol_command(state: State, director: Faction) -> Play[None]:
    """The director is the Mongols themselves only when a Command is tried out of turn."""
    why_not = partial(why_not_command, state)
    if director == MONGOLS:
        name = yield from ask(director, "mongol_command", list(RULE_FOR), why_not, instructive=True)
    else:
        name = yield from ask_between_steps(state, director, "mongol_command", list(RULE_FOR), why_not)
    verbs.record(state, RULE_FOR[name], "action", who=MONGOLS, action=name, limited=False, free=False)
    if name == "amass":
        amass(state)
        return
    space = yield from choose_space(
        director,
        "mongol_space",
        partial(why_not_in, state, name),
        instructive=True,
        shortlist=INVASION_ROUTE,
        action=name,
    )
    assert space
    if name == "advance":
        yield from advance(state, director, space)
    else:
        yield from attack_and_plunder(state, space)


def amass(state: State) -> None:
    verbs.place(state, RULE_FOR["amass"], Space.MOUNTAIN_PASSES, INVADER, AMASSED)
    for space, onward in NEXT_STOP.items():
        excess = max(0, state.count(space, INVADER) - OVERFLOW_ABOVE)
        verbs.move(state, RULE_FOR["amass"], space, onward, INVADER, excess)


def advance(state: State, director: Faction, origin: Space) -> Play[None]:
    space, present = NEXT_STOP[origin], state.count(origin, INVADER)
    count = yield from ask_number(director, "move", 1, present, piece=INVADER, origin=origin, space=space)
    verbs.move(state, RULE_FOR["advance"], origin, space, INVADER, count)


def can_battle(state: State, space: Space) -> bool:
    return bool(state.pieces_of(MONGOLS, space) and state.pieces_of(DELHI, space))


def mongols_attack(state: State, rule: Rule, space: Space) -> Play[None]:
    if can_battle(state, space):
        yield from fight(
            state, rule, line_up(state, space, MONGOLS, DELHI, units=state.count(space, INVADER))
        )


def resources_plundered(resources: int, invaders: int) -> int:
    return max(0, min(invaders, resources - PLUNDER_FLOOR))


def troops_plundered(space: Space, invaders: int, provincial_troops: int) -> int:
    return min(invaders * TROOPS_PER_INVADER[space], provincial_troops)


def provincial_troops(state: State) -> int:
    return sum([state.pieces[province].get(TROOP, 0) for province in PROVINCES])


def plunder_resources(state: State, rule: Rule, space: Space) -> None:
    if invaders := state.count(space, INVADER):
        verbs.record(state, rule, "plunder", space=space, count=invaders)
        verbs.change_resources(state, rule, DELHI, -resources_plundered(state.resources[DELHI], invaders))


def attack_and_plunder(state: State, space: Space) -> Play[None]:
    yield from mongols_attack(state, RULE_FOR["attack_and_plunder"], space)
    invaders = state.count(space, INVADER)
    plunder_resources(state, PLUNDER, space)
    yield from _lose_troops(state, troops_plundered(space, invaders, provincial_troops(state)))
    verbs.remove(state, RULE_FOR["attack_and_plunder"], space, INVADER, max(0, invaders - STAY_AFTER_PLUNDER))


def _lose_troops(state: State, count: int) -> Play[None]:
    def why_not(space: Space) -> Iterator[Refusal]:
        if not is_province(space):
            yield from why_not_province(RULE_FOR["attack_and_plunder"], space)
        elif not state.count(space, TROOP):
            yield refuse(RULE_FOR["attack_and_plunder"], "no_such_piece", space=space, piece=TROOP)

    if count == provincial_troops(state):  # all go, so there is nothing to choose
        for province in PROVINCES:
            verbs.remove(state, PLUNDER, province, TROOP, state.count(province, TROOP))
    else:
        for left in range(count, 0, -1):
            space = yield from choose_space(DELHI, "plundered_troop", why_not, left=left)
            assert space
            verbs.remove(state, RULE_FOR["attack_and_plunder"], space, TROOP)
    verbs.settle_control(state)


def compromising_gifts(state: State, director: Faction) -> Play[None]:
    def why_not(answer: str) -> Iterator[Refusal]:
        if answer == "accept" and not state.influence[director]:
            yield refuse(INVASION, "no_influence", who=director)

    if (yield from ask_between_steps(state, director, "gifts", ("accept", "decline"), why_not)) == "accept":
        verbs.record(state, INVASION, "gifts", who=director)
        yield from shift_influence(state, INVASION, director, -1)
        verbs.change_resources(state, INVASION, director, GIFTS)
        yield from gain_cavalry(state, INVASION, director, GIFTS)
