"""How good a position looks: a guess at each faction's final score, in parts that can be named.

Nothing here is a rule. The numbers are judgement, in victory points, tuned by playing games.
"""

from functools import lru_cache
from math import exp, tanh

from tutor.analysis.forecast.features import events_to_come, rests_next
from tutor.analysis.players.line import NOTHING, Line, Points, only_for
from tutor.vijayanagara.board import INVASION_ROUTE, PROSPERITY, PROVINCES, Space
from tutor.vijayanagara.cards import SUCCESSIONS, TIMUR
from tutor.vijayanagara.pieces import (
    BAHMANI,
    DELHI,
    GOVERNOR,
    INVADER,
    MONGOLS,
    PLAYERS,
    VIJAYANAGARA,
    Faction,
)
from tutor.vijayanagara.state import State, is_majority

# What `Judge.parts` lists, in order.
PARTS = (*PROVINCES, "capital", "structures", "influence", "units", "resources", "cavalry", "kept")

_PIECE = 0.5  # one more piece in a Province, as a gain in the log-odds of ending up with it
_TEMPO = 0.9  # being Eligible for the next Event
_SPITE = 0.85  # a point for the rivals, against one of its own
_SPREAD = 4  # the lead, in points, that makes one rival e times as dangerous as the other
_DELHI_RECOVERS = 5.0  # points by which Delhi tends to finish above its outlook
_INFLUENCE_POWERS = (0.0, 0.0, 0.2, 0.1, -0.1)  # less the risk of losing it again


def _running_total(*steps: tuple[int, float]) -> tuple[float, ...]:
    """Return the worth of holding 0, 1, 2… of something, from how many more are worth how much each."""
    totals = [0.0]
    for count, each in steps:
        totals += [totals[-1] + each * number for number in range(1, count + 1)]
    return tuple(totals)


_RESOURCES = _running_total((3, 0.36), (4, 0.23), (5, 0.12), (12, 0.04))
_RESOURCES_BEFORE_LORDS = _running_total((3, 0.4), (6, 0.32), (4, 0.2), (11, 0.06))  # they can buy Influence
_CAVALRY = _running_total((2, 0.2), (2, 0.12), (6, 0.05))


@lru_cache(maxsize=8192)
def _prospects(tributary: bool, governor: bool, pieces: tuple[int, int, int]) -> tuple[Points, Points]:
    """Return who scores a Province now, and each faction's chance of scoring it after a long struggle."""
    leads = [is_majority(own, sum(pieces) - own) for own in pieces]
    odds = [
        exp(_PIECE * min(own, 12) + (0.5 if lead else 0.0)) for own, lead in zip(pieces, leads, strict=True)
    ]
    south = [odds[seat] * (1.0 if pieces[seat] else 0.25) for seat in (1, 2)]
    if tributary:
        total = odds[0] * (6.0 if governor else 4.0) + sum(south)
        amirs, rajas = (0.75 * own / total for own in south)  # they have yet to Rebel
        return (1.0, 0.0, 0.0), (1 - amirs - rajas, amirs, rajas)
    sultan = odds[0] * (2.5 if governor else 1.0)
    south = [own * (1.6 if lead else 1.0) for own, lead in zip(south, leads[1:], strict=True)]
    total = sultan + sum(south) + 0.3
    regained = (0.75 if governor else 0.55) * sultan / total  # it has yet to Demand Obedience
    return (0.0, float(leads[1]), float(leads[2])), (regained, south[0] / total, south[1] / total)


