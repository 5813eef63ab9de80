"""EXP4, ILOVETOCONBANDITS and the two relaxations, against plain loops and linear programs."""

import itertools
import math

import numpy as np
import pytest
from helpers import contextual, drawn, rng
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, stats

from corral.algorithms.bases.bistro import Bistro
from corral.algorithms.bases.bistro_plus import BistroPlus
from corral.algorithms.bases.brittle import Brittle
from corral.algorithms.bases.exp4 import Exp4
from corral.algorithms.bases.iltcb import Iltcb
from corral.algorithms.bases.relaxation import Relaxation
from corral.algorithms.policies import AllMaps, PolicyTable
from corral.core.protocols import Feedback

TABLE = contextual(1).policy_table  # 7 policies, 5 contexts, 3 arms
EVERY_MAP = np.array(list(itertools.product(range(2), repeat=3)))


def totals(table, costs):
    return np.array([sum(costs[x, a] for x, a in enumerate(row)) for row in table])


@pytest.mark.parametrize(
    ("policies", "table"), [(PolicyTable(TABLE, 3), TABLE), (AllMaps(3, 2), EVERY_MAP)]
)
def test_exp4_is_exponential_weights_over_the_listed_policies(policies, table):
    base, draws, losses = Exp4(policies, 100, rng()), rng(1), np.zeros(len(table))
    base.restart(4.0)
    rate = math.sqrt(2 * math.log(len(table)) / (4 * policies.arms * 100))
    for _ in range(100):
        x = draws.integers(policies.contexts)
        law = np.exp(-rate * losses) / np.exp(-rate * losses).sum()
        agree = table[:, x] == (arm := base.propose(x))
        weights = base.factors[base.factor_of[x]]
        own = sum(weights.probability(k) for k in np.flatnonzero(base.advice[x] == arm))
        assert own == pytest.approx(law[agree].sum())
        base.update(drawn(loss := draws.random(), 0.25))
        losses[agree] += 4 * loss / law[agree].sum()


@given(st.integers(0, 2**32), st.sampled_from([0.05, 1, 100]), st.sampled_from([1.0, 4.0]))
def test_iltcb_solves_its_optimisation_problem_within_the_iteration_bound(seed, psi, loss_range):
    draws, rounds, arms = rng(seed), 256, 3
    base = Iltcb(PolicyTable(TABLE, arms), draws, psi=psi, scale=0.1)
    base.restart(loss_range)
    means, history, costs = draws.random((5, arms)), [], np.zeros((5, arms))
    for _ in range(rounds):
        history.append(x := draws.integers(5))
        arm = base.propose(x)
        feedback = Feedback(False, 1 / loss_range, 0.0, None)
        if draws.random() < 1 / loss_range:
            feedback = drawn(means[x, arm], 1 / loss_range)
        costs[x, arm] += feedback.weighted_loss / base.chances[x, arm]
        base.update(feedback)

    mu = 0.1 * math.sqrt(loss_range * math.log(16 * rounds**2 * 7 / 0.05) / (arms * rounds))
    assert base.mu == pytest.approx(mu)
    b = (totals(TABLE, costs) - totals(TABLE, costs).min()) / (rounds * psi * mu)
    smoothed = (1 - arms * mu) * base.marginals + mu
    variances = [np.mean([1 / smoothed[x, policy[x]] for x in history]) for policy in TABLE]
    assert np.all(variances <= 2 * arms + b + 1e-6)
    # Some Q ≥ 0 has these marginals, and it meets the first constraint.
    uses = np.array([TABLE[:, x] == a for x in range(5) for a in range(arms)])
    found = optimize.linprog(b, A_eq=uses, b_eq=base.marginals.ravel())
    assert found.success
    assert found.fun <= 2 * arms
    assert found.x.sum() <= 1 + 1e-9
    assert 0 < base.steps <= 4 * math.log(1 / (arms * mu)) / mu

    missing = np.eye(arms)[TABLE[b.argmin()]] * (1 - found.x.sum())
    np.testing.assert_allclose(base.chances, smoothed + (1 - arms * mu) * missing, atol=1e-7)


def test_iltcb_calls_its_oracle_only_when_an_epoch_ends():
    base, solved_at = Iltcb(AllMaps(2, 2), rng()), []
    for t in range(1, 70):
        calls = base.policies.oracle_calls
        base.propose(t % 2)
        base.update(drawn(0.5))
        solved_at += [t] * (base.policies.oracle_calls > calls)
    assert solved_at == [1, 2, 4, 8, 16, 32, 64]


