"""The recorded games that the figures come from, and the margins of error."""

from functools import cache
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from tests.benchmarks.self_play import read_records, replayed
from tutor.vijayanagara.cards import SUCCESSIONS
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.scoring import score


def records(*, strong):
    """Return the games with `strong` in one seat, or else those between three `computer`s."""
    recorded = read_records(Path(__file__).with_name("games.jsonl.xz"))
    return [record for record in recorded if ("strong" in record["players"]) == strong]


@cache
def strong_games():
    return [replayed(record) for record in records(strong=True)]


def quarter(state):
    return 1 + sum(card in SUCCESSIONS for card in state.turn.seen)


def lead(state, who):
    """Return the faction's points less those of its best rival."""
    return score(state, who).total - max(score(state, other).total for other in PLAYERS if other != who)


def mean(values):
    """Return the mean as a figure, with a margin of two standard errors."""
    values = list(values)
    margin = 2 * stdev(values) / sqrt(len(values))
    return {"value": round(fmean(values), 2), "margin": round(margin, 2), "cases": len(values)}


def share(cases):
    """Return how often it was so. The margin adds two cases each way, so that it is never nothing."""
    cases = list(cases)
    eased = (sum(cases) + 2) / (len(cases) + 4)
    margin = 2 * sqrt(eased * (1 - eased) / (len(cases) + 4))
    return {"value": round(fmean(cases), 3), "margin": round(margin, 3), "cases": len(cases), "share": True}
