"""Leaps that are off are noticed, and are then refined or refused."""

import math

import numpy as np
import pytest
import yaml
from helpers import rng
from hypothesis import given, settings
from hypothesis import strategies as st

import corral
from corral.algorithms.masters.lone_losses import on_the_sequence
from corral.core.errors import PastLimit
from corral.environments.starvers import ATTACKS
from corral.runs import leap_check
from corral.runs.experiment import Experiment
from corral.runs.runner import Runner
from corral.simulate.modes import EXACT, leaping
from corral.study.loading import bundled_studies, load_study, read_study

RAMPS = read_study(bundled_studies()["leap-ramps"])[0] | {"cross_check": None, "worst_cases": None}
RAMPS |= {"horizons": [2**40], "runs": 2}


def settled(monkeypatch, mean_at, noise, seed=0):
    """The tolerance for a simulator whose mean regret is a known function of its tolerance."""
    draws = rng(seed)

    def regrets(experiment, instance, runs):
        return mean_at(experiment.mode.tolerance) + noise * draws.standard_normal(runs)

    monkeypatch.setattr(leap_check, "_regrets", regrets)
    study = load_study(bundled_studies()["easy"], validated=False)
    (instance,) = study.environment.instances(64)
    experiment = Experiment(study.learners[0], [instance], 0, leaping(0.1))
    return leap_check.settled_tolerance(experiment, instance, 64)


@pytest.mark.parametrize(("bias", "tolerance"), [(0.3, 0.1), (-2, 0.025), (8, 0.00625)])
def test_a_bias_is_refined_until_it_is_small(monkeypatch, bias, tolerance):
    assert settled(monkeypatch, lambda at: 1 + bias * at, noise=0.001) == tolerance


def test_leaps_that_never_settle_are_refused(monkeypatch):
    with pytest.raises(PastLimit, match=r"still moves at the tolerance .* name a tolerance"):
        settled(monkeypatch, lambda at: -math.log(at), noise=0.001)


def test_noise_is_seldom_taken_for_a_bias_and_a_bias_as_large_as_twice_it_is_found(monkeypatch):
    def refined(mean_at):
        return sum(settled(monkeypatch, mean_at, 0.15, seed) < 0.1 for seed in range(40))

    assert refined(lambda at: 1) <= 1
    assert refined(lambda at: 0.7 if at == 0.1 else 1) >= 36


@pytest.mark.slow
def test_the_ramps_are_right_by_default_and_a_named_tolerance_stands(caplog):
    def played(simulator):
        return corral.run(RAMPS | {"simulator": simulator}, progress=False).summary.iloc[0]

    default, coarse, fine = map(
        played, ["leap", *({"kind": "leap", "tolerance": each} for each in (0.1, 0.002))]
    )
    assert default["mean"] == pytest.approx(fine["mean"], rel=0.02)
    assert default["leap_tolerance"] < coarse["leap_tolerance"] == 0.1
    assert coarse["mean"] < 0.8 * fine["mean"]
    (line,) = caplog.messages
    assert line.endswith(f"0.1 were biased, so it uses {default['leap_tolerance']:g}.")


@pytest.mark.slow
def test_a_stored_row_is_checked_once_and_again_after_an_edit(tmp_path, monkeypatch):
    checked, check = [], Runner.check_leaps

    def spy(runner, setup):
        checked.append(runner.plan.instance_of(setup).label)
        return check(runner, setup)

    monkeypatch.setattr(Runner, "check_leaps", spy)
    file, cases = tmp_path / "study.yaml", tmp_path / "cases.yaml"
    file.write_text(yaml.safe_dump(RAMPS | {"worst_cases": cases.name}))
    first, second = (corral.run(file, jobs=1, progress=False).regret for _ in range(2))
    assert first.equals(second)
    (found,) = checked
    other = ({"ramps=1.25", "ramps=1.5"} - {found}).pop()
    cases.write_text(cases.read_text().replace(found, other))
    corral.run(file, jobs=1, progress=False)
    assert checked == [found, other]


@given(
    start=st.floats(-5, 3),
    step=st.floats(1e-6, 1e-3),
    move=st.floats(0.001, 0.1),
    u=st.floats(0, 1),
)
def test_a_leap_of_the_exp3_master_lands_beside_its_aim_on_the_exact_sequence(start, step, move, u):
    sequence = [start]
    while sequence[-1] < start + move:
        sequence.append(sequence[-1] + step * (1 + math.exp(sequence[-1])))
    gap = sequence[-1] - sequence[-2]
    landed = on_the_sequence(start, start + move, step, min(u, 0.999))
    assert np.abs(np.array(sequence[-2:]) - landed).min() < 0.01 * gap


@pytest.mark.slow
def test_the_exp3_master_behind_a_bait_leaps_to_its_exact_regret_at_each_rate():
    study = load_study(bundled_studies()["leap-exception"])
    (instance,) = study.environment.instances(2**18)
    for learner in study.learners:
        exact, leapt = (
            np.mean([row["regret"] for row in experiment.play(instance, "test", range(96))])
            for experiment in (Experiment(learner, [], 0, mode) for mode in (EXACT, leaping(0.1)))
        )
        assert leapt == pytest.approx(exact, rel=0.06)


@pytest.mark.slow
def test_the_trap_costs_the_exp3_master_a_fifth_of_the_rounds():
    study = load_study(bundled_studies()["taper"], validated=False)
    (trap,) = (each for each in study.environment.instances(2**32) if "trap" in each.label)
    runs = Experiment(study.learners[0], [], 0, leaping(0.1)).play(trap, "test", range(400))
    # An independent exact simulator gave 0.199 ± 0.019.
    assert np.mean([row["regret"] for row in runs]) / 2**32 == pytest.approx(0.199, abs=0.04)


@given(power=st.integers(14, 26), scale=st.floats(0.3, 2))
@settings(max_examples=20)
def test_the_ladder_lands_the_exp3_master_on_its_odds(power, scale):
    horizon, rate, log_odds = 2**power, scale / 2 ** (power / 2), 0.0
    _, losses = ATTACKS["ladder"](rate, horizon)
    while log_odds < math.log(0.45 * horizon) - 0.05:
        log_odds += rate * losses[0].max() * (1 + math.exp(log_odds))
    assert log_odds == pytest.approx(math.log(0.45 * horizon), abs=0.05)


@pytest.mark.usefixtures("interpreted")
def test_an_instance_that_only_suits_coarse_leaps_loses_its_place(monkeypatch):
    def play(experiment, instance, stage, runs):
        is_coarse = experiment.mode.tolerance == 0.1
        regret = (9 if is_coarse else 1) if instance.label == "ramps=1.5" else 5
        outcome = {"stage": stage, "regret": float(regret)}
        return [experiment.row(instance, run) | outcome for run in runs]

    monkeypatch.setattr(Experiment, "play", play)
    (row,) = corral.run(RAMPS, jobs=1, progress=False).summary.to_dict("records")
    assert (row["instance"], row["mean"]) == ("ramps=1.25", 5)
