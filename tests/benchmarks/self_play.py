"""Record games for `fit_forecast`, one JSON object a line, and read them back.

python -m tests.benchmarks.self_play FILE --players strong,computer,computer --rotate --games 90 --seed 3
"""

import argparse
import json
import lzma
import time
from collections import Counter
from pathlib import Path

from tutor.analysis.players.matches import KINDS, MOST_GAMES, play_game
from tutor.engine.game import Game
from tutor.vijayanagara.modes import play
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.scoring import score, winners
from tutor.vijayanagara.setup import setup


def record(players, seed):
    """Play one game. Its `seconds` are each seat's processor time for each of its turns on an Event."""
    spent, turns = Counter(), set()

    def timed(game, seed):
        who, step, began = game.decision.who, len(game.past), time.process_time()
        answer = KINDS[players[PLAYERS.index(who)]](game, seed)
        spent[who, step] += time.process_time() - began
        if game.decision.question == "turn":
            turns.add((who, step))
        return answer

    game = play_game([timed] * len(PLAYERS), seed)
    return {
        "seed": seed,
        "players": players,
        "winners": winners(game.state),
        "vp": [score(game.state, who).total for who in PLAYERS],
        "seconds": [[round(spent[turn], 3) for turn in sorted(turns) if turn[0] == who] for who in PLAYERS],
        "answers": " ".join(answer for step in game.past for answer in step.answers),
    }


def records(players, seed, games, *, rotate):
    for number in range(games):
        yield record(players, seed * MOST_GAMES + number)
        if rotate:
            players = players[-1:] + players[:-1]


def read_records(*paths):
    for path in map(Path, paths):
        with (lzma.open if path.suffix == ".xz" else open)(path, "rt") as lines:
            yield from map(json.loads, lines)


def replayed(record):
    """Return the finished game. Its `past` has each step's position, answers and effects."""
    return Game(setup(), play, record["answers"].split())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the games are added to its end")
    parser.add_argument("--players", default="strong,strong,strong")
    parser.add_argument("--rotate", action="store_true", help="move the players on one seat after each game")
    parser.add_argument("--games", type=int, default=90)
    parser.add_argument("--seed", type=int, required=True)
    arguments = parser.parse_args()
    for game in records(
        arguments.players.split(","), arguments.seed, arguments.games, rotate=arguments.rotate
    ):
        with arguments.file.open("a") as file:
            print(json.dumps(game), file=file)


if __name__ == "__main__":
    main()
