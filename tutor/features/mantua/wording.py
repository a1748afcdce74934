"""Mantua's rolls, refusals, effects and questions in players' words."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from tutor.engine.decisions import Decision, Effect, Refusal
from tutor.features.mantua.attack import Outcome
from tutor.features.mantua.mat import Side
from tutor.features.mantua.stakes import doubled
from tutor.features.mantua.state import Battle
from tutor.grammar import so_many


class Note(NamedTuple):
    text: str
    assumes: tuple[str, ...] = ()


_REFUSALS = {
    "not_home_row": "Units deploy in your home row, which is row {row}.",
    "no_room": "There is no room in {space}: it has {there}, and a space holds {limit} units.",
    "too_early": "Nobody may concede or double until {length} turns have passed. This is turn {turn}.",
    "not_your_cube": "The {side} accepted the cube last, so only they may double.",
    "highest_stake": "The stake is {stake}, and can't be doubled again.",
    "empty": "There is no column in {space}.",
    "not_yours": "The column in {space} is the enemy's, and it is the go of the {side}.",
    "has_acted": "The column in {space} has already acted this turn.",
    "stuck": "The column in {space} can neither move nor attack.",
    "same_space": "The column is already in {space}.",
    "not_adjacent": "A column attacks only an adjacent one, and {target} is not adjacent to {source}.",
    "too_far": "A column can't reach {target} from {source} in one move.",
    "no_splitting": "A column moves as a whole.",
    "attack_too_dear": "An attack by {units} costs {cost}, and you have {left} left.",
    "move_too_dear": "Moving {units} costs {cost}, and you have {left} left.",
}
_EFFECTS = {
    "revealed": "The {side} reveal a block of {steps}, and draw a unit for each step.",
    "length": "The {side} roll a minimum length of {length} turns.",
    "turn": "Turn {turn} begins.",
    "passed": "The {side} pass for the rest of the turn.",
    "moved": "The {side} move {units} from {source} to {target}, for {cost}.",
    "advanced": "The {side} advance into {target}.",
    "offered": "The {side} offer the cube.",
    "accepted": "The {side} accept. The stake is now {stake}.",
    "conceded": "The {side} concede at a stake of {stake}. They lose {steps}, and retreat.",
    "eliminated": "The {side} lose a block's last step, and it is eliminated.",
    "annihilated": "The {side} are annihilated, and lose every block in the battle ({blocks}).",
    "replaced": "The {side} had {units} of Level {level} broken, and get Level {back} in exchange.",
    "removed": "The {side} had {units} of Level {level} broken, and get nothing back.",
    "raised": "The {side} raise a Level {level} to Level {to}.",
    "game_won": "The {side} have eliminated {blocks} enemy blocks, and win the game.",
}
_QUESTIONS = {
    "block": "reveal a block.",
    "place": "tap your home row to place a unit ({in_hand} to go).",
    "go": "tap a column to move it or attack with it.",
    "target": "tap where {source} moves or attacks.",
    "how_many": "how many units go from the front of {source} to {target}?",
    "advance": "advance into {target}?",
    "cube": "you are offered the cube.",
    "lose_step": "which block loses a step? ({left} to go)",
    "raise": "raise an unbroken unit by a level ({left} to go).",
}


def side_name(side: str) -> str:
    return "French" if side == Side.FRENCH else "Austrians"


def column_words(levels: Iterable[int | None]) -> str:
    return ", ".join(f"L{level}" if level else "face down" for level in levels)


def _filled(template: str, facts: Mapping[str, Any], **nouns: str) -> str:
    words = {name: so_many(facts[name], noun) for name, noun in nouns.items() if name in facts}
    return template.format_map({**facts, **words, "side": side_name(facts.get("side", ""))})


def refusal_line(refusal: Refusal) -> Note:
    return Note(
        _filled(_REFUSALS[refusal.code], refusal.facts, units="unit", cost="command"), refusal.rule.points
    )


def effect_line(effect: Effect) -> Note:
    facts = effect.facts
    if effect.verb == "attacked":
        opening = _filled("The {side} attack {target} from {source}, against its {direction}.", facts)
        text = " ".join([opening, *roll_lines(facts["outcome"], facts["leader"])])
    else:
        text = _filled(_EFFECTS[effect.verb], facts, units="unit", cost="command", steps="step")
    return Note(text, effect.rule.points)


def roll_lines(outcome: Outcome, leader: int | None) -> Iterator[str]:
    """`leader` is the level of the front attacker, which doubles always show."""
    first, second = outcome.dice
    modifier = outcome.total - first - second
    signed = f"−{-modifier}" if modifier < 0 else f"+{modifier}" if modifier else "0"
    yield f"Dice {first} and {second}, modifier {signed}: total {outcome.total}."
    if outcome.cancelled:
        yield "Doubles cancel the attack."
    for test in outcome.tests:
        tie = " on the tie" if test.morale == outcome.total else ""
        yield f"The Level {test.level} (morale {test.morale}) {'breaks' if test.breaks else 'holds'}{tie}."
    if outcome.doubles:
        fate = "breaks" if outcome.attacker_breaks else "is immune"
        yield f"Doubles: the front attacker, a Level {leader}, {fate}."


def question(battle: Battle, decision: Decision) -> str:
    if decision.question == "dice":
        length = decision.facts["purpose"] == "length"
        roller = battle.attacker if length else battle.active
        return f"{side_name(roller)}: roll two dice for the {'minimum length' if length else 'attack'}."
    facts = {**decision.facts, "in_hand": len(battle.forces[battle.active].in_hand)}
    return f"{side_name(decision.who)}: {_filled(_QUESTIONS[decision.question], facts)}"


def option_label(decision: Decision, option: str) -> str:
    match decision.question, option:
        case "block" | "lose_step", _:
            return f"Block of {option}"
        case "how_many", _:
            return so_many(int(option), "unit")
        case "raise", _:
            return f"Level {option}"
        case "cube", "accept":
            return f"Fight on for {doubled(decision.facts['stake'])}"
        case "cube", "refuse":
            return f"Concede at {decision.facts['stake']}"
    return option.title()
