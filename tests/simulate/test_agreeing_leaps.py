"""Leaps under agreeing feedback, over a posterior, and over many contexts, against exact play."""

import itertools

import numpy as np
import pytest
from helpers import bernoulli, contextual, new_game

import corral
from corral.simulate.modes import leaping

AGREEING = {"kind": "corral", "feedback": "agreeing"}


def test_coalitions_are_those_of_every_joint_proposal():
    instance = contextual(100)
    bases = [{"kind": "exp4"}, {"kind": "exp3", "arms": [2, 1]}, {"kind": "fixed", "arm": 1}]
    game = new_game(instance, bases, AGREEING, mode=leaping(0.1))
    game.play(40)
    game.sampler.clear(10)
    game.freeze()
    chances, means = game.learner.law(), instance.means[0, 0]
    laws = np.zeros((3, 5, 3))
    laws[0], laws[1][:, [2, 1]], laws[2] = (base.law() for base in game.bases)
    expected = np.zeros((3, 3))  # for each base: the moments 0, 1 and 2 of its weighted loss
    for x, proposals, drawn in itertools.product(range(5), np.ndindex(3, 3, 3), range(3)):
        agree = np.array(proposals) == proposals[drawn]
        losing = laws[range(3), x, proposals].prod() * chances[drawn] * means[x, proposals[drawn]]
        expected[agree] += losing / 5 * chances[agree].sum() ** -np.arange(3.0)
    each = game.sampler.coalitions
    for i in range(3):
        terms = np.flatnonzero(
            each.channels[: each.starts[each.count]] == game.sampler.master.first + i
        )
        found = [each.rates[each.owners[terms]] @ each.jumps[terms] ** k for k in range(3)]
        assert found == pytest.approx(expected[i])


def test_a_base_that_thins_at_one_chance_is_refused():
    game = new_game(bernoulli([0.2, 0.8], 50), [{"kind": "exp3"}] * 2, AGREEING, mode=leaping(0.1))
    with pytest.raises(ValueError, match="thin_way"):
        game.sampler.bases[0].thin(0, 0, 0.5, 1.0)


CELLS = {"kind": "cells", "contexts": [4], "gaps": [0.2]}
PRIORS = {
    "kind": "priors",
    "arms": [6],
    "priors": [2],
    "true_priors": [0],
    "gaps": [0.1],
    "margins": [0.5],
}
RIVAL = {"kind": "fixed", "arm": 0}
CASES = {
    "bases that thin": (
        CELLS,
        [{"kind": "clipped_exp4", "mixing": True}, {"kind": "bistro_plus"}, RIVAL],
        AGREEING | {"eta": 0.003},
    ),
    "bases with a clock": (
        CELLS,
        [
            {"kind": "iltcb", "psi": 1},
            {"kind": "explore_first", "scale": 0.2},
            {"kind": "epoch_greedy"},
        ],
        {"kind": "uniform_exploration", "feedback": "agreeing"},
    ),
    "priors that agree": (
        PRIORS,
        [{"kind": "prior_thompson", "from_prior": each} for each in (0, 0, 1)],
        {"kind": "tsallis_inf", "feedback": "agreeing"},
    ),
    "priors": (PRIORS, [{"kind": "prior_thompson", "from_prior": "each"}], {"kind": "corral"}),
    "many contexts": (
        {"kind": "nested", "cells": [1, 260], "gap": 0.4},
        [{"kind": "exp4", "mixing": True}, RIVAL],
        {"kind": "corral", "eta": 0.0003},
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_leaps_have_the_regret_of_exact_play(case):
    environment, bases, master = CASES[case]
    study = {
        "runs": 16 if case == "many contexts" else 200,
        "horizons": [2**18 if case == "many contexts" else 2**14],
        "environment": environment,
        "base_sets": {"band": bases},
        "masters": {"it": master},
        "alone": False,
    }
    exact, leapt = (
        corral.run(study | {"simulator": each}, progress=False, jobs=1).regret["regret"]
        for each in ("exact", {"kind": "leap", "tolerance": 0.05})
    )
    noise = np.hypot(exact.sem(), leapt.sem())
    assert noise < 0.05 * exact.mean()
    assert abs(leapt.mean() - exact.mean()) < 3 * noise + 0.03 * exact.mean()
