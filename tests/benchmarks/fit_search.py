"""Fit the search's two tables of weights to the tuning questions, and print them for `ranking.py`.

Each is also fitted to half of the questions and tried on the other half, to show how well it generalises.
"""

import numpy as np

from tests.features.search.questions import questions
from tutor.features.search import main_index, ranking
from tutor.features.search.answers import SURE
from tutor.features.search.entries import all_entries
from tutor.features.search.words import words_in

CANDIDATES = 60
SPLITS = 5
# These hold by design, whatever the questions say: a definition, an aside or a contradiction yields.
MOST = {"definition": -0.3, "aside": -1, "contradicted": -1}
SHRINKING = 1 / 1000


def expit(logit):
    return 1 / (1 + np.exp(-logit))


def softmax(scores):
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def descend(slope, weights, most=np.inf):
    """Gradient descent with momentum, keeping each weight to its most."""
    weights, speed = np.array(weights, float), 0
    for _ in range(1500):
        speed = 0.95 * speed - 0.02 * slope(weights)
        weights = np.minimum(weights + speed, most)
    return weights


def fit_ranking(signals, right):
    """Make the right entries as likely as can be, under a softmax of the scores."""
    signals, right = signals[right.any(axis=1)], right[right.any(axis=1)]

    def slope(weights):
        scores = signals @ weights
        surplus = softmax(scores) - softmax(np.where(right, scores, -np.inf))
        return np.tensordot(surplus, signals, 2) / len(right) + SHRINKING * weights

    return descend(
        slope, list(ranking.WEIGHTS.values()), [MOST.get(name, np.inf) for name in ranking.WEIGHTS]
    )


def fit_sureness(evidence, right):
    """Logistic regression, by Newton's method. The first weight is the base, which is not shrunk."""
    weights = np.zeros(evidence.shape[1])
    shrinking = SHRINKING * np.diag(np.arange(len(weights)) > 0)
    for _ in range(15):
        chance = expit(evidence @ weights)
        curve = evidence.T * (chance * (1 - chance)) @ evidence / len(right) + shrinking
        weights -= np.linalg.solve(curve, evidence.T @ (chance - right) / len(right) + shrinking @ weights)
    return weights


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
