"""Controls, side sets and neighbouring rates: what makes a verdict one that could have failed."""

import numpy as np
import pandas as pd
import pytest
import yaml
from helpers import SMALL_STUDY, refusal, run
from project import ROOT
from test_claims import claim, judge, profiles

from corral.claims.judging import check_table
from corral.data.tables import read_table
from corral.report import wording
from corral.simulate.assembly import new_game
from corral.study.loading import bundled_studies, load_study
from corral.study.rules import neighbours

RATE = {"kind": "rate", "learner": "corral", "predicted": "1/2"}
BAIT = {"kind": "bait", "grids": [{"gaps": [0.25, 0.5], "rival": 1, "baits": [0, 32]}]}
BAND = [{"kind": "exp3", "arms": [0, 1]}, {"kind": "fixed", "arm": 2}]


def power_laws(study, slopes):
    return {(k, "x", T): T**slope for k, slope in slopes.items() for T in study.horizons}


@pytest.mark.parametrize(
    ("own", "control", "verdict", "control_verdict"),
    [
        (0.5, 0.7, "reproduced", "not reproduced"),
        (0.5, 0.52, "consistent", "reproduced"),
        (0.5, 0.54, "consistent", "inconclusive"),
        (0.7, 0.7, "not reproduced", "not reproduced"),
        (0.7, 0.5, "not reproduced", "reproduced"),
    ],
)
def test_a_claim_is_reproduced_only_if_its_control_fails(
    study_file, own, control, verdict, control_verdict
):
    study = load_study(study_file(claims=claim(**RATE, control="alone:fixed-1")))
    row = judge(study, power_laws(study, {"corral": own, "alone:fixed-1": control})).iloc[0]
    assert (row["verdict"], row["control_verdict"]) == (verdict, control_verdict)
    assert (row["control"], row["control_measured"]) == (
        "fixed arm 1 alone",
        pytest.approx(control),
    )


def test_a_control_is_shown_with_its_own_slope(study_file):
    study = load_study(study_file(claims=claim(**RATE, log_power=1, control="alone:fixed-1")))
    row = judge(study, power_laws(study, {"corral": 0.7, "alone:fixed-1": 0.9})).iloc[0]
    assert wording.control(row).startswith("fixed arm 1 alone: 0.900 raw, or 0.692 [")


def test_a_lead_is_shown_with_its_price_on_the_worst_instance(study_file):
    check = {"kind": "overtakes", "learner": "corral", "than": "alone:fixed-1"}
    arms = SMALL_STUDY["base_sets"]["arms"]
    file = study_file(
        base_sets={"arms": arms, "easy": arms},
        side_sets={"easy": {}},
        every_instance=True,
        claims=claim(**check, base_set="easy", control={"base_set": "arms"}),
    )
    means = {"easy": ([1], [2]), "arms": ([1, 69, 5], [2, 3, 2])}
    regret = pd.DataFrame(
        [
            (base_set, label, f"x={x}", 256, mean * noise)
            for base_set, pair in means.items()
            for label, row in zip(("corral", "alone:fixed-1"), pair, strict=True)
            for x, mean in enumerate(row)
            for noise in (0.99, 1.01)
        ],
        columns=["base_set", "learner", "instance", "horizon", "regret"],
    )
    (note,) = check_table("s", load_study(file), {"regret": regret, "worst": regret})["note"]
    assert "its worst regret is 23 times the worst of fixed arm 1 alone" in note


def test_a_control_that_cannot_be_measured_has_not_failed(study_file):
    file = study_file(
        claims=claim(**RATE | {"kind": "at_most", "predicted": 1}, control="alone:fixed-0")
    )
    assert run(file, table="claims")["verdict"][0] == "consistent"


def test_a_control_that_passes_is_no_dependence_on_the_constant(study_file):
    claims = claim(**RATE, control="alone:fixed-1")
    study = load_study(study_file(claims=claims, vary={"corral": "eta"}))
    labels = "corral", "corral (eta×0.5)", "corral (eta×2)", "alone:fixed-1"
    row = judge(study, power_laws(study, dict.fromkeys(labels, 0.5))).iloc[0]
    assert (row["verdict"], row["constant_dependent"]) == ("consistent", False)


