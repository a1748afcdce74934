"""The sequence of play (2.2, 2.3): draw a card, let the Eligible factions act in flag order, discard."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain

from tutor.engine.decisions import CHANCE, Decision, Play, Refusal, Rule, allowed
from tutor.vijayanagara import deck, verbs
from tutor.vijayanagara.action import FULL, LIMITED, Action, execute, why_not_take
from tutor.vijayanagara.actions import ACTIONS_OF, COMMANDS
from tutor.vijayanagara.cards import FLAG_ORDER, STAY_ELIGIBLE, TIMUR
from tutor.vijayanagara.choices import DONE
from tutor.vijayanagara.events import execute_event
from tutor.vijayanagara.pieces import BAHMANI, DELHI, PLAYERS, VIJAYANAGARA, Faction
from tutor.vijayanagara.special_cards import SPECIAL_CARDS, face_up
from tutor.vijayanagara.state import State
from tutor.vijayanagara.transfers import ask_between_steps
from tutor.vijayanagara.turn import EVENT_FORK, SITS_OUT_NEXT, Box
from tutor.vijayanagara.vocabulary import ask, refuse

DRAW = Rule("2.2")
FORKS = Rule("2.3.2")
ELIGIBILITY = Rule("2.3.7")
KEPT_EVENT = "kept_event"
RULE_FOR: dict[str, Rule] = {
    Box.COMMAND_AND_DECREE: Rule("2.3.3"),
    Box.EVENT: Rule("2.3.4"),
    KEPT_EVENT: Rule("2.3.4", ("card_26",)),
    Box.COMMAND: Rule("2.3.4"),
    Box.LIMITED: Rule("2.3.5"),
    Box.PASS: Rule("2.3.6"),
}
_FORK_OF: dict[str, tuple[Box, ...]] = {
    Box.COMMAND_AND_DECREE: (Box.COMMAND_AND_DECREE,),
    Box.EVENT: EVENT_FORK,
    KEPT_EVENT: EVENT_FORK,
    Box.COMMAND: EVENT_FORK,
}
_NEEDS_AN_ACTION = (Box.COMMAND_AND_DECREE, Box.COMMAND, Box.LIMITED)
_CHOICES = tuple(choice for choice in RULE_FOR if choice != KEPT_EVENT)
PASS_RESOURCES = {DELHI: 3, BAHMANI: 1, VIJAYANAGARA: 1}


def next_step(state: State) -> Play[None] | None:
    """Return the next step: one draw, one faction's turn, or one part of a special card."""
    if state.turn.over:
        return None
    if state.turn.card is None:
        return _draw(state)
    return _event_card(state) if state.turn.card in FLAG_ORDER else _special_card(state)


def _draw(state: State) -> Play[None]:
    weights = deck.next_cards(state.turn.seen, state.turn.kept)
    card = yield Decision(CHANCE, "draw", list(weights), weights=list(weights.values()))
    verbs.change_turn(state, DRAW, card=card)
    rule = DRAW.on(card).given_if(card in FLAG_ORDER, "event_text").given_if(card == TIMUR, "first_timurid")
    verbs.record(state, rule, "card", card=face_up(state.turn))


def _discard(state: State, rule: Rule, **changes: object) -> None:
    turn = state.turn
    verbs.change_turn(state, rule, seen=(*turn.seen, turn.card), card=None, acted=(), part=0, **changes)


def _special_card(state: State) -> Play[None]:
    name, part = face_up(state.turn), state.turn.part
    assert name
    rule, parts = SPECIAL_CARDS[name]
    yield from parts[part](state) or ()
    if part + 1 < len(parts):
        verbs.change_turn(state, rule, part=part + 1)
    else:
        _discard(state, rule)


