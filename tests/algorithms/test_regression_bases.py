"""The bases of the bake-off, against direct solves and Vowpal Wabbit."""

import numpy as np
import pytest
import vowpalwabbit
from helpers import drawn, rng
from scipy import stats

from corral.algorithms.bases import BASES
from corral.algorithms.bases.disjoint_thompson import DisjointThompson
from corral.algorithms.bases.linear_greedy import LinearGreedy
from corral.algorithms.bases.squarecb import SquareCb
from corral.algorithms.sampling import fill_by_gaps
from corral.core.options import Configured


def train(base, weighted, rounds=200):
    """The direct solve's V and θ̂ for each of 3 arms, on 4 features."""
    draws, grams, sums = rng(2), np.tile(0.5 * np.eye(4), (3, 1, 1)), np.zeros((3, 4))
    for _ in range(rounds):
        context, loss, chance = draws.normal(size=4) / 2, draws.random(), draws.uniform(0.1, 1)
        arm, weight = base.propose(context), 1 / chance if weighted else 1
        base.update(drawn(loss, chance))
        grams[arm] += weight * np.outer(context, context)
        sums[arm] += weight * loss * context
    return grams, np.linalg.solve(grams, sums[..., None])[..., 0]


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("kind", ["linear_greedy", "squarecb", "linucb", "disjoint_thompson"])
def test_its_fit_is_weighted_least_squares(kind, weighted):
    options = {"ridge": 0.5, "weighted": weighted}
    base = Configured(BASES[kind], options).build(200, rng(), arms=3, dimension=4)
    grams, fits = train(base, weighted)
    assert base.factors.transpose(0, 2, 1) @ base.factors == pytest.approx(grams)
    assert np.linalg.solve(base.factors, base.targets[..., None])[..., 0] == pytest.approx(fits)


def test_greedy_plays_the_least_prediction_but_for_a_share_epsilon():
    base, context = LinearGreedy(3, 4, rng(), epsilon=0.3, ridge=0.5), np.array([1, 0, -1, 0.5])
    best = (train(base, False)[1] @ context).argmin()
    counts = np.bincount([base.propose(context) for _ in range(3000)])
    assert stats.chisquare(counts, 3000 * (0.1 + 0.7 * np.eye(3)[best])).pvalue > 1e-4


def test_thompson_plays_as_if_it_drew_whole_models():
    base, context = DisjointThompson(3, 4, rng(), scale=2, ridge=0.5), np.array([1, 0, -1, 0.5])
    grams, fits = train(base, False, rounds=40)
    models = [
        rng(arm).multivariate_normal(fits[arm], 4 * np.linalg.inv(grams[arm]), 5000)
        for arm in range(3)
    ]
    counts = [
        np.bincount([base.propose(context) for _ in range(5000)]),
        np.bincount((models @ context).argmin(axis=0)),
    ]
    assert stats.chi2_contingency(counts).pvalue > 1e-4


def test_squarecb_gives_vowpal_wabbits_probabilities_on_its_predictions():
    # The second workspace learns from the same examples, and shows the predictions themselves.
    peer, scorer = (
        vowpalwabbit.Workspace(f"{flags} -q xa --quiet")
        for flags in ("--cb_explore_adf --squarecb", "--cb_adf --cb_type mtr")
    )
    base, draws, spreads = SquareCb(4, 1, rng()), rng(1), []
    for t in range(300):
        x, played = draws.normal(size=2), t % 4
        lines = [f"shared |x u:{x[0]} v:{x[1]}", *(f"|a arm{arm}" for arm in range(4))]
        base.predictions[:], base.rounds = scorer.predict(lines), t
        fill_by_gaps(base.predictions, -1, base.gamma(), base.own_law)
        if t >= 8:  # before that some predictions tie, and the two break ties differently
            assert base.own_law == pytest.approx(peer.predict(lines), abs=1e-5)
            spreads.append(np.ptp(base.own_law))
        loss = float(played != 2 * (x[0] > 0) + (x[1] > 0))
        lines[played + 1] = f"0:{loss}:1 {lines[played + 1]}"
        peer.learn(lines)
        scorer.learn(lines)
    assert max(spreads) > 0.8
