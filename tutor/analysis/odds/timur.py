"""The odds of Timur's final invasion, and of victory after it, with Delhi playing as in `timur_play`."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tutor.analysis.odds.invasion import CAPITAL, Counts, Invasion, with_count
from tutor.analysis.odds.matchup import MOST_UNITS
from tutor.analysis.odds.timur_play import ENDINGS, NO_HITS, TOKENS, Floats, plan, values
from tutor.vijayanagara.board import INVASION_ROUTE, Space
from tutor.vijayanagara.mongols import resources_plundered
from tutor.vijayanagara.pieces import CAVALRY_TOKENS, DELHI, MONGOLS, PLAYERS, Faction
from tutor.vijayanagara.scoring import leaders, timur_adjustment

ADJUSTMENTS = range(timur_adjustment(MOST_UNITS[MONGOLS]), timur_adjustment(0) + 1)


class Worth(NamedTuple):
    """This is what one more adds to the expected adjustment, leaving out what the supply can't give."""

    unit: dict[Space, float]
    token: float | None


class Victory(NamedTuple):
    chances: dict[Faction, float]  # a shared victory counts for each
    shared: float
    points: tuple[str, ...]  # the open points relied on, beyond the invasion's


def expected_adjustment(invasion: Invasion, cavalry: int) -> float:
    """Solve an invasion. Check users' input first, with `Invasion.faults`."""
    return float(values(invasion.at_next_battle())[cavalry])


def adjustments(invasion: Invasion, cavalry: int) -> dict[int, float]:
    chances = dict.fromkeys(ADJUSTMENTS, 0.0)
    for (adjustment, _), chance in _ends(invasion, cavalry, 0).items():
        chances[adjustment] += chance
    total = sum(chances.values())  # off 1 by rounding alone: dividing keeps a certainty at exactly 1
    return {adjustment: chance / total for adjustment, chance in chances.items()}


def one_more(invasion: Invasion, cavalry: int) -> Worth:
    def gain(stronger: Invasion, tokens: int) -> float:
        return max(0.0, expected_adjustment(stronger, tokens) - expected_adjustment(invasion, cavalry))

    units = {
        space: gain(
            invasion._replace(units=with_count(invasion.units, stop, invasion.units[stop] + 1)), cavalry
        )
        for stop, space in enumerate(INVASION_ROUTE)
        if sum(invasion.units) < MOST_UNITS[DELHI]
    }
    return Worth(units, gain(invasion, cavalry + 1) if cavalry < CAVALRY_TOKENS else None)


def victory(invasion: Invasion, cavalry: int, points: Counts, resources: Counts) -> Victory:
    """Find who wins if the game ends now. The lists follow `PLAYERS`; `points` has no adjustment."""

    def with_delhi(counts: Counts, change: int) -> dict[Faction, int]:
        totals = dict(zip(PLAYERS, counts, strict=True))
        totals[DELHI] += change
        return totals

    at_stake = with_delhi(resources, 0)[DELHI] if invasion.switches.final_plunder else 0
    chances, shared, total, tied = dict.fromkeys(PLAYERS, 0.0), 0.0, 0.0, False
    for (adjustment, lost), chance in _ends(invasion, cavalry, at_stake).items():
        final = with_delhi(points, adjustment)
        won = leaders(final, with_delhi(resources, -lost))
        level_on_points = leaders(final, dict.fromkeys(PLAYERS, 0))
        tied |= DELHI in level_on_points and len(level_on_points) > 1
        total += chance
        if len(won) > 1:
            shared += chance
        for who in won:
            chances[who] += chance
    matters = {"final_plunder": tied, "shared_victory": shared > 0}
    relied_on = tuple(point for point, applies in matters.items() if applies)
    return Victory({who: chance / total for who, chance in chances.items()}, shared / total, relied_on)


@lru_cache(maxsize=256)
def _ends(start: Invasion, cavalry: int, at_stake: int) -> Mapping[tuple[int, int], float]:
    """Return the chance of each adjustment, together with how many of `at_stake` Resources are Plundered."""
    # For each battle still to look at, the chance of reaching it, by tokens and Resources held.
    reached: defaultdict[Invasion, Floats] = defaultdict(lambda: np.zeros((len(TOKENS), at_stake + 1)))
    reached[start.at_next_battle()][cavalry, at_stake] = 1
    ends: defaultdict[tuple[int, int], float] = defaultdict(float)
    while reached:
        invasion = max(reached, key=_still_to_come)
        chances, stop = reached.pop(invasion), invasion.next_stop
        if stop is None:
            adjustment = timur_adjustment(invasion.mongols[CAPITAL])
            for resources, chance in enumerate(chances.sum(axis=0).tolist()):
                ends[adjustment, at_stake - resources] += chance
            continue
        flows = plan(invasion, stop).flows()
        if stop == CAPITAL:
            chances = _rounds_fought(chances, flows[NO_HITS], _plunder(invasion.mongols[stop], at_stake))
        for hits, onward in zip(ENDINGS, flows @ chances, strict=True):
            if onward.any() and (after := invasion.after(stop, *hits)) != invasion:
                reached[after] += (
                    onward @ _plunder(after.mongols[stop], at_stake) if stop == CAPITAL else onward
                )
    return {end: chance for end, chance in ends.items() if chance}


def _still_to_come(invasion: Invasion) -> tuple[int, int]:
    """This falls with every battle that changes anything, so the highest has nothing more to receive."""
    stop = invasion.next_stop
    spaces_behind = len(INVASION_ROUTE) if stop is None else stop
    return -spaces_behind, sum(invasion.mongols + invasion.units + invasion.qasbahs)


def _rounds_fought(reached: Floats, again: Floats, plunder: Floats) -> Floats:
    """Return how many rounds to expect with these same pieces, by tokens and Resources held."""
    rounds = reached.copy()
    for tokens in reversed(TOKENS):
        if rounds[tokens].any():
            rounds[tokens] = np.linalg.solve(
                np.eye(len(plunder)) - again[tokens, tokens] * plunder.T, rounds[tokens]
            )
            rounds[:tokens] += np.outer(again[:tokens, tokens], rounds[tokens] @ plunder)
    return rounds


@lru_cache(maxsize=512)
def _plunder(invaders: int, at_stake: int) -> Floats:
    """Return the matrix from the Resources before a round's Plunder to those after it."""
    after = [before - resources_plundered(before, invaders) for before in range(at_stake + 1)]
    return np.eye(at_stake + 1)[after]
