"""The 36 Events (2.3.4). Each side is a short function over the words of `Execution`."""

from tutor.engine.decisions import Play, Rule, ask
from tutor.vijayanagara import verbs
from tutor.vijayanagara.cards import Card
from tutor.vijayanagara.events import cards_1_to_12, cards_13_to_24, cards_25_to_36
from tutor.vijayanagara.events.execution import Execution
from tutor.vijayanagara.pieces import Faction
from tutor.vijayanagara.state import State

SIDES = {**cards_1_to_12.SIDES, **cards_13_to_24.SIDES, **cards_25_to_36.SIDES}


def execute_event(state: State, executor: Faction, card: Card) -> Play[None]:
    side = yield from ask(executor, "event_side", list(SIDES[card]), card=card)
    effect, has_reading = SIDES[card][side]
    rule = Rule("2.3.4", ("event_text",))
    if has_reading:
        rule = rule.given(f"card_{card}")
    verbs.record(state, rule, "event", who=executor, card=card, side=side)
    yield from effect(Execution(state, executor, rule)) or ()
    verbs.settle_control(state, "control_timing")
