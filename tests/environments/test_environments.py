import dataclasses
import itertools

import numpy as np
import pytest
from helpers import contextual, new_game, rng
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import load_digits

from corral.algorithms.policies import AllMaps, PolicyTable
from corral.environments.bait import Bait
from corral.environments.cells import Nested
from corral.environments.families import ENVIRONMENTS
from corral.environments.labelled import Digits


def bait(horizon, **grid):
    grids = [{"gaps": [0.25], "rival": 0.5} | grid]
    return Bait(kind="bait", grids=grids).instances(horizon)


def test_baits_run_from_half_the_horizon_to_half_its_root():
    instances = bait(1024)
    assert [each.ends[0] for each in instances] == [0, 16, 32, 64, 128, 256, 512]
    assert [each.edge for each in instances] == ["", "shortest bait", *[""] * 4, "longest bait"]


def test_the_good_arm_is_drawn_for_each_run():
    (instance,) = bait(100, baits=[10])
    good = [instance.start(rng(seed)).comparator[0] for seed in range(200)]
    assert set(good) == {0, 1}
    assert 70 < sum(good) < 130


@pytest.mark.parametrize(("length", "regret"), [(10, -0.5 * 10 + 0.25 * 90), (50, 0)])
def test_the_comparator_is_the_best_arm_over_the_whole_run(length, regret):
    game = new_game(bait(100, baits=[length])[0], [{"kind": "fixed", "arm": 2}], {"kind": "corral"})
    game.play(100)
    assert game.regret == pytest.approx(regret)


def test_a_base_alone_on_a_bait_is_compared_with_its_own_arms():
    instance, base = bait(100, baits=[50])[0], {"kind": "fixed", "arm": 0, "arms": [0, 1]}
    games = [new_game(instance, [base], seed=seed) for seed in range(12)]
    for game in games:
        game.play(100)
    assert {game.regret for game in games} == {0, 25}


def test_losses_have_the_means_of_their_phase():
    environment = bait(8000, baits=[4000], rival=0.9)[0].start(rng())
    losses = []
    for t in range(1, 8001):
        environment.begin(t)
        losses.append(environment.loss(2))
    assert not any(losses[:4000])
    assert np.mean(losses[4000:]) == pytest.approx(0.9, abs=0.02)


def test_digits_cost_nothing_only_at_their_label():
    (instance,) = Digits(kind="digits").instances(10)
    assert list(instance.start(rng()).comparator) == list(load_digits().target)
    assert set(instance.means.sum(axis=3).flat) == {9}
    assert np.linalg.norm(instance.features, axis=1) == pytest.approx(1)


