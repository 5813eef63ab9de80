"""Each kind of check, on made-up regrets whose answer is known, and on small real studies."""

import pandas as pd
import pytest
from helpers import run

from corral.analysis.stability import stability_curve
from corral.claims.judging import check_table, claim_table
from corral.data.tables import read_table
from corral.study.loading import load_study

NOISE = (0.999, 1, 1.001)


def claim(**check):
    return {"c": {"statement": "", "checks": [check]}}


def judge(study, means):
    """The claims table, given {(learner, instance, horizon): mean regret}."""
    regret = pd.DataFrame(
        [("arms", *key, mean * noise) for key, mean in means.items() for noise in NOISE],
        columns=["base_set", "learner", "instance", "horizon", "regret"],
    )
    return claim_table(check_table("s", study, {"regret": regret, "worst": regret}))


def profiles(**regrets):
    return {
        (label if label == "corral" else f"alone:fixed-{label[-1]}", f"x={x}", 256): mean
        for label, means in regrets.items()
        for x, mean in enumerate(means)
    }


def test_claims_are_judged_by_their_weakest_check_and_at_varied_constants(study_file):
    rate = {"kind": "rate", "learner": "corral", "predicted": "1/2"}
    backwards = {"kind": "steeper", "learner": "corral", "than": "alone:fixed-1"}
    loose = {"kind": "at_most", "learner": "corral", "predicted": 1, "log_power": 1}
    claims = {
        "holds": {"statement": "", "checks": [rate]},
        "fails": {"statement": "", "checks": [rate, backwards]},
        "loose": {"statement": "", "checks": [loose]},
    }
    study = load_study(study_file(claims=claims, vary={"corral": "eta"}))
    slopes = {"corral": 0.5, "corral (eta×0.5)": 0.52, "corral (eta×2)": 0.6, "alone:fixed-1": 1}
    table = judge(study, {(k, "x", T): T**v for k, v in slopes.items() for T in study.horizons})
    assert list(table["verdict"]) == ["reproduced", "not reproduced", "reproduced"]
    assert list(table["measured"][:2]) == pytest.approx([0.5, -0.5])
    assert list(table["twice_verdict"]) == ["not reproduced", "not reproduced", "reproduced"]
    assert list(table["constant_dependent"]) == [True, False, False]
    assert table["measured"][2] < table["raw"][2] == pytest.approx(0.5)


def test_a_claim_that_cannot_be_measured_is_inconclusive_and_says_why(study_file):
    file = study_file(claims=claim(kind="at_most", learner="alone:fixed-0", predicted=1))
    (row,) = run(file, table="claims").to_dict("records")
    assert row["verdict"] == "inconclusive"
    assert "no logarithm" in row["note"]


@pytest.mark.parametrize(
    ("own", "verdict", "words"),
    [
        ([1, 9, 4, 4], "reproduced", "ahead at x=2 and at all"),
        ([1, 1, 1, 9], "not reproduced", "not clearly ahead"),
    ],
)
def test_overtaking(study_file, own, verdict, words):
    claims = claim(kind="overtakes", learner="corral", than="alone:fixed-1")
    study = load_study(study_file(claims=claims, every_instance=True))
    row = judge(study, profiles(corral=own, base1=[5, 5, 5, 5])).iloc[0]
    assert (row["verdict"], row["measured"]) == (verdict, pytest.approx(own[-1] / 5))
    assert words in row["note"]


@pytest.mark.parametrize(("own", "ratio"), [([3, 20], 3 / 4), ([2, 50], 5 / 4)])
def test_adapting_compares_worst_ratios(study_file, own, ratio):
    study = load_study(
        study_file(claims=claim(kind="adapts", learner="corral"), every_instance=True)
    )
    row = judge(study, profiles(corral=own, base0=[1, 90], base1=[4, 20], base2=[6, 10])).iloc[0]
    assert row["measured"] == pytest.approx(ratio)
    assert (row["verdict"] == "reproduced") == (ratio < 1)


def test_stability_is_fitted_clear_of_saturation_and_caps():
    points = [(1, 10, 0), (4, 20, 0), (16, 40, 0), (32, 41, 1), (64, 260, 0)]
    runs = pd.DataFrame(
        [(rho, 9, "x", mean * noise, capped) for rho, mean, capped in points for noise in NOISE],
        columns=["loss_range", "horizon", "instance", "regret", "capped"],
    )
    curve = stability_curve(runs, uniform_regret=1000)
    assert list(curve["fitted"]) == [True, True, True, False, False]
    assert curve["exponent"][0] == pytest.approx(0.5)
    assert "fewer than 3" in stability_curve(runs, uniform_regret=100)["note"][0]


@pytest.mark.slow
def test_the_stability_test_passes_exp3_and_fails_it_when_not_retuned(study_file):
    bases = [{"kind": "exp3", "label": "yes"}, {"kind": "exp3", "label": "no", "retune": False}]
    check = {"kind": "stability", "predicted": "1/2"}
    file = study_file(
        runs=16,
        horizons=[2**16],
        loss_ranges=[2, 4, 8],
        environment={"kind": "iid", "contexts": 1, "gaps": [0.5]},
        base_sets={"bases": bases},
        masters={},
        claims={
            name: {"statement": "", "checks": [check | {"learner": f"alone:{name}"}]}
            for name in ("yes", "no")
        },
    )
    claims = run(file, table="claims")
    assert list(claims["verdict"]) == ["reproduced", "not reproduced"]
    assert list(claims["measured"]) == pytest.approx([0.5, 1], abs=0.03)


