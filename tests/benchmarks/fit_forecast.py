"""Fit the forecast's weights to recorded games, and write them into the package.

python -m tests.benchmarks.fit_forecast [--games FILE ...] [--later-games FILE ...]

The network learns by TD(λ): each position's target is a blend of the forecasts that followed it, ending in
the real result. That is far less noisy than the result alone, which matters with so few games.
The step from scores to chances is fitted to other games, which the network has not seen.
"""

import argparse
import json
from pathlib import Path

import numpy as np

from tests.benchmarks.self_play import read_records, replayed
from tutor.analysis.forecast.chances import evidence, is_exact
from tutor.analysis.forecast.features import SCORERS, clock, map_features, overall_features
from tutor.analysis.forecast.network import SEATS, WEIGHTS_FILE, WORTH, final_scores, layers, province_inputs
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.special_cards import SECOND_TIMURID, face_up

GAMES = Path(__file__).with_name("games") / "training.jsonl.xz"
LATER_GAMES = [GAMES.with_name(f"{name}.jsonl.xz") for name in ("strong", "strong_2")]
HIDDEN = 24
LAMBDA = 0.8
EPOCHS = 30
BATCH = 256
RATE = 0.006
DECAY = 4e-4
PENALTY = {"drift": 0, "bias": 0, "spill": 300, "context": 5, "growth": 3}  # times DECAY
SCORE_LOSS = 0.15  # the weight of an error in the scores, against one in a Province
RIDGE = 5
SPILL = 0.05  # slows the weights that are summed over the whole map


def examples(record):
    """Return a game's positions as the network's inputs, and how it ended."""
    game = replayed(record)
    states = [step.start for step in game.past if face_up(step.start.turn) != SECOND_TIMURID]
    levels = [name == level for level in ("easy", "strong") for name in record["players"]]
    return {
        "provinces": province_inputs(np.array([map_features(state) for state in states])),
        "overall": np.array([overall_features(state, clock(state.turn)) for state in states]),
        "future": np.array([[clock(state.turn).future] for state in states]),
        # What a seat owes to its player's level is fitted apart, and then left out of the weights.
        "levels": np.outer([clock(state.turn).events / 11 for state in states], levels),
        "scorers": province_inputs(map_features(game.state))[:, :SCORERS],
        "scores": np.array(record["vp"]),
    }


def first_weights(game, rng):
    local, overall = game["provinces"].shape[-1], game["overall"].shape[-1] - SEATS
    weights = {
        "hidden": rng.normal(0, 0.12, (local, HIDDEN)),
        "context": rng.normal(0, 0.02, (overall, HIDDEN)),
        "bias": np.full(HIDDEN, 0.1),
        "scorer": rng.normal(0, 0.12, (HIDDEN, SCORERS)),
        "direct": np.zeros((local, SCORERS)),
        "growth": np.zeros((overall, SEATS)),
        "spill": np.zeros((HIDDEN, SEATS)),
        "drift": np.zeros(SEATS),
        "levels": np.zeros((game["levels"].shape[-1], SEATS)),
    }
    return {name: values.astype(np.float32) for name, values in weights.items()}


def targets(weights, games, blend):
    """Return every position's λ-return, for the Provinces and for the scores."""
    scorers, scores = [], []
    for game in games:
        guess = layers(weights, game["provinces"], game["overall"], game["future"])
        steps = np.arange(len(game["future"]))
        ahead = steps[None, :] - steps[:, None]
        shares = np.where(ahead > 0, (1 - blend) * blend ** np.maximum(ahead - 1, 0), 0).astype(np.float32)
        rest = 1 - shares.sum(axis=1)
        scorers.append(np.tensordot(shares, guess.scorers, 1) + rest[:, None, None] * game["scorers"])
        scores.append(
            shares @ (guess.scores + game["levels"] @ weights["levels"]) + rest[:, None] * game["scores"]
        )
    return np.concatenate(scorers), np.concatenate(scores)