def test_a_claim_shows_a_check_that_has_a_control_but_takes_its_worst_verdict(study_file):
    checks = [RATE | {"learner": "alone:fixed-2"}, RATE | {"control": "alone:fixed-1"}]
    study = load_study(study_file(claims={"c": {"statement": "", "checks": checks}}))
    for bare, verdict, measured in (0.53, "reproduced", 0.5), (0.6, "not reproduced", 0.6):
        slopes = {"corral": 0.5, "alone:fixed-1": 1, "alone:fixed-2": bare}
        row = judge(study, power_laws(study, slopes)).iloc[0]
        assert (row["verdict"], row["measured"]) == (verdict, pytest.approx(measured))


@pytest.mark.parametrize(
    ("horizons", "distinct", "verdict"),
    [
        ([64, 128, 256], False, "reproduced"),
        ([64, 128, 256], True, "consistent"),  # √T·ln T has the raw slope 0.71 here
        ([2**24, 2**28, 2**32], True, "reproduced"),
    ],
)
def test_a_logarithm_decides_no_verdict(study_file, horizons, distinct, verdict):
    claims = claim(**RATE, log_power=1)
    study = load_study(study_file(claims=claims, horizons=horizons, distinct_rates=distinct))
    row = judge(study, {("corral", "x", T): T**0.5 * np.log(T) for T in horizons}).iloc[0]
    assert row["verdict"] == verdict
    assert ("does not exclude 2/3, without" in row["note"]) == (verdict == "consistent")


@pytest.mark.parametrize(
    ("kind", "predicted", "rates"),
    [
        ("rate", 2 / 3, [1 / 2, 3 / 4]),
        ("rate", 1 / 2, [2 / 3]),
        ("rate", -1, [-3 / 4]),
        ("at_most", 3 / 4, [1]),
        ("at_least", 3 / 4, [2 / 3]),
    ],
)
def test_neighbours(kind, predicted, rates):
    assert neighbours(kind, predicted) == rates


@pytest.mark.parametrize(("gap", "verdict"), [(0.03, "not reproduced"), (0.05, "reproduced")])
def test_steeper_by_a_margin(study_file, gap, verdict):
    check = {"kind": "steeper", "learner": "corral", "than": "alone:fixed-1", "by": 0.04}
    study = load_study(study_file(claims=claim(**check)))
    slopes = {"corral": 0.5 + gap, "alone:fixed-1": 0.5}
    assert judge(study, power_laws(study, slopes))["verdict"][0] == verdict


def test_masters_are_compared_each_at_its_best_swept_value(study_file):
    study = load_study(
        study_file(
            every_instance=True,
            masters={"corral": {"kind": "corral"}, "exp3": {"kind": "exp3"}},
            sweep={"exp3": {"eta": [1, 2, 3]}},
            claims=claim(kind="adapts", learner="corral", rivals="masters"),
        )
    )
    means = profiles(corral=[3, 30], base0=[1, 90], base1=[4, 20], base2=[6, 10])
    tunings = {"": [9, 90], " (eta=1)": [1, 70], " (eta=2)": [2, 25], " (eta=3)": [8, 10]}
    for name, regrets in tunings.items():
        means |= {(f"exp3{name}", f"x={x}", 256): mean for x, mean in enumerate(regrets)}
    assert judge(study, means)["measured"][0] == pytest.approx(3 / 2.5)


def test_the_guarantee_is_the_theorem_s_ratio_on_the_worst_instance(study_file):
    check = {"kind": "guarantee", "learner": "corral", "than": "alone:fixed-0", "alpha": "1/3"}
    study = load_study(
        study_file(
            every_instance=True,
            masters={"corral": {"kind": "audited_corral"}},
            claims=claim(**check, control={"alpha": 0}),
        )
    )
    columns = [
        "learner",
        "instance",
        "regret",
        "first_credit",
        "penalty",
        "stability",
        "first_range",
    ]
    rows = [
        ("corral", "a", 50, 10, 5, 15, 64),  # 60 / (20 + 4 · 20)
        ("corral", "b", 20, 0, 5, 15, 8),
        ("alone:fixed-0", "a", 7, *[np.nan] * 4),
        ("alone:fixed-0", "b", 20, *[np.nan] * 4),
    ]
    runs = pd.DataFrame(rows * 2, columns=columns).assign(base_set="arms", horizon=256)
    row = check_table("s", study, {"regret": runs, "worst": runs}).iloc[0]
    assert (row["measured"], row["control_measured"]) == pytest.approx((0.6, 1.5))
    assert row["verdict"] == "reproduced"


