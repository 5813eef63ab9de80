"""Studies that leap: their keys, tables, verdicts and refusals."""

import json
import math
import shutil
from pathlib import Path

import pandas as pd
import pytest
from helpers import refusal, run

from corral.claims.judging import check_table, claim_table
from corral.cli import main
from corral.data.tables import read_studies, read_table
from corral.report.plots.regret import regret_figure
from corral.runs import experiment
from corral.simulate.assembly import new_game
from corral.study.loading import bundled_studies, load_study
from corral.study.presets import Preset

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("leaping masters")]

LEAP = {
    "simulator": "leap",
    "horizons": ["2^32", "2^40", "2^48"],
    "environment": {"kind": "bait", "grids": [{"gaps": [0.25], "rival": 1, "baits": [0, 64]}]},
    "base_sets": {
        "band": [{"kind": "exp3", "mixing": True, "arms": [0, 1]}, {"kind": "fixed", "arm": 2}]
    },
    "alone": False,
    "picking_runs": 1,
}
HALF = {"kind": "leap", "tolerance": 0.05}


def claim(**check):
    return {"c": {"statement": "", "checks": [{"learner": "corral"} | check]}}


def table(file, name):
    return read_table(file.with_suffix("") / f"{name}.csv")


def test_every_table_and_verdict_names_its_simulator(study_file, capsys):
    simulator = {"kind": "leap", "tolerance": 0.2, "exact_until": 256}
    horizons = [256, *LEAP["horizons"]]
    claims = claim(kind="rate", predicted=0.5, log_power=1, tolerance=0.02)
    file = study_file(
        **LEAP | {"simulator": simulator, "horizons": horizons}, fit_from="2^32", claims=claims
    )
    run(file)
    assert "leap at 0.2" in capsys.readouterr().out
    for name in "regret", "picking", "summary":
        made = table(file, name).groupby("horizon")["simulator"].unique()
        assert list(map(list, made)) == [["exact"], ["leap"], ["leap"], ["leap"]]
    for name in "fits", "checks", "claims":
        assert list(table(file, name).loc[0, ["simulator", "leap_tolerance"]]) == ["leap", 0.2]
    assert table(file, "claims")["verdict"][0] == "reproduced"
    assert main(["fit", str(file.with_suffix("") / "regret.csv"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)[0]["simulator"] == "exact and leap"
    summary, fits = (read_studies(file.parent, ["study"], name) for name in ("summary", "fits"))
    assert (
        regret_figure(summary, fits).get_suptitle() == "exact and leaping simulation, tolerance 0.2"
    )


def test_tables_that_name_no_simulator_are_read_as_exact(study_file):
    file = study_file()
    run(file)
    for name in "summary", "fits":
        older = table(file, name).drop(columns=["simulator", "leap_tolerance"])
        older.to_csv(file.with_suffix("") / f"{name}.csv", index=False)
    summary, fits = (read_studies(file.parent, ["study"], name) for name in ("summary", "fits"))
    assert regret_figure(summary, fits).get_suptitle() == "exact simulation"


@pytest.mark.usefixtures("no_figures")
def test_a_leaping_run_depends_on_what_it_is_and_not_on_cores_or_batches(study_file, monkeypatch):
    cross_check = {"simulators": [HALF], "runs": 3}
    files = [study_file(name, **LEAP, cross_check=cross_check) for name in ("one", "two")]
    whole = run(files[0])
    run(files[1], "--jobs", "2")
    for name in "regret", "picking", "cross_check", "agreement":
        assert table(files[0], name).equals(table(files[1], name))
    assert whole["regret"].is_unique
    part = run(study_file("part", **LEAP | {"horizons": ["2^40"]}, runs=2))
    assert list(part["regret"]) == list(whole.query("horizon == 2**40 and run < 2")["regret"])
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    monkeypatch.setattr("corral.simulate.leaping.LEAPS_PER_CALL", 7)
    paused = run(study_file("paused", **LEAP | {"horizons": ["2^40"]}, runs=2))
    assert list(paused["regret"]) == pytest.approx(list(part["regret"]), rel=1e-6)


def test_horizons_up_to_exact_until_keep_the_numbers_of_an_exact_study(study_file):
    short = LEAP | {"horizons": [64, 128]}
    exact = run(study_file("exact", **short | {"simulator": "exact"}))
    mixed = run(study_file("mixed", **short | {"simulator": {"kind": "leap", "exact_until": 64}}))
    assert list(mixed["regret"] == exact["regret"]) == [True] * 4 + [False] * 4


def test_a_span_stops_a_learner_and_variants_run_only_where_they_are_fitted(study_file):
    file = study_file(
        **LEAP | {"horizons": ["2^8", "2^12", "2^16", "2^20", "2^24"]},
        masters={"corral": {"kind": "corral", "eta": {"power": -0.5}}, "short": {"kind": "corral"}},
        fit_from="2^16",
        spans={"short": ["2^8", "2^16"]},
        vary={"corral": "eta"},
        vary_by=4,
        claims=claim(kind="at_most", predicted=1),
    )
    played = run(file).groupby("learner", sort=False)["horizon"].agg(["min", "max"])
    assert played.map(math.log2).T.to_dict("list") == {
        "corral": [8, 24],
        "short": [8, 16],
        "corral (eta×0.25)": [16, 24],
        "corral (eta×4)": [16, 24],
    }
    means = table(file, "summary").query("learner == 'corral' and fitted")["mean"].to_numpy()
    (verdict,) = table(file, "claims").to_dict("records")
    assert verdict["measured"] == pytest.approx(math.log2(means[2] / means[0]) / 8)
    fits = table(file, "fits").set_index("learner")["exponent"]
    assert (verdict["measured"], verdict["quarter"]) == pytest.approx(list(fits.iloc[[0, 2]]))
    assert verdict["constant_dependent"] is False
    assert math.isnan(verdict["half"])


def test_a_sweep_gives_the_slope_in_a_constant(study_file):
    check = {"kind": "rate", "against": "eta", "over": ["2^-40", "2^-32"], "predicted": -1}
    file = study_file(
        **LEAP | {"horizons": ["2^48"]},
        sweep={"corral": {"eta": ["2^-40", "2^-36", "2^-32", "2^-16"]}},
        claims={"with": claim(**check, log_power=1)["c"], "without": claim(**check)["c"]},
    )
    claims = run(file, table="claims")
    assert list(claims["verdict"]) == ["reproduced", "not reproduced"]
    # Dropping a base that is worse by Δ costs (ln(ηTΔ) + 1 − ln 4)/η.
    means = table(file, "summary").set_index("swept")["mean"]
    assert means[2**-40] == pytest.approx(
        (math.log(2**8 * 0.75) + 1 - math.log(4)) * 2**40, rel=0.06
    )
    assert (file.with_suffix("") / "sweep.png").exists()


def test_stability_can_leap(study_file):
    file = study_file(
        simulator="leap",
        horizons=["2^40"],
        loss_ranges=[16, 256],
        environment={"kind": "iid", "contexts": 1, "gaps": [0.5]},
        base_sets={"b": [{"kind": "exp3", "mixing": True}]},
        masters={},
    )
    stability = run(file, table="stability")
    assert stability["exponent"][0] == pytest.approx(0.5, abs=0.005)
    assert set(stability["simulator"]) == {"leap"}


@pytest.mark.parametrize(
    ("kind", "within", "factors", "verdict", "measured"),
    [
        ("agrees", 0.05, [1.0, 1.03, 1.01], "reproduced", 1.03),
        ("agrees", 0.05, [1.0, 0.9, 1.01], "not reproduced", 0.9),
        ("same_slope", 0.005, [1.5, 1.5, 1.5], "reproduced", 0),
        ("same_slope", 0.005, [1, 2**0.08, 2**0.16], "not reproduced", 0.01),
    ],
)
def test_a_cross_check_is_judged_by_its_worst_horizon_or_its_slope(
    study_file, kind, within, factors, verdict, measured
):
    claims = claim(kind=kind, simulator=HALF, within=within)
    study = load_study(
        study_file(**LEAP, cross_check={"simulators": [HALF], "runs": 3}, claims=claims)
    )
    rows = pd.DataFrame(
        [
            ("band", "corral", "x", T, "leap", tolerance, T**0.5 * scale * noise)
            for T, factor in zip(study.horizons, factors, strict=True)
            for tolerance, scale in ((0.1, factor), (0.05, 1))
            for noise in (0.999, 1, 1.001)
        ],
        columns=[
            "base_set",
            "learner",
            "instance",
            "horizon",
            "simulator",
            "leap_tolerance",
            "regret",
        ],
    )
    tables = {"worst": rows, "cross_check": rows, "regret": rows[rows["leap_tolerance"] == 0.1]}
    (row,) = claim_table(check_table("s", study, tables)).to_dict("records")
    assert (row["verdict"], row["measured"]) == (verdict, pytest.approx(measured, abs=1e-9))


def base(**spec):
    return {"base_sets": {"b": [spec]}}


def master(**spec):
    return {"masters": {"m": spec}}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (base(kind="ucb"), "base_sets.b[0].kind: ucb cannot leap"),
        (base(kind="bistro"), "base_sets.b[0].kind: bistro cannot leap"),
        (master(kind="d3rb"), "masters.m.kind: d3rb cannot leap"),
        (master(kind="corral_slides"), "corral_slides cannot leap, since it replaces its parent's"),
        (
            master(kind="corral", feedback="raw"),
            "m.feedback: corral cannot leap with feedback: raw",
        ),
        (master(kind="corral", step_from="mixed"), "cannot leap with step_from: mixed"),
        (master(kind="uniform_exploration", feedback="raw"), "cannot leap with feedback: raw"),
        (master(kind="tsallis_inf", feedback="raw"), "cannot leap with feedback: raw"),
        ({"environment": {"kind": "gaussian", "losses": [0, 1, 2]}}, "gaussian cannot leap"),
        ({"environment": {"kind": "pairs"}}, "environment.kind: pairs cannot leap"),
        ({"trace": {"runs": 1}}, "trace: a run that leaps cannot be traced"),
        (
            {"horizons": ["2^61"]},
            "horizons[0]: should be less than or equal to 1152921504606846976",
        ),
        ({"horizons": ["1e300"]}, "horizons[0]: "),
        ({"simulator": "exact"}, "longer ones need simulator: leap"),
        ({"simulator": "lep"}, "simulator: unknown simulator 'lep'; did you mean 'leap'?"),
        ({"simulator": ["leap"]}, "simulator: unknown simulator"),
        ({"simulator": {"tolerance": 0.1}}, "simulator.kind: this key is required"),
        (
            {"simulator": {"kind": "leap", "tolerance": 0}},
            "tolerance: should lie from 0.0001 to 0.5",
        ),
        (
            {"simulator": {"kind": "leap", "tolerance": 5}},
            "tolerance: should lie from 0.0001 to 0.5",
        ),
        ({"simulator": {"kind": "exact", "tolerance": 0.1}}, "applies only to the kind leap"),
        ({"fit_from": "2^40"}, "fit_from: should leave at least 3 horizons"),
        ({"spans": {"coral": [1, 2]}}, "spans.coral: unknown learner 'coral'"),
        ({"sweep": {"corral": {"eta": [1, 2, -3]}}}, "sweep.corral.eta: should be greater than 0"),
        ({"sweep": {"corral": {"gamma": [1, 2, 3]}}}, "sweep.corral: unknown constant 'gamma'"),
        ({"cross_check": {"simulators": ["exact"], "runs": 9}}, "cannot play horizons past"),
        ({"claims": claim(kind="agrees", simulator=HALF, within=1)}, "needs a cross_check"),
        ({"claims": claim(kind="rate", predicted=1, over=[1, 2])}, "a sweep of it"),
        (
            base(kind="ucb")
            | {"simulator": "exact", "horizons": [99]}
            | {"cross_check": {"simulators": ["leap"], "runs": 9}},
            "ucb cannot leap",
        ),
    ],
)
def test_a_study_that_cannot_leap_is_refused_before_it_starts(study_file, capsys, changes, message):
    file = study_file(**LEAP | changes)
    assert message in refusal(file, capsys)
    assert not (file.parent / "out").exists()


