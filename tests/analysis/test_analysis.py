import numpy as np
import pandas as pd
import pytest
from helpers import rng
from hypothesis import given
from hypothesis import strategies as st

from corral import fit_exponent
from corral.analysis import regrets
from corral.analysis.exponents import local_slopes, slope_difference
from corral.data.tables import read_table, write_table
from corral.study.rules import BeyondNoise, above, exponent_region

HORIZONS = 4.0 ** np.arange(6, 11)


@given(st.floats(0, 1.5), st.sampled_from([-1, 0, 0.5, 1]), st.floats(1e-3, 1e3))
def test_recovers_an_exact_power_law(exponent, log_power, constant):
    means = constant * HORIZONS**exponent * np.log(HORIZONS) ** log_power
    fit = fit_exponent(HORIZONS, np.outer(means, [0.5, 1.5, 1]), log_power)
    assert fit.exponent == pytest.approx(exponent, abs=1e-9)
    assert fit.low < fit.exponent < fit.high


@pytest.mark.parametrize(
    ("noise", "runs"),
    [("lognormal", 8), ("lognormal", 64), ("exponential", 4), ("exponential", 32)],
)
def test_the_interval_covers_the_truth_under_skewed_noise(noise, runs):
    draws = rng()
    samples = getattr(draws, noise)(size=(200, len(HORIZONS), runs)) * HORIZONS[:, None] ** (2 / 3)
    fits = [fit_exponent(HORIZONS, regrets) for regrets in samples]
    assert np.mean([fit.low <= 2 / 3 <= fit.high for fit in fits]) >= 0.9
    # It does not cover by being wide: the estimates themselves spread about as far.
    width = np.median([fit.high - fit.low for fit in fits])
    assert width < 2 * 3.92 * np.std([fit.exponent for fit in fits])


def test_runs_may_be_ragged_and_single_runs_give_a_regression_interval():
    assert fit_exponent([10, 100], [[1, 3], [19, 20, 21]]).exponent == pytest.approx(1)
    fit = fit_exponent(np.exp([1, 2, 3]), np.exp([[1], [2.3], [3]]))
    assert fit.interval == "regression"
    assert fit.high - fit.exponent == pytest.approx(12.7062 * np.sqrt(0.06 / 2), rel=1e-4)


@pytest.mark.parametrize(
    ("horizons", "regrets", "words"),
    [
        ([10, 100], [[1, 2], [-3, 1]], "horizon 100 is -1, which is not positive"),
        ([10, 100], [[1, 2], [np.nan, 1]], "finite"),
        ([10, 10], [[1, 2], [1, 2]], "different horizons"),
        ([10, 100], [[1, 2]], "each horizon"),
        ([10, 100], [[1], [2]], "at least 3"),
    ],
)
def test_says_why_it_cannot_fit(horizons, regrets, words):
    with pytest.raises(ValueError, match=words):
        fit_exponent(horizons, regrets)


def test_a_mean_that_may_be_negative_widens_the_interval():
    assert fit_exponent([10, 100], [[-5, 1, 7], [9, 10, 11]]).high > 5


def test_slope_differences_and_local_slopes():
    steep, flat = ((HORIZONS, np.outer(HORIZONS**k, [0.9, 1, 1.1])) for k in (0.75, 0.5))
    value, low, high = slope_difference(steep, flat)
    assert 0.15 < low < value == pytest.approx(0.25)
    assert high < 0.35
    np.testing.assert_allclose(local_slopes([1, 4, 16, 64], [1, 2, 8, 0]), [np.nan, 0.5, 1, np.nan])


@pytest.mark.parametrize(
    ("kind", "low", "high", "verdict"),
    [
        ("rate", 0.47, 0.53, "reproduced"),
        ("rate", 0.47, 0.55, "inconclusive"),
        ("rate", 0.40, 0.60, "inconclusive"),
        ("rate", 0.55, 0.60, "not reproduced"),
        ("rate", 0.40, 0.45, "not reproduced"),
        ("rate", np.nan, np.nan, "inconclusive"),
        ("at_most", 0.10, 0.53, "reproduced"),
        ("at_most", 0.53, 0.55, "inconclusive"),
        ("at_most", 0.55, 0.56, "not reproduced"),
        ("at_least", 0.47, 0.90, "reproduced"),
        ("at_least", 0.45, 0.47, "inconclusive"),
        ("at_least", 0.40, 0.45, "not reproduced"),
    ],
)
def test_verdicts(kind, low, high, verdict):
    assert exponent_region(kind, 0.5).verdict(low, high) == verdict


def test_a_difference_of_zero_does_not_separate():
    assert above(0).verdict(0, 0) == "not reproduced"


def test_fits_take_the_worst_instance_and_keep_a_learner_that_cannot_be_fitted():
    rows = [
        ("set", learner, instance, horizon, factor * horizon**power * noise)
        for learner, factor in (("good", 1), ("perfect", 0))
        for instance, power in (("easy", 0.2), ("hard", 0.7))
        for horizon in HORIZONS
        for noise in (0.9, 1.1)
    ]
    fits = regrets.fit_all(
        pd.DataFrame(rows, columns=[*regrets.LEARNER, "instance", "horizon", "regret"])
    )
    assert fits["exponent"][0] == pytest.approx(0.7)
    assert "no logarithm" in fits["note"][1]


def test_labels_stay_text_in_a_spreadsheet_and_come_back_unchanged(tmp_path):
    labels = ["=1+1", "'=quoted", "NA", "007", "@x", "a,b", ""]
    write_table(pd.DataFrame({"learner": labels, "regret": -0.1}), tmp_path / "t.csv")
    assert (tmp_path / "t.csv").read_text().splitlines()[1] == "'=1+1,-0.1"
    assert list(read_table(tmp_path / "t.csv")["learner"]) == labels


@pytest.mark.parametrize("runs", [2, 3])
def test_the_interval_still_covers_on_very_few_runs(runs):
    samples = rng().normal(1, 0.05, (150, 3, runs)) * HORIZONS[:3, None]
    assert (
        np.mean([(fit := fit_exponent(HORIZONS[:3], s)).low <= 1 <= fit.high for s in samples])
        >= 0.9
    )


def test_held_out_runs_do_not_inflate_the_worst_of_equal_instances():
    index = pd.MultiIndex.from_product(
        [["set"], ["it"], range(100), range(20), range(8)],
        names=[*regrets.LEARNER, "horizon", "instance", "run"],
    )
    regret = pd.DataFrame({"regret": rng().normal(100, 30, len(index))}, index).reset_index()
    worst = regrets.held_out(regret)
    assert len(worst) == 100 * 4
    assert worst["regret"].mean() == pytest.approx(100, abs=5)  # the same runs would give 120
    no_choice = regret[regret["instance"] == regret["horizon"]]
    assert regrets.held_out(no_choice).equals(no_choice)


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [(1.03, 1.07, "reproduced"), (1.06, 1.07, "not reproduced"), (0.9, 1.02, "inconclusive")],
)
def test_agreement_beyond_noise_needs_an_interval_narrower_than_its_region(low, high, verdict):
    assert BeyondNoise(0.95, 1.05).verdict(low, high) == verdict
