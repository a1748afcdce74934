"""One level's wins in each seat against two of another, its time for a turn, and how its games look.

python -m tests.benchmarks.bench_players [--level strong] [--against computer] [--games 150] [--seed 901]
python -m tests.benchmarks.bench_players --recorded FILE ...
"""

import argparse
import statistics
from collections import Counter

from tests.benchmarks.self_play import read_records, records, replayed
from tutor.analysis.players.matches import KINDS
from tutor.vijayanagara.actions import ACTIONS_OF
from tutor.vijayanagara.board import INVASION_ROUTE
from tutor.vijayanagara.pieces import DELHI, MONGOLS, PLAYERS
from tutor.vijayanagara.scoring import score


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


def wilson_interval(wins, games, z=1.96):
    middle = (wins + z**2 / 2) / (games + z**2)
    margin = z * (wins * (games - wins) / games + z**2 / 4) ** 0.5 / (games + z**2)
    return middle - margin, middle + margin


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=KINDS, default="strong")
    parser.add_argument("--against", choices=KINDS, default="computer")
    parser.add_argument("--games", type=int, default=150, help="in each seat")
    parser.add_argument("--seed", type=int, default=901)
    parser.add_argument("--recorded", nargs="+", help="read games from self_play in place of playing them")
    arguments = parser.parse_args()
    seats = [arguments.level, arguments.against, arguments.against]
    if arguments.recorded:
        games = list(read_records(*arguments.recorded))
    else:
        games = list(records(seats, arguments.seed, len(PLAYERS) * arguments.games, rotate=True))

    print("| Seat | Games | Wins | 95% interval | Mean VP | Mean turn | 99% of turns | Slowest turn |")
    print("|---|---|---|---|---|---|---|---|")
    seen = []
    for seat, who in enumerate(PLAYERS):
        own = [game for game in games if game["players"][seat] == arguments.level]
        wins = sum(who in game["winners"] for game in own)
        low, high = wilson_interval(wins, len(own))
        times = [seconds for game in own for seconds in game["seconds"][seat]]
        slow = statistics.quantiles(times, n=100, method="inclusive")[-1]
        print(
            f"| {who.label} | {len(own)} | {wins} ({wins / len(own):.0%}) | {low:.0%} to {high:.0%} "
            f"| {statistics.mean(game['vp'][seat] for game in own):.1f} "
            f"| {statistics.mean(times):.2f} s | {slow:.2f} s | {max(times):.2f} s |"
        )
        totals = Counter()
        for game in own:
            totals.update(looks(replayed(game)))
        seen.append({name: total / len(own) for name, total in totals.items()})

    print(f"\nIn a game, on average, with {arguments.level} as Delhi, the Bahmanis and Vijayanagara")
    for name in sorted(set().union(*seen)):
        print(f"{name:<36}{''.join(f'{means.get(name, 0):>6.1f}' for means in seen)}")


if __name__ == "__main__":
    main()
