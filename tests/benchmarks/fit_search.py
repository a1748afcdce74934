"""Fit the search's two tables of weights to the tuning questions, and print them for `ranking.py`.

Each is also fitted to half of the questions and tried on the other half, to show how well it generalises.
"""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit, logsumexp

from tests.features.search.questions import questions
from tutor.features.search import main_index, ranking
from tutor.features.search.answers import SURE
from tutor.features.search.entries import all_entries
from tutor.features.search.words import words_in

CANDIDATES = 60
SPLITS = 5
# These hold by design, whatever the questions say: a definition, an aside or a contradiction yields.
BOUNDS = {"definition": (None, -0.3), "aside": (None, -1), "contradicted": (None, -1)}


def fit_ranking(signals, right):
    """Make the right entries as likely as can be, under a softmax of the scores."""
    signals, right = signals[right.any(axis=1)], right[right.any(axis=1)]

    def loss(weights):
        scores = signals @ weights
        return (
            logsumexp(scores, axis=1) - logsumexp(scores, axis=1, b=right)
        ).mean() + weights @ weights / 2000

    bounds = [BOUNDS.get(name, (None, None)) for name in ranking.WEIGHTS]
    return minimize(loss, list(ranking.WEIGHTS.values()), bounds=bounds).x


def fit_sureness(evidence, right):
    def loss(weights):
        return (
            -log_expit((evidence @ weights) * np.where(right, 1, -1)).mean()
            + weights[1:] @ weights[1:] / 2000
        )

    return minimize(loss, np.zeros(evidence.shape[1])).x


def halves(count):
    for seed in range(SPLITS):
        order = np.random.default_rng(seed).permutation(count)
        yield from ((order[::2], order[1::2]), (order[1::2], order[::2]))


def main():
    index, keys = main_index(), np.array([entry.key for entry in all_entries()])
    asked = [(words_in(question), answers) for question, answers in questions("tuning")]
    asked = [(index.speller.mended(typed), typed, answers) for typed, answers in asked]

    signals, right = [], []
    for words, typed, answers in (each for each in asked if each[2]):
        best = np.argsort(-index.ranker.rank(words, typed).scores)[:CANDIDATES]
        measured = index.ranker.signals(words)
        signals.append(np.transpose([measured[name][best] for name in ranking.WEIGHTS]))
        right.append(np.isin(keys[best], answers))
    signals, right = np.array(signals), np.array(right)
    tried = []
    for fitted, other in halves(len(right)):
        order = np.argsort(-signals[other] @ fit_ranking(signals[fitted], right[fitted]))
        tried.extend(np.take_along_axis(right[other], order[:, :3], axis=1))
    print(
        f"On the other half: {np.mean(tried, 0)[0]:.1%} first, {np.any(tried, 1).mean():.1%} in the top three"
    )
    ranking.WEIGHTS.update(zip(ranking.WEIGHTS, fit_ranking(signals, right).round(1).tolist(), strict=True))
    print("WEIGHTS =", ranking.WEIGHTS)

    ranked = [index.ranker.rank(words, typed) for words, typed, _ in asked]
    evidence = np.array([[each.evidence[name] for name in ranking.SURENESS] for each in ranked])
    right = np.array([keys[r.scores.argmax()] in each[2] for r, each in zip(ranked, asked, strict=True)])
    answerable = np.array([bool(answers) for *_, answers in asked])
    tried = []
    for fitted, other in halves(len(right)):
        sure = expit(evidence[other] @ fit_sureness(evidence[fitted], right[fitted])) >= SURE
        tried.append(
            [
                sure[answerable[other]].mean(),
                1 - right[other][sure].mean(),
                1 - sure[~answerable[other]].mean(),
            ]
        )
    print(
        "On the other half: {:.1%} sure, {:.1%} of leads wrong, {:.1%} of the unanswerable not sure".format(
            *np.mean(tried, 0)
        )
    )
    print(
        "SURENESS =",
        dict(zip(ranking.SURENESS, fit_sureness(evidence, right).round(2).tolist(), strict=True)),
    )


if __name__ == "__main__":
    main()
