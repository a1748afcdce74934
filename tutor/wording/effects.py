"""What happened, in the past tense."""

from collections.abc import Callable, Iterable
from types import SimpleNamespace
from typing import Any, cast

from tutor.engine.decisions import Effect
from tutor.vijayanagara.action import COMMAND
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.pieces import MONGOLS, MOST_RESOURCES, STRUCTURES
from tutor.vijayanagara.vocabulary import Verb
from tutor.wording.names import (
    Sentence,
    action_name,
    capital,
    card_name,
    counted,
    deal,
    granted,
    listed,
    piece_name,
    possessive,
    side_name,
    signed,
    subject,
    unit_name,
)
from tutor.wording.refusals import reason

_CHOICES = {
    "command_and_decree": "took Command and Decree",
    "command": "took the Event's fork, for a Command without a Decree",
    "kept_event": "took the Event's fork, for the kept Event",
    "pass": "Passed",
}


def _pieces(f: Any) -> str:
    return f"{f.count} {piece_name(f.piece, f.count, side=f.sides)}"


def _flip(f: Any) -> str:
    units = piece_name(f.piece, f.count, side=False)
    return f"{f.count} {units} in {f.space.label} turned {side_name(f.to)}" if f.sides else ""


def _place(f: Any) -> str:
    what = f"A {piece_name(f.piece)}" if f.piece in STRUCTURES else _pieces(f)
    return f"{what} {'was' if f.count == 1 else 'were'} placed in {f.space.label}"


def _move(f: Any) -> str:
    turned = f", and turned {side_name(f.arrives)}" if f.sides and f.arrives != f.piece else ""
    return f"{_pieces(f)} moved from {f.origin.label} to {f.space.label}{turned}"


def _control(f: Any) -> str:
    if f.who:
        return f"{subject(f.who)} took Control of {f.space.label}"
    return f"{subject(f.was)} lost Control of {f.space.label}, and nobody has it"


def _goods(goods: str) -> Callable[[Any], str]:
    def sentence(f: Any) -> str:
        if not f.change:
            return f"{possessive(f.who)} {goods.title()} stayed at {f.now}"
        # "Gave up" fits a price, a spent token and a theft alike.
        fell = "paid" if f.rule.number == COMMAND.number else "gave up"
        change = f"{'gained' if f.change > 0 else fell} {counted(abs(f.change), goods)}"
        capped = goods == "resources" and f.change < f.wanted
        limit = f"; the track ends at {MOST_RESOURCES}" if capped else ""
        return f"{subject(f.who)} {change}, {'making' if f.change > 0 else 'leaving'} {f.now}{limit}"

    return sentence


def _influence(f: Any) -> str:
    way = "rose to" if f.change > 0 else "fell to" if f.change else "stayed at"
    return f"{possessive(f.who)} Influence {way} {f.now}"


def _action(f: Any) -> str:
    is_command = f.who == MONGOLS or ACTIONS[f.action].is_command
    kind = granted(free=f.free, limited=f.limited) + ("Command" if is_command else "Decree")
    return f"{subject(f.who)} chose {action_name(f.action)}, a {kind}"


def _cannot(f: Any) -> str:
    why = reason(f.refusals[0], third_person=True)
    return f"No {action_name(f.action)} for {subject(f.who)}: {why}"


def _recall(f: Any) -> str:
    taken = {"Available": f.count - f.from_map, "the map": f.from_map}
    sources = [f"{count} from {source}" for source, count in taken.items() if count]
    return f"{f.count} {unit_name(f.who, f.count)} had to go back to the Influence track: {listed(sources)}"


def _battle(f: Any) -> str:
    attacker, defender = f.battle.attacker, f.battle.defender
    support = (
        f" ({len(attacker.support)} in support from {attacker.support_from.label})"
        if attacker.support
        else ""
    )
    return (
        f"{subject(attacker.who)} attacked {subject(defender.who)} in {f.battle.space.label}: "
        f"{counted(attacker.strength, 'Unit')}{support} against {defender.strength}, "
        f"{attacker.dice_count} dice against {defender.dice_count}"
    )


def _roll(f: Any) -> str:
    needs = {0: "with no Unit, nothing hits", 1: "only a 1 hits"}.get(f.hits_on, f"{f.hits_on} or less hits")
    return f"{subject(f.who)} rolled {', '.join(map(str, f.dice))}; {needs}"


def _hits(f: Any) -> str:
    attacker, defender = f.battle.attacker, f.battle.defender
    return (
        f"{subject(attacker.who)} scored {counted(attacker.hits, 'hit')}, "
        f"and {subject(defender.who)} {defender.hits}"
    )


