"""Whole games on one core, beside the released commit's: python -m tests.benchmarks.bench_games

The two versions take turns, game by game, so that a busy machine slows both alike.
"""

import argparse
import io
import subprocess
import sys
import tarfile
import tempfile
from contextlib import ExitStack
from pathlib import Path

ROOT = Path(__file__).parents[2]
RELEASE = "1ff54e8"
TARGETS = {"random": 1.5, "computer": 2}
RANDOM_GAMES_A_ROUND = 30

# Runs in either version. For each line of "kind first count", it prints seconds and a digest of the answers.
WORKER = """
import hashlib, sys, time
from random import Random
from tests.fuzz.random_play import random_answer
from tutor.analysis.players import computer_answer
from tutor.analysis.players.matches import play_game
from tutor.engine.game import Game
from tutor.vijayanagara.modes import play
from tutor.vijayanagara.setup import setup

def random_game(seed):
    game, rng = Game(setup(), play), Random(seed)
    while game.decision:
        game.answer(random_answer(game.decision, rng))
    return game

for line in sys.stdin:
    kind, first, count = line.split()
    digest, seconds = hashlib.sha256(), 0.0
    for seed in range(int(first), int(first) + int(count)):
        began = time.process_time()
        game = random_game(seed) if kind == "random" else play_game([computer_answer] * 3, seed)
        seconds += time.process_time() - began
        digest.update(repr([step.answers for step in game.past]).encode())
    print(seconds, digest.hexdigest(), flush=True)
"""


def unpack_release(folder):
    archive = subprocess.run(["git", "archive", RELEASE, "tutor", "tests"], cwd=ROOT, capture_output=True)
    if archive.returncode:
        sys.exit(f"This needs a clone that has commit {RELEASE}: {archive.stderr.decode().strip()}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")


def worker(folder):
    """With -c, Python imports from the working folder first."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", WORKER], cwd=folder, text=True, **pipes)


def ask(process, kind, first, count):
    print(kind, first, count, file=process.stdin, flush=True)
    seconds, digest = process.stdout.readline().split()
    return float(seconds), digest


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rounds", type=int, default=10, help="each is 30 random games and 1 between computers"
    )
    rounds = parser.parse_args().rounds
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        unpack_release(folder)
        old, new = (stack.enter_context(worker(place)) for place in (folder, ROOT))
        print(f"| Players | Games | CPU seconds at {RELEASE} | Now | Times as fast | Target | Same answers |")
        print("|---|---|---|---|---|---|---|")
        for kind, count in (("random", RANDOM_GAMES_A_ROUND), ("computer", 1)):
            pairs = [
                [ask(each, kind, number * count, count) for each in (old, new)] for number in range(rounds)
            ]
            before, now = (sum(pair[side][0] for pair in pairs) for side in (0, 1))
            same = "yes" if all(first[1] == second[1] for first, second in pairs) else "NO"
            ratio = f"{before / now:.2f} | {TARGETS[kind]}"
            print(f"| {kind} | {rounds * count} | {before:.1f} | {now:.1f} | {ratio} | {same} |", flush=True)


if __name__ == "__main__":
    main()
