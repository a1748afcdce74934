"""The 36 Events (2.3.4). Each side is a short function over the words of `Execution`."""

from tutor.engine.decisions import Play, Rule
from tutor.vijayanagara import verbs
from tutor.vijayanagara.cards import Card
from tutor.vijayanagara.events import cards_1_to_12, cards_13_to_24, cards_25_to_36  # noqa: F401  (they fill SIDES)
from tutor.vijayanagara.events.execution import Execution
from tutor.vijayanagara.events.sides import SIDES
from tutor.vijayanagara.pieces import Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.vocabulary import ask

__all__ = ["EVENT", "SIDES", "execute_event"]

EVENT = Rule("2.3.4", ("event_text",))


def execute_event(state: State, executor: Faction, card: Card) -> Play[None]:
    side = yield from ask(executor, "event_side", list(SIDES[card]), card=card)
    text = SIDES[card][side]
    rule = EVENT.on(card).given_if(text.reading and text.reading(state), f"card_{card}")
    heading = len(state.log)
    verbs.record(state, rule, "event", who=executor, card=card, side=side)
    execution = Execution(state, executor, rule)
    yield from text.effect(execution) or ()
    verbs.settle_control(state)
    # What did not happen has no effect of its own to carry the doubt, so the heading does.
    took_part = text.one_may and execution.left_out and len(state.log) > heading + 1
    rule = rule.given_if(took_part, "card_may").given_if(execution.escaped_a_flip(), "control_timing")
    state.log[heading] = state.log[heading]._replace(rule=rule)
