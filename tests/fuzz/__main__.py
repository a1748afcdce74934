"""Random games with every check: python -m tests.fuzz --games 500 --seed 0

Game N has seed N, so a failure in game N is repeated by --games 1 --seed N.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor

from tests.fuzz.fuzzer import Fuzzer, Reached

TRY_EVERY = 10  # one game in so many is followed by single actions, as on the Table


def fuzz(seeds):
    start, fuzzer = time.process_time(), Fuzzer()
    for seed in seeds:
        fuzzer.play(seed)
        if seed % TRY_EVERY == 0:
            fuzzer.try_actions(seed)
    fuzzer.reached.counts["CPU seconds"] = round(time.process_time() - start)
    return fuzzer.reached


def report(what, reached, missing):
    print(f"{what}: {reached} of {reached + len(missing)} reached", *sorted(missing), sep="\n  missing: ")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--jobs", type=int, default=1, help="how many processes")
    args = parser.parse_args()
    seeds, share = range(args.seed, args.seed + args.games), -(-args.games // args.jobs)
    reached = Reached()
    with ProcessPoolExecutor(args.jobs) as pool:
        for part in pool.map(fuzz, [seeds[job * share : (job + 1) * share] for job in range(args.jobs)]):
            reached.update(part)
    print("No failure in", ", ".join(f"{count:,} {name}" for name, count in reached.counts.items()))
    report("Event sides", len(reached.sides), [" ".join(side) for side in reached.missing_sides()])
    report("Refusal codes", len(reached.refusals), reached.missing_refusals())
    print("Only a player's question meets not_your_action, amass_elsewhere and off_the_route.")


if __name__ == "__main__":
    main()