def _event_card(state: State) -> Play[None]:
    if who := state.turn.to_act:
        box = yield from _take_turn(state, who)
        verbs.change_turn(state, ELIGIBILITY, acted=(*state.turn.acted, (who, box)))
    if not state.turn.to_act:
        boxes = dict(state.turn.acted)
        ineligible = tuple([who for who in PLAYERS if boxes.get(who) in SITS_OUT_NEXT])
        verbs.record(state, ELIGIBILITY, "eligibility", ineligible=ineligible)
        _discard(state, ELIGIBILITY, ineligible=ineligible)


def why_not_choose(state: State, who: Faction, choice: str) -> Iterator[Refusal]:
    for other, box in state.turn.acted:
        if box in _FORK_OF.get(choice, ()):
            yield refuse(FORKS, "fork_taken", who=other, box=box)
    if choice in _NEEDS_AN_ACTION:
        actions = ACTIONS_OF[who].values() if choice == Box.COMMAND_AND_DECREE else COMMANDS[who]
        for action in actions:
            if allowed(why_not_take(state, who, action)):
                return
        yield refuse(RULE_FOR[choice].given("must_act"), "nothing_to_do", has=state.resources[who])


def _take_turn(state: State, who: Faction) -> Play[Box]:
    turn = state.turn
    choices = tuple(RULE_FOR) if turn.keeper == who else _CHOICES
    choice = yield from ask_between_steps(
        state, who, "turn", choices, partial(why_not_choose, state, who), card=turn.card
    )
    verbs.record(state, RULE_FOR[choice], "choice", who=who, choice=choice)
    if choice in (Box.EVENT, KEPT_EVENT):
        card = turn.card if choice == Box.EVENT else turn.kept
        assert card
        if choice == KEPT_EVENT:
            verbs.change_turn(state, RULE_FOR[choice], keeper=None)
        yield from execute_event(state, who, card)
        if card not in STAY_ELIGIBLE:
            return Box.EVENT
        rule = ELIGIBILITY.given("event_text", *RULE_FOR[choice].points).on(card)
        verbs.record(state, rule, "stay_eligible", who=who)
        return Box.EVENT_STAYING_ELIGIBLE
    assert isinstance(choice, Box)
    if choice == Box.PASS:
        pass_turn(state, who)
    else:
        yield from _command_or_decree(state, who, choice)
    return choice


def pass_turn(state: State, who: Faction) -> None:
    verbs.change_resources(state, RULE_FOR[Box.PASS], who, PASS_RESOURCES[who])


def why_not_in_box(action: Action, box: Box) -> Iterable[Refusal]:
    if action.is_command or box == Box.COMMAND_AND_DECREE:
        return ()
    return (refuse(RULE_FOR[box], "no_decree", box=box),)


def _command_or_decree(state: State, who: Faction, box: Box) -> Play[None]:
    actions, terms = ACTIONS_OF[who], LIMITED if box == Box.LIMITED else FULL

    def why_not_first(name: str) -> Iterable[Refusal]:
        return chain(why_not_in_box(actions[name], box), why_not_take(state, who, actions[name], terms))

    first = actions[(yield from ask(who, "action", list(actions), why_not_first, instructive=True, box=box))]
    yield from execute(state, who, first, terms)
    if box != Box.COMMAND_AND_DECREE:
        return

    # The Decree comes wholly before or wholly after the Command (4.1).
    def why_not_second(name: str) -> Iterable[Refusal]:
        if name == DONE:
            return ()
        if actions[name].is_command == first.is_command:
            return [refuse(RULE_FOR[box], "one_of_each", first=first.name, is_command=first.is_command)]
        return why_not_take(state, who, actions[name])

    cost = 0 if first.is_command else COMMANDS[who][0].cost()
    name = yield from ask_between_steps(
        state,
        who,
        "second_action",
        [*actions, DONE],
        why_not_second,
        cost=cost,
        is_command=not first.is_command,
    )
    if name == DONE:
        verbs.record(
            state, RULE_FOR[box].given("half_a_fork"), "half_a_fork", who=who, is_command=first.is_command
        )
    else:
        yield from execute(state, who, actions[name])