def test_a_stiff_run_stops_with_its_remedy(study_file, capsys, monkeypatch):
    monkeypatch.setattr(experiment, "MAX_LEAPS", 100_000)
    assert "use mixing" in refusal(study_file(**LEAP | master(kind="exp3")), capsys)


OWN = """
import numpy as np

class Mine:
    def __init__(self, arms):
        self.chances = np.full(arms, 1 / arms)
    def propose(self, context): return 0
    def update(self, feedback): pass
    def law(self): return self.chances
    def slack(self, leap): leap.end_within(1000)
    def absorb(self, leap): pass

class Child(Mine):
    def update(self, feedback): pass
"""


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("Mine", "def slack", "def slak", "Mine cannot leap, since it has no method called slack"),
        ("Child", "", "", "Child cannot leap, since it replaces its parent's update"),
        (
            "Mine",
            "1 / arms",
            "0.3",
            "Mine failed before round 1: ValueError: its law must be chances",
        ),
        ("Mine", "return self.chances", "return [2, -1, 0]", "its law must be chances"),
        ("Mine", "np.full(arms, 1 / arms)", "np.ones(2) / 2", "shape (2,), which should be (3,)"),
        (
            "Mine",
            "absorb(self, leap): pass",
            "absorb(self, leap): self.chances[0] = np.nan",
            "in round 1000",
        ),
        (
            "Mine",
            "end_within(1000)",
            "keep(0, 3, 1.0)",
            "no such context or arm (mine.py, line 10)",
        ),
        ("Mine", "end_within(1000)", "keep(0, 1, np.nan)", "a distance must be a number"),
        ("Mine", "end_within(1000)", "end_within(-1)", "fewer than 0 rounds"),
    ],
)
def test_a_fault_in_a_user_s_leaps_is_named(study_file, tmp_path, capsys, name, old, new, message):
    (tmp_path / "mine.py").write_text(OWN.replace(old, new, 1))
    file = study_file(
        **LEAP | base(kind=f"mine.py:{name}") | {"horizons": [4000], "alone": True, "masters": {}}
    )
    assert message in refusal(file, capsys)


