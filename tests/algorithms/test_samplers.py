"""The counts and waits of leaps, against their known moments and laws."""

import math

import numba
import numpy as np
import pytest
from helpers import rng
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from corral.core import counts as samplers

DRAWS = 40_000
binomial, wait = numba.njit(samplers.binomial), numba.njit(samplers.wait)


@numba.njit
def counts(trials, chance, draws):
    return np.array([binomial(trials, chance, draws) for _ in range(DRAWS)])


@numba.njit
def waits(chance, draws):
    return np.array([wait(chance, draws) for _ in range(DRAWS)])


def assert_moments(sample, mean, variance, kurtosis):
    """Both lie within 4.5 standard errors."""
    errors = sample - mean
    assert abs(errors.mean()) < 4.5 * math.sqrt(variance / DRAWS)
    assert abs((errors**2).mean() / variance - 1) < 4.5 * math.sqrt((2 + kurtosis) / DRAWS)


@pytest.mark.parametrize("trials", [2.0**48 - 1, 2.0**52, 1e7 + 1, 5000.0])
@pytest.mark.parametrize("rare", [0.1, 5, 29, 31, 990, 1010, 2400])
@pytest.mark.parametrize("misses", [False, True])
@pytest.mark.slow
def test_a_count_of_few_hits_or_misses_has_the_binomial_moments(trials, rare, misses):
    chance = 1 - rare / trials if misses else rare / trials
    sample = counts(trials, chance, rng())
    if misses:
        sample, chance = trials - sample, 1 - chance
    if chance > 0:  # 1 − 0.1/2^52 is 1
        variance = trials * chance * (1 - chance)
        assert_moments(sample, trials * chance, variance, 1 / variance)
    else:
        assert not sample.any()


@pytest.mark.parametrize("chance", [2.0**-24, 0.25, 0.5, 0.999])
def test_a_large_count_has_the_binomial_moments(chance):
    trials = 2.0**48 + 12345
    assert_moments(
        counts(trials, chance, rng()), trials * chance, trials * chance * (1 - chance), 0
    )


@pytest.mark.parametrize(("trials", "chance"), [(1, 0.3), (12, 0.8), (2**48, 2.0**-47)])
def test_a_small_count_has_the_binomial_law(trials, chance):
    values, seen = np.unique(counts(float(trials), chance, rng()), return_counts=True)
    assert seen / DRAWS == pytest.approx(stats.binom.pmf(values, trials, chance), abs=0.01)


@pytest.mark.parametrize("chance", [0.9, 0.01, 2.0**-48])
def test_a_wait_has_the_geometric_moments(chance):
    kurtosis = 6 + chance**2 / (1 - chance)
    assert_moments(waits(chance, rng()), 1 / chance, (1 - chance) / chance**2, kurtosis)


@given(st.integers(0, 2**52), st.floats(0, 1), st.integers(0, 99))
def test_a_count_is_a_whole_number_of_its_trials(trials, chance, seed):
    count = samplers.binomial(float(trials), chance, rng(seed))
    assert 0 <= count <= trials
    assert count % 1 == 0
