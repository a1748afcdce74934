"""How well the chances to win are calibrated on held-out games, and how they compare with a simple guess.

python -m tests.benchmarks.bench_chances [FILE ...]

The network has seen none of these games. The last step, from its scores to chances, is fitted again to four
fifths of them for each fifth that is tested. So is the guess, from the score, the seat and the cards left.
"""

import argparse

import numpy as np

from tests.benchmarks.fit_forecast import (
    LATER_GAMES,
    before_each_draw,
    choice_shares,
    fit_choice,
    forecast_evidence,
)
from tutor.analysis.forecast.chances import evidence
from tutor.analysis.forecast.network import fitted
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.scoring import score

FOLDS = 5
ENOUGH_GAMES = 100


def held_out(rows, games, won):
    """Return each position's chances, by weights that were fitted without its game."""
    estimates = np.zeros_like(won)
    for fold in range(FOLDS):
        tested = games % FOLDS == fold
        estimates[tested] = choice_shares(rows[tested], fit_choice(rows[~tested], won[~tested]))
    return estimates


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", default=LATER_GAMES, help="from self_play")
    states, games, won = before_each_draw(parser.parse_args().files)
    estimates = held_out(forecast_evidence(fitted(), states), games, won)

    print("| Estimate | Games | Mean estimate | Really won | Gap, in points | Its standard error |")
    print("|---|---|---|---|---|---|")
    for tenth in range(10):
        inside = np.minimum((estimates * 10).astype(int), 9) == tenth
        # Positions of one game share its result, so the error is worked out by games.
        counts = np.bincount(games, inside.sum(axis=1))
        misses = np.bincount(games, np.where(inside, won - estimates, 0).sum(axis=1))
        gap = misses.sum() / counts.sum()
        error = np.linalg.norm(misses - gap * counts) / counts.sum()
        few = "" if np.count_nonzero(counts) >= ENOUGH_GAMES else " (few)"
        print(
            f"| {10 * tenth} to {10 * tenth + 10}% | {np.count_nonzero(counts)}{few} "
            f"| {estimates[inside].mean():.1%} | {won[inside].mean():.1%} "
            f"| {100 * gap:+.1f} | {100 * error:.1f} |"
        )

    scores = [evidence([score(state, who).total for who in PLAYERS], state) for state in states]
    guesses = held_out(np.array(scores), games, won)
    briers = [((each - won) ** 2).sum(axis=1) for each in (estimates, guesses)]
    gains = np.bincount(games, briers[1] - briers[0]) / np.bincount(games)
    print(f"\nBrier score (less is better): {briers[0].mean():.3f}; the guess has {briers[1].mean():.3f}.")
    print(f"The gain in a game is {gains.mean():.3f} ± {1.96 * gains.std() / len(gains) ** 0.5:.3f} (95%).")


if __name__ == "__main__":
    main()
