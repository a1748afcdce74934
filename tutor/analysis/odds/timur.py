"""The odds of Timur's final invasion, and of victory after it, with Delhi playing as in `timur_play`."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from math import nextafter
from operator import eq
from typing import NamedTuple, TypeVar

import numpy as np

from tutor.analysis.odds.advice import Choice, Roll, reachable
from tutor.analysis.odds.invasion import CAPITAL, NOWHERE, Counts, Invasion, with_count
from tutor.analysis.odds.matchup import MOST_UNITS
from tutor.analysis.odds.timur_play import ENDINGS, NO_HITS, TOKENS, Floats, plan, timur_choices, values
from tutor.vijayanagara.board import INVASION_ROUTE, Space
from tutor.vijayanagara.mongols import resources_plundered
from tutor.vijayanagara.pieces import CAVALRY_TOKENS, DELHI, MONGOLS, PLAYERS, Faction
from tutor.vijayanagara.scoring import leaders, timur_adjustment

K = TypeVar("K")

ADJUSTMENTS = range(timur_adjustment(MOST_UNITS[MONGOLS]), timur_adjustment(0) + 1)
_DELHI = PLAYERS.index(DELHI)


class Worth(NamedTuple):
    """This is what one more adds to the expected adjustment, leaving out what the supply can't give."""

    unit: dict[Space, float]
    token: float | None


class Victory(NamedTuple):
    winners: dict[tuple[Faction, ...], float]  # the chance of each possible winner, or set of sharers
    points: tuple[str, ...]  # the open points relied on, beyond the invasion's

    @property
    def chances(self) -> dict[Faction, float]:
        """Return each player's chance. A shared victory counts for each."""
        return {who: self.chance_of(who) for who in PLAYERS}

    def chance_of(self, who: Faction) -> float:
        return share(self.winners, lambda winners: who in winners)

    @property
    def shared(self) -> float:
        return share(self.winners, lambda winners: len(winners) > 1)


class Prospect(NamedTuple):
    """One of Delhi's choices on the dice, and what to expect after it."""

    choice: Choice
    adjustment: float
    victory: Victory | None


def share(chances: Mapping[K, float], counts: Callable[[K], bool]) -> float:
    """Return the chance of the cases that count. Rounding never hides a certainty, nor makes one."""
    part = sum(chance for case, chance in chances.items() if counts(case))
    rest = sum(chance for case, chance in chances.items() if not counts(case))
    return min(part / (part + rest), nextafter(1, 0)) if rest else 1.0


def _shares(chances: Mapping[K, float]) -> dict[K, float]:
    return {case: share(chances, partial(eq, case)) for case in chances}


def expected_adjustment(invasion: Invasion, cavalry: int) -> float:
    """Solve an invasion. Check users' input first, with `Invasion.faults`."""
    return float(values(invasion.at_next_battle())[cavalry])


def adjustments(invasion: Invasion, cavalry: int) -> dict[int, float]:
    chances = dict.fromkeys(ADJUSTMENTS, 0.0)
    for (adjustment, _), chance in _ends(invasion, cavalry, 0).items():
        chances[adjustment] += chance
    return _shares(chances)


def one_more(invasion: Invasion, cavalry: int) -> Worth:
    def gain(stronger: Invasion, tokens: int) -> float:
        return max(0.0, expected_adjustment(stronger, tokens) - expected_adjustment(invasion, cavalry))

    units = {}
    if sum(invasion.units) < MOST_UNITS[DELHI]:
        for stop, space in enumerate(INVASION_ROUTE):
            stronger = with_count(invasion.units, stop, invasion.units[stop] + 1)
            units[space] = gain(invasion._replace(units=stronger), cavalry)
    return Worth(units, gain(invasion, cavalry + 1) if cavalry < CAVALRY_TOKENS else None)


def winners_after(adjustment: int, points: Counts, resources: Counts) -> tuple[Faction, ...]:
    """Return who wins with this adjustment. The lists follow `PLAYERS`; `points` has no adjustment."""
    totals = dict(zip(PLAYERS, _for_delhi(points, adjustment), strict=True))
    return tuple(leaders(totals, dict(zip(PLAYERS, resources, strict=True))))