class Judge:
    """A judge weighs the positions that one step could lead to, from where the game stood at its start."""

    def __init__(self, start: State) -> None:
        events = events_to_come(start.turn)
        revealed = start.turn.revealed
        self._future = 1 - exp(-(events + 0.5) / 4)  # how much can still change
        self._urgency = 0.3 + 0.7 * exp(-events / 7)  # of Timur
        self._timur_gathered = TIMUR in revealed
        self._tempo = _TEMPO * min(1.0, events / 1.5)
        saving = SUCCESSIONS[-1] not in revealed and events < 8
        self._resources = _RESOURCES_BEFORE_LORDS if saving else _RESOURCES
        self._provinces: dict[tuple[int, bool, bool, int, int, int], Points] = {}
        self.weights: dict[str, Points] = self._weights(start)

    def _weights(self, start: State) -> dict[str, Points]:
        delhi, bahmani, vijayanagara = self.outlook(start)
        standing = (delhi + _DELHI_RECOVERS * self._future, bahmani, vijayanagara)
        return {who: rivalry(who, standing, _SPITE, _SPREAD) for who in PLAYERS}

    def worth(self, line: Line, who: str) -> float:
        """Return the line's worth to this faction: its own prospects, less its rivals'."""
        return self.weigh(self.outlook_of(line), who) + self.weigh(line.luck, who)

    def outlook_of(self, line: Line) -> Points:
        """Return the outlook where the line stands. Every change is logged, so a look is never repeated."""
        verdict, logged = line.verdict, len(line.state.log)
        if not verdict or verdict[0] is not self or verdict[1] != logged:
            verdict = line.verdict = (self, logged, self.outlook(line.state))
        return verdict[2]

    def worth_of_turn(self, line: Line, who: str) -> float:
        """Return the worth of a finished turn, which may have cost the faction its next one."""
        return self.worth(line, who) - (self._tempo if rests_next(line.state.turn, who) else 0.0)

    def weigh(self, points: Points, who: str) -> float:
        first, second, third = self.weights[who]
        return first * points[0] + second * points[1] + third * points[2]

    def outlook(self, state: State) -> Points:
        delhi = bahmani = vijayanagara = 0.0
        for first, second, third in self.parts(state):
            delhi += first
            bahmani += second
            vijayanagara += third
        return delhi, bahmani, vijayanagara

    def parts(self, state: State) -> list[Points]:
        troops, amirs, rajas = state.presence[DELHI], state.presence[BAHMANI], state.presence[VIJAYANAGARA]
        known, independent, pieces = self._provinces, state.control, state.pieces
        parts = []
        for space, prosperity in PROSPERITY.items():
            tributary, governor = space not in independent, GOVERNOR in pieces[space]
            key = (prosperity, tributary, governor, troops[space], amirs[space], rajas[space])
            parts.append(known.get(key) or known.setdefault(key, self._province(*key)))
        return parts + self._beyond_the_provinces(state)

    def _province(self, prosperity: int, tributary: bool, governor: bool, *pieces: int) -> Points:
        now, later = _prospects(tributary, governor, pieces)
        future = self._future
        delhi, bahmani, vijayanagara = (
            prosperity * (held + future * (hope - held)) for held, hope in zip(now, later, strict=True)
        )
        trade = 0.1 * future if pieces[1] else 0.0
        return delhi, bahmani + trade, vijayanagara

    def _beyond_the_provinces(self, state: State) -> list[Points]:
        future, count, keeper = self._future, state.on_map, state.turn.keeper
        cash, horses = state.resources, state.cavalry
        amirs, rajas = state.influence[BAHMANI], state.influence[VIJAYANAGARA]
        worth, tiebreak = self._resources, 0.004

        return [
            (self._capital(state), 0.0, 0.0),
            (
                0.35 * future * count["qasbah"],
                (1 + 0.25 * future) * count["fort"],
                (1 + 0.3 * future) * count["temple"],
            ),
            (0.0, amirs + future * _INFLUENCE_POWERS[amirs], rajas + future * _INFLUENCE_POWERS[rajas]),
            (
                future * (0.17 * count["troop"] + 0.35 * count["governor"]),
                future * 0.22 * count["amir"],
                future * 0.2 * count["raja"],
            ),
            (
                future * worth[cash[DELHI]] + tiebreak * cash[DELHI],
                future * worth[cash[BAHMANI]] + tiebreak * cash[BAHMANI],
                future * worth[cash[VIJAYANAGARA]] + tiebreak * cash[VIJAYANAGARA],
            ),
            (
                future * _CAVALRY[horses[DELHI]],
                future * _CAVALRY[horses[BAHMANI]],
                future * _CAVALRY[horses[VIJAYANAGARA]],
            ),
            only_for(keeper, future) if keeper else NOTHING,
        ]

    def _capital(self, state: State) -> float:
        """Guess Timur's adjustment, less the threat of Plunder before it."""
        guards, invaders = state.presence[DELHI], state.presence[MONGOLS]
        horde: float = state.on_map[INVADER]
        if not self._timur_gathered:
            horde += state.available(INVADER) / 2
        survivors = (
            horde - 0.5 * sum([guards[space] for space in INVASION_ROUTE]) - 0.3 * state.cavalry[DELHI]
        )
        plunder = 0.0
        for space, harm in ((Space.PUNJAB, 0.15), (Space.DELHI, 0.3)):
            if invaders[space]:
                plunder += harm * invaders[space] * (1 - 0.07 * min(guards[space], 6))
        adjustment = 2.7 * tanh((3 - survivors) / 2.6) - 0.05 * max(survivors, 0)
        return self._urgency * adjustment - self._future * plunder


def rivalry(who: Faction, standing: Points, spite: float, spread: float) -> Points:
    """Return what a point for each player is worth to this one. The stronger rival counts for more."""
    threat = {
        other: exp(points / spread) for other, points in zip(PLAYERS, standing, strict=True) if other != who
    }
    delhi, bahmani, vijayanagara = (
        -spite * threat[other] / sum(threat.values()) if other in threat else 1.0 for other in PLAYERS
    )
    return delhi, bahmani, vijayanagara
