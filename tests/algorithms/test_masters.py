import math

import numpy as np
import pytest
from helpers import Recorder, Scripted, bernoulli, rng
from hypothesis import given
from hypothesis import strategies as st

from corral.algorithms.masters.alone import Induced
from corral.algorithms.masters.corral import CorralMaster
from corral.algorithms.masters.corral_slides import CorralSlides
from corral.algorithms.masters.exp3 import Exp3Master
from corral.algorithms.masters.explore_then_commit import ExploreThenCommit
from corral.algorithms.masters.hedge import Hedge
from corral.algorithms.masters.uniform_exploration import UniformExploration
from corral.simulate.exact import Game


def two_base_step(p, loss, eta):
    """The mirror step for M = 2, as the root of a quadratic in the first probability."""
    c = (1 / p[0] + eta[0] * loss[0]) / eta[0] - (1 / p[1] + eta[1] * loss[1]) / eta[1]
    (x,) = [r for r in np.roots([c, -c - 1 / eta[0] - 1 / eta[1], 1 / eta[0]]) if 0 < r < 1]
    return np.array([x, 1 - x])


def test_three_rounds_of_corral_worked_separately():
    horizon, eta = 20, 3.0
    beta = math.exp(1 / math.log(horizon))
    bases = [Recorder("a"), Recorder("b")]
    master = CorralMaster(bases, horizon, Scripted(0.0, 0.999, 0.0), eta=eta)
    actions = []
    for context, loss in ("x", 0.9), ("y", 0.3), ("z", 0.7):
        actions.append(master.propose(context))
        master.update(loss)

    p1 = two_base_step([0.5, 0.5], [0.9 / 0.5, 0], [eta, eta])
    mixed1 = 0.95 * p1 + 0.025
    assert 1 / mixed1[0] > 4  # so the first threshold rises
    p2 = two_base_step(p1, [0, 0.3 / mixed1[1]], [beta * eta, eta])
    mixed2 = 0.95 * p2 + 0.025
    p3 = two_base_step(p2, [0.7 / mixed2[0], 0], [beta * eta, eta])
    mixed3 = 0.95 * p3 + 0.025
    assert 1 / mixed2[0] < 2 / mixed1[0] < 1 / mixed3[0]  # and again, in round 3 only

    assert actions == ["a", "b", "a"]
    np.testing.assert_allclose(master.unmixed, p3, rtol=1e-10)
    np.testing.assert_allclose(master.probabilities, mixed3, rtol=1e-10)
    np.testing.assert_allclose(master.rates, [beta**2 * eta, eta])
    np.testing.assert_allclose(master.band.thresholds, [2 / mixed3[0], 4])
    assert bases[0].ranges == pytest.approx([4, 2 / mixed1[0], 2 / mixed3[0]])
    assert bases[1].ranges == [4]
    assert bases[0].contexts == bases[1].contexts == ["x", "y", "z"]
    assert bases[1].feedback == [
        (False, 0.5, 0.0, None),
        pytest.approx((True, mixed1[1], 0.3 / mixed1[1], 0.3)),
        pytest.approx((False, mixed2[1], 0.0, None)),
    ]


def test_mixing_is_not_fed_back():
    master = CorralMaster([Recorder(), Recorder()], 1000, rng())
    master.unmixed[:] = 0.01, 0.99
    for loss in [0.0] * 1000 + [1e-300] * 100:  # a zero loss takes a shortcut; a tiny one does not
        master.propose(None)
        master.update(loss)
    np.testing.assert_allclose(master.unmixed, [0.01, 0.99], rtol=1e-12)


