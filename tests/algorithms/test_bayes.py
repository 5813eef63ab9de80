"""The Bayesian model of `auto`, against independent computations."""

import numpy as np
import pytest
from helpers import rng
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import special

from corral.algorithms.models import bayes
from corral.algorithms.models.forecast import CandidateForecast
from corral.algorithms.models.parts import Scaler, Spread
from corral.algorithms.models.scaled_linear import ScaledLinear
from corral.algorithms.models.terms import FLAG, Rows, Terms


def model_of(keys):
    items = Rows(len(keys), 0, 1)
    items.flags[:], items.values[:], items.keys[:, 0] = 1, 1.0, keys
    return bayes.Bayes(Terms(Rows(1, 0), items, False, 0))


def posterior(model, item):
    model.read_context()
    model.predict(item)
    return model.logit, model.deviation


@pytest.fixture
def one_prior(monkeypatch):
    monkeypatch.setattr(bayes, "PRIORS", bayes.PRIORS[:1])
    monkeypatch.setattr(bayes, "DRIFTS", [0.0])


def test_its_posterior_is_near_the_exact_one(one_prior):
    model, losses = model_of([1, 2]), rng(1).random((1500, 2)) < [0.9, 0.95]
    for row in losses:
        model.learn(0, float(row[0])), model.learn(1, float(row[1]))
    for item, count in enumerate(losses.sum(axis=0)):
        logits = np.linspace(0, 5, 2001)
        fit = count * special.log_expit(logits) + (1500 - count) * special.log_expit(-logits)
        law = special.softmax(fit - (logits - model.offset) ** 2 / (2 * model.priors[FLAG, 0]))
        deviation = np.sqrt(law @ (logits - law @ logits) ** 2)
        assert posterior(model, item)[0] == pytest.approx(law @ logits, abs=deviation)
        assert posterior(model, item)[1] == pytest.approx(deviation, rel=0.15)


def test_open_decisions_narrow_an_item_as_their_losses_would(one_prior):
    model = model_of([1, 2, 3])
    for t in range(400):
        model.learn(0, t % 2)
    for t in range(40):
        model.wait(1, 1.0), model.learn(2, t % 2)
    assert posterior(model, 1)[1] == pytest.approx(posterior(model, 2)[1], rel=0.02)
    for _ in range(40):
        model.wait(1, -1.0)
    assert posterior(model, 1)[1] ** 2 == pytest.approx(model.priors[FLAG, 0])


def test_once_the_slots_run_short_a_weight_in_use_stays_and_a_new_one_starts_afresh(monkeypatch):
    monkeypatch.setattr(bayes, "SLOTS", 16)
    model = model_of(rng(1).integers(2**62, size=101))
    for item in range(1, 100):
        model.learn(0, 0.0), model.learn(item, 1.0)
    assert posterior(model, 0)[0] < model.offset - 2
    assert posterior(model, 1) == posterior(model, 100) != posterior(model, 99)


@settings(max_examples=20)
@given(st.lists(st.floats(0, 1), min_size=1, max_size=30))
def test_any_losses_leave_it_finite_and_the_spread_is_their_variance(losses):
    model = model_of([1, 2])
    for t, loss in enumerate(losses):
        model.learn(t % 2, loss)
    assert np.isfinite(posterior(model, 0)).all() and 0 < model.spread.dispersion() <= 1
    assert model.spread.variance == pytest.approx(np.var(losses), abs=1e-12)


def test_clicks_have_the_dispersion_of_a_coin_and_revenue_that_of_its_size():
    for worth in 1, 0.05:
        spread = Spread()
        for is_click in rng(1).random(20_000) < 0.03:
            spread.add(1 - worth * is_click)
        assert spread.dispersion() == pytest.approx(worth, rel=0.05)


@settings(max_examples=20)
@given(st.integers(0, 300), st.sampled_from([1e3, -1e6, 1e250]))
def test_a_scaler_forgets_one_wild_value(at, wild):
    scaler, values, row = Scaler(1), rng(1).normal(size=(600, 1)), np.zeros(1)
    values[at] = wild
    for each in values:
        scaler.add(each)
    scaler.scale(np.ones(1), row)
    assert 0.4 < row[0] < 2


def test_the_signs_of_shared_products_are_those_that_saved_learners_were_fitted_with():
    assert ScaledLinear(1, 4, rng(), crossed=2).signs.tolist() == [1, -1, -1, -1, 1, 1, 1]


def test_a_margin_fits_the_blend_s_prediction_while_the_bayesian_model_knows_nothing():
    forecast = CandidateForecast([3, 3], [3, 3], False, rng())
    forecast.items.flags[:2], forecast.items.keys[:2, 0], forecast.items.values[:2] = 1, [1, 2], 1
    forecast.blend_loss = [0.05, 0.5].__getitem__
    forecast.predict(2)
    assert 0 < forecast.margins[0] < 0.05 < forecast.margins[1] < 0.5
