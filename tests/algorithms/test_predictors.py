"""The models of `auto`, against independent computations."""

import numpy as np
import pytest
from helpers import rng
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression

from corral.algorithms.models.blend import Blend
from corral.algorithms.models.forest import Forest
from corral.algorithms.models.kernel import Kernel
from corral.algorithms.models.neighbours import DOUBT, Neighbours
from corral.algorithms.models.parts import Alarm
from corral.algorithms.models.scaled_linear import ScaledLinear

SMALL = {ScaledLinear: {}, Kernel: {"waves": 24}, Neighbours: {}, Forest: {"trees": 4}}


def teach(model, contexts, losses, arms=None):
    """The scaled rows that it learnt from."""
    rows = []
    for t, (context, loss) in enumerate(zip(contexts, losses, strict=True)):
        model.learn(context, 0 if arms is None else arms[t], float(loss), 1.0)
        rows.append(model.row.copy())
    return np.array(rows)


def with_constant(model, rows):
    return np.c_[np.atleast_2d(rows) * model.shrink, np.ones(len(np.atleast_2d(rows)))]


def test_the_linear_model_is_the_ridge_regression_on_its_rows():
    model, draws = ScaledLinear(1, 4, rng(), ridge=2.0), rng(1)
    losses = draws.random(80)
    terms = with_constant(model, teach(model, draws.normal(5, 3, (80, 4)), losses))
    assert model.fits[0] == pytest.approx(
        np.linalg.solve(terms.T @ terms + 2 * np.eye(5), terms.T @ losses)
    )


def test_the_logistic_model_nears_the_exact_fit():
    model, draws = ScaledLinear(1, 2, rng(), logistic=True), rng(1)
    contexts = draws.normal(size=(1500, 2))
    losses = draws.random(1500) < 1 / (1 + np.exp(contexts @ [1.5, -0.5] + 0.5))
    terms = with_constant(model, teach(model, contexts, losses))
    exact = LogisticRegression(fit_intercept=False).fit(terms, losses).coef_[0]
    assert model.fits[0] == pytest.approx(exact, rel=0.1)


@given(st.integers(0, 10**6), st.integers(0, 40), st.integers(1, 8))
def test_the_neighbours_are_the_nearest_of_the_latest_rounds(seed, rounds, count):
    model, draws = Neighbours(2, 3, rng(), neighbours=count, memory=16), rng(seed)
    contexts, losses, arms = (
        draws.normal(size=(rounds, 3)),
        draws.random(rounds),
        draws.integers(2, size=rounds),
    )
    teach(model, contexts, losses, arms)
    predicted = model.predict(query := draws.normal(size=3))
    kept = np.arange(rounds)[-16:][::-1]
    nearest = kept[
        np.argsort(abs(contexts[kept] - query) @ model.scaler.factors, kind="stable")[:count]
    ]
    for arm in 0, 1:
        weights = (arms[nearest] == arm) / np.arange(1, len(nearest) + 1)
        mean = (weights @ losses[nearest] + DOUBT * model.typical) / (weights.sum() + DOUBT)
        assert predicted[arm] == pytest.approx(mean)


def test_each_node_of_a_tree_counts_the_rounds_that_reach_it():
    model, draws = Forest(2, 3, rng(), trees=2), rng(1)
    contexts, arms = draws.normal(size=(150, 3)), draws.integers(2, size=150)
    teach(model, contexts, losses := (contexts[:, 0] > 0) != arms, arms)
    reached, sums = {0: np.ones(150, bool)}, model.sums[0]
    while reached:
        node, rows = reached.popitem()
        assert list(sums[node]) == [losses[rows & (arms == arm)].sum() for arm in (0, 1)]
        if child := model.children[0, node]:
            left = contexts[:, model.features[0, node]] <= model.thresholds[0, node]
            reached |= {child: rows & left, child + 1: rows & ~left}
    assert model.children[0].max() > 4


@pytest.mark.parametrize("cls", [Kernel, Neighbours, Forest])
def test_it_learns_what_no_linear_model_can(cls):
    model, contexts = cls(1, 2, rng(), **SMALL[cls]), rng(1).uniform(-1, 1, (500, 2))
    teach(model, contexts, contexts.prod(axis=1) > 0)
    corners = np.array([[0.6, 0.6], [-0.6, -0.6], [0.6, -0.6], [-0.6, 0.6]])
    assert [model.predict(each)[0] > 0.5 for each in corners] == [True, True, False, False]


@pytest.mark.parametrize("cls", SMALL)
@settings(max_examples=5)
@given(st.lists(st.integers(-800, 800), min_size=3, max_size=3))
def test_the_scale_of_a_feature_changes_nothing(cls, powers):
    contexts, found = rng(1).normal(2, 1, (40, 3)), []
    for scale in 1, 2.0 ** np.array(powers):
        teach(model := cls(1, 3, rng(), **SMALL[cls]), contexts[1:] * scale, contexts[1:, 0] > 2)
        found.append(model.predict(contexts[0] * scale)[0])
    assert found[0] == pytest.approx(found[1])


def test_the_blend_is_a_convex_mix_that_leans_to_the_member_that_predicts_best():
    class Constant:
        def __init__(self, value):
            self.predict, self.learn = lambda _: np.array([value]), lambda *_: None

    blend = Blend(1, 1, rng())
    blend.members = tuple(map(Constant, [0.1, 0.3, 0.5, 0.6, 0.9]))
    teach(blend, np.zeros((400, 1)), rng(1).random(400) < 0.9)
    assert blend.weights.sum() == pytest.approx(1)
    assert blend.weights[-1] > 0.8
    assert blend.predict(np.zeros(1))[0] == pytest.approx(blend.weights @ blend.table[:, 0])


def test_the_alarm_is_silent_on_coin_flips_and_rings_soon_after_a_change():
    alarm, draws = Alarm(), rng(1)
    assert not any(alarm.rings(each - 0.1) for each in (draws.random(20_000) < 0.1).tolist())
    assert any(alarm.rings(each - 0.1) for each in (draws.random(60) < 0.8).tolist())


def test_the_alarm_seldom_rings_even_on_the_noisiest_losses():
    alarm = Alarm()
    assert sum(alarm.rings(each - 0.5) for each in (rng(1).random(200_000) < 0.5).tolist()) <= 1
