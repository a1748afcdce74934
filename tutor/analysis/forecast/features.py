"""A position as the numbers that the forecast is fitted to. All of it is known to every player."""

from functools import lru_cache
from math import exp, sqrt, tanh
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.vijayanagara import deck
from tutor.vijayanagara.board import INVASION_ROUTE, PROSPERITY, PROVINCES, SPACES, Space
from tutor.vijayanagara.cards import DIRECTOR, FLAG_ORDER, SUCCESSIONS, TIMUR
from tutor.vijayanagara.pieces import (
    AMIR,
    BAHMANI,
    DELHI,
    FORT,
    GOVERNOR,
    INVADER,
    MONGOLS,
    OWNER,
    PLAYERS,
    QASBAH,
    RAJA,
    TEMPLE,
    TROOP,
    VIJAYANAGARA,
    Piece,
)
from tutor.vijayanagara.state import Dynasty, State, is_majority
from tutor.vijayanagara.turn import EVENT_FORK, SITS_OUT_NEXT, Box, Turn

Floats = NDArray[np.float64]

SCORERS = 4  # A space's first numbers say who scores it now: each player, or nobody.
FELT_NEARBY = 10  # The numbers after those also count in the spaces next to it.


def events_to_come(turn: Turn) -> float:
    """Estimate how many more Events will be drawn, from the cards that everyone has seen."""
    left = deck.quarter(turn.revealed)
    if left.number == deck.QUARTERS:
        return left.events * left.timurids / (left.timurids + 1)
    return left.events + deck.EVENTS_PER_QUARTER * (deck.QUARTERS - left.number - 1 / 3)


def rests_next(turn: Turn, who: str) -> bool:
    """Tell whether the faction is already sure to sit out the next Event card."""
    if turn.card in FLAG_ORDER:
        return any(other == who and box in SITS_OUT_NEXT for other, box in turn.acted)
    return who in turn.ineligible


def rough_adjustment(invaders: float, forward: float, in_delhi: float, cavalry: float) -> float:
    """Approximate Timur's expected adjustment with a curve, as the exact solver is too slow for a search."""
    return 3 * tanh(0.807 - 0.439 * invaders + 0.227 * forward + 0.282 * in_delhi + 0.253 * cavalry)


def map_features(state: State) -> Floats:
    """Return one row of numbers for each space."""
    independent, pieces = state.control, state.pieces
    return np.array([_space(space, space in independent, *pieces[space].items()) for space in SPACES])


@lru_cache(maxsize=4096)  # about 0.9 KB each; a whole game meets about 1,400
def _space(space: Space, independent: bool, *pieces: tuple[Piece, int]) -> Floats:
    here = dict(pieces)
    counts = [sum(count for piece, count in pieces if OWNER[piece] == who) for who in PLAYERS]
    leads = [is_majority(own, sum(counts) - own) for own in counts]
    scores = [not independent, independent and leads[1], independent and leads[2]]
    structures = [piece in here for piece in (QASBAH, FORT, TEMPLE)]
    row: list[float] = [*scores, not any(scores), GOVERNOR in here, *structures]
    row += [sqrt(count) / 2 for count in counts]
    row += [min(max(count - 2, 0), 5) / 4 for count in counts]  # These could be spared for a neighbour.
    for own, lead in zip(counts, leads, strict=True):
        margin = 2 * own - sum(counts)
        row += [own > 0, lead and not independent, lead and independent, own > 0 and margin == 0]
        row += [min(max(margin, -4), 0) / 3, min(max(margin, 0), 3) / 2, min(own, 8) / 4]
    row += [independent and GOVERNOR in here, independent and GOVERNOR in here and leads[0]]
    row += [min(here.get(AMIR, 0), 3) / 3, min(here.get(RAJA, 0), 3) / 3, PROSPERITY.get(space, 0) > 1]
    return np.array(row + [0.5 if space == province else 0.0 for province in PROVINCES], dtype=float)


class Clock(NamedTuple):
    """A clock says where the game stands in its deck and on its card."""

    events: float
    future: float  # how much can still change, from 0 to 1
    gathered: bool  # Timur's first card has placed its Invaders
    lords: tuple[float, ...]  # how near each player is to buying Influence at the third Succession
    numbers: tuple[float, ...]


@lru_cache(maxsize=256)
def clock(turn: Turn) -> Clock:
    events, waiting = events_to_come(turn), turn.still_to_act
    pair_open, event_open = not turn.is_taken(Box.COMMAND_AND_DECREE), not turn.is_taken(*EVENT_FORK)
    at_lords = turn.card == SUCCESSIONS[-1]
    nearness = 0.0 if SUCCESSIONS[-1] in turn.seen else exp(-max(events - 4, 0) / 3)
    lords = tuple(0.0 if at_lords and turn.part > seat else nearness for seat in range(len(PLAYERS)))
    numbers: list[float] = [
        events / 11,
        exp(-events / 2),
        exp(-events / 6),
        SUCCESSIONS[1] in turn.seen,
        *lords,
    ]
    for who in PLAYERS:
        waits, is_next = who in waiting, who == turn.to_act
        commands = max(2 - turn.part, 0) if DIRECTOR.get(turn.card or "") == who else 0
        numbers += [waits, is_next and pair_open, waits and pair_open, waits and event_open]
        numbers += [rests_next(turn, who), commands / 2]
    future = 1 - exp(-(events + 0.4 * len(waiting)) / 2)
    return Clock(events, future, TIMUR in turn.revealed, lords, tuple(numbers))


def overall_features(state: State, time: Clock) -> list[float]:
    """Return the points held beyond the Provinces, one number for each player, and then all the rest."""
    guards, invaders, count = state.presence[DELHI], state.presence[MONGOLS], state.on_map
    passes, punjab, capital = INVASION_ROUTE
    horde = count[INVADER] + (0 if time.gathered else state.available(INVADER) / 2)
    forward, tokens = guards[passes] + guards[punjab], state.cavalry[DELHI]
    amirs, rajas = state.influence[BAHMANI], state.influence[VIJAYANAGARA]
    row: list[float] = [
        rough_adjustment(horde, forward, guards[capital] + 0.5 * time.events, tokens),
        count[FORT] + amirs,
        count[TEMPLE] + rajas,
        *time.numbers,
        state.dynasty == Dynasty.KHALJI,
        rough_adjustment(horde, forward, guards[capital], tokens) / 3,
        rough_adjustment(horde + 3, forward, guards[capital], tokens) / 3,
        invaders[passes] / 4,
        invaders[punjab] / 4,
        invaders[capital] / 4,
        forward / 6,
        guards[capital] / 6,
        count[GOVERNOR] / 3,
        count[QASBAH] / 3,
        count[FORT] / 3,
        count[TEMPLE] / 3,
        amirs / 2,
        rajas / 2,
        amirs >= 2,
        rajas >= 2,
    ]
    for who, unit, kind, lords in zip(
        PLAYERS, (TROOP, AMIR, RAJA), ("troop", "amir", "raja"), time.lords, strict=True
    ):
        cash, tokens = state.resources[who], state.cavalry[who]
        row += [cash / (cash + 3) * 2, min(cash, 12) / 6, lords * min(cash, 10) / 4]
        row += [tokens / (tokens + 3) * 2, count[kind] / 6, min(state.available(unit), 4) / 4]
        row.append(state.turn.keeper == who)
    return row
