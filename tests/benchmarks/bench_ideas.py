"""What each idea in `strong` is worth: its recorded games, played again by each variant on the same seeds.

python -m tests.benchmarks.bench_ideas [FILE] [--games 150]

It plays what FILE lacks of the first so many games, adds each result as it ends, and prints the table.
"""

import argparse
import json
import statistics
import sys
from pathlib import Path

from tests.benchmarks.self_play import read_records, record, replayed
from tests.benchmarks.strategy.games import lead
from tests.benchmarks.strong_variants import IDEAS, VARIANTS, variant
from tutor.analysis.odds.invasion import invasion_in, with_count
from tutor.analysis.odds.timur import expected_adjustment
from tutor.analysis.players import computer_answer
from tutor.analysis.players.matches import play_game
from tutor.vijayanagara.pieces import DELHI, INVADER, PLAYERS
from tutor.vijayanagara.scoring import score, winners

GAMES = Path(__file__).with_name("games")


def result(recorded, game):
    """Return how the game ended for the seat that was `strong`. Its lead is over the better of its rivals."""
    who = PLAYERS[recorded["players"].index("strong")]
    state = game.state
    return {"lead": lead(state, who), "won": who in winners(state), "adjustment": score(state, DELHI).timur}


def played_again(recorded):
    """Until the game leaves the record, the two `computer`s need not think: they would answer as before."""
    answers, levels = recorded["answers"].split(), dict(zip(PLAYERS, recorded["players"], strict=True))

    def answer(game, seed):
        level, given = levels[game.decision.who], [a for step in (*game.past, game) for a in step.answers]
        if level == "computer" and given == answers[: len(given)]:
            return answers[len(given)]
        return computer_answer(game, seed, level)

    return play_game([answer] * len(PLAYERS), recorded["seed"])


def play_missing(path, games):
    """The variants take turns, so that their samples are equal whenever it is stopped."""
    path.touch()
    done = {(line["variant"], line["seed"]) for line in read_records(path)}
    if record(games[0]["players"], games[0]["seed"])["answers"] != games[0]["answers"]:
        sys.exit("The players have changed since these games were recorded. Record them again.")
    for game in games:
        for name in IDEAS if game["players"][0] == "strong" else VARIANTS:  # Delhi directs no Mongols.
            if (name, game["seed"]) not in done:
                with variant(name):
                    ended = result(game, played_again(game))
                with path.open("a") as file:
                    print(json.dumps({"variant": name, "seed": game["seed"], **ended}), file=file)


def change(pairs, key, times=1, digits=2):
    """Return the mean of the paired differences, with its 95% interval."""
    changes = [times * (new[key] - old[key]) for old, new in pairs]
    student = 1.96 + 2.4 / (len(changes) - 1)  # near enough, from ten games up
    mean, margin = statistics.mean(changes), student * statistics.stdev(changes) / len(changes) ** 0.5
    return f"{mean:+.{digits}f} ({mean - margin:+.{digits}f} to {mean + margin:+.{digits}f})"


def against_timur(game):
    """Return Delhi's expected adjustment as Timur came, and if every Invader had been on the map."""
    state = next(step.start for step in reversed(replayed(game).past) if step.start.turn.card is None)
    invasion = invasion_in(state)
    passes = invasion.mongols[0] + state.available(INVADER)
    whole = invasion._replace(mongols=with_count(invasion.mongols, 0, passes))
    return [expected_adjustment(each, state.cavalry[DELHI]) for each in (invasion, whole)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=GAMES / "ideas.jsonl")
    parser.add_argument("--games", type=int, default=0, help="of all three seats; the default plays none")
    arguments = parser.parse_args()
    games = {game["seed"]: game for game in read_records(*sorted(GAMES.glob("strong*.xz")))}
    if arguments.games:
        play_missing(arguments.file, list(games.values())[: arguments.games])

    lines = list(read_records(arguments.file))
    before = {seed: result(games[seed], replayed(games[seed])) for seed in {line["seed"] for line in lines}}
    print("| Variant | Games | Final lead, in VP | Wins, in points | Timur's adjustment |")
    print("|---|---|---|---|---|")
    for name in VARIANTS:
        pairs = [(before[line["seed"]], line) for line in lines if line["variant"] == name]
        changes = change(pairs, "lead"), change(pairs, "won", 100, 0), change(pairs, "adjustment")
        print(f"| {name} | {len(pairs)} | {' | '.join(changes)} |")

    southern = [against_timur(game) for game in games.values() if game["players"][0] != "strong"]
    as_played, at_most = map(statistics.mean, zip(*southern, strict=True))
    print(f"\nWith strong in the south, Delhi could expect {as_played:+.2f} against Timur,")
    print(f"and {at_most:+.2f} if every Available Invader had joined him ({len(southern)} games).")


if __name__ == "__main__":
    main()