@pytest.mark.parametrize(
    "change",
    [
        {"label": "other"},
        {"means": contextual(100).means + 1e-12},
        {"ends": np.array([101])},
        {"features": contextual(100).features.reshape(4, 5)},
        {"policy_table": None},
        {"own_comparator": True},
        {"schedule": np.array([0])},
        {"sd": 0.0},
        {"sizes": np.ones(1)},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_digest_changes_with_all_that_a_run_depends_on(change):
    instance = contextual(100)
    assert instance.digest == dataclasses.replace(contextual(100), edge="first").digest
    assert instance.digest != dataclasses.replace(instance, **change).digest


@given(st.integers(0, 2**32), st.integers(1, 4), st.integers(1, 3))
def test_oracles_agree_with_brute_force(seed, contexts, arms):
    costs = rng(seed).normal(size=(contexts, arms))
    every_map = np.array(list(itertools.product(range(arms), repeat=contexts)))
    for policies, table in (
        (AllMaps(contexts, arms), every_map),
        (PolicyTable(every_map[::2], arms), every_map[::2]),
    ):
        totals = [sum(costs[x, a] for x, a in enumerate(row)) for row in table]
        policy = np.zeros(contexts, int)
        assert policies.best(costs, policy, rng()) == pytest.approx(min(totals))
        assert list(policy) == list(table[np.argmin(totals)])
        assert (policies.oracle_calls, policies.log_size) == (1, pytest.approx(np.log(len(table))))


SWITCHING = {"contexts": 3, "gaps": [0.4], "switches": [60], "decoy": 0.1}


@pytest.mark.parametrize(
    "spec",
    [
        {"kind": "iid", "gaps": [0.2]},
        {"kind": "iid", "gaps": [0.2], "contexts": 2, "policies": [[0, 1], [1, 1]]},
        {"kind": "hybrid", **SWITCHING},
        {"kind": "adversarial", **SWITCHING},
        {"kind": "bait", "contexts": 3, "grids": [{"gaps": [0.4], "rival": 0.9, "baits": [10]}]},
    ],
)
def test_the_comparator_is_the_best_policy_of_the_class_and_uses_the_context(spec):
    (instance,) = ENVIRONMENTS[spec["kind"]](**spec).instances(120)
    environment, totals = instance.start(rng()), np.zeros(len(instance.policy_table))
    for t in range(1, 121):
        x = environment.begin(t)
        totals += [environment.mean(policy[x]) for policy in instance.policy_table]
    assert list(environment.comparator) == list(instance.policy_table[totals.argmin()])
    assert set(environment.comparator) == {0, 1}


def test_adversarial_contexts_come_in_blocks():
    (instance,) = ENVIRONMENTS["adversarial"](kind="adversarial", **SWITCHING).instances(120)
    environment = instance.start(rng())
    assert [environment.begin(t) for t in range(1, 121)] == list(np.repeat([0, 1, 2, 2, 1, 0], 20))
    assert instance.uniform_regret() == pytest.approx(60 * (0.4 - 0.1))


def test_linear_losses_are_linear_only_without_misspecification():
    family = ENVIRONMENTS["linear"](kind="linear", contexts=[40], misspecification=[0, 0.5])
    right, wrong = (
        np.linalg.lstsq(each.features, each.means[:, 0, :, 0].T) for each in family.instances(10)
    )
    assert right[1].max() < 1e-20 < 1 < wrong[1].min()  # squared residuals
    assert np.linalg.norm(right[0], axis=0).max() <= 1  # as LinUCB's radius assumes


def test_each_nested_model_is_the_smallest_right_one_once():
    for instance, needed in zip(
        Nested(kind="nested", cells=[1, 2, 8], gap=0.4).instances(9), [1, 2, 8], strict=True
    ):
        for cells in 1, 2, 8:
            best = instance.means[0, 0].reshape(cells, -1, 2).mean(axis=1).min(axis=1).mean()
            assert best == pytest.approx(0.1 if cells >= needed else 0.5)


def test_a_brittle_base_alone_loses_at_most_one_round():
    (instance,) = ENVIRONMENTS["pairs"](kind="pairs").instances(50)
    games = [new_game(instance, [{"kind": "brittle", "arms": [2, 3]}], seed=s) for s in range(40)]
    for game in games:
        game.play(50)
    assert {round(game.regret, 9) for game in games} == {0, 0.09, 0.12}


def test_gaussian_losses_are_not_clipped():
    environment = (
        ENVIRONMENTS["gaussian"](kind="gaussian", losses=[-1, 3], sd=2)
        .instances(9999)[0]
        .start(rng())
    )
    losses = [environment.begin(t) + environment.loss(1) for t in range(1, 10_000)]
    assert (np.mean(losses), np.std(losses)) == pytest.approx((3, 2), abs=0.08)
    assert environment.gap(1) == 4


def test_a_decoy_misleads_only_in_its_contexts():
    keys = {"contexts": 3, "decoy": 0.125, "decoy_contexts": [1], "gaps": [0.5], "switches": [10]}
    (instance,) = ENVIRONMENTS["hybrid"].model_validate({"kind": "hybrid"} | keys).instances(100)
    early, late = (instance.means[:, phase, :, 0] - 0.5 for phase in (0, 1))
    assert early == pytest.approx(late * [1, -0.25, 1])


@pytest.mark.parametrize("horizon", [13, 4096, 2**48])
def test_a_taper_gives_the_rival_the_lead_that_its_formula_does(horizon):
    keys = {"kind": "bait", "grids": [{"gaps": [0.1], "rival": 1}], "tapers": [{"power": -0.5}]}
    taper = ENVIRONMENTS["bait"].model_validate(keys).instances(horizon)[-3]
    lengths, knee = np.diff(taper.ends, prepend=0), 2 * horizon**0.5
    lead = min(horizon // 4, knee * (1 + max(0, np.log(horizon // 4 / knee))))
    costs = np.sort(lengths @ taper.means[0, :, 0])
    assert lengths.min() > 0
    assert costs == pytest.approx([lead, horizon - horizon // 2, lead + horizon - horizon // 4])


@pytest.mark.parametrize("attack", [-3, -2, -1], ids=["taper", "trap", "ladder"])
def test_a_taper_s_losses_have_no_noise(attack):
    keys = {"kind": "bait", "grids": [{"gaps": [0.1], "rival": 1}], "tapers": [0.1]}
    environment = ENVIRONMENTS["bait"].model_validate(keys).instances(1000)[attack].start(rng())
    for t in range(1, 1001):
        environment.begin(t)
        assert all(environment.loss(arm) == environment.mean(arm) for arm in range(3))
        if t <= 250 and attack == -3:
            assert environment.loss(0) == pytest.approx(min(1, 20 / t), rel=0.06)


def test_exceptions_flip_that_share_of_the_contexts():
    family = Nested(kind="nested", cells=[1, 16], gap=0.25, exceptions=[0.125])
    plain, odd, fine = family.instances(100)
    assert (odd.label, fine.label) == ("cells=1 exceptions=0.125", "cells=16 exceptions=0")
    assert (odd.means != plain.means).mean() == 0.125


def test_the_bad_arm_always_loses_and_a_base_can_keep_to_it():
    family = Bait(kind="bait", contexts=2, bad_arm=True, grids=[{"gaps": [0.1], "rival": 0.5}])
    instance = family.instances(64)[1]
    assert (instance.means[..., 3] == 1).all()
    assert list(instance.start(rng(), [2, 3]).comparator) == [2, 2]