def gradients(weights, provinces, overall, future, levels, scorers, scores):
    """Differentiate the squared errors of one batch."""
    guess = layers(weights, provinces, overall, future)
    by_score = SCORE_LOSS * (guess.scores + levels @ weights["levels"] - scores) / len(scores)
    by_scorer = (guess.scorers - scorers) / len(scores)
    by_scorer[..., :SEATS] += by_score[:, None, :]
    by_hope = by_scorer * WORTH[:, None] * future[..., None]
    by_logit = guess.hopes * (by_hope - (by_hope * guess.hopes).sum(axis=-1, keepdims=True))
    by_growth = by_score * future
    by_hidden = by_logit @ weights["scorer"].T + WORTH[:, None] * (by_growth @ weights["spill"].T)[:, None, :]
    by_hidden[guess.hidden <= 0] = 0

    def product(inputs, errors):
        return inputs.reshape(-1, inputs.shape[-1]).T @ errors.reshape(-1, errors.shape[-1])

    return {
        "hidden": product(provinces, by_hidden),
        "context": product(overall[:, SEATS:], by_hidden.sum(axis=1)),
        "bias": by_hidden.sum(axis=(0, 1)),
        "scorer": product(guess.hidden, by_logit),
        "direct": product(provinces, by_logit),
        "growth": product(overall[:, SEATS:], by_growth),
        "spill": product(WORTH @ guess.hidden, by_growth),
        "drift": by_growth.sum(axis=0),
        "levels": product(levels, by_score),
    }


def fit(games):
    """Train by Adam, on fresh targets in each epoch."""
    rng = np.random.default_rng(0)
    games = [{name: values.astype(np.float32) for name, values in game.items()} for game in games]
    inputs = [
        np.concatenate([game[name] for game in games])
        for name in ("provinces", "overall", "future", "levels")
    ]
    weights = first_weights(games[0], rng)
    means, squares, steps = dict.fromkeys(weights, 0.0), dict.fromkeys(weights, 0.0), 0
    for epoch in range(EPOCHS):
        data = [*inputs, *targets(weights, games, 1.0 if epoch < 1 else LAMBDA)]
        for batch in np.array_split(rng.permutation(len(data[0])), len(data[0]) // BATCH):
            steps += 1
            for name, slope in gradients(weights, *(values[batch] for values in data)).items():
                slope += DECAY * PENALTY.get(name, 1) * weights[name]
                means[name] = 0.9 * means[name] + 0.1 * slope
                squares[name] = 0.99 * squares[name] + 0.01 * slope**2
                rate = RATE * (1 - epoch / EPOCHS) * (SPILL if name == "spill" else 1)
                weights[name] -= rate * means[name] / (np.sqrt(squares[name] / (1 - 0.99**steps)) + 1e-8)
    del weights["levels"]
    return {name: np.round(values.astype(float), 4) for name, values in weights.items()}


def before_each_draw(paths):
    """Return the position before each draw, its game's number, and each player's share of that victory."""
    found = [
        (step.start, number, [record["winners"].count(who) / len(record["winners"]) for who in PLAYERS])
        for number, record in enumerate(read_records(*paths))
        for step in replayed(record).past
        if step.start.turn.card is None and not is_exact(step.start)
    ]
    states, games, won = zip(*found, strict=True)
    return states, np.array(games), np.array(won)


def forecast_evidence(weights, states):
    return np.array([evidence(final_scores(state, clock(state.turn), weights), state) for state in states])


def fit_choice(rows, won):
    """Fit a multinomial logit by Newton's method. `rows` is by position, player and feature."""
    weights = np.zeros(rows.shape[-1])
    for _ in range(8):
        shares = choice_shares(rows, weights)
        spread = (rows - (shares[..., None] * rows).sum(axis=1, keepdims=True)).reshape(-1, len(weights))
        curve = (spread * shares.reshape(-1, 1)).T @ spread + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curve, spread.T @ (won - shares).ravel() - RIDGE * weights)
    return weights


def choice_shares(rows, weights):
    logits = rows @ weights
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def write(weights):
    lines = [f'"{name}": {json.dumps(values.round(4).tolist())}' for name, values in weights.items()]
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=[GAMES], help="for the network, from self_play")
    parser.add_argument("--later-games", nargs="+", default=LATER_GAMES, help="for the chances")
    arguments = parser.parse_args()
    weights = fit([examples(record) for record in read_records(*arguments.games)])
    states, _, won = before_each_draw(arguments.later_games)
    write(weights | {"winner": fit_choice(forecast_evidence(weights, states), won)})


if __name__ == "__main__":
    main()