def _for_delhi(counts: Counts, change: int) -> Counts:
    return with_count(counts, _DELHI, counts[_DELHI] + change)


def victory(invasion: Invasion, cavalry: int, points: Counts, resources: Counts) -> Victory:
    """Find who wins if the game ends now."""
    at_stake = resources[_DELHI] if invasion.switches.final_plunder else 0
    chances: defaultdict[tuple[Faction, ...], float] = defaultdict(float)
    tied = False
    for (adjustment, lost), chance in _ends(invasion, cavalry, at_stake).items():
        chances[winners_after(adjustment, points, _for_delhi(resources, -lost))] += chance
        level_on_points = winners_after(adjustment, points, (0,) * len(PLAYERS))
        tied |= DELHI in level_on_points and len(level_on_points) > 1
    matters = {"final_plunder": tied, "shared_victory": any(len(winners) > 1 for winners in chances)}
    return Victory(_shares(chances), tuple(point for point, applies in matters.items() if applies))


def prospects(
    invasion: Invasion, cavalry: int, roll: Roll, standings: tuple[Counts, Counts] | None = None
) -> list[Prospect]:
    """Rank Delhi's choices on the next battle's dice as thrown.

    With the points and the Resources, they go by its chance to win, then to win alone. Otherwise, and
    between equals, they go by its expected adjustment.
    """
    invasion = invasion.at_next_battle()
    matchup = invasion.matchup(cavalry)
    (charged,) = reachable(matchup, roll, True)
    ranked = timur_choices(invasion, cavalry, charged)
    if not standings:
        return [Prospect(*each, None) for each in ranked.items()]
    points, resources = standings

    def won_after(choice: Choice) -> Victory:
        after, lost = invasion.after(*choice.roll.hits(matchup)), 0
        if matchup.in_delhi and invasion.switches.final_plunder:
            lost = resources_plundered(resources[_DELHI], after.mongols[CAPITAL])
        return victory(after, cavalry - len(choice.spends), points, _for_delhi(resources, -lost))

    def rank(choice: Choice) -> tuple[float, float]:
        return -round(won[choice].chance_of(DELHI), 12), -round(won[choice].winners.get((DELHI,), 0), 12)

    won = {choice: won_after(choice) for choice in ranked}
    return [Prospect(choice, ranked[choice], won[choice]) for choice in sorted(ranked, key=rank)]


@lru_cache(maxsize=256)
def _ends(start: Invasion, cavalry: int, at_stake: int) -> Mapping[tuple[int, int], float]:
    """Return the chance of each adjustment, together with how many of `at_stake` Resources are Plundered."""
    # For each battle still to look at, the chance of reaching it, by tokens and Resources held.
    reached: defaultdict[Invasion, Floats] = defaultdict(lambda: np.zeros((len(TOKENS), at_stake + 1)))
    reached[start.at_next_battle()][cavalry, at_stake] = 1
    ends: defaultdict[tuple[int, int], float] = defaultdict(float)
    while reached:
        invasion = max(reached, key=_still_to_come)
        chances, stop = reached.pop(invasion), invasion.stop
        if stop == NOWHERE:
            adjustment = timur_adjustment(invasion.mongols[CAPITAL])
            for resources, chance in enumerate(chances.sum(axis=0).tolist()):
                ends[adjustment, at_stake - resources] += chance
            continue
        flows = plan(invasion).flows()
        if stop == CAPITAL:
            chances = _rounds_fought(chances, flows[NO_HITS], _plunder(invasion.mongols[stop], at_stake))
        for hits, onward in zip(ENDINGS, flows @ chances, strict=True):
            if onward.any() and (after := invasion.after(*hits)) != invasion:
                reached[after] += (
                    onward @ _plunder(after.mongols[stop], at_stake) if stop == CAPITAL else onward
                )
    return {end: chance for end, chance in ends.items() if chance}


def _still_to_come(invasion: Invasion) -> tuple[int, int]:
    """This falls with every battle that changes anything, so the highest has nothing more to receive."""
    return -invasion.stop, sum(invasion.mongols + invasion.units + invasion.qasbahs)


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
