"""The two ways to run a position: play on by the sequence of play, or try single actions out of turn."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.engine.decisions import Play, Refusal, allowed
from tutor.engine.game import Procedure
from tutor.vijayanagara import sequence, verbs
from tutor.vijayanagara.action import FULL, Terms, execute, why_not_take
from tutor.vijayanagara.actions import ACTIONS_OF, COMMANDS
from tutor.vijayanagara.cards import EVENTS
from tutor.vijayanagara.events import execute_event
from tutor.vijayanagara.mongols import mongol_command
from tutor.vijayanagara.pieces import MONGOLS, Faction
from tutor.vijayanagara.special_cards import SPECIAL_CARDS
from tutor.vijayanagara.state import State
from tutor.vijayanagara.transfers import TRANSFER, transfer, why_not_transfer
from tutor.vijayanagara.turn import Box
from tutor.vijayanagara.vocabulary import ask, refuse

TABLE = "table"  # who answers a question that is no faction's
SPECIAL_CARD = "special_card"
FREE = "free"


def play(state: State) -> Play[None] | None:
    state.used.clear()
    return sequence.next_step(state)


def try_anything(state: State) -> Play[None] | None:
    """Run one action or card, whoever's turn it is. The deck and Eligibility stay as they are.

    The second Timurid card ends the game here too.
    """
    state.used.clear()
    return None if state.turn.over else _try(state)


MODES: dict[str, Procedure[State]] = {"play": play, "try": try_anything}


def _try(state: State) -> Play[None]:
    options: list[str] = [*Faction, SPECIAL_CARD]
    who = yield from ask(TABLE, "who", options)
    if who == SPECIAL_CARD:
        name = yield from ask(TABLE, "special_card", list(SPECIAL_CARDS))
        verbs.record(state, SPECIAL_CARDS[name].rule, "card", card=name)
        for part in SPECIAL_CARDS[name].parts:
            yield from part(state) or ()
    elif who == MONGOLS:
        yield from mongol_command(state, MONGOLS)
    else:
        yield from _try_as(state, Faction(who), FULL)


def _has_a_command(state: State, who: Faction, terms: Terms) -> bool:
    return any(allowed(why_not_take(state, who, command, terms)) for command in COMMANDS[who])


def _try_as(state: State, who: Faction, terms: Terms) -> Play[None]:
    """Answering "limited" or "free" changes the terms and asks again."""
    actions = ACTIONS_OF[who]
    changed: dict[str, Terms] = {Box.LIMITED: replace(terms, spaces=1), FREE: replace(terms, free=True)}
    others = [name for name, new in changed.items() if new != terms]
    if terms == FULL:
        others += [Box.EVENT, Box.PASS, TRANSFER]

    def why_not(name: str) -> Iterator[Refusal]:
        if name in actions:
            if terms.spaces:
                yield from sequence.why_not_in_box(actions[name], Box.LIMITED)
            yield from why_not_take(state, who, actions[name], terms)
        elif name == TRANSFER:
            yield from why_not_transfer(state, who)
        elif name == Box.LIMITED and not terms.free:
            yield from sequence.why_not_choose(state, who, name)
        elif name in changed and not _has_a_command(state, who, changed[name]):
            yield refuse(sequence.RULE_FOR[Box.LIMITED].given("must_act"), "nothing_to_do", has=None)

    name = yield from ask(who, "try", [*actions, *others], why_not, instructive=True, terms=terms)
    if name in changed:
        yield from _try_as(state, who, changed[name])
    elif name == Box.EVENT:
        yield from execute_event(state, who, (yield from ask(who, "event_card", EVENTS)))
    elif name == Box.PASS:
        verbs.record(state, sequence.RULE_FOR[name], "choice", who=who, choice=name)
        sequence.pass_turn(state, who)
    elif name == TRANSFER:
        yield from transfer(state, who)
    else:
        yield from execute(state, who, actions[name], terms)
