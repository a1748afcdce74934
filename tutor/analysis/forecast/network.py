"""A small network that guesses who will end up with each Province, and from that the final scores."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tutor.analysis.forecast.features import (
    FELT_NEARBY,
    SCORERS,
    Clock,
    Floats,
    map_features,
    overall_features,
)
from tutor.vijayanagara.board import ADJACENT, INVASION_ROUTE, PROSPERITY, PROVINCES, SPACES
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.state import State

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
Weights = dict[str, Floats]

SEATS = len(PLAYERS)
WORTH = np.array([PROSPERITY[province] for province in PROVINCES], dtype=np.float32)
_NEIGHBOURS = np.array([[space in ADJACENT[own] for space in SPACES] for own in PROVINCES], np.float32) / 2


@cache
def fitted() -> Weights:
    """Load the weights that `python -m tests.benchmarks.fit_forecast` wrote."""
    return {name: np.array(values) for name, values in json.loads(WEIGHTS_FILE.read_text()).items()}


def province_inputs(spaces: Floats) -> Floats:
    """Join each Province's own numbers to the sum of its neighbours'."""
    nearby = _NEIGHBOURS @ spaces[..., SCORERS : SCORERS + FELT_NEARBY]
    return np.concatenate((spaces[..., len(INVASION_ROUTE) :, :], nearby), axis=-1)


class Layers(NamedTuple):
    hidden: Floats
    hopes: Floats  # by Province, each scorer's chance if the game were long
    scorers: Floats  # by Province, each scorer's chance in the time that is left
    scores: Floats


def layers(weights: Weights, provinces: Floats, overall: Floats, future: Floats) -> Layers:
    """Run the network on one position, or on many stacked along a first axis."""
    context = overall[..., SEATS:] @ weights["context"] + weights["bias"]
    hidden = np.maximum(provinces @ weights["hidden"] + context[..., None, :], 0)
    odds = np.exp(hidden @ weights["scorer"] + provinces @ weights["direct"])
    hopes = odds / odds.sum(axis=-1, keepdims=True)
    now = provinces[..., :SCORERS]
    scorers = now + future[..., None] * (hopes - now)
    growth = overall[..., SEATS:] @ weights["growth"] + WORTH @ hidden @ weights["spill"] + weights["drift"]
    return Layers(
        hidden, hopes, scorers, (WORTH @ scorers)[..., :SEATS] + overall[..., :SEATS] + future * growth
    )


def final_scores(state: State, time: Clock, weights: Weights | None = None) -> tuple[float, float, float]:
    """Guess each player's final score. `time` may run ahead of the state's own turn."""
    provinces, overall = province_inputs(map_features(state)), np.array(overall_features(state, time), float)
    delhi, bahmani, vijayanagara = layers(
        weights or fitted(), provinces, overall, np.array([time.future])
    ).scores.tolist()
    return delhi, bahmani, vijayanagara