@pytest.mark.slow
def test_growth_tells_the_two_mirror_maps_apart(study_file):
    checks = [("corral", "linear"), ("corral", "exponential"), ("exp3", "linear")]
    file = study_file(
        horizons=[2**18],
        environment={"kind": "bernoulli", "losses": [0, 1]},
        base_sets={"arms": [{"kind": "fixed", "arm": 0}, {"kind": "fixed", "arm": 1}]},
        masters={
            "corral": {"kind": "corral", "eta": 1e-4, "beta": 1},
            "exp3": {"kind": "exp3", "eta": 2e-5},
        },
        alone=False,
        trace={"runs": 4, "points": 9},
        claims={
            f"{name} {law}": claim(kind="growth", learner=name, law=law)["c"]
            for name, law in checks
        },
    )
    assert list(run(file, table="claims")["verdict"]) == ["reproduced", *["not reproduced"] * 2]


@pytest.mark.slow
def test_every_instance_is_measured_and_oracle_calls_are_counted(study_file):
    file = study_file(
        horizons=[50],
        every_instance=True,
        environment={"kind": "iid", "gaps": [0.1, 0.4]},
        base_sets={"bases": [{"kind": "bistro_plus"}]},
        masters={},
    )
    assert set(run(file)["oracle_calls"]) == {2 * 50}
    assert list(read_table(file.with_suffix("") / "instances.csv")["instance"]) == [
        "gap=0.1",
        "gap=0.4",
    ]


@pytest.mark.parametrize(("published", "verdict"), [(98, "reproduced"), (96, "not reproduced")])
def test_a_published_figure_is_matched_within_three_standard_errors(study_file, published, verdict):
    study = load_study(
        study_file(claims=claim(kind="matches", learner="corral", mean=published, error=2))
    )
    row = judge(study, {("corral", "x", 256): 100}).iloc[0]
    assert row["measured"] == pytest.approx((100 - published) / (1 + 0.01 / 3) ** 0.5)
    assert row["verdict"] == verdict


@pytest.mark.parametrize(("jump", "verdict"), [(1, "reproduced"), (50, "not reproduced")])
def test_a_jump_from_the_range_one_is_not_hidden_by_a_gentle_slope(study_file, jump, verdict):
    check = claim(kind="stability", learner="alone:fixed-1", predicted=1)
    study = load_study(study_file(loss_ranges=[2, 64, 512], claims=check))
    runs = pd.DataFrame(
        {
            "loss_range": rho,
            "horizon": 256,
            "instance": "x",
            "regret": noise * rho**0.1 * (jump if rho > 1 else 1),
        }
        for rho in (1, 2, 64, 512)
        for noise in NOISE
    )
    curve = stability_curve(runs, 10**6).assign(base_set="arms", learner="alone:fixed-1")
    assert curve["exponent"][0] < 0.6
    assert check_table("s", study, {"stability": curve, "worst": curve})["verdict"][0] == verdict


def test_a_match_allows_for_the_number_of_cells_and_for_their_authors_reruns(study_file):
    def judged(**keys):
        check = claim(kind="matches", learner="corral", error=2, **keys)
        return judge(load_study(study_file(claims=check)), {("corral", "x", 256): 100}).iloc[0]

    assert judged(mean=96.9)["verdict"] == "not reproduced"
    assert judged(mean=96.9, among=42)["verdict"] == "reproduced"
    assert judged(mean=96.9, among=42)["rule"].startswith("within 3.24 ")  # 0.05/84 above
    # Two runs that agree halve the published variance, and two that do not give their own error.
    ours = 0.1 / 3**0.5
    assert judged(mean=96, reruns=[96])["measured"] == pytest.approx(4 / (0.5 + ours**2) ** 0.5)
    assert judged(mean=90, reruns=[100])["measured"] == pytest.approx(5 / (25 + ours**2) ** 0.5)


@pytest.mark.slow
def test_a_rate_against_the_number_of_arms_has_one_base_for_each(study_file):
    file = study_file(
        horizons=[4096],
        runs=8,
        every_instance=True,
        environment={"kind": "needle", "arms": [16, 64, 256], "multiples": [0.01, 0.1]},
        base_sets={"arms": [{"kind": "fixed", "arm": 0, "per_arm": True}]},
        claims=claim(kind="rate", learner="corral", predicted="1/2", against="arms"),
    )
    # Gaps this small cannot be learnt, so the regret is 0.1·√(MT)·(1 − 1/M).
    assert run(file, table="claims")["measured"][0] == pytest.approx(0.522, abs=0.01)


def test_a_claims_note_is_said_once_before_its_checks_remarks(study_file):
    study = load_study(study_file(claims=claim(kind="rate", learner="corral", predicted=1)))
    check = judge(study, {("corral", "x", horizon): horizon for horizon in study.horizons})
    notes = ["Why. And how. Slopes are 0.5, 0.6.", "Why. And how.", "Why. And how. It is ahead."]
    checks = pd.concat([check.assign(note=note, margin=0) for note in notes], ignore_index=True)
    assert claim_table(checks)["note"].item() == "Why. And how. Slopes are 0.5, 0.6. It is ahead."
