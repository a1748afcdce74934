"""Fifty visitors on one server, which this starts on loopback. docs/performance.md gives the method.

Exits 1 if a target is missed. Name parts to run only those: crowd, rush, visits, log.
"""

import argparse
import asyncio
import gc
import os
import sys
from contextlib import suppress
from dataclasses import replace
from statistics import median
from time import perf_counter

import psutil

from tests.benchmarks.bench_table import random_game
from tests.benchmarks.load.crowd import Record, one_by_one, percentile, review, reviewing, together
from tests.benchmarks.load.tab import Tab
from tests.benchmarks.load.visitors import APART, COMPUTER, MIX, REVIEW, STRONG, TAPS, TIMUR, Visitor
from tests.browser.harness import Server
from tutor.features.table.examples import examples
from tutor.features.table.session import Table
from tutor.formats.stored_games import Packer
from tutor.vijayanagara.setup import setup

PARTS = ("crowd", "rush", "visits", "log")
VISITORS, ACTIONS, PAUSE_SECONDS = 50, 19, 5
WAVES = 10
LOG_STEPS = (10, 120, 1200)  # early, a whole game, and ten times that
MOST_MB, MOST_SLOWDOWN = 400, 3


class Bench:
    def __init__(self, server):
        self.port = server.port
        self.process = psutil.Process(server.process.pid)
        self.peak_mb = 0
        self.records, self.targets = [], []
        self.games = [_whole_game(seed) for seed in range(4)]

    def record(self):
        self.records.append(Record())
        return self.records[-1]

    def target(self, met, words):
        self.targets.append((met, words))

    def _processes(self):
        return [self.process, *self.process.children(recursive=True)]

    def megabytes(self):
        return sum(process.memory_info().rss for process in self._processes()) / 1e6

    def cpu_seconds(self):
        return sum(sum(process.cpu_times()[:2]) for process in self._processes())

    async def watch_memory(self):
        while True:
            with suppress(psutil.NoSuchProcess):
                self.peak_mb = max(self.peak_mb, self.megabytes())
            await asyncio.sleep(1)

    async def crowd(self):
        lone, crowd = self.record(), self.record()
        # The lone visitors come half before and half after, so that caches and drift favour neither side.
        await one_by_one(self.port, range(100, 100 + len(MIX)), lone, 11)
        await review(self.port, self.games[0], lone)
        started, cpu = perf_counter(), self.cpu_seconds()
        async with reviewing(self.port, self.games, crowd):
            await together(self.port, range(200, 200 + VISITORS), crowd, ACTIONS, PAUSE_SECONDS)
        busy = (self.cpu_seconds() - cpu) / (perf_counter() - started)
        await one_by_one(self.port, range(300, 300 + len(MIX)), lone, 11)

        print(f"\n{'':16}{'Alone':>24}{f'Among {VISITORS}':>32}")
        print(f"{'ms':16}{'count':>10}{'50%':>7}{'90%':>7}{'count':>10}{'50%':>7}{'90%':>7}{'worst':>8}")
        rows = [*((kind, [kind]) for kind in TAPS), ("All taps", TAPS), *((kind, [kind]) for kind in APART)]
        for name, kinds in rows:
            alone, among = lone.seconds(*kinds), crowd.seconds(*kinds)
            print(f"{name:16}{_figures(alone)}{_figures(among)}{max(among, default=0) * 1000:>8.0f}")
        print(f"The server and its workers used {busy:.0%} of one core.")
        slowdown = percentile(crowd.taps, 90) / percentile(lone.taps, 90)
        self.target(slowdown <= MOST_SLOWDOWN, f"90th-percentile tap: {slowdown:.2f} times a lone visitor's")
        for kind in (COMPUTER, STRONG, TIMUR):
            worst = max(crowd.seconds(kind), default=0)
            words = f"{kind}: at most {crowd.most_at_once(kind)} at once, the longest {worst:.2f} s"
            self.target(0 < worst < PAUSE_SECONDS * (2 if kind == STRONG else 1), words)
        self.target(crowd.seconds(REVIEW), f"{len(crowd.seconds(REVIEW))} whole reviews were done meanwhile")

    async def rush(self):
        """Only the heavy work, asked for as fast as it is answered."""
        record, heavy = self.record(), (Visitor.solo_table, Visitor.strong_table, Visitor.timur)
        numbers = [n for n in range(500, 500 + 5 * len(MIX)) if MIX[n % len(MIX)] in heavy]
        async with reviewing(self.port, self.games, record):
            await together(self.port, numbers, record, 16, pause=0.1)
        await asyncio.sleep(PAUSE_SECONDS)  # the review's last jobs were already with the workers
        cpu = self.cpu_seconds()
        await asyncio.sleep(2)
        left = self.cpu_seconds() - cpu
        print(f"\n{f'{len(numbers)} in a rush, ms':20}{'count':>6}{'50%':>7}{'90%':>7}{'worst':>8}")
        for kind in (COMPUTER, STRONG, TIMUR):
            seconds = record.seconds(kind)
            print(f"{kind:16}{_figures(seconds)}{max(seconds, default=0) * 1000:>8.0f}")
        worst = max(record.seconds(COMPUTER, STRONG, TIMUR))
        words = f"In a rush: the longest wait {worst:.1f} s, and {left:.2f} s of work left after it"
        self.target(worst < 2 * PAUSE_SECONDS and left < 0.2, words)

    async def visits(self):
        record, after = self.record(), []
        for wave in range(WAVES):
            first = 1000 + wave * VISITORS
            await together(self.port, range(first, first + VISITORS), record, 5, pause=0.2)
            await asyncio.sleep(1)
            after.append(self.megabytes())
        print(f"\nMB once each wave of {VISITORS} has left: {' '.join(f'{mb:.0f}' for mb in after)}")
        growth = max(after[-2:]) - max(after[: WAVES // 2 + 1])
        words = f"Memory grew {growth:+.0f} MB over the last {(WAVES - WAVES // 2 - 1) * VISITORS} visits"
        self.target(growth < 0.03 * after[-1], f"{words} of {WAVES * VISITORS}")

    async def log(self):
        """The same Pass in the same position, by turns, so that only the history differs."""
        history = [step for seed in range(11) for step in random_game(seed)]
        now = Table.new(examples()["late-game"].position, 0).save
        games = []
        for length in LOG_STEPS:
            save = replace(now, steps=(*history[: length - 1], *now.steps), at=(length - 1, 0))
            tab = await Tab(self.port, {"table": Packer().pack(save)}).__aenter__()
            games.append((len(save.steps), tab, await tab.open("/table"), []))
        for _ in range(30):
            for _, tab, _, taps in games:
                key = next(button.key for button in tab.all("button") if button.key.endswith("option-pass"))
                taps.append(await tab.press(key))
                await tab.press("table-undo")
        print(f"\n{'Steps logged':16}{'Stored KB':>10}{'Open, ms':>10}{'Tap, ms':>10}")
        for steps, tab, opening, taps in games:
            size = len(tab.storage["table"]) / 1000
            print(f"{steps:<16}{size:>10.1f}{opening * 1000:>10.0f}{median(taps) * 1000:>10.1f}")
            await tab.__aexit__()
        ratio = median(games[-1][3]) / median(games[0][3])
        self.target(
            ratio < 1.15, f"A tap after {games[-1][0]} steps: {ratio:.2f} times one after {games[0][0]}"
        )

    async def run(self, parts):
        watcher = asyncio.create_task(self.watch_memory())
        await one_by_one(self.port, range(len(MIX)), self.record(), 3)  # so that nobody timed is the first
        for part in parts:
            await getattr(self, part)()
        watcher.cancel()


def _whole_game(seed):
    steps = random_game(seed)
    return Packer().pack(replace(Table.new(setup(), seed).save, steps=steps, at=(len(steps) - 1, 0)))


def _figures(seconds):
    return f"{len(seconds):>10}{percentile(seconds, 50) * 1000:>7.0f}{percentile(seconds, 90) * 1000:>7.0f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS)
    parser.add_argument("--port", type=int)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"There is no part called {unknown.pop()}.")
    print(f"{os.cpu_count()} cores, load average {psutil.getloadavg()[0]:.1f}")
    gc.disable()  # this one process is all the visitors, so its own pauses would count as the server's
    server = Server(arguments.port).start()
    try:
        bench = Bench(server)
        asyncio.run(bench.run(arguments.parts))
    finally:
        server.stop()
    checked = sum(record.run_checks() for record in bench.records)
    faults = [fault for record in bench.records for fault in record.faults]
    if logged := server.output.partition("Ctrl+C to stop.")[2].strip():
        faults.append(f"The server logged:\n{logged[:2000]}")
    bench.target(bench.peak_mb < MOST_MB, f"Peak memory: {bench.peak_mb:.0f} MB")
    bench.target(not faults, f"{len(faults)} errors; {checked} answers checked to be the visitor's own")
    print("", *faults[:10], sep="\n")
    for met, words in bench.targets:
        print(f"{'met   ' if met else 'MISSED'}  {words}")
    return 0 if all(met for met, _ in bench.targets) else 1


if __name__ == "__main__":
    sys.exit(main())
