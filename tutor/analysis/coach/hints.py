"""Hints in two stages: what matters now, and then the best plan beside one real alternative.

Arguments and results can be pickled, so that the thinking can be done in another process.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.analysis.coach.moves import ToldMove, named, planned_move
from tutor.analysis.forecast.features import events_to_come
from tutor.analysis.odds.invasion import has_gathered, invasion_in
from tutor.analysis.odds.timur import expected_adjustment
from tutor.analysis.players import Situation, reasons, suggest
from tutor.analysis.players.computer import line_to_answer
from tutor.analysis.players.line import Line
from tutor.analysis.players.strong import Outlook
from tutor.analysis.players.threats import NAMES, Threat, threats_by, threats_to
from tutor.analysis.players.turns import WHOLE_TURN
from tutor.grammar import so_many
from tutor.vijayanagara import deck
from tutor.vijayanagara.action import legal_spaces
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.board import PROSPERITY, Space
from tutor.vijayanagara.cards import SUCCESSIONS, TIMUR
from tutor.vijayanagara.mongols import TROOPS_PER_INVADER
from tutor.vijayanagara.pieces import DELHI, INVADER, PLAYERS, SOUTH, STRUCTURE, Faction
from tutor.vijayanagara.scoring import score, timur_adjustment
from tutor.vijayanagara.state import Dynasty, State
from tutor.vijayanagara.succession import PRICE
from tutor.vijayanagara.turn import Box

MOST_MATTERS = 3
_NO_ALTERNATIVE = ("cavalry", "loss", "agree")  # These are settled by the exact odds or by a fixed rule.


class Matter(NamedTuple):
    stake: float  # roughly in victory points
    text: str
    spaces: tuple[Space, ...] = ()


class HintedPlan(NamedTuple):
    move: ToldMove
    answers: tuple[str, ...]  # from now, for as long as no die and no rival has a say
    reason: str


class HintedPlans(NamedTuple):
    best: HintedPlan
    alternative: HintedPlan | None


def what_matters(situation: Situation) -> list[Matter]:
    """Name up to three things for the faction to see, the weightiest first. It takes no search."""
    line = line_to_answer(situation)
    state, who = line.state.copy(), line.who
    found = [*_threats(state, who, threats_to(state, who)), *_ahead(state, who)]
    if line.question in WHOLE_TURN:
        found += [*_threats(state, who, threats_by(state, who)), *_means(state, who)]
    elif line.question in ("mongol_command", "mongol_space"):
        found.append(Matter(5, _if_timur_came("Delhi's", _expected_adjustment(state))))
    return sorted(found, key=lambda matter: -matter.stake)[:MOST_MATTERS] or [_standing(state, who)]


def _threats(state: State, who: Faction, threats: list[Threat]) -> Iterator[Matter]:
    for maker, action in dict.fromkeys((threat.who, threat.action) for threat in threats):
        alike = [threat for threat in threats if (threat.who, threat.action) == (maker, action)]
        spaces = tuple(dict.fromkeys(threat.space for threat in alike))
        stake = alike[0].stake if who in (maker, alike[0].victim) else alike[0].stake / 2
        yield Matter(stake, _in_words(state, alike[0], who, named(spaces)), spaces)


def _in_words(state: State, threat: Threat, you: Faction, where: str) -> str:
    """Say who can do what, and when."""
    no_decree = state.turn.is_taken(Box.COMMAND_AND_DECREE) and threat.who in state.turn.still_to_act
    must_wait = no_decree and not ACTIONS[threat.action].is_command
    if threat.who == you:
        return f"You can {threat.deed(where)}{' on a later card' if must_wait else ''}."
    name, when = NAMES[threat.who], "on a later card" if must_wait else "next turn"
    return f"{name[0].upper()}{name[1:]} can {threat.deed(where)} {when}."


def _ahead(state: State, who: Faction) -> Iterator[Matter]:
    """Yield what the deck has in store."""
    turn, left = state.turn, deck.quarter(state.turn.revealed)
    if left.number == deck.QUARTERS:
        yield from _timur(state, who)
    elif left.number == deck.QUARTERS - 1 and left.events <= 3:
        yield Matter(
            1.1, f"Lords of the Deccan is near. There, every {PRICE} Resources buy an Influence shift."
        )
    if state.dynasty == Dynasty.KHALJI and SUCCESSIONS[0] not in turn.revealed:
        for rebel in SOUTH if who == DELHI else (who,):
            if spaces := tuple(space for space in state.tributaries() if state.has_majority(rebel, space)):
                name = "you" if rebel == who else NAMES[rebel]
                text = f"Once the Dynasty changes, {name} will have the majority to Rebel in {named(spaces)}."
                yield Matter(0.2 * max(PROSPERITY[space] for space in spaces), text, spaces)
    if who == DELHI and left.number < deck.QUARTERS:
        for space, each in TROOPS_PER_INVADER.items():
            if each and (invaders := state.count(space, INVADER)):
                text = f"At the next Invasion, {so_many(invaders, 'Invader')} can Plunder in {space.label}."
                yield Matter(0.2 * each * invaders, text, (space,))


def _means(state: State, who: Faction) -> Iterator[Matter]:
    if who in SOUTH and legal_spaces(state, who, ACTIONS["build"]):
        yield Matter(0.45, f"Each {STRUCTURE[who].label} that you Build is worth 1 VP.")
    if not state.resources[who] and events_to_come(state.turn) > 1:
        yield Matter(1.0, "You have no Resources, and each space of a Command costs 1.")


def _expected_adjustment(state: State) -> float:
    invasion = invasion_in(state) if has_gathered(state.turn) else invasion_in(state).gathered()
    return expected_adjustment(invasion, state.cavalry[DELHI])


def _if_timur_came(whose: str, expected: float) -> str:
    points = f"{expected:+.1f}".replace("-", "−")
    return f"If Timur came now, {whose} expected adjustment would be {points} VP."


def _timur(state: State, who: Faction) -> Iterator[Matter]:
    if who == DELHI and (expected := _expected_adjustment(state)) < timur_adjustment(0) - 0.5:
        yield Matter(timur_adjustment(0) - expected, _if_timur_came("your", expected), (Space.DELHI,))
    if has_gathered(state.turn) and state.turn.card != TIMUR:
        yield Matter(0.8, "The next card may end the game, so points on the map count for more than plans.")


def _standing(state: State, who: Faction) -> Matter:
    points = {other: score(state, other).total for other in PLAYERS}
    own, rival = points.pop(who), max(points, key=points.__getitem__)
    return Matter(0, f"You have {own} VP, against {points[rival]} for {NAMES[rival]}.")


def advise(situation: Situation, seed: int = 0) -> HintedPlans:
    """Return the strong player's plan from here, and the best plan that starts on something else."""
    line = line_to_answer(situation)
    answers, reason = suggest(situation, seed, "strong")
    chosen = Line(line.start, line.procedure, (*situation.answers, *answers))
    best = HintedPlan(planned_move(line, chosen), answers, reason)
    if line.question in _NO_ALTERNATIVE:
        return HintedPlans(best, None)
    for other, *_ in Outlook(line.start, line.who).options(line):
        own = other.own_answers(since=line)
        if line.question in WHOLE_TURN:
            differs = reasons.actions_in(other) != reasons.actions_in(chosen)
        else:
            differs = own[0] != answers[0]
        if differs:
            return HintedPlans(
                best, HintedPlan(planned_move(line, other), own, reasons.for_plan(line, other))
            )
    return HintedPlans(best, None)
