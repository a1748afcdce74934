"""Delhi's best play in each of Timur's battles, solved backwards from the end of the game.

A battle's *endings* are the pairs (Mongol hits, Delhi's hits). Rolls that offer the same endings for the same
tokens are one *kind*, which leaves a couple of hundred kinds of the 46,656 rolls.
"""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.analysis.odds.advice import Choice, Roll, paid_for, reachable
from tutor.analysis.odds.best_play import result_of_hits
from tutor.analysis.odds.dice_tables import Indices, dice_tables
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.invasion import CAPITAL, NOWHERE, Invasion, invasion_in
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.dice import ATTACK_DICE, DEFENCE_DICE, Spend, hits_on
from tutor.vijayanagara.pieces import CAVALRY_TOKENS
from tutor.vijayanagara.scoring import timur_adjustment
from tutor.vijayanagara.state import State

Floats = NDArray[np.float64]

ENDINGS = tuple(product(range(ATTACK_DICE + 1), range(DEFENCE_DICE + 1)))
NO_HITS = ENDINGS.index((0, 0))
TOKENS = np.arange(CAVALRY_TOKENS + 1)
_NEVER = len(TOKENS)  # the cost of an ending that no Cavalry can reach

# Far above rounding error and far below anything shown. Equal plays go to the fewest tokens, then net losses.
_TOKEN_TIE = 1e-12
_LOSS_TIES = np.array([(taken - dealt + taken / 8) * _TOKEN_TIE / 8 for taken, dealt in ENDINGS])


class Kinds(NamedTuple):
    chances: Floats  # by kind
    left: NDArray[np.int8]  # by tokens held, kind and ending: the tokens left, or -1 if it is out of reach


class Plan(NamedTuple):
    """A plan solves one battle, for every number of tokens that Delhi could bring to it."""

    values: Floats  # by tokens: the expected adjustment
    kinds: Kinds
    picks: NDArray[np.int8]  # by tokens and kind: the ending that Delhi chooses

    def flows(self) -> Floats:
        """Return the chance of each [ending, tokens left, tokens held]."""
        return _flows(self.kinds, self.picks)


def values(invasion: Invasion) -> Floats:
    """Return the expected adjustment, by Delhi's tokens. `invasion` is at its next battle."""
    if invasion.stop == NOWHERE:
        return np.full(len(TOKENS), float(timur_adjustment(invasion.mongols[CAPITAL])))
    return plan(invasion).values


@lru_cache(maxsize=4096)  # about 3 KB each; the largest invasion needs under 600
def plan(invasion: Invasion) -> Plan:
    matchup = invasion.matchup()
    kinds = _kinds(matchup.attack_dice, hits_on(matchup.attacker.units), hits_on(matchup.defender.units))
    # By ending and tokens left. The spare last column is where a `left` of -1 lands.
    worth = np.full((len(ENDINGS), len(TOKENS) + 1), -np.inf)
    for ending, hits in enumerate(ENDINGS):
        if not (matchup.in_delhi and ending == NO_HITS):
            worth[ending, :-1] = values(invasion.after(*hits))
    ties = np.append(TOKENS, 0) * _TOKEN_TIE - _LOSS_TIES[:, None]
    scores = (worth + ties)[np.arange(len(ENDINGS)), kinds.left]
    picks, best = scores.argmax(axis=2).astype(np.int8), scores.max(axis=2)
    exits = np.where(np.isinf(worth[:, :-1]), 0, worth[:, :-1])

    # In Delhi, a round with no hits is fought again, so its worth is the very value that is sought. Solve the
    # equations for the picks so far; then pick that ending wherever it now looks better, until none does.
    again = np.isinf(best)
    while True:
        picks[again] = NO_HITS
        flows = _flows(kinds, picks)
        gained = np.einsum("elt,el->t", flows, exits)
        if not matchup.in_delhi:
            return Plan(gained, kinds, picks)
        worth[NO_HITS, :-1] = solved = np.linalg.solve(np.eye(len(TOKENS)) - flows[NO_HITS].T, gained)
        better = (worth[NO_HITS] + ties[NO_HITS])[kinds.left[:, :, NO_HITS]] > best
        if not (better & ~again).any():
            return Plan(solved.astype(np.float64), kinds, picks)
        again |= better


def _flows(kinds: Kinds, picks: NDArray[np.int8]) -> Floats:
    tokens, count = TOKENS[:, None], len(TOKENS)
    left = kinds.left[tokens, np.arange(len(kinds.chances)), picks]
    cells = (picks.astype(np.intp) * count + left) * count + tokens
    flows = np.bincount(cells.ravel(), np.tile(kinds.chances, count), len(ENDINGS) * count * count)
    return flows.reshape(len(ENDINGS), count, count).astype(np.float64, copy=False)


@lru_cache(maxsize=64)
def _kinds(attack_dice: int, mongols_hit_on: int, delhi_hits_on: int) -> Kinds:
    attack, defence = dice_tables()
    rolled, ways = attack.rolls[attack_dice]
    charged = attack.mongol_charges[mongols_hit_on][rolled]
    screens, mongol_chances = _grouped(_costs(attack.hits[mongols_hit_on], attack.screens)[charged], ways)
    rolled, ways = defence.rolls[DEFENCE_DICE]
    charges, delhi_chances = _grouped(_costs(defence.hits[delhi_hits_on], defence.charges)[rolled], ways)
    costs = (screens[:, None, :, None] + charges[None, :, None, :]).reshape(-1, len(ENDINGS))
    left = np.maximum(TOKENS[:, None, None] - costs, -1).astype(np.int8)
    return Kinds(np.outer(mongol_chances, delhi_chances).ravel(), left)


def _costs(hits: Indices, moves: Indices) -> Indices:
    """For each set of dice and number of hits, find the fewest moves that lead to exactly that many."""
    costs = np.where(hits[:, None] == np.arange(len(moves) + 1), 0, _NEVER)
    for _ in range(CAVALRY_TOKENS):
        costs = np.minimum(costs, costs[moves].min(axis=0) + 1)
    return costs


def _grouped(costs: Indices, ways: Indices) -> tuple[Indices, Floats]:
    kinds, kind_of = np.unique(costs, axis=0, return_inverse=True)
    return kinds, np.bincount(kind_of.ravel(), ways) / ways.sum()


def timur_choices(invasion: Invasion, cavalry: int, roll: Roll) -> dict[Choice, float]:
    """Return Delhi's cheapest way to each result of the battle, best first, with the adjustment to expect.

    `invasion` is at its next battle, and the Mongols have Charged.
    """
    matchup = invasion.matchup(cavalry)
    found: dict[tuple[int, int], tuple[float, Choice, float]] = {}
    for after, spends in reachable(matchup, roll, False).items():
        hits = after.hits(matchup)
        result = paid_for(matchup, result_of_hits(matchup, Goal.NET, *hits), spends, False)
        worth = float(values(invasion.after(*hits))[cavalry - len(spends)])
        score = worth - len(spends) * _TOKEN_TIE - _LOSS_TIES[ENDINGS.index(hits)]
        losses = result.attacker_losses, result.defender_losses
        found.setdefault(losses, (score, Choice(spends, after, result), worth))
    return {choice: worth for _, choice, worth in sorted(found.values(), key=lambda scored: -scored[0])}


def best_spends_against_timur(state: State, battle: Battle) -> tuple[Spend, ...]:
    """Return what Delhi should still spend in the engine's battle against Timur. If nothing, it stops."""
    best, *_ = timur_choices(invasion_in(state).at_next_battle(), battle.defender.cavalry, Roll.of(battle))
    return best.spends
