"""The computer's wins in each seat and against itself, its time for a turn, and how its games look.

python -m tests.benchmarks.bench_players [--games 200] [--mirror-games 100] [--seed 7]
"""

import argparse
import statistics
import time
from collections import Counter

from tutor.analysis.players import computer_answer, random_answer
from tutor.analysis.players.matches import play_game
from tutor.cli.play import MOST_GAMES
from tutor.vijayanagara.actions import ACTIONS_OF
from tutor.vijayanagara.board import INVASION_ROUTE
from tutor.vijayanagara.pieces import DELHI, MONGOLS, PLAYERS
from tutor.vijayanagara.scoring import score, winners


def match(computers, games, seed):
    """Yields each finished game, with the processor seconds of each of the computer's turns."""
    for number in range(games):
        seconds, turns = Counter(), set()

        def timed(game, seed, seconds=seconds, turns=turns):
            step, began = len(game.past), time.process_time()
            answer = computer_answer(game, seed)
            seconds[step] += time.process_time() - began
            if game.decision.question == "turn":
                turns.add(step)
            return answer

        seats = [timed if who in computers else random_answer for who in PLAYERS]
        yield play_game(seats, seed * MOST_GAMES + number), [seconds[step] for step in turns]


def looks(game):
    counts = Counter()
    for verb, _, facts in game.effects():
        if verb == "independent":
            counts["Provinces that break away"] += 1
        elif verb == "tributary":
            counts["Provinces that Delhi wins back"] += 1
        elif verb == "battle" and facts["battle"].attacker.who != MONGOLS:
            counts[f"Battles begun by {facts['battle'].attacker.who.label}"] += 1
        elif verb == "adjustment":
            counts["Timur's adjustment"] = facts["adjustment"]
        elif verb == "plunder":
            counts["Plunders"] += 1
        elif verb == "choice":
            counts[f"Turns: {facts['choice']}"] += 1
        elif verb == "action" and facts["action"] in ACTIONS_OF.get(facts["who"], ()):
            counts[f"{facts['who'].label}: {facts['action']}"] += 1
    last_card = next(step.start for step in reversed(game.past) if step.start.turn.card is None)
    counts["Units that face Timur"] = sum(last_card.units_of(DELHI, space) for space in INVASION_ROUTE)
    first, second, _ = sorted((score(game.state, who).total for who in PLAYERS), reverse=True)
    counts["Winning margin"] = first - second
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="in each seat, against two random players")
    parser.add_argument("--mirror-games", type=int, default=100, help="between three computers")
    parser.add_argument("--seed", type=int, default=7)
    arguments = parser.parse_args()

    print(f"{'Computer':<14}{'Games':>6}{'Wins D/B/V':>14}{'Mean VP D/B/V':>18}  Turn: mean, 99%, most (s)")
    seen = Counter()
    for computers in [*([who] for who in PLAYERS), PLAYERS]:
        mirror = len(computers) > 1
        if not (games := arguments.mirror_games if mirror else arguments.games):
            continue
        wins, points, times = Counter(), Counter(), []
        for game, seconds in match(computers, games, arguments.seed):
            wins.update(winners(game.state))
            points.update({who: score(game.state, who).total for who in PLAYERS})
            times += seconds
            if mirror:
                seen.update(looks(game))
        won = "/".join(str(wins[who]) for who in PLAYERS)
        means = "/".join(f"{points[who] / games:.1f}" for who in PLAYERS)
        slow = statistics.quantiles(times, n=100, method="inclusive")[-1]
        name = "All three" if mirror else computers[0].label
        timing = f"{statistics.mean(times):.3f}, {slow:.3f}, {max(times):.3f}"
        print(f"{name:<14}{games:>6}{won:>14}{means:>18}  {timing}", flush=True)

    print("\nIn a game between three computers, on average")
    for name, total in sorted(seen.items()):
        print(f"{name:<36}{total / arguments.mirror_games:>6.1f}")


if __name__ == "__main__":
    main()
