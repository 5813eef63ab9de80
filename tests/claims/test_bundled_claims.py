"""What the project's own claims and figures promise of each other."""

import itertools
from collections import defaultdict

import numpy as np
import pytest
import yaml
from helpers import drawn, rng
from project import ROOT

from corral.algorithms.bases.epsilon_greedy import EpsilonGreedy
from corral.study.loading import bundled_studies, load_study


@pytest.fixture(scope="module")
def studies():
    return {
        name: load_study(file, warn=False, validated=False)
        for name, file in bundled_studies().items()
    }


def subjects(study, check):
    """The learners whose runs a check judges, without its control and its yardstick."""
    across = getattr(check, "against", None) == "bases"
    for base_set in check.sizes_in(study) if across else [check.base_set_in(study)]:
        learner = study.learner(base_set, check.learner)
        yield learner
        for each in study.learners:
            if (each.base_set, each.variant_of) == (learner.base_set, learner.label):
                yield each


def test_no_runs_are_the_subject_of_two_claims(studies):
    claims_of = defaultdict(set)
    for study in studies.values():
        for name, claim in study.claims.items():
            learners = itertools.chain(*(subjects(study, check) for check in claim.checks))
            for learner in learners:
                for horizon in study.fitted_horizons(learner):
                    runs = learner.fingerprint, learner.instances, repr(study.environment), horizon
                    claims_of[runs].add(name)
    shared = {frozenset(names) for names in claims_of.values() if len(names) > 1}
    assert not shared


def test_only_a_study_with_an_adversary_has_the_axis_worst_regret_found(studies):
    shared = yaml.safe_load((ROOT / "config" / "figures.yaml").read_text())["figures"]
    figures = list(shared.values())
    for name, study in studies.items():
        own = {name: {"notebook": "regret"}} if study.figures is None else study.figures
        figures += [dict(figure) | {"studies": [name]} for figure in own.values()]
    unnamed = {
        name
        for figure in figures
        if figure["notebook"] == "regret" and "ylabel" not in figure.get("parameters", {})
        for name in figure["studies"]
        if not studies[name].has_adversary
    }
    assert not unnamed


def test_an_adaptive_adversary_makes_epsilon_greedy_linear():
    horizon, totals, paid = 20_000, np.zeros(2), 0.0
    base = EpsilonGreedy(2, horizon, rng())
    base.restart(1.0)
    for _ in range(horizon):
        losses = np.eye(2)[np.argmax(base.law())]
        loss = losses[base.propose(None)]
        base.update(drawn(loss))
        totals, paid = totals + losses, paid + loss
    assert paid - totals.min() > 0.4 * horizon


def test_oblivious_losses_that_swap_in_every_round_make_epsilon_greedy_linear():
    horizon, regrets = 8000, []
    for seed in range(8):
        base, paid = EpsilonGreedy(2, horizon, rng(seed)), 0.0
        for t in range(horizon):
            loss = float(base.propose(None) == t % 2)
            base.update(drawn(loss))
            paid += loss
        regrets.append(paid - horizon / 2)
    assert np.mean(regrets) > 0.15 * horizon
