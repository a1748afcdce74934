"""Each faction's chance to win. It is the computer's estimate, and exact only once Timur has come."""

from collections.abc import Sequence

import numpy as np

from tutor.analysis.forecast.features import Floats, clock
from tutor.analysis.forecast.network import SEATS, final_scores, fitted
from tutor.analysis.odds.invasion import has_gathered, invasion_in, points_in
from tutor.analysis.odds.timur import victory
from tutor.vijayanagara import deck
from tutor.vijayanagara.cards import TIMUR
from tutor.vijayanagara.pieces import DELHI, PLAYERS, Faction
from tutor.vijayanagara.scoring import winners
from tutor.vijayanagara.state import State

Chances = dict[Faction, float]  # They add up to 1, so a shared victory is split.

CAVEAT = "These chances are the computer's estimate, from games that it played against itself."


def chances(state: State) -> Chances:
    """Estimate the chances from a position at the start of a step."""
    if state.turn.over:
        won = winners(state)
        return {who: 1 / len(won) if who in won else 0.0 for who in PLAYERS}
    if is_exact(state):
        resources = tuple(state.resources[who] for who in PLAYERS)
        wins = victory(invasion_in(state), state.cavalry[DELHI], points_in(state), resources).chances
        return {who: wins[who] / sum(wins.values()) for who in PLAYERS}
    return chances_given(final_scores(state, clock(state.turn)), state)


def is_exact(state: State) -> bool:
    """Tell whether only Timur's battles are left, for which the odds are worked out and not estimated."""
    turn = state.turn
    if turn.over or not has_gathered(turn):
        return turn.over
    return turn.card == TIMUR or (turn.card is None and not deck.quarter(turn.seen).events)


def chances_given(scores: Sequence[float], state: State) -> Chances:
    """Turn a guess at the final scores into chances. The less time is left, the more a lead counts."""
    logits = evidence(scores, state) @ fitted()["winner"]
    odds = np.exp(logits - logits.max())
    return dict(zip(PLAYERS, (odds / odds.sum()).tolist(), strict=True))


def evidence(scores: Sequence[float], state: State) -> Floats:
    """Return a row for each player: its score and its seat at each stage of the game, and the tie-break."""
    time = clock(state.turn)
    stages = np.array([1, time.events / 11, np.exp(-time.events / 4), 1 - time.future])
    seats = np.kron(np.eye(SEATS)[:, 1:], stages[:3])
    resources = [(1 - time.future) * min(state.resources[who], 8) / 8 for who in PLAYERS]
    return np.column_stack((np.outer(scores, stages), seats, resources))
