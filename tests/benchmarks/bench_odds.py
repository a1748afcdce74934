"""The speed of the odds, each against its target: python -m tests.benchmarks.bench_odds"""

import argparse
import subprocess
import sys
import time
from fractions import Fraction
from functools import cache
from statistics import median

import icepool

from tests.benchmarks.odds_taps import tap_times
from tests.browser.harness import CHROMIUM
from tutor.analysis.odds.battle import battle_odds
from tutor.analysis.odds.dice_tables import dice_tables
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.matchup import Force, Matchup
from tutor.vijayanagara import dice
from tutor.vijayanagara.pieces import BAHMANI, VIJAYANAGARA

UNITS = 4  # on each side
ODDS = "odds --attacker delhi --defender bahmani --attackers 4 --support 2 --defenders 4 --defender-cavalry 1"
# A process of its own, so that every cache is cold. The caches keep what the solver builds, so its
# memory is read at the end.
TIMUR = """
import time, psutil
from tutor.analysis.odds.invasion import Invasion
from tutor.analysis.odds.timur import adjustments, expected_adjustment
invasion, start = Invasion((8, 3, 1), (2, 4, 8), (0, 1, 1)), time.perf_counter()
expected_adjustment(invasion, 10), adjustments(invasion, 10)
print(time.perf_counter() - start, psutil.Process().memory_info().rss / 1e6)
"""


def milliseconds(work, runs):
    def once():
        start = time.perf_counter()
        work()
        return (time.perf_counter() - start) * 1000

    return median(once() for _ in range(runs))


def ours(attacker_tokens, defender_tokens):
    matchup = Matchup(
        Force(BAHMANI, UNITS, cavalry=attacker_tokens), Force(VIJAYANAGARA, UNITS, cavalry=defender_tokens)
    )
    return battle_odds.__wrapped__(matchup, Goal.NET).outcomes


def in_icepool(tokens):
    """The same policy, memoised afresh. A result is (net losses, each side's spends, attacker's losses)."""

    def moves(own, enemy):
        yield from ((dice.charged(own, die), enemy) for die in set(own) if dice.can_charge(die))
        yield from ((own, dice.screened(enemy, die)) for die in set(enemy) if dice.can_screen(die))

    @cache
    def reply(attack, defence, left):
        lost = dice.hits(defence, UNITS)
        options = [(dice.hits(attack, UNITS) - lost, tokens - left, lost)]
        if left:
            options += [reply(enemy, own, left - 1) for own, enemy in moves(defence, attack)]
        return min(options)

    @cache
    def spend(attack, defence, left):
        net, _, lost = reply(attack, defence, tokens)
        options = [(net, left, -lost)]
        if left:
            options += [spend(own, enemy, left - 1) for own, enemy in moves(attack, defence)]
        return max(options)

    def losses(attack, defence):
        net, _, spared = spend(attack, defence, tokens)
        return -spared, net - spared

    pools = icepool.d6.pool(dice.ATTACK_DICE).expand(), icepool.d6.pool(dice.DEFENCE_DICE).expand()
    die = icepool.map(losses, *pools, star=False)
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


def rows(taps):
    def verdict(holds):
        return "yes" if holds else "NO"

    tables = milliseconds(dice_tables.__wrapped__, 5)
    same = ours(2, 2) == in_icepool(2)
    pairs = [(milliseconds(lambda: ours(2, 2), 50), milliseconds(lambda: in_icepool(2), 1)) for _ in range(9)]
    fast, slow = map(median, zip(*pairs, strict=True))
    yield (
        "A battle with two tokens a side, against icepool",
        f"{fast:.2f} ms against {slow:.0f} ms: {slow / fast:.0f} times, "
        f"{'the same' if same else 'DIFFERENT'} fractions",
        "100 times",
        verdict(same and slow >= 100 * fast),
    )
    worst = max(milliseconds(lambda held=held: ours(held, 10 - held), 20) for held in range(11))
    yield (
        "A battle with ten tokens, at the slowest split",
        f"{worst:.2f} ms",
        "Under 20 ms",
        verdict(worst < 20),
    )

    runs = [subprocess.check_output([sys.executable, "-c", TIMUR], text=True).split() for _ in range(5)]
    seconds, memory = median(float(run[0]) for run in runs), max(float(run[1]) for run in runs)
    yield (
        "Timur with 12 Invaders, 14 Units and 10 tokens",
        f"{seconds:.2f} s, {memory:.0f} MB",
        "Under 1 s and 200 MB",
        verdict(seconds < 1 and memory < 200),
    )

    if taps and CHROMIUM:
        page, bare = tap_times(taps)
        measured = f"{page:.0f} ms against {bare:.0f} ms: {page / bare:.2f} times"
        yield (
            "Tap to new answer on /odds, against a bare page",
            measured,
            "At most 2 times",
            verdict(page <= 2 * bare),
        )

    command = [sys.executable, "-m", "tutor", *ODDS.split()]
    whole = milliseconds(lambda: subprocess.check_output(command), 9) / 1000
    yield "`tutor odds`, as a whole process", f"{whole:.2f} s", "Under 0.5 s", verdict(whole < 0.5)
    yield "The dice tables, built once in a process", f"{tables:.0f} ms", "", ""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--taps", type=int, default=30, help="timed taps on each page; 0 leaves out the browser"
    )
    print("| Work | Measured | Target | Holds |\n|---|---|---|---|")
    for row in rows(parser.parse_args().taps):
        print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