def _losses_compared(f: Any) -> str:
    if not f.winner:
        return f"Each side lost {counted(next(iter(f.lost.values())), 'piece')}, so Influence did not shift"
    return f"{subject(f.winner)} lost fewer pieces, {min(f.lost.values())} against {max(f.lost.values())}"


def _transfer(f: Any) -> str:
    kind = "An exchange" if f.price else "A transfer"
    return f"{kind} was {'agreed' if f.agreed else 'turned down'}: {deal(f)}"


def _victory(f: Any) -> str:
    best = f.points[f.winners[0]]
    points = counted(best, "point")
    if len(f.winners) > 1:
        return f"{listed(f.winners)} shared the victory, level on {points} and on Resources"
    tied = [who for who, total in f.points.items() if total == best and who not in f.winners]
    tiebreak = f", level with {listed(tied)} but with more Resources" if tied else ""
    return f"{subject(f.winners[0])} won with {points}{tiebreak}"


def _eligibility(f: Any) -> str:
    if not f.ineligible:
        return "Everyone is Eligible for the next Event"
    return f"Ineligible for the next Event: {listed(f.ineligible)}"


# `f` has the effect's facts, its `rule`, and `sides`. An empty sentence is left out of the account.
SENTENCES: dict[Verb, Callable[[Any], str]] = {
    "place": _place,
    "remove": lambda f: f"{_pieces(f)} in {f.space.label} went back to Available",
    "move": _move,
    "flip": _flip,
    "independent": lambda f: f"{f.space.label} became Independent",
    "tributary": lambda f: f"{f.space.label} became Tributary",
    "control": _control,
    "resources": _goods("resources"),
    "cavalry": _goods("cavalry"),
    "influence": _influence,
    "dynasty": lambda f: f"The {f.dynasty.title()} Dynasty began, so Rebel is now allowed",
    "turn": lambda f: "",
    "action": _action,
    "cannot": _cannot,
    "release": lambda f: (
        f"{f.count} {unit_name(f.who, f.count)} left the Influence track and became Available"
    ),
    "recall": _recall,
    "transfer": _transfer,
    "battle": _battle,
    "roll": _roll,
    "charge": lambda f: f"{subject(f.who)} Charged a {f.die} down to a {f.die - 1}",
    "screen": lambda f: f"{subject(f.who)} Screened the enemy's {f.die}",
    "hits": _hits,
    "losses_compared": _losses_compared,
    "plunder": lambda f: f"{counted(f.count, 'Invader')} in {f.space.label} Plundered",
    "gifts": lambda f: f"{subject(f.who)} accepted Compromising Gifts",
    "adjustment": lambda f: (
        f"With {counted(f.invaders, 'Invader')} left in Delhi, Delhi's adjustment is {signed(f.adjustment)}"
    ),
    "victory": _victory,
    "card": lambda f: f"{card_name(f.card)} came up",
    "event": lambda f: f"{subject(f.who)} executed the {f.side} side of card {f.card}",
    "kept": lambda f: f"{subject(f.who)} drew card {f.card}, and may play it later",
    "choice": lambda f: f"{subject(f.who)} {_CHOICES[f.choice]}" if f.choice in _CHOICES else "",
    "stay_eligible": lambda f: f"The card's icon let {subject(f.who)} Stay Eligible",
    "eligibility": _eligibility,
    "half_a_fork": lambda f: f"{subject(f.who)} left out the {'Decree' if f.is_command else 'Command'}",
}


def merged(effects: Iterable[Effect]) -> list[Effect]:
    """Pieces that the engine handles one by one are told together."""
    told: list[Effect] = []
    for effect in effects:
        if told and effect.verb in ("place", "remove", "move") and told[-1][:2] == effect[:2]:
            before = told[-1].facts
            if {**before, "count": 0} == {**effect.facts, "count": 0}:
                count = before["count"] + effect.facts["count"]
                told[-1] = effect._replace(facts={**before, "count": count})
                continue
        told.append(effect)
    return told


def account(effects: Iterable[Effect], *, sides: bool = True) -> list[Sentence]:
    """Tell the effects in order. Without `sides`, no Unit is said to be or to turn Obedient or Rebelling."""
    lines = []
    for verb, rule, facts in merged(effects):
        if sentence := SENTENCES[cast(Verb, verb)](SimpleNamespace(rule=rule, sides=sides, **facts)):
            cited = facts["refusals"][0].rule if verb == "cannot" else rule
            lines.append(Sentence(f"{capital(sentence)}.", cited))
    return lines
