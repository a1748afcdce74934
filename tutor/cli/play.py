"""Play whole games between computer and random players, and count the wins.

The computer is our own practice opponent, not the game's printed solo system.

example:
  tutor play --players strong,computer,easy --games 50 --seed 1 --jobs 2
"""

import argparse
import json
import signal
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing import get_context

from tqdm import tqdm

from tutor.analysis.players.matches import KINDS, MOST_GAMES, final_position
from tutor.cli.switches import add_switches, chosen_rules
from tutor.errors import BadInput, did_you_mean, quoted
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.scoring import score, winners
from tutor.vijayanagara.state import State
from tutor.wording import counted, listed

MOST_JOBS = 61  # Windows can wait on no more processes than this.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        metavar="KIND,KIND,KIND",
        default="computer,computer,computer",
        help="random, easy, computer or strong, for Delhi, Bahmani and Vijayanagara (default: computers)",
    )
    parser.add_argument(
        "--games", type=int, metavar="N", default=10, help="how many to play (default: %(default)s)"
    )
    parser.add_argument(
        "--seed", type=int, metavar="N", default=1, help="the same seed gives the same games (default: 1)"
    )
    parser.add_argument(
        "--jobs",
        type=int,
        metavar="N",
        default=1,
        help="how many games to play at once; the results are the same",
    )
    add_switches(parser)


def _seats(text: str) -> list[str]:
    seats = [name.strip().lower() for name in text.split(",")]
    faults = [
        f"A player is {listed(KINDS, 'or')}, not {quoted(name)}.{did_you_mean(name, KINDS)}"
        for name in dict.fromkeys(seats[: len(PLAYERS)])
        if name not in KINDS
    ]
    if len(seats) != len(PLAYERS):
        faults.append(f"--players takes 3 players, for Delhi, Bahmani and Vijayanagara, not {len(seats)}.")
    if faults:
        raise BadInput(*faults)
    return seats


def _played(play: Callable[[int], State], seeds: range, jobs: int) -> Iterator[State]:
    if jobs == 1:
        yield from map(play, seeds)
        return
    # The workers ignore Ctrl+C, so that it ends the command once and quietly.
    with get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(play, seeds)


def run(arguments: argparse.Namespace) -> int:
    seats, games = _seats(arguments.players), arguments.games
    if not 1 <= games <= MOST_GAMES:
        raise BadInput(f"--games takes 1 to {MOST_GAMES:,}, not {quoted(games)}.")
    if not 1 <= arguments.jobs <= MOST_JOBS:
        raise BadInput(f"--jobs takes 1 to {MOST_JOBS}, not {quoted(arguments.jobs)}.")
    wins: Counter[Faction] = Counter()
    points: Counter[Faction] = Counter()
    first = arguments.seed * MOST_GAMES  # so that two seeds share no game
    play = partial(final_position, seats, chosen_rules(arguments))
    ends = _played(play, range(first, first + games), min(arguments.jobs, games))
    for state in tqdm(ends, total=games, unit="game", leave=False, disable=None if arguments.json else False):
        wins.update(winners(state))
        points.update({who: score(state, who).total for who in PLAYERS})

    if arguments.json:
        won = {who: wins[who] for who in PLAYERS}
        means = {who: points[who] / games for who in PLAYERS}
        print(json.dumps({"games": games, "wins": won, "mean_vp": means}))
        return 0
    print(f"{counted(games, 'game')}, seed {arguments.seed}. A shared victory counts for each.")
    print(f"{'Faction':<14}{'Player':<10}{'Wins':>6}{'Share':>7}{'Mean VP':>9}")
    for who, name in zip(PLAYERS, seats, strict=True):
        print(f"{who.label:<14}{name:<10}{wins[who]:>6}{wins[who] / games:>7.0%}{points[who] / games:>9.1f}")
    return 0