@given(st.integers(0, 2**32), st.integers(2, 6), st.floats(0.01, 30))
def test_corral_keeps_the_invariants_of_its_proof(seed, count, eta):
    horizon = 120
    bases = [Recorder(i) for i in range(count)]
    master = CorralMaster(bases, horizon, rng(seed), eta=eta)
    for t in range(horizon):
        master.update(float(master.propose(None) != t // 50))
        assert master.probabilities.sum() == pytest.approx(1, abs=1e-12)
        assert master.probabilities.min() >= 1 / (count * horizon)
        assert np.all(1 / master.probabilities <= master.band.thresholds * (1 + 1e-12))
    assert master.band.thresholds.max() <= 2 * count * horizon
    assert max(len(base.ranges) - 1 for base in bases) < math.log2(horizon)
    assert eta <= master.rates.min() <= master.rates.max() <= eta * math.exp(1 / math.log(2))


@pytest.mark.parametrize("gamma", [0, 0.3])
def test_exponential_masters_follow_their_formula(gamma):
    bases = [Recorder(i) for i in range(3)]
    if gamma:
        master = UniformExploration(bases, 200, rng(), eta=0.2, gamma=gamma)
    else:
        master = Exp3Master(bases, 200, rng(), eta=0.2)
    totals, p = np.zeros(3), np.full(3, 1 / 3)
    for _ in range(200):
        i = master.propose(None)
        master.update([0.6, 0.7, 0.9][i])
        totals[i] += [0.6, 0.7, 0.9][i] / p[i]
        weights = np.exp(-0.2 * totals)
        p = (1 - gamma) * weights / weights.sum() + gamma / 3
        np.testing.assert_allclose(master.probabilities, p, rtol=1e-6)


def test_default_tunings():
    bases = [Recorder() for _ in range(4)]
    assert CorralMaster(bases, 4000, rng()).rates[0] == pytest.approx(math.sqrt(4 / 4000))
    uniform = UniformExploration(bases, 4000, rng())
    assert uniform.gamma == pytest.approx(0.1)
    assert uniform.weights.rate == pytest.approx(math.sqrt(2 * math.log(4) / 16000))
    assert UniformExploration(bases, 5, rng()).gamma == 0.5


@pytest.mark.parametrize(
    ("cls", "options", "fixed_range"),
    [(Exp3Master, {}, 1), (UniformExploration, {"gamma": 0.1}, 20)],
)
def test_without_restarts_a_starved_base_keeps_one_range(cls, options, fixed_range):
    ranges = {}
    for restarts in True, False:
        bases = [Recorder(0), Recorder(1)]
        master = cls(bases, 100, rng(), eta=2.0, restarts=restarts, **options)
        for _ in range(100):
            master.update(float(master.propose(None)))
        ranges[restarts] = bases[1].ranges
    assert ranges[False] == [fixed_range]
    assert ranges[True][0] == 4 < ranges[True][-1] <= 2 * 2 * 100


def test_a_base_is_restarted_once_at_the_largest_threshold():
    bases = [Recorder(0), Recorder(1)]
    master = Exp3Master(bases, 100, Scripted(0.9, *[0.1] * 50), eta=1000.0)
    for _ in range(50):
        master.update(1.0 if master.propose(None) else 1e-6)
    assert bases[1].ranges == [4, pytest.approx(400)]


def test_the_slides_form_neither_mixes_nor_does_more_than_double():
    bases = [Recorder(0), Recorder(1)]
    master = CorralSlides(bases, 50, Scripted(0.0, 0.9), eta=100.0)
    master.propose(None)
    master.update(1.0)
    np.testing.assert_allclose(master.probabilities, two_base_step([0.5, 0.5], [2, 0], [100, 100]))
    assert bases[0].ranges == [4, 8]
    master.propose(None)
    master.update(0.0)
    assert bases[0].ranges == [4, 8, 16]  # 1/p is still far above ρ


def test_explore_then_commit_pauses_the_others_and_keeps_the_best():
    bases = [Recorder(i) for i in range(3)]
    master = ExploreThenCommit(bases, 100, rng(), trials=4)
    played = []
    for t in range(20):
        played.append(master.propose(None))
        master.update([0.5, 0.2, 0.9][played[-1]] if t < 12 else 1.0)
    assert played == [0, 1, 2] * 4 + [1] * 8
    assert bases[2].feedback == [(True, 1, 0.9, 0.9)] * 4


def test_hedge_gives_every_base_its_own_loss():
    bases, environment = [Recorder(0), Recorder(1)], bernoulli([0.3, 0.6], 80).start(rng())
    master = Hedge(bases, 80, rng(1), environment, eta=0.1)
    Game(master, environment).play(80)
    totals = np.array([sum(feedback.loss for feedback in base.feedback) for base in bases])
    assert 0 < totals[0] < totals[1] < 80
    assert master.probabilities == pytest.approx(
        np.exp(-0.1 * totals) / np.exp(-0.1 * totals).sum()
    )


def test_the_induced_environment_feeds_one_round_in_rho():
    base = Recorder()
    learner = Induced(base, 5.0, rng())
    for _ in range(5000):
        learner.update(0.4)
    assert base.ranges == [5]
    assert set(base.feedback) == {(True, 0.2, 2.0, 0.4), (False, 0.2, 0.0, None)}
    assert np.mean([feedback.weighted_loss for feedback in base.feedback]) == pytest.approx(
        0.4, abs=0.04
    )
