"""What a choice costs or brings, and why one can't be made, in the few words that fit on its button."""

from tutor.engine.decisions import Decision
from tutor.vijayanagara.action import FULL
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.cards import STAY_ELIGIBLE
from tutor.vijayanagara.decrees.income import collect, income
from tutor.vijayanagara.pieces import CAVALRY_TOKENS, MOST_RESOURCES, Faction
from tutor.vijayanagara.sequence import KEPT_EVENT, PASS_RESOURCES
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import SITS_OUT_NEXT, Box
from tutor.wording.names import counted, subject
from tutor.wording.refusals import reason

_SIT_OUT, _STAY_IN = "sit out the next card", "stay in"
_ASK_FOR_AN_ACTION = ("action", "second_action", "granted_action", "try")


def price(state: State, decision: Decision, option: str) -> str:
    """Return the price of a legal option, or nothing if it has none worth naming."""
    if decision.question == "turn" and option not in decision.asides:
        return _of_a_turn(state, Faction(decision.who), option)
    if decision.question in _ASK_FOR_AN_ACTION and option in ACTIONS:
        return _of_an_action(state, decision, option)
    return ""


def objection(decision: Decision, option: str) -> str:
    """Return the first reason against an illegal option."""
    refusal = next(iter(decision.why_not(option)))
    if refusal.code == "fork_taken":
        return f"{subject(refusal.facts['who'])} took this fork"
    if refusal.code == "no_decree":
        return "no Decree on this turn"
    return reason(refusal, decision.who)


def _of_a_turn(state: State, who: Faction, choice: str) -> str:
    if choice == Box.PASS:
        return f"+{counted(_room_for(state, who, PASS_RESOURCES[who]), 'resources')}, {_STAY_IN}"
    if choice == Box.LIMITED:
        return f"one space, {_STAY_IN}"
    if choice in (Box.EVENT, KEPT_EVENT):
        card = state.turn.card if choice == Box.EVENT else state.turn.kept
        return _STAY_IN if card in STAY_ELIGIBLE else _SIT_OUT
    return _SIT_OUT if choice in SITS_OUT_NEXT else ""


def _of_an_action(state: State, decision: Decision, name: str) -> str:
    action, who = ACTIONS[name], Faction(decision.who)
    if action.finish is collect:
        resources, cavalry = income(state, who)
        gains = {
            "resources": _room_for(state, who, resources),
            "cavalry": min(cavalry, CAVALRY_TOKENS - state.cavalry[who]),
        }
        return ", ".join(f"+{counted(count, goods)}" for goods, count in gains.items() if count)
    if cost := action.cost(decision.facts.get("terms", FULL)):
        return f"{counted(cost, 'resources')} a space"
    return "free" if action.is_command else "Decree, free"


def _room_for(state: State, who: Faction, resources: int) -> int:
    return min(resources, MOST_RESOURCES - state.resources[who])
