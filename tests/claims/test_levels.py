"""Upper and lower bounds that are judged by their level, and slopes at other constants."""

import math

import pandas as pd
import pytest
from helpers import refusal
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from test_claims import claim, judge

from corral.claims.judging import check_table, claim_table
from corral.study.loading import load_study

LEVEL = {"kind": "level", "learner": "corral"}


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(levels=st.lists(st.floats(-3, 9), min_size=6, max_size=6))
def test_a_level_is_the_worst_ratio_to_the_bound(study_file, levels):
    per = {"T": "1/2", "ln T": 2, "arms": 1, "ln arms": -1, "M": "1/2"}
    cells = [(T, arms) for T in (64, 128, 256) for arms in (4, 30)]
    means = {
        ("corral", f"arms={arms} gap=1", T): level
        * (math.sqrt(3 * T) * math.log(T) ** 2 * arms / math.log(arms))
        for (T, arms), level in zip(cells, levels, strict=True)
    }
    upper, lower = (
        judge(load_study(study_file(claims=claims), validated=False), means).iloc[0]
        for claims in (claim(**LEVEL, per=per, most=4), claim(**LEVEL, per=per, least=4))
    )
    assert upper["measured"] == pytest.approx(max(levels))
    assert lower["measured"] == pytest.approx(min(map(max, levels[::2], levels[1::2])))


@pytest.mark.parametrize(
    ("means", "verdict"),
    [((-50, 1, 31), "reproduced"), ((8, 8, 33), "not reproduced"), ((8, 8, 32), "inconclusive")],
)
def test_a_steep_climb_from_far_below_is_no_breach_of_a_bound(study_file, means, verdict):
    study = load_study(study_file(claims=claim(**LEVEL, per={"T": "1/2"}, most=2)))
    runs = {("corral", "x", T): mean for T, mean in zip(study.horizons, means, strict=True)}
    row = judge(study, runs).iloc[0]
    assert (row["verdict"], row["rule"]) == (verdict, "regret at most 2·√T")


def test_a_level_of_a_sweep_takes_only_the_values_in_its_range(study_file):
    check = claim(**LEVEL, per={"eta": -1}, against="eta", over=[0.25, 0.5], most=9)
    sweep = {"corral": {"eta": [0.25, 0.5, 1]}}
    study = load_study(study_file(claims=check, sweep=sweep, horizons=[64]))
    means = {"0.25": 20, "0.5": 14, "1": 100}
    runs = {(f"corral (eta={eta})", "x", 64): mean for eta, mean in means.items()}
    assert judge(study, runs)["measured"][0] == pytest.approx(7)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"most": 1, "per": {"log T": 1}}, "unknown factor 'log T'; did you mean 'ln T'"),
        ({"most": 1, "per": {"arms": 1}}, "unknown factor 'arms'"),
        ({}, "needs one of most and least"),
        ({"most": 1, "least": 1}, "needs one of most and least"),
        ({"most": 1, "against": "eta"}, "needs both of against and over"),
        ({"most": 1, "against": "eta", "over": [1, 2]}, "needs a sweep of eta"),
    ],
)
def test_a_faulty_level_gets_one_message(study_file, capsys, keys, message):
    assert message in refusal(study_file(claims=claim(**LEVEL | {"per": {"T": 1}} | keys)), capsys)


@pytest.mark.parametrize(
    ("slope", "noise", "depends"),
    [(0.5, 0.2, False), (0.53, 0.001, False), (0.535, 0.02, False), (0.6, 0.001, True)],
)
def test_only_a_slope_that_really_differs_depends_on_its_constant(
    study_file, slope, noise, depends
):
    check = claim(kind="rate", learner="corral", predicted="1/2")
    study = load_study(study_file(claims=check, vary={"corral": "eta"}))
    curves = {"corral": (0.5, 0.001), "corral (eta×0.5)": (0.5, 0.001)}
    curves["corral (eta×2)"] = slope, noise
    runs = pd.DataFrame(
        [
            ("arms", label, "x", T, T**exponent * (1 + step * spread))
            for label, (exponent, spread) in curves.items()
            for T in study.horizons
            for step in (-1, -1, 1, 1)
        ],
        columns=["base_set", "learner", "instance", "horizon", "regret"],
    )
    row = claim_table(check_table("s", study, {"regret": runs, "worst": runs})).iloc[0]
    assert (row["verdict"], row["constant_dependent"]) == ("reproduced", depends)
    assert (row["twice_verdict"] == "inconclusive") == (noise > 0.001)