def test_a_user_s_master_can_leap(study_file, tmp_path):
    (tmp_path / "mine.py").write_text(
        OWN.replace("arms)", "bases)", 1).replace(
            "np.full(arms, 1 / arms)", "np.array([0.25, 0.75, 0])"
        )
    )
    file = study_file(simulator="leap", horizons=[4000], alone=False, **master(kind="mine.py:Mine"))
    assert list(run(file)["regret"]) == pytest.approx([4000 * 0.75 * 0.3] * 4)


@pytest.mark.usefixtures("no_figures")
def test_the_example_of_opting_in_has_its_rate_and_agrees_with_exact_play(tmp_path):
    examples = shutil.copytree(Path(__file__).parents[2] / "examples", tmp_path / "examples")
    assert run(examples / "own_leap.yaml", table="fits")["exponent"][0] == pytest.approx(
        2 / 3, abs=0.01
    )
    assert run(examples / "own_leap_check.yaml", table="claims")["verdict"][0] == "reproduced"


@pytest.mark.parametrize("name", ["contextual-iid", "contextual-hybrid"])
def test_the_application_table_has_the_rate_of_corollary_8(name):
    study = load_study(bundled_studies()[name])
    game = new_game(study.learner("band", "corral"), study.environment.instances(2**20)[0], 0)
    assert game.learner.rates == pytest.approx((2 * 2**20 * math.log(6)) ** -0.5)


@pytest.mark.parametrize("name", ["sqrt-base", "slow-base", "contextual-bait"])
def test_the_constants_that_a_study_writes_out_are_the_defaults(name):
    study = load_study(bundled_studies()[name])
    instance = study.environment.instances(2**20)[0]
    for learner in (each for each in study.learners if each.master and not each.variant_of):
        if learner.label == "floored":  # its constants are its paper's
            continue
        unset = learner.with_options(dict.fromkeys(learner.master.configured.options))
        written, default = (new_game(each, instance, 0).learner for each in (learner, unset))
        assert written.rates == pytest.approx(default.rates, rel=1e-6)
        assert written.gamma == pytest.approx(default.gamma, rel=1e-6)


def test_a_preset_keeps_within_a_study_s_reach_and_can_drop_its_cross_check():
    study = load_study(bundled_studies()["sqrt-base"])
    assert Preset(more_horizons=8).overrides(study)["horizons"][-1] == 2**60
    file = Path(__file__).parents[2] / "examples" / "own_leap_check.yaml"
    assert (study := load_study(file)).claims
    assert not load_study(file, Preset(cross_check=False).overrides(study)).claims
