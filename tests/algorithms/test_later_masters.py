"""The masters that came after CORRAL, against plain restatements of their rules."""

import math
from types import SimpleNamespace

import numpy as np
import pytest
from helpers import Recorder, drawn, rng
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize

from corral import log_barrier_step
from corral.algorithms.bases.ucb_published import UcbPublished
from corral.algorithms.masters import MASTERS
from corral.algorithms.masters.tsallis import tsallis_weights


def recorders(count):
    return [Recorder(i) for i in range(count)]


def by_bracketing(losses, rates):
    def weights(x):
        return 1 / (rates * (losses - x)) ** 2

    high = (losses - 1 / rates).min()
    x = optimize.brentq(lambda x: weights(x).sum() - 1, high - 10 / rates.min(), high, xtol=1e-13)
    return weights(x), x


@given(st.integers(0, 2**32), st.integers(2, 9), st.sampled_from([-1e9, 0, math.inf]))
def test_tsallis_weights_agree_with_a_bracketing_solver_from_any_guess(seed, count, guess):
    draws, weights = rng(seed), np.zeros(count)
    losses, rates = draws.normal(0, 300, count), 10 ** draws.uniform(-3, 0, count)
    tsallis_weights(losses, rates, guess, weights)
    np.testing.assert_allclose(weights, by_bracketing(losses, rates)[0], rtol=1e-8)


def test_tsallis_inf_follows_its_rule_through_rises_of_the_rate():
    master, beta = MASTERS["tsallis_inf"](recorders(3), 400, rng()), math.exp(1 / math.log(400))
    losses, rises, w = np.zeros(3), np.zeros(3), np.full(3, 1 / 3)
    for t in range(4, 404):
        i = master.propose(None)
        master.update([0.05, 0.6, 0.9][i])
        losses[i] += [0.05, 0.6, 0.9][i] / w[i]
        w, x = by_bracketing(losses, beta**rises / math.sqrt(t) / 2)
        np.testing.assert_allclose(master.probabilities, (1 - 1 / t) * w + 1 / (3 * t), rtol=1e-6)
        for j in np.flatnonzero((1 / w > 15 * 2**rises) & (rises < 4)):
            losses[j], rises[j] = x + (losses[j] - x) / beta, rises[j] + 1
    assert rises.max() >= 2


