"""Attack (3.2.4, 3.3.4, 3.4.4): whom, with what support, and who flips. `battle` does the fighting."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from tutor.engine.decisions import Play, Refusal, Rule
from tutor.vijayanagara import verbs
from tutor.vijayanagara.action import Action, Terms
from tutor.vijayanagara.battle import fight, line_up
from tutor.vijayanagara.board import ADJACENT, Space, is_province
from tutor.vijayanagara.choices import (
    ONE_USE,
    choose_group,
    choose_space,
    has_unused_unit,
    unused_units,
    why_not_adjacent,
    why_not_province,
    why_not_use_units,
)
from tutor.vijayanagara.dice import MOST_SUPPORT
from tutor.vijayanagara.pieces import (
    BAHMANI,
    DELHI,
    OBEDIENT,
    REBELLING,
    SOUTH,
    STRUCTURE,
    VIJAYANAGARA,
    Faction,
    Piece,
)
from tutor.vijayanagara.state import State
from tutor.vijayanagara.vocabulary import ask, refuse

RULE_FOR = {DELHI: Rule("3.2.4"), BAHMANI: Rule("3.3.4"), VIJAYANAGARA: Rule("3.4.4")}
_FACTIONS = tuple(Faction)


def _enemies(state: State, who: Faction, space: Space) -> list[Faction]:
    return [other for other in _FACTIONS if other != who and state.presence[other][space]]


def why_not_target(
    state: State, who: Faction, space: Space, target: Faction, terms: Terms
) -> Iterator[Refusal]:
    if terms.target and target != terms.target:
        yield refuse(terms.source, "not_granted_target", target=terms.target)
    if who == DELHI and target in SOUTH:
        all_obedient = state.units_of(target, space) and not state.count(space, REBELLING[target])
        if all_obedient:
            # That Obedient Units are safe is a rule. That they also shield their Structure is not.
            rule = RULE_FOR[who].given_if(state.has_structure(target, space), "delhi_target")
            yield refuse(rule, "all_obedient", space=space, piece=OBEDIENT[target])


def why_not_support(state: State, who: Faction, space: Space, origin: Space) -> Iterator[Refusal]:
    yield from why_not_adjacent(origin, space)
    if not state.has_structure(who, origin):
        yield refuse(RULE_FOR[who], "no_such_piece", space=origin, piece=STRUCTURE[who])
    yield from why_not_use_units(state, RULE_FOR[who], who, origin)


def _supporting_spaces(state: State, who: Faction, space: Space) -> list[Space]:
    structure, pieces = STRUCTURE[who], state.pieces
    return [
        near for near in ADJACENT[space] if structure in pieces[near] and has_unused_unit(state, who, near)
    ]


def why_not_in(state: State, who: Faction, space: Space, terms: Terms) -> Iterator[Refusal]:
    if who in SOUTH and not is_province(space):
        # That its Units can't be there is a rule. That support can't reach in is not.
        rule = RULE_FOR[who].given_if(_supporting_spaces(state, who, space), "southern_attack_spaces")
        yield from why_not_province(rule, space)
        return
    if not state.pieces_against(who, space):
        yield refuse(RULE_FOR[who], "no_enemy", space=space)
    elif who == DELHI or terms.target:  # otherwise any enemy will do
        against = [
            list(why_not_target(state, who, space, enemy, terms)) for enemy in _enemies(state, who, space)
        ]
        if all(against):
            yield from chain(*against)
    if not has_unused_unit(state, who, space) and not _supporting_spaces(state, who, space):
        if state.units_of(who, space):
            yield refuse(ONE_USE, "units_used", who=who, space=space)
        else:
            yield refuse(RULE_FOR[who], "no_attackers", who=who, space=space)


def attack(state: State, who: Faction, space: Space, terms: Terms) -> Play[None]:
    rule = RULE_FOR[who]
    target = yield from ask(
        who,
        "target",
        _enemies(state, who, space),
        lambda enemy: why_not_target(state, who, space, enemy, terms),
        space=space,
    )
    local = unused_units(state, who, space)
    origin = yield from choose_space(
        who,
        "support",
        partial(why_not_support, state, who, space),
        may_stop=bool(local),
        shortlist=_supporting_spaces(state, who, space),
        space=space,
        target=target,
    )
    support: dict[Piece, int] = {}
    if origin:
        ready = unused_units(state, who, origin)
        support = yield from choose_group(who, "supporters", ready, 1, MOST_SUPPORT[who], origin=origin)

    if who == DELHI and target in SOUTH:
        verbs.flip(state, rule.given("defenders_flip"), space, REBELLING[target])
    elif target == DELHI:
        local = _turned_rebelling(state, rule, who, space, local)
        if origin:
            support = _turned_rebelling(state, rule.given("supporters_flip"), who, origin, support)
    for where, group in ((space, local), (origin or space, support)):
        for piece, count in group.items():
            verbs.use(state, where, piece, count)

    battle = line_up(
        state,
        space,
        who,
        target,
        units=sum(local.values()),
        support=tuple(piece for piece, count in support.items() for _ in range(count)),
        support_from=origin,
        attack_dice=terms.attack_dice,
        defence_dice=terms.defence_dice,
    )
    yield from fight(state, rule, battle)


def _turned_rebelling(
    state: State, rule: Rule, who: Faction, space: Space, group: dict[Piece, int]
) -> dict[Piece, int]:
    verbs.flip(state, rule, space, REBELLING[who], group.get(OBEDIENT[who], 0))
    return {REBELLING[who]: sum(group.values())}


ATTACK = Action("attack", RULE_FOR, is_command=True, why_not_in=why_not_in, carry_out=attack)
