"""A chance of feedback that varies against a base."""

from typing import ClassVar

import numpy as np
import pytest
from helpers import refusal, rng

import corral
from corral.algorithms.bases.exp3 import Exp3
from corral.environments.ball import Ball
from corral.runs.experiment import Experiment
from corral.runs.planning import Plan
from corral.simulate.modes import EXACT, SKIP, leaping
from corral.study.loading import load_study

pytestmark = pytest.mark.usefixtures("interpreted", "no_figures")

SWITCH = {"kind": "phases", "ends": [{"scale": 0.25, "power": 1}], "losses": [[0, 1], [1, 0]]}


def experiment_of(base, rule, horizon, mode=EXACT, environment=SWITCH):
    """The base at ρ = 8."""
    study = {"runs": 2, "horizons": [horizon], "environment": environment, "loss_ranges": [2, 8]}
    plan = Plan(load_study(study | {"starved": [rule], "base_sets": {"one": [{"kind": base}]}}))
    return Experiment(plan.study.learners[-1], plan.family(plan.keys[-1]), 0, mode)


class Stubborn:
    """It is right until the switch, when the comparator is not, and is wrong after it."""

    heard: ClassVar = []

    def propose(self, context):
        return 0

    def update(self, feedback):
        self.heard.append(feedback)


@pytest.mark.parametrize(
    ("rule", "first", "last"),
    [
        ("always", 0, 4096),
        ("early", 0, 1024),
        ("late", 1024, 4096),
        ("while_right", 0, 1024 + 128),  # it learns of the switch a block late
    ],
)
def test_a_rule_starves_the_base_when_it_says_and_keeps_its_losses_unbiased(rule, first, last):
    experiment = experiment_of(Stubborn, rule, 4096)
    experiment.play(experiment.instances[0], "measure", range(1))
    heard = Stubborn.heard[-4096:]
    assert [each.probability for each in heard] == [
        1 / 8 if first <= t < last else 1 for t in range(4096)
    ]
    assert sum(each.weighted_loss for each in heard) == pytest.approx(
        3072, abs=4 * (7 * 3072) ** 0.5
    )


class Unweighted(Exp3):
    """It takes every chance of feedback to be 1/ρ."""

    def restart(self, loss_range):
        super().restart(loss_range)
        self.loss_range = loss_range

    def update(self, feedback):
        super().update(feedback._replace(weighted_loss=(feedback.loss or 0) * self.loss_range))


@pytest.mark.slow
def test_only_a_chance_that_varies_finds_out_a_base_that_ignores_it():
    def worst(base, starved):
        study = {"runs": 4, "picking_runs": 2, "horizons": [4096], "environment": SWITCH}
        study |= {"loss_ranges": [2, 8], "starved": starved, "base_sets": {"one": [{"kind": base}]}}
        return corral.run(study, jobs=1, progress=False).summary.iloc[-1]

    rules = ["always", "early", "late"]
    found_out = worst(Unweighted, rules)
    assert found_out["instance"].endswith("starved=late")
    assert found_out["mean"] > 1500  # never to leave the first arm would cost 2,048
    assert max(worst(Unweighted, ["always"])["mean"], worst("exp3", rules)["mean"]) < 600


@pytest.mark.slow
@pytest.mark.parametrize("rule", ["late", "while_right", "while_wrong"])
def test_the_simulators_agree_under_a_rule(rule, compiling):
    def regrets(mode):
        experiment = experiment_of(
            "epsilon_greedy", rule, 4096, mode, SWITCH | {"losses": [[0.4, 0.6], [0.6, 0.4]]}
        )
        return np.array(
            [row["regret"] for row in experiment.play(experiment.instances[0], "x", range(400))]
        )

    exact = regrets(EXACT)
    for other in map(regrets, (SKIP, leaping(0.02))):
        assert other.mean() == pytest.approx(exact.mean(), abs=4 * exact.std() * (2 / 400) ** 0.5)


@pytest.mark.parametrize("shape", ["linear", "convex"])
def test_behind_a_decoy_regret_is_against_the_best_fixed_point(shape):
    def regret(point):
        ball = Ball(rng(), 40, shape=shape, decoy=0.25)
        for _ in range(40):
            ball.observe()
            ball.loss(
                ball.direction * (1 if shape == "linear" else 0.5) if point is None else point
            )
        return ball.regret()

    assert regret(None) == pytest.approx(0, abs=1e-6)
    assert min(map(regret, rng(1).uniform(-0.7, 0.7, (200, 2)))) > 0


def test_a_rule_with_no_loss_range_is_refused(study_file, capsys):
    assert "starved: needs loss_ranges" in refusal(study_file(starved=["late"]), capsys)
