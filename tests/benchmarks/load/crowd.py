"""Visitors alone, in a crowd and in waves, and what they saw."""

import asyncio
from collections import Counter, defaultdict
from contextlib import aclosing, asynccontextmanager
from itertools import cycle
from random import Random
from statistics import quantiles
from time import perf_counter

from websockets.exceptions import WebSocketException

from tests.benchmarks.load.tab import PageFault, Tab
from tests.benchmarks.load.visitors import CHARTS, MIX, ODDS, REVIEW, TAPS, TIMUR, Visitor

REVIEW_PATIENCE_SECONDS = 300
_FAULTS = (PageFault, TimeoutError, OSError, WebSocketException)


def percentile(seconds, rank):
    return quantiles(seconds, n=100, method="inclusive")[rank - 1] if len(seconds) > 1 else sum(seconds)


class Record:
    def __init__(self):
        self.spans = defaultdict(list)  # for each kind of action, its (end, seconds)
        self.faults = []
        self.checks = []

    def seconds(self, *kinds):
        return [seconds for kind in kinds for _, seconds in self.spans[kind]]

    @property
    def taps(self):
        return self.seconds(*TAPS)

    def most_at_once(self, kind):
        changes = Counter()
        for end, seconds in self.spans[kind]:
            changes[end - seconds] += 1
            changes[end] -= 1
        under_way = most = 0
        for _, change in sorted(changes.items()):
            under_way += change
            most = max(most, under_way)
        return most

    def run_checks(self):
        for check in self.checks:
            try:
                check()
            except PageFault as fault:
                self.faults.append(str(fault))
        return len(self.checks)


async def visit(port, number, record, *, actions, pause, arriving=0.0):
    """One visitor, from connecting to leaving. `pause` is the mean time between actions."""
    timing = Random(f"pauses {number}")
    await asyncio.sleep(timing.uniform(0, arriving))
    try:
        async with Tab(port) as tab:
            script = MIX[number % len(MIX)](Visitor(tab, number, record.checks))
            async with aclosing(script):
                async for kind, seconds in script:
                    record.spans[kind].append((perf_counter(), seconds))
                    actions -= kind != CHARTS
                    if not actions:
                        break
                    # Charts follow a tap unasked, so the visitor's pause comes after them.
                    if kind not in (ODDS, TIMUR):
                        await asyncio.sleep(pause * timing.uniform(0.5, 1.5))
    except _FAULTS as fault:
        record.faults.append(f"Visitor {number}: {fault!r}")


async def review(port, game, record):
    try:
        async with Tab(port, {"table": game}, patience=REVIEW_PATIENCE_SECONDS) as tab:
            seconds = await tab.open("/review")
            tab.widget("chances")
            record.spans[REVIEW].append((perf_counter(), seconds))
    except _FAULTS as fault:
        record.faults.append(f"The reviewer: {fault!r}")


@asynccontextmanager
async def reviewing(port, games, record):
    """Meanwhile, one more visitor has game after game reviewed, and then leaves in the middle of one."""

    async def without_pause():
        for game in cycle(games):
            await review(port, game, record)

    reviewer = asyncio.create_task(without_pause())
    yield
    reviewer.cancel()
    await asyncio.wait([reviewer])


async def one_by_one(port, numbers, record, actions):
    for number in numbers:
        await visit(port, number, record, actions=actions, pause=0.03)


async def together(port, numbers, record, actions, pause):
    await asyncio.gather(
        *(visit(port, number, record, actions=actions, pause=pause, arriving=pause) for number in numbers)
    )
