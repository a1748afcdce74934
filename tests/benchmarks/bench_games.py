"""Whole random games a second on one core, with no checks: python -m tests.benchmarks.bench_games"""

import argparse
import time
from random import Random

from tests.fuzz.random_play import random_answer
from tutor.engine.game import Game
from tutor.vijayanagara.modes import MODES
from tutor.vijayanagara.setup import setup

TARGET = 50


def play(seed):
    """Returns how many decisions the game took."""
    game, rng, decisions = Game(setup(), MODES["play"]), Random(seed), 0
    while game.decision:
        game.answer(random_answer(game.decision, rng))
        decisions += 1
    return decisions


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    games = parser.parse_args().games
    start = time.process_time()
    decisions = sum(play(seed) for seed in range(games))
    seconds = time.process_time() - start
    print("| Games | CPU seconds | Games a second | Target | Decisions a game | Decisions a second |")
    print("|---|---|---|---|---|---|")
    print(
        f"| {games} | {seconds:.1f} | {games / seconds:.0f} | {TARGET} "
        f"| {decisions / games:.0f} | {decisions / seconds:,.0f} |"
    )


if __name__ == "__main__":
    main()
