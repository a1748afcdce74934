"""How often random play solves each puzzle: python -m tests.benchmarks.bench_puzzles [GOES]"""

import sys
from contextlib import suppress
from random import Random

from tutor.errors import BadInput
from tutor.features.learn.puzzles.attempt import PuzzleAttempt
from tutor.features.learn.puzzles.model import GRADES, puzzles


def solved_at_random(attempt, luck):
    """Tap any legal answer but a Pass. A go that can only end in a roll of the dice is a failure."""
    while attempt.status == "playing":
        names = [name for name in attempt.offered if name != "pass"]
        for name in luck.sample(names, len(names)):
            with suppress(BadInput):
                attempt = attempt.tapped(name)
                break
        else:
            return False
    return attempt.status == "passed"


def main(goes=40):
    luck, rates = Random(1), {grade: [] for grade in GRADES}
    for puzzle in puzzles().values():
        start = PuzzleAttempt.at_task(puzzle)
        rate = sum(solved_at_random(start, luck) for _ in range(goes)) / goes
        rates[puzzle.grade].append(rate)
        print(f"{rate:4.0%} {puzzle.grade} {puzzle.id}")
    for grade, each in rates.items():
        print(
            f"{grade}: {len(each)} puzzles, {sum(each) / len(each):.1%} on average, {max(each):.0%} at most"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
