"""The skipping simulator, against play round by round."""

import numpy as np
import pytest
from helpers import bernoulli, contextual, new_game, refusal, rng, run
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from corral.algorithms.bases import BASES
from corral.algorithms.bases.exp3 import Exp3
from corral.algorithms.masters import MASTERS
from corral.environments.instance import TableInstance
from corral.runs.experiment import Experiment
from corral.simulate.modes import EXACT, SKIP, why_no_skip
from corral.simulate.specs import BaseSpec, LearnerSpec, MasterSpec

BAND = [{"kind": "exp3", "mixing": True, "arms": [0, 1]}, {"kind": "fixed", "arm": 2}]
EVERY_BASE = [*BAND, {"kind": "epsilon_greedy"}, {"kind": "exp4"}, {"kind": "exp4", "cells": 2}]
SKIPPING_MASTERS = "corral", "exp3", "uniform_exploration"
BAIT = TableInstance("bait", np.array([[[[0.2, 1, 0]], [[0, 1, 0.7]]]]), np.array([150, 600]))


def test_these_tests_cover_all_that_skip():
    assert {kind for kind, cls in MASTERS.items() if not why_no_skip(cls)} == {*SKIPPING_MASTERS}
    skipping = {kind for kind, cls in BASES.items() if not why_no_skip(cls)}
    assert skipping == {base["kind"] for base in EVERY_BASE}


def laws(learner, bases):
    return np.concatenate([each.law().ravel() for each in (learner, *bases)])


@pytest.mark.parametrize("master", SKIPPING_MASTERS)
@pytest.mark.parametrize("seed", range(3))
def test_only_the_losses_of_a_run_lead_to_the_laws_that_its_rounds_do(master, seed):
    instance, spec = contextual(150), {"kind": master, "eta": 0.2}
    exact, skipping = (
        new_game(instance, EVERY_BASE, spec, seed, mode=each) for each in (EXACT, SKIP)
    )
    for _ in range(150):
        context = exact.environment.begin(1)
        arm = exact.learner.propose(context)
        exact.learner.update(loss := exact.environment.loss(arm))
        track = skipping.base_outcomes[exact.learner.band.drawn]
        if loss:
            skipping.play_loss(track.first + context * (track.count // 5) + arm)
        expected = laws(exact.learner, exact.bases)
        assert laws(skipping.learner, skipping.bases) == pytest.approx(expected, rel=1e-6)
    assert list(skipping.learner.band.thresholds) == pytest.approx(exact.learner.band.thresholds)
    assert exact.learner.band.thresholds.max() > 10  # so bases were restarted


@given(seed=st.integers(0, 999), rounds=st.integers(1, 300))
def test_every_round_is_counted_once_with_the_regret_of_its_arm(seed, rounds):
    means = rng(seed).choice([0, 0.01, 0.5, 1], size=3)
    arms = [{"kind": "fixed", "arm": arm} for arm in range(3)]
    game = new_game(bernoulli(means, 300), arms, {"kind": "exp3"}, seed, mode=SKIP)
    game.play(rounds)
    assert game.round == game.draws.sum() == rounds
    assert game.regret == pytest.approx(game.draws[:3] @ (means - means.min()))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("instance", "bases", "master", "loss_range"),
    [
        (BAIT, BAND, {"kind": "corral"}, None),
        (BAIT, BAND, {"kind": "exp3"}, None),
        (contextual(300), [{"kind": "epsilon_greedy"}], None, 4.0),
    ],
    ids=["corral", "exp3", "contexts, fed one round in four"],
)
def test_regret_has_the_law_that_it_has_round_by_round(instance, bases, master, loss_range):
    specs, master = tuple(map(BaseSpec.model_validate, bases)), master and MasterSpec(**master)
    learner = LearnerSpec("set", "it", "it", specs, master, loss_range=loss_range)
    exact, skipped = (
        np.round([row["regret"] for row in cell.play(instance, "measure", range(3000))], 6)
        for cell in (Experiment(learner, [instance], 0, each) for each in (EXACT, SKIP))
    )
    assert stats.ks_2samp(exact, skipped).pvalue > 0.001
    assert stats.ks_2samp(exact, 1.05 * skipped).pvalue < 0.001  # the test could fail


def test_a_run_costs_its_losses_and_not_its_rounds(study_file, interpreted, no_figures):
    environment = {"kind": "bernoulli", "losses": [0, 0, 1e-10]}
    found = run(study_file(simulator="skip", horizons=[2**40], environment=environment, runs=2))
    assert set(found["simulator"]) == {"skip"}
    assert found["leap_tolerance"].isna().all()
    assert list(found.query("learner == 'alone:fixed-2'")["regret"]) == pytest.approx(
        [109.95] * 2, 1e-4
    )
    assert found["losses"].max() < 160


def test_a_cross_check_tells_the_three_simulators_apart(study_file, interpreted):
    check = {"kind": "agrees", "learner": "corral", "simulator": "skip", "within": 0.5}
    file = study_file(
        horizons=[64],
        alone=False,
        cross_check={"simulators": ["skip", "leap"], "runs": 8},
        claims={"same": {"statement": "s", "checks": [check]}},
    )
    agreement = run(file, table="agreement")
    assert list(agreement["simulator"]) == ["exact", "skip", "leap"]
    (claim,) = run(file, table="claims").to_dict("records")
    assert claim["simulator"] == "exact and skip"
    assert claim["measured"] == pytest.approx(1 / agreement["ratio"][1])


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"masters": {"m": {"kind": "tsallis_inf"}}}, "tsallis_inf cannot skip, since it does not"),
        ({"masters": {"m": {"kind": "corral", "feedback": "raw"}}}, "skip with feedback: raw"),
        ({"base_sets": {"b": [{"kind": "ucb"}]}}, "ucb cannot skip"),
        ({"environment": {"kind": "pairs"}}, "cannot skip"),
        ({"paired": True}, "runs that skip cannot share"),
        ({"horizons": [2**40]}, "even the best arms lose some 2.2e+11 times"),
        ({"simulator": {"kind": "skip", "tolerance": 0.1}}, "applies only to the kind leap"),
    ],
)
def test_what_cannot_skip_is_refused(study_file, capsys, changes, message):
    assert message in refusal(study_file(**{"simulator": "skip"} | changes), capsys)


def test_a_subclass_that_learns_otherwise_must_make_the_promise_again():
    class Forgetful(Exp3):
        def update(self, feedback): ...
        def absorb(self, leap): ...
        def propose(self, context): ...

    assert "does not declare changes_only_at_losses again" in why_no_skip(Forgetful)