@given(st.integers(0, 2**32), st.sampled_from([0.1, 1, 10]))
def test_water_filling_agrees_with_linear_programs(seed, spread):
    arms, potential = 3, rng(seed).normal(0, spread, (5, 3))
    relaxation = Relaxation(PolicyTable(TABLE, arms), 10, rng())
    favourite, lead = relaxation.fill(potential.copy(), 2)
    q = lead * np.eye(arms)[favourite] + (1 - lead) / arms
    assert relaxation.policies.oracle_calls == 2

    # The papers' K + 1 oracle calls, by brute force.
    phi = totals(TABLE, potential)
    psi = np.array([(phi + (TABLE[:, 2] == arm)).min() for arm in range(arms)]) - phi.min()

    def least(slack):
        """min Σs over distributions q and s, where q − ψ ≤ slack @ s."""
        count, lowest = slack.shape[1], 0 if slack.shape[1] > 1 else None
        return optimize.linprog(
            [0] * arms + [1] * count,
            A_ub=np.hstack([np.eye(arms), -slack]),
            b_ub=psi,
            A_eq=[[1] * arms + [0] * count],
            b_eq=[1],
            bounds=[(0, None)] * arms + [(lowest, None)] * count,
        ).fun

    assert (q - psi).max() == pytest.approx(least(np.ones((arms, 1))), abs=1e-6)  # BISTRO
    assert np.maximum(q - psi, 0).sum() == pytest.approx(least(np.eye(arms)), abs=1e-6)  # BISTRO+


@given(st.integers(0, 2**32), st.sampled_from([0.1, 1, 10]))
def test_water_filling_over_all_maps_is_that_over_their_list(seed, spread):
    potential = rng(seed).normal(0, spread, (3, 2))
    before = potential.copy()
    quick = AllMaps(3, 2).favourite(potential, 1, np.zeros(3, int), rng())
    listed = Relaxation(PolicyTable(EVERY_MAP, 2), 10, rng()).fill(potential, 1)
    assert quick == pytest.approx(listed)
    assert (potential == before).all()


@pytest.mark.parametrize("density", [1.0, 0.3])
@pytest.mark.slow
def test_the_aggregate_playout_has_the_law_of_the_literal_one(density):
    draws, trials, future = rng(), 6000, 6
    relaxation = Relaxation(AllMaps(3, 2), future + 1, draws)
    literal, aggregate = np.zeros((2, trials, 3, 2))
    for trial in range(trials):
        for _ in range(future):
            literal[trial, draws.integers(3)] += (
                2 * (draws.random() < density) * draws.choice([-1, 1], 2)
            )
        relaxation.play_out(density)
        aggregate[trial] = relaxation.potential
    views = [
        lambda phi: phi[:, 0, 0],
        lambda phi: phi[:, 2, 0] - phi[:, 2, 1],  # arms share a context's count
        lambda phi: np.abs(phi[:, :, 0]).sum(axis=1),  # and contexts share the rounds
    ]
    for view in views:
        values, codes = np.unique(
            np.clip([view(literal), view(aggregate)], -8, 8), return_inverse=True
        )
        counts = [np.bincount(row, minlength=len(values)) for row in codes.reshape(2, -1)]
        assert stats.chi2_contingency(counts).pvalue > 1e-3


@pytest.mark.parametrize("cls", [Bistro, BistroPlus])
def test_relaxations_are_tuned_to_their_range_and_estimate_without_bias(cls):
    horizon, loss_range, rounds, losses = 5000, 2.0, 4000, [0.3, 0.9]
    if cls is Bistro:
        floor = math.sqrt(2 * loss_range * math.sqrt(2 * horizon * math.log(2)) / (2 * horizon))
    else:
        floor = (2 * horizon / (loss_range * math.log(2))) ** (-1 / 3)
    estimates, draws = [], rng()
    for seed in range(1, 9):  # one run of BISTRO+ stores some 25 costs on arm 0, and so errs by 20%
        base = cls(AllMaps(1, 2), horizon, rng(seed))
        base.restart(loss_range)
        assert base.floor == pytest.approx(floor)
        for _ in range(rounds):
            arm, fed = base.propose(0), draws.random() < 0.5
            assert base.relaxation.chance >= floor * (1 - 1e-12)
            base.update(drawn(losses[arm], 0.5) if fed else Feedback(False, 0.5, 0.0, None))
        estimates.append(base.relaxation.costs[0] * loss_range / floor / rounds)
    assert np.mean(estimates, axis=0) == pytest.approx(losses, rel=0.25)
    base.restart(4.0)
    assert base.relaxation.rounds_left == horizon - rounds  # a restart does not rewind time


@pytest.mark.parametrize(("seen", "arms"), [(0.11, {0}), (0.43, {1}), (0.22, {0, 1}), (0, {0, 1})])
def test_a_brittle_base_trusts_only_genuine_losses(seen, arms):
    base = Brittle(2, rng())
    assert base.propose(None) == 0
    base.update(drawn(seen))
    base.update(drawn(0.2))
    assert {base.propose(None) for _ in range(50)} == arms
