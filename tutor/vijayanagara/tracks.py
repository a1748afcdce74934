"""Gains and losses that can call for a choice: Influence (1.9) and Cavalry (1.10)."""

from collections.abc import Iterator

from tutor.engine.decisions import Play, Refusal, Rule
from tutor.vijayanagara import verbs
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.choices import choose_piece, choose_space
from tutor.vijayanagara.pieces import MOST_INFLUENCE, OBEDIENT, OTHERS, RIVAL, UNITS, Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.vocabulary import ask, ask_number, refuse

INFLUENCE = Rule("1.9")
RECALL = Rule("1.9", ("recall",))
CAVALRY = Rule("1.10")


def shift_influence(state: State, rule: Rule, who: Faction, change: int) -> Play[None]:
    locked, spare = state.locked(who), state.available(OBEDIENT[who])
    verbs.move_influence_marker(state, rule, who, change)
    owed = state.locked(who) - locked
    if owed < 0:
        verbs.record(state, INFLUENCE, "release", who=who, count=-owed)
    elif owed > 0:
        verbs.record(state, RECALL, "recall", who=who, count=owed, from_map=max(0, owed - spare))
        yield from _recall_from_map(state, who)


def _recall_from_map(state: State, who: Faction) -> Play[None]:
    def why_not(space: Space) -> Iterator[Refusal]:
        if not state.units_of(who, space):
            yield refuse(INFLUENCE, "no_units", who=who, space=space)

    while (owed := -state.available(OBEDIENT[who])) > 0:
        space = yield from choose_space(who, "recall", why_not, left=owed)
        assert space
        piece = yield from choose_piece(state, who, "recall_piece", space, UNITS[who])
        verbs.remove(state, RECALL, space, piece)
    verbs.settle_control(state)


def win_influence(state: State, rule: Rule, who: Faction) -> Play[None]:
    """Raise this faction's Influence by one, and lower its southern rival's by one."""
    one_is_stuck = state.influence[who] == MOST_INFLUENCE or not state.influence[RIVAL[who]]
    rule = rule.given_if(one_is_stuck, "influence_shifts")
    yield from shift_influence(state, rule, who, +1)
    yield from shift_influence(state, rule, RIVAL[who], -1)


def gain_cavalry(state: State, rule: Rule, who: Faction, tokens: int) -> Play[None]:
    """Take tokens from the pool while it lasts, then from the other factions."""

    def why_not(other: Faction) -> Iterator[Refusal]:
        if not state.cavalry[other]:
            yield refuse(CAVALRY, "has_none", who=other, goods="cavalry")

    from_pool = min(tokens, state.cavalry_pool)
    verbs.change_cavalry(state, rule, who, from_pool)
    for left in range(tokens - from_pool, 0, -1):
        if holders := sum(state.cavalry[other] > 0 for other in OTHERS[who]):
            other = yield from ask(who, "take_cavalry", OTHERS[who], why_not, left=left)
            verbs.hand_over(state, CAVALRY.given_if(holders > 1, "empty_pool"), "cavalry", other, who, 1)


def gain_mix(state: State, rule: Rule, who: Faction, total: int) -> Play[None]:
    """Give the faction this total, in the mix of Resources and Cavalry that it chooses."""
    tokens = yield from ask_number(who, "mix", 0, total, total=total)
    verbs.change_resources(state, rule, who, total - tokens)
    yield from gain_cavalry(state, rule, who, tokens)