@given(st.integers(0, 2**32), st.floats(0.2, 0.8))
def test_the_hedged_master_keeps_its_invariant_and_raises_a_bias_no_further(seed, alpha):
    master = MASTERS["hedged_tsallis"](recorders(3), 60, rng(seed), alpha=alpha, bound=2.0)
    losses = np.zeros(3)
    for t in range(60):
        i, before = master.propose(None), master.biases.copy()
        loss = float(i != t // 25)
        losses[i] += loss / master.probabilities[i]
        master.update(loss)
        owed = 2 * master.probabilities**-alpha
        assert np.all(master.biases >= owed * (1 - 1e-8))
        assert master.biases[i] == before[i] or master.biases[i] == pytest.approx(owed[i])
    expected, _ = by_bracketing(losses - master.biases, np.full(3, math.sqrt(2 / 60)))
    np.testing.assert_allclose(master.probabilities, expected, rtol=1e-6)


@pytest.mark.parametrize("alpha", [1 / 3, 1 / 2, 2 / 3])
def test_the_hedged_master_s_leap_ends_where_one_exact_loss_of_its_size_does(alpha):
    horizon, bound = 2**40, 2.0**28
    exact, leapt = (
        MASTERS["hedged_tsallis"](recorders(2), horizon, rng(), alpha=alpha, bound=bound)
        for _ in range(2)
    )
    for _ in range(30):
        loss = 0.05 * exact.biases[1]
        exact.hedged[1] += loss
        exact.hedge(1, loss)
        leapt.absorb(SimpleNamespace(total=[0.0, loss].__getitem__, tolerance=0.1))
        np.testing.assert_allclose(leapt.probabilities, exact.probabilities, rtol=2e-3)


def test_smoothing_replays_past_arms_uniformly_and_charges_the_claimed_regret():
    base = Recorder()
    master = MASTERS["smoothed_corral"]([base], 2, 1, 4000, rng(), scale=3.0)
    charged, replayed = [], []
    master.chooser.update = charged.append
    for s in range(1, 2001):
        base.action = int(s > 1000)
        assert master.propose(0) == base.action
        master.update(0.1)
        replayed.append(master.propose(0))
        master.update(0.4)
    assert set(base.feedback) == {(True, 1, 0.1, 0.1)}
    assert len(base.contexts) == 2000
    assert charged == pytest.approx([(0.4 + min(1, 3 / math.sqrt(s))) / 2 for s in range(1, 2001)])
    assert not any(replayed[:1000])
    assert np.mean(replayed[1000:]) == pytest.approx(1 - math.log(2), abs=0.05)


def test_balancing_keeps_the_bounds_level_and_drops_a_false_one():
    d = np.array([1.0, 3.0, 1.0])
    master = MASTERS["regret_balancing"](recorders(3), coefficients=list(d))
    for _ in range(3000):
        master.update([0.2, 0.2, 0.9][master.propose(None)])
        active = np.isfinite(master.potentials)
        assert np.ptp((d * np.sqrt(master.plays))[active]) <= 3
    assert list(active) == [True, True, False]
    assert master.plays[0] / master.plays[1] == pytest.approx(9, rel=0.02)


@pytest.mark.parametrize("kind", ["d3rb", "ed2rb", "d3rb_as_coded", "ed2rb_as_coded"])
def test_data_driven_balancing_follows_its_rule(kind):
    master, draws = MASTERS[kind](recorders(3), width=0.3), rng()
    n, u, d, phi = np.zeros(3), np.zeros(3), np.ones(3), np.ones(3)
    for t in range(1500):
        i = master.propose(None)
        assert i == (t if t < 3 else phi.argmin())
        reward = draws.normal([0.2, 0.9, 0.5][i], 0.3)
        master.update(1 - reward)
        n[i], u[i] = n[i] + 1, u[i] + reward
        seen, m = n > 0, np.maximum(n, 1)
        if kind.endswith("coded"):
            h = 0.3 * np.sqrt(n * np.log((n + 1) / 0.01))
            lower, upper = (u - h) / np.sqrt(m), (u + h) / np.sqrt(m)
        else:
            w = 0.3 * np.sqrt(np.log(3 * np.maximum(np.log(m), 1) / 0.01) / m)
            lower, upper = u / m - w, u / m + w
        estimate = n[i] * (lower[seen].max() - upper[i])
        if kind.startswith("d3rb"):
            d[i] *= 2 if estimate > d[i] * math.sqrt(n[i]) else 1
            phi[i] = d[i] * math.sqrt(n[i])
        else:
            phi[i] = np.clip(max(math.sqrt(n[i]), estimate), phi[i], 2 * phi[i])
    assert n.argmax() == 1


@pytest.mark.parametrize("kind", ["corral", "exp3", "tsallis_inf", "hedged_tsallis"])
@pytest.mark.parametrize("restarts", [None, True])
def test_under_raw_feedback_a_base_runs_as_if_alone(kind, restarts):
    bases = recorders(2)
    master = MASTERS[kind](bases, 300, rng(), feedback="raw", restarts=restarts)
    for _ in range(300):
        master.update([0.0, 1.0][master.propose(None)])
    assert len(bases[0].contexts) + len(bases[1].contexts) == 300
    assert set(bases[1].feedback) == {(True, 1, 1, 1)}
    assert set(bases[1].ranges) == {1}
    assert (len(bases[1].ranges) > 1) == bool(restarts)


def test_corral_can_step_from_the_mixed_distribution_even_at_zero_loss():
    master = MASTERS["corral"](recorders(3), 10, rng(), eta=0.1, step_from="mixed")
    for loss in 0.8, 0.0, -0.5:
        mixed, i = master.probabilities.copy(), master.propose(None)
        master.update(loss)
        expected = log_barrier_step(mixed, np.eye(3)[i] * loss / mixed[i], [0.1] * 3)
        np.testing.assert_allclose(master.unmixed, expected, rtol=1e-10)


def test_the_published_exp3_works_on_gains():
    master, gains = MASTERS["exp3_gains"](recorders(2), 100, rng()), np.zeros(2)
    for _ in range(100):
        i = master.propose(None)
        gains[i] += [0.7, -0.2][i] / master.probabilities[i]
        master.update([0.3, 1.2][i])
    weights = np.exp(gains * math.sqrt(math.log(2) / 200))
    assert master.probabilities == pytest.approx(0.99 * weights / weights.sum() + 0.005)


@pytest.mark.parametrize("scale", [0.0, 2.0])
def test_the_published_ucb_follows_its_rule(scale):
    base, draws, n, u = UcbPublished(4, rng(), scale=scale), rng(1), np.zeros(4), np.zeros(4)
    for t in range(200):
        arm = base.propose(None)
        index = u / np.maximum(n, 1) + scale * np.sqrt(math.log((t + 1) / 0.1) / (n + 1e-10))
        assert t < 2 or index[arm] == pytest.approx(index.max())
        n[arm], u[arm] = n[arm] + 1, u[arm] + (reward := draws.normal(arm / 4))
        base.update(drawn(1 - reward))
