"""Why not, as a player would say it."""

from collections.abc import Callable, Iterable
from types import SimpleNamespace
from typing import Any, cast

from tutor.engine.decisions import Decision, Refusal
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.dice import SPENDS
from tutor.vijayanagara.mongols import RULE_FOR as MONGOL_COMMANDS
from tutor.vijayanagara.pieces import MOST_RESOURCES, Piece
from tutor.vijayanagara.turn import Box
from tutor.vijayanagara.vocabulary import Question, RefusalCode
from tutor.wording.names import (
    Sentence,
    acting,
    action_name,
    capital,
    counted,
    has,
    listed,
    piece_name,
    subject,
    unit_name,
    with_article,
)

_MOST_SPACES_NAMED = 7


def _only_in(f: Any) -> str:
    if not f.where:
        return "no space fits the card"
    if len(f.where) > _MOST_SPACES_NAMED:
        return f"the card doesn't allow {f.space.label} for this"
    return f"the card allows only {listed(f.where, 'or')}"


def _fork_taken(f: Any) -> str:
    if f.box == Box.COMMAND_AND_DECREE:
        return f"{subject(f.who)} already took Command and Decree on this card"
    took = "a Command without a Decree" if f.box == Box.COMMAND else "the Event"
    return f"{subject(f.who)} already used the Event's fork on this card, for {took}"


def _for_example(f: Any) -> str:
    clause = reason(f.refusal, f.refused, f.space, third_person=f.third_person)
    return f"in {f.space.label}, for example, {clause}"


def _strength(f: Any) -> str:
    return f"{f.you} have {counted(f.own, 'piece')} there and the others have {f.others}"


# Each gives a clause to follow "You can't …:". `f` has the refusal's facts, and the words that `reason` adds.
REASONS: dict[RefusalCode, Callable[[Any], str]] = {
    # Paying, and the turn
    "cannot_pay": lambda f: f"it costs {counted(f.cost, 'resources')} and {f.you} have {f.has}",
    "fork_taken": _fork_taken,
    "no_decree": lambda f: (
        "a Limited Command comes with no Decree"
        if f.box == Box.LIMITED
        else "a Command on the Event's fork comes with no Decree"
    ),
    "one_of_each": lambda f: (
        f"{f.you} get one {'Command' if f.is_command else 'Decree'}, and {f.yours} was {action_name(f.first)}"
    ),
    "nothing_to_do": lambda f: (
        f"{f.you} have no Resources to pay for a Command"
        if f.has == 0
        else "nothing that it allows can be done"
    ),
    "not_your_action": lambda f: f"it belongs to {listed(f.owners)}",
    "nowhere": lambda f: "no space qualifies",
    "for_example": _for_example,
    "already_selected": lambda f: f"{f.it} was already selected, and a space is selected only once",
    "gains_nothing": lambda f: f"{f.you} would gain nothing",
    # The map
    "not_adjacent": lambda f: (
        f"it must be a space next to {f.space.label}"
        if f.origin == f.space
        else f"{f.origin.label} and {f.space.label} are not adjacent"
    ),
    "vindhya_range": lambda f: f"the Vindhya Range lies between {f.origin.label} and {f.space.label}",
    "not_a_province": lambda f: f"{f.it} is not a Province",
    "out_of_reach": lambda f: f"{f.you} have no piece {f.there} or next to it",
    # Pieces
    "none_available": lambda f: f"no {piece_name(f.piece, side=False)} is Available",
    "no_such_piece": lambda f: f"{f.it} has no {piece_name(f.piece)}",
    "no_units": lambda f: f"{has(f.who, f.refused)} no {unit_name(f.who)} {f.there}",
    "no_units_adjacent": lambda f: f"{has(f.who, f.refused)} no {unit_name(f.who)} next to {f.it}",
    "units_used": lambda f: f"{f.your} Units {f.there} were already used in this Command",
    "neighbours_used": lambda f: f"{f.your} Units next to {f.it} were already used in this Command",
    "structure_there": lambda f: f"{f.it} already has a {piece_name(f.piece)}",
    # Commands
    "no_recruits": lambda f: f"{f.it} is not a Tributary Province or the capital, and has no Qasbah",
    "not_governable": lambda f: f"{f.it} is Independent and {f.you} don't Control it",
    "nothing_to_govern": lambda f: f"{f.you} could place nothing and remove nobody {f.there}",
    "no_governor_yet": lambda f: f"that takes a Governor who is already {f.there}",
    "place_or_use_governor": lambda f: f"in one space {f.you} place a Governor or use one, not both",
    "only_rebels": lambda f: (
        f"the {piece_name(f.piece, 2, side=False)} {f.there} are Rebelling, "
        "and Govern removes only Obedient Units"
    ),
    "removed_enough": lambda f: f"Govern removes at most {f.most} Units from a space",
    "no_presence_or_home": lambda f: f"{f.you} have no piece {f.there}, and {f.your} home is {f.home.label}",
    "khalji": lambda f: "it is still the Khalji Dynasty",
    "not_tributary": lambda f: f"{f.it} is already Independent",
    "no_majority": _strength,
    # Battles
    "no_enemy": lambda f: f"no enemy is {f.there}",
    "no_attackers": lambda f: f"{f.you} have no Unit {f.there}, and none that could support from next door",
    "all_obedient": lambda f: f"the {piece_name(f.piece, 2, side=False)} {f.there} are all Obedient",
    "charge_a_one": lambda f: "a die can't go below 1",
    "screen_a_one": lambda f: "a die that shows 1 is safe from Screening",
    "units_only": lambda f: "with the Units-only rule option on, an attacker can't give up its Structure",
    # Decrees
    "back_to_origin": lambda f: f"the Campaign began in {f.space.label}, and can't go back there",
    "already_tributary": lambda f: f"{f.it} is already Tributary",
    "no_control": lambda f: f"{f.you} need Control, and {_strength(f)}",
    "nobody_to_replace": lambda f: f"{f.it} has no Governor{' or Raja' if f.rajas else ''} to replace",
    "rajas_need_influence": lambda f: (
        f"replacing a Raja takes Influence {f.needed}, and {f.you} have {f.has}"
    ),
    "reach_needs_influence": lambda f: (
        f"reaching a Province where {f.you} have no piece takes Influence {f.needed}, "
        f"and {f.you} have {f.has}"
    ),
    "no_rajas_to_bring": lambda f: f"no Raja is Available, and none is next to {f.it}",
    "one_origin": lambda f: f"moved Rajas all come from one Province, and {f.you} chose {f.origin.label}",
    # Tracks and transfers
    "has_none": lambda f: f"{has(f.who, f.refused)} no {f.goods.title()}",
    "resources_full": lambda f: f"{has(f.who, f.refused)} {MOST_RESOURCES} Resources, the most there can be",
    "nothing_to_transfer": lambda f: "there is nothing that could change hands",
    "no_influence": lambda f: f"{has(f.who, f.refused)} no Influence to give up",
    "end_of_track": lambda f: f"{has(f.who, f.refused)} Influence {f.influence}, the end of the track",
    # Mongols and cards
    "no_invaders": lambda f: f"no Invader is in {listed(f.spaces, 'or')}",
    "amass_elsewhere": lambda f: "new Invaders arrive only in Mountain Passes",
    "off_the_route": lambda f: "Invaders keep to Mountain Passes, Punjab and Delhi",
    "end_of_the_road": lambda f: "Invaders go no further than Delhi",
    "not_granted_there": _only_in,
    "not_granted_target": lambda f: f"the card's Attack is on {subject(f.target)}",
    "cannot_end": lambda f: f"the Campaign must be able to end in {listed(f.ends, 'or')}",
}


