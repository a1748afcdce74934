"""The 36 Events (2.3.4). Each side is a short function over the words of `Execution`."""

from tutor.engine.decisions import Play, Rule, ask
from tutor.vijayanagara import verbs
from tutor.vijayanagara.cards import Card
from tutor.vijayanagara.events import cards_1_to_12, cards_13_to_24, cards_25_to_36
from tutor.vijayanagara.events.execution import Execution
from tutor.vijayanagara.pieces import Faction
from tutor.vijayanagara.state import State

EVENT = Rule("2.3.4", ("event_text",))
SIDES = {**cards_1_to_12.SIDES, **cards_13_to_24.SIDES, **cards_25_to_36.SIDES}


def execute_event(state: State, executor: Faction, card: Card) -> Play[None]:
    side = yield from ask(executor, "event_side", list(SIDES[card]), card=card)
    text = SIDES[card][side]
    rule = EVENT.given_if(text.has_reading and text.reading_matters(state), f"card_{card}")
    heading = len(state.log)
    verbs.record(state, rule, "event", who=executor, card=card, side=side)
    execution = Execution(state, executor, rule)
    yield from text.effect(execution) or ()
    verbs.settle_control(state)
    if text.one_may and execution.left_out and len(state.log) > heading + 1:
        # What was left out has no effect of its own to carry the doubt.
        state.log[heading] = state.log[heading]._replace(rule=rule.given("card_may"))
