"""Each of the engine's questions, put to the player who must answer it."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, cast

from tutor.engine.decisions import Decision
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.battle import sides
from tutor.vijayanagara.commands.migrate import SHIFT_COST
from tutor.vijayanagara.mongols import GIFTS
from tutor.vijayanagara.pieces import KIND
from tutor.vijayanagara.succession import PRICE
from tutor.vijayanagara.turn import Box
from tutor.vijayanagara.vocabulary import Question
from tutor.wording.names import (
    acting,
    action_name,
    capital,
    counted,
    deal,
    granted,
    listed,
    piece_name,
    possessive,
    subject,
    unit_name,
    with_article,
)


def _left(count: int) -> str:
    return f" ({count} to go)" if count > 1 else ""


def _up_to(count: int) -> str:
    return f" (up to {count} more)" if count > 1 else ""


def _kind(terms: Any) -> str:
    return granted(free=terms.free, limited=terms.spaces == 1)


def _select(f: Any) -> str:
    cost = ACTIONS[f.action].cost(f.terms)
    price = f" It costs {counted(cost, 'resources')}." if cost else ""
    return f"{acting(f.action, 'another' if f.selected else 'which')} space?{price}"


def _try(f: Any) -> str:
    return f"Which {_kind(f.terms)}Command?" if _kind(f.terms) else "What will you do?"


def _action(f: Any) -> str:
    if f.box == Box.COMMAND_AND_DECREE:
        return "Which comes first, a Command or a Decree?"
    return f"Which {'Limited ' if f.box == Box.LIMITED else ''}Command?"


def _die(f: Any) -> str:
    own, _ = sides(f.battle, f.roller)
    return f"{capital(possessive(f.roller))} die {len(own.dice) + 1} of {own.dice_count}: what does it show?"


def _kinds(kinds: Any) -> str:
    return with_article(listed(dict.fromkeys(KIND[piece].title() for piece in kinds), "or"))


_PURPOSES: dict[str, Callable[[Any], str]] = {
    "act": lambda f: "Where does the card take effect?",
    "place": lambda f: f"Place {_kinds([f.piece])} where?{_up_to(f.left)}",
    "place_up_to": lambda f: f"Place up to {counted(f.most, f.piece)} where?",
    "remove": lambda f: f"Remove {_kinds(f.kinds)} from where?{_up_to(f.left)}",
    "replace": lambda f: f"Replace {_kinds(f.kinds)} where?{_up_to(f.left)}",
    "send": lambda f: f"Where does the {piece_name(f.piece)} in {f.origin.label} go?",
    "move_from": lambda f: f"Move {possessive(f.owner)} Units from where?{_up_to(getattr(f, 'left', 1))}",
    "move_to": lambda f: f"Move them from {f.origin.label} to where?",
    "move_qasbah": lambda f: "Move the Qasbah from which space?",
    "third_space": lambda f: "Which third space joins Mountain Passes and Punjab?",
    "independent": lambda f: "Which Province becomes Independent?",
    "tributary": lambda f: "Which Province becomes Tributary?",
}
_OFFERS: dict[str, Callable[[Any], str]] = {
    "flip": lambda f: f"Turn the Obedient Units in {f.space.label} Rebelling?",
    "income": lambda f: f"{action_name(f.action)}, in place of the card's Resources?",
    "throne": lambda f: f"Spend {counted(f.cost, 'cavalry')} for the card's effect in {f.space.label}?",
    "halve": lambda f: "Halve both southern factions' Resources?",
}

# `f` has the decision's facts, `who` answers it, and `may_stop` if "done" is an option.
QUESTIONS: dict[Question, Callable[[Any], str]] = {
    # Out of turn
    "who": lambda f: "Who acts?",
    "special_card": lambda f: "Which card?",
    "try": _try,
    "event_card": lambda f: "Which Event?",
    # The turn
    "draw": lambda f: "Which card came up?",
    "turn": lambda f: f"What will you do on card {f.card}?",
    "action": _action,
    "second_action": lambda f: f"Now a {'Command' if f.is_command else 'Decree'}?",
    "granted_action": lambda f: f"The card grants one {_kind(f.terms)}action. Which?",
    # Commands and Decrees
    "select": _select,
    "place": lambda f: f"How many {piece_name(f.piece, 2, side=False)} do you place in {f.space.label}?",
    "origin": lambda f: f"Bring {'more ' if f.may_stop else ''}Units into {f.space.label} from where?",
    "move": lambda f: f"How many {piece_name(f.piece, 2)} go from {f.origin.label} to {f.space.label}?",
    "move_piece": lambda f: f"Which Unit leaves {f.origin.label}?",
    "govern": lambda f: f"{'Anything more' if f.may_stop else 'What do you do'} in {f.space.label}?",
    "shift": lambda f: f"Pay {counted(SHIFT_COST, 'resources')} to gain 1 Influence, and lower your rival's?",
    "campaign": lambda f: f"From {f.route[-1].label} to where? {counted(f.left, 'step')} left.",
    "replace_piece": lambda f: f"Which piece in {f.space.label} is replaced?",
    "remove_piece": lambda f: f"Which piece leaves {f.space.label}?",
    "side": lambda f: f"Which side does the new Unit in {f.space.label} show?",
    "compel": lambda f: f"Place a Raja in {f.space.label}, or move one from next door.{_up_to(f.left)}",
    "compel_removal": lambda f: f"Remove an enemy Unit from {f.space.label}?",
    # Battles
    "target": lambda f: f"Whom do you Attack in {f.space.label}?",
    "support": lambda f: "Take support from where?",
    "supporters": lambda f: f"How many {piece_name(f.piece, 2)} support from {f.origin.label}?",
    "die": _die,
    "cavalry": lambda f: f"Spend Cavalry? You have {sides(f.battle, f.who)[0].cavalry}.",
    "loss": lambda f: f"Which piece do you lose?{_left(f.left)}",
    # Tracks and transfers
    "recall": lambda f: (
        f"{capital(with_article(unit_name(f.who)))} must go back to the Influence track. "
        f"From where?{_left(f.left)}"
    ),
    "recall_piece": lambda f: f"Which Unit leaves {f.space.label}?",
    "take_cavalry": lambda f: f"The pool is empty. Take a token from whom?{_left(f.left)}",
    "mix": lambda f: f"You gain {f.total} in Resources and Cavalry. Which mix?",
    "partner": lambda f: "A transfer with whom?",
    "deal": lambda f: f"What do you offer {subject(f.partner)}, or ask for?",
    "amount": lambda f: f"{f.goods.title()} from {subject(f.giver)} to {subject(f.taker)}: how many?",
    "agree": lambda f: f"Do you agree to {deal(f)}?",
    # Mongols and special cards
    "mongol_command": lambda f: "What do the Mongols do?",
    "mongol_space": lambda f: "Advance from where?" if f.action == "advance" else "Attack and Plunder where?",
    "plundered_troop": lambda f: f"Plunder takes a Troop from a Province. Which?{_left(f.left)}",
    "gifts": lambda f: f"Give up 1 Influence for {GIFTS} Resources and {GIFTS} Cavalry?",
    "buy_shift": lambda f: f"Pay {PRICE} Resources to shift an Influence?{_up_to(f.left)}",
    # Events
    "draw_kept": lambda f: "Which Event was drawn to keep?",
    "event_side": lambda f: f"Which side of card {f.card}?",
    "who_acts": lambda f: "Which faction carries it out?",
    "card_space": lambda f: _PURPOSES[f.purpose](f),
    "card_offer": lambda f: _OFFERS[f.offer](f),
    "take": lambda f: f"Take {f.goods.title()} from {subject(f.giver)}: how many?",
    "take_from": lambda f: f"Take {counted(f.amount, 'resources')} from whom?",
    "buy_cavalry": lambda f: f"Buy how many Cavalry, at {counted(f.price, 'resources')} each?",
}


def question_text(decision: Decision) -> str:
    facts = SimpleNamespace(who=decision.who, may_stop="done" in decision.options, **decision.facts)
    return QUESTIONS[cast(Question, decision.question)](facts)