def reason(
    refusal: Refusal, you: str | None = None, named: Space | None = None, *, third_person: bool = False
) -> str:
    """Return a clause, such as "it is still the Khalji Dynasty".

    `you` is the faction that was refused. A space that the sentence has `named` already is not named again.
    """
    f = SimpleNamespace(refused=you, third_person=third_person, **refusal.facts)
    f.you, f.your, f.yours = ("they", "their", "theirs") if third_person else ("you", "your", "yours")
    if space := refusal.facts.get("space"):
        f.it = "it" if space == named else space.label
        f.there = "there" if space == named else f"in {space.label}"
    return REASONS[cast(RefusalCode, refusal.code)](f)


def _lines(attempt: str, refusals: Iterable[Refusal], you: str, space: Space | None) -> list[Sentence]:
    lines: list[Sentence] = []
    for refusal in refusals:
        clause = reason(refusal, you, space)
        if not lines:
            lines.append(Sentence(f"You can't {attempt}: {clause}.", refusal.rule))
        elif refusal.code == "for_example":
            lines.append(Sentence(f"{capital(clause)}.", refusal.rule))
        else:
            lines.append(Sentence(f"Also, {clause}.", refusal.rule))
    return lines


def cannot(who: str, action: str, space: Space | None, refusals: Iterable[Refusal]) -> list[Sentence]:
    """Return one line for each reason why the faction can't take the action."""
    return _lines(acting(action, space.label) if space else action_name(action), refusals, who, space)


def why_refused(decision: Decision, option: str) -> list[Sentence]:
    """Return one line for each reason against the option. With none, it is legal."""
    refusals = list(decision.why_not(option))
    space = option if isinstance(option, Space) else None
    return _lines(_attempt(decision, option), refusals, decision.who, space) if refusals else []


_WITH_SPACE: dict[Question, str] = {
    "origin": "move from",
    "support": "take support from",
    "campaign": "go on to",
    "compel": "move a Raja from",
    "recall": "recall a Unit from",
    "plundered_troop": "lose a Troop from",
}
_NAMED = {
    "command_and_decree": "take Command and Decree",
    "command": "take a Command on the Event's fork",
    "event": "take the Event",
    "kept_event": "play the kept Event",
    "limited": "take a Limited Command",
    "free": "take a free Command",
    "transfer": "make a transfer",
    "give_resources": "give Resources",
    "receive_resources": "ask for Resources",
    "give_cavalry": "give Cavalry",
    "receive_cavalry": "ask for Cavalry",
    "buy_cavalry": "buy Cavalry",
    "sell_cavalry": "sell Cavalry",
    "place_governor": "place a Governor",
    "place_qasbah": "place a Qasbah",
    "place_raja": "place a Raja",
    "shift": "buy the Influence shift",
    "accept": "accept the Gifts",
}


def _attempt(decision: Decision, option: Any) -> str:
    question = cast(Question, decision.question)
    if isinstance(option, Space):
        if "action" in decision.facts:
            return acting(decision.facts["action"], option.label)
        return f"{_WITH_SPACE.get(question, 'choose')} {option.label}"
    if isinstance(option, Piece):
        return f"{'lose' if question == 'loss' else 'remove'} {with_article(option.label)}"
    if option in ACTIONS or option in MONGOL_COMMANDS:
        return action_name(option)
    match question:
        case "target":
            return f"Attack {subject(option)}"
        case "take_cavalry":
            return f"take a token from {subject(option)}"
        case "partner":
            return f"deal with {subject(option)}"
        case "buy_shift":
            return "buy that shift"
        case "cavalry":
            action, die = SPENDS[option]
            return f"{action.title()} a {die}"
    return _NAMED.get(option, "do that")