@pytest.mark.slow
def test_a_side_set_has_only_its_learners_and_instances_and_is_not_varied(study_file):
    file = study_file(
        environment=BAIT,
        base_sets={"band": BAND, "plain": BAND},
        side_sets={"plain": {"instances": "bait=0", "learners": ["corral", "alone:exp3"]}},
        alone=False,
        vary={"corral": "eta"},
        claims=claim(**RATE, control={"base_set": "plain"}),
    )
    summary = run(file, table="summary")
    side = summary[summary["base_set"] == "plain"]
    assert set(side["learner"]) == {"corral", "alone:exp3"}
    assert set(side["learner"][side["is_control"]]) == {"corral"}
    picking = read_table(file.with_suffix("") / "picking.csv").groupby("base_set")["instance"]
    assert {name: len(labels) for name, labels in picking.unique().items()} == {
        "band": 4,
        "plain": 2,
    }
    assert read_table(file.with_suffix("") / "claims.csv")["control"][0] == "CORRAL (plain)"


def test_a_base_that_is_never_restarted_keeps_its_tuning_for_the_range_1(study_file):
    bases = [{"kind": "epsilon_greedy"}]
    sets = {"base_sets": {"a": bases, "b": bases}, "side_sets": {"b": {"restarts": False}}}
    study = load_study(study_file(horizons=[3000], loss_ranges=[8, 27], masters={}, **sets))
    instance = study.environment.instances(3000)[0]
    restarted, kept = (
        new_game(study.learner(name, "alone:epsilon_greedy (ρ=27)"), instance, 0).learner.bases[0]
        for name in "ab"
    )
    assert (restarted.epsilon, kept.base.epsilon) == pytest.approx((0.3, 0.1))


@pytest.mark.slow
def test_a_rate_against_the_number_of_bases(study_file):
    good, bad = ({"kind": "fixed", "arm": arm} for arm in (0, 2))
    file = study_file(
        horizons=[4096],
        base_sets={str(m): [good, {"repeat": m - 1, "base": bad}] for m in (2, 4, 8, 16)},
        masters={"corral": {"kind": "corral", "eta": 1e-9}},  # so it plays uniformly
        alone=False,
        claims=claim(**RATE, against="bases", over=[4, 16]),
    )
    slope = np.polyfit(np.log([4, 8, 16]), np.log([3 / 4, 7 / 8, 15 / 16]), 1)[0]
    assert run(file, table="claims")["measured"][0] == pytest.approx(slope, abs=0.01)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"claims": claim(**RATE, control="corral")}, "control: should differ from its check"),
        ({"claims": claim(**RATE, control="coral")}, "control.learner: unknown learner 'coral'"),
        (
            {"claims": claim(**RATE, control={"than": "x"})},
            "control.than: a check of the kind rate",
        ),
        ({"claims": claim(**RATE, against="bases")}, "3 or more base sets"),
        ({"side_sets": {"arm": {}}}, "side_sets.arm: unknown base set 'arm'; did you mean 'arms'"),
        ({"side_sets": {"arms": {"learners": ["x"]}}}, "side_sets.arms.learners: unknown learner"),
        ({"side_sets": {"arms": {"instances": "bait=0"}}}, "fits no instance at horizon 64"),
        ({"search": {}}, "search: bernoulli has no parameter to search over"),
        ({"search": {}, "every_instance": True}, "search: cannot go with every_instance"),
        ({"effort": {"coral": 2}}, "effort.coral: unknown learner"),
        ({"effort_in": {"arm": {"corral": 2}}}, "effort_in.arm: unknown base set"),
        ({"effort_in": {"arms": {"coral": 2}}}, "effort_in.arms.coral: unknown learner"),
        (
            {"base_sets": {"a": [{"repeat": 0, "base": BAND[0]}]}},
            "base_sets.a[0].repeat: should be",
        ),
    ],
)
def test_a_fault_in_these_keys_gets_one_message(study_file, capsys, changes, message):
    assert message in refusal(study_file(**changes), capsys)


@pytest.mark.slow
def test_each_bundled_claim_has_a_source_a_control_and_a_place_in_the_report():
    controlled, matched, names = set(), set(), set()
    for study in map(load_study, bundled_studies().values()):
        for name, each in study.claims.items():
            names.add(name)
            assert each.source in ("talk", "paper", "ours", "published table")
            assert bool(each.slide) == (each.source == "talk")
            for check in each.checks:
                controlled |= {name} if check.control else set()
                matched |= {name} if check.kind == "matches" else set()
                assert study.distinct_rates or check.kind != "rate"
    assert controlled == names - matched
    topics = yaml.safe_load((ROOT / "config" / "report.yaml").read_text())["topics"]
    order = [name for topic in topics for name in topic.get("claims", ())]
    assert sorted(order) == sorted(names)
