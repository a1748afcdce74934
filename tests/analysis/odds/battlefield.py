"""Runs the real engine on the small positions that the odds describe."""

from functools import partial
from math import sqrt

from tutor.analysis.odds.advice import Roll, choices
from tutor.analysis.odds.matchup import matchup_of
from tutor.engine.decisions import CHANCE
from tutor.engine.game import Game
from tutor.vijayanagara.battle import BATTLE, fight, line_up
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import MONGOLS, REBELLING, STRUCTURE, UNITS
from tutor.vijayanagara.state import State


def space_of(matchup):
    if matchup.has_mongols:
        return Space.DELHI if matchup.in_delhi else Space.PUNJAB
    return Space.MADHYADESH


def position_of(matchup):
    state, space = State(switches=matchup.switches), space_of(matchup)
    for force in (matchup.attacker, matchup.defender):
        unit = REBELLING.get(force.who, UNITS[force.who][0])
        state.add(space, unit, force.units + force.resting)
        state.add(Space.MALWA, UNITS[force.who][0], force.support)
        if force.structure:
            state.add(space, STRUCTURE[force.who], 1)
        if force.who != MONGOLS:
            state.cavalry[force.who] = force.cavalry
    if matchup.bystanders:
        state.add(space, UNITS[matchup.third_faction][0], matchup.bystanders)
    return state


def battle_of(matchup, state):
    attacker, defender = matchup.attacker, matchup.defender
    return line_up(
        state,
        space_of(matchup),
        attacker.who,
        defender.who,
        units=attacker.units,
        support=UNITS[attacker.who][:1] * attacker.support,
        support_from=Space.MALWA if attacker.support else None,
        attack_dice=attacker.dice,
        defence_dice=defender.dice,
    )


def once(start, rule):
    """A game that carries out one rule on `start`."""
    steps = [rule]
    return Game(start, lambda state: steps.pop()(state) if steps else None)


def battle_game(matchup):
    state = position_of(matchup)
    return once(state, partial(fight, rule=BATTLE, battle=battle_of(matchup, state)))


def advised(goal, game):
    battle = game.decision.facts["battle"]
    roll, attacking = Roll.of(battle), game.decision.who == battle.attacker.who
    return choices(matchup_of(battle, game.state.switches), goal, roll, attacking)[0].spends


def play_out(game, rng, advice):
    """Follows `advice(game)` for Cavalry, and loses supporters and Qasbahs first."""
    while decision := game.decision:
        if decision.who == CHANCE:
            game.answer(rng.choice(decision.options))
        elif decision.question == "cavalry":
            spends = advice(game)
            game.answer(spends[0].option if spends else "done")
        else:
            game.answer(max(decision.legal(), key=lambda name: ("supporting" in name, name == "qasbah")))
    return game


def assert_lands_on(chances, counts):
    """Each count is within four standard deviations of its share, and nothing impossible happened."""
    runs = counts.total()
    assert all(chances.get(outcome) for outcome in counts)
    for outcome, chance in chances.items():
        assert abs(counts[outcome] - runs * chance) <= 4 * sqrt(runs * chance * (1 - chance)) + 1, outcome
