import json
from pathlib import Path

import mpmath
import numpy as np
import pytest
from helpers import rng
from hypothesis import given
from hypothesis import strategies as st

from corral import log_barrier_step

REFERENCE = (
    (Path(__file__).parents[1] / "data" / "log_barrier_steps.jsonl").read_text().splitlines()
)


def by_bisection(p, loss, eta):
    """The step in 60 digits, by another method."""
    with mpmath.workdps(60):
        terms = [[mpmath.mpf(float(x)) for x in row] for row in zip(p, loss, eta, strict=True)]
        low = min(f for _, f, _ in terms) - 1
        high = min(f + 1 / (q * rate) for q, f, rate in terms)  # the first pole
        for _ in range(220):
            shift = (low + high) / 2
            next_p = [1 / (1 / q + rate * (f - shift)) for q, f, rate in terms]
            low, high = (shift, high) if sum(next_p) < 1 else (low, shift)
        return [float(q) for q in next_p]


@pytest.mark.parametrize("line", range(len(REFERENCE)))
def test_agrees_with_the_reference_steps(line):
    case = json.loads(REFERENCE[line])
    step = log_barrier_step(case["p"], case["loss"], case["eta"])
    np.testing.assert_allclose(step, case["next_p"], rtol=1e-10, atol=0)


@pytest.mark.parametrize(
    ("p", "loss", "eta", "expected"),
    [
        ([0.01, 0.99], [100, 0], 0.1, [0.009090985671734522, 0.9909090143282655]),
        ([0.001, 0.999], [0, 1], 100, [0.001111110973647037, 0.998888889026353]),
        ([0.3, 0.7], [5, 5], 2, [0.3, 0.7]),
        ([1.0], [3], 2, [1.0]),
    ],
    ids=["false root", "large rate", "constant loss", "one base"],
)
def test_known_steps(p, loss, eta, expected):
    np.testing.assert_allclose(log_barrier_step(p, loss, [eta] * len(p)), expected, rtol=1e-10)


@given(st.integers(0, 2**32), st.integers(2, 12), st.integers(1, 9), st.booleans())
def test_agrees_with_a_high_precision_solve(seed, count, spread, sparse):
    draws = rng(seed)
    p = 10 ** draws.uniform(-spread, 0, count)
    p /= p.sum()
    eta = 10 ** draws.uniform(-5, 2) * draws.uniform(1, 5, count)
    loss = np.eye(count)[0] / p[0] if sparse else draws.normal(0, 100, count)
    np.testing.assert_allclose(
        log_barrier_step(p, loss, eta), by_bisection(p, loss, eta), rtol=1e-10
    )


def test_leaves_its_arguments_alone():
    p = np.array([0.25, 0.75])
    log_barrier_step(p, [1, 0], [1, 1])
    assert list(p) == [0.25, 0.75]


@pytest.mark.parametrize(
    ("p", "loss", "eta", "word"),
    [
        ([0.5, 0.5], [1], [1, 1], "length"),
        ([0.5, 0.6], [1, 0], [1, 1], "sum to 1"),
        ([0, 1], [1, 0], [1, 1], "positive"),
        ([0.5, 0.5], [np.nan, 0], [1, 1], "loss"),
        ([0.5, 0.5], [1, 0], [1, -1], "eta"),
    ],
)
def test_refuses_bad_arguments(p, loss, eta, word):
    with pytest.raises(ValueError, match=word):
        log_barrier_step(p, loss, eta)
