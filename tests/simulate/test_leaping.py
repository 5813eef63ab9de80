"""The leaping simulator and each algorithm's leaps, against exact play and brute force."""

import copy
import math

import numpy as np
import pytest
from helpers import bernoulli, contextual, new_game, rng
from hypothesis import example, given
from hypothesis import strategies as st
from scipy import stats

from corral import log_barrier_step
from corral.algorithms.bases.bistro_plus import BistroPlus
from corral.algorithms.policies import AllMaps
from corral.compiler import jit
from corral.compiler.memory import Image
from corral.core.leap import DRIFT_SHARE, Channels, Leap
from corral.core.schema import Invalid
from corral.environments.families import ENVIRONMENTS
from corral.environments.instance import TableInstance
from corral.runs.experiment import Pace
from corral.simulate.leaping import LeapingGame
from corral.simulate.modes import EXACT, leaping

pytestmark = pytest.mark.slow

BASES = {
    "exp3": {"kind": "exp3"},
    "mixed exp3": {"kind": "exp3", "mixing": True},
    "epsilon_greedy": {"kind": "epsilon_greedy"},
    "fixed": {"kind": "fixed", "arm": 2},
    "exp4": {"kind": "exp4"},
    "mixed exp4 in cells": {"kind": "exp4", "mixing": True, "cells": 2},
    "epoch_greedy": {"kind": "epoch_greedy"},
    "iltcb": {"kind": "iltcb", "psi": 1},
    "bistro_plus": {"kind": "bistro_plus"},
}
BAND = [{"kind": "exp3", "mixing": True, "arms": [0, 1]}, {"kind": "fixed", "arm": 2}]
MASTERS = {
    "corral": {"kind": "corral"},
    "no restarts": {"kind": "corral", "restarts": False},
    "constant rate": {"kind": "corral", "beta": 1},
    "uniform": {"kind": "uniform_exploration"},
    "exp3": {"kind": "exp3"},
    "tsallis": {"kind": "tsallis_inf"},
    "prepaid": {"kind": "prepaid_corral"},
    "hedged": {"kind": "hedged_tsallis", "bound": {"scale": 5, "power": 1 / 2}},
}


def family(horizon, **keys):
    return ENVIRONMENTS[keys["kind"]].model_validate(keys).instances(horizon)[0]


def bait(horizon, length):
    return family(horizon, kind="bait", grids=[{"gaps": [0.25], "rival": 0.9, "baits": [length]}])


def finished(instance, *learner, **options):
    game = new_game(instance, *learner, **options)
    Pace().play_until(game, int(instance.ends[-1]))
    return game


def assert_agree(instance, *learner, runs):
    """Within 4%, beyond 3.5 standard errors, and on runs enough for that to mean something."""
    exact, leapt = (
        np.array([finished(instance, *learner, seed=s, mode=each).regret for s in range(runs)])
        for each in (EXACT, leaping(0.1))
    )
    error = math.hypot(stats.sem(exact), stats.sem(leapt))
    assert error < 0.025 * abs(exact.mean())
    assert abs(leapt.mean() - exact.mean()) < 0.04 * abs(exact.mean()) + 3.5 * error


@pytest.mark.xdist_group("leaping masters")
@pytest.mark.parametrize("master", MASTERS.values(), ids=MASTERS)
def test_a_master_s_leaps_agree_with_exact_play(master):
    assert_agree(bait(2**14, 2**11), BAND, master, runs=800)


@pytest.mark.xdist_group("leaping bases")
@pytest.mark.parametrize("name", BASES)
def test_a_base_s_leaps_agree_with_exact_play(name):
    assert_agree(contextual(2**14), [BASES[name]], runs=100 if name == "bistro_plus" else 500)


@pytest.mark.xdist_group("leaping bases")
def test_leaps_follow_contexts_that_come_in_blocks():
    instance = family(2**14, kind="adversarial", gaps=[0.4], switches=[2**10], decoy=0.1)
    assert_agree(instance, [BASES["iltcb"]], runs=300)


@pytest.mark.xdist_group("leaping masters")
@pytest.mark.parametrize("name", ["corral", "uniform"])
def test_leaps_agree_with_exact_play_on_losses_with_no_noise(name):
    keys = {"kind": "bait", "grids": [{"gaps": [0.1], "rival": 1}], "tapers": [2**-7]}
    instances = ENVIRONMENTS["bait"].model_validate(keys).instances(2**14)
    (taper,) = (each for each in instances if each.label.startswith("taper"))
    assert_agree(taper, BAND, MASTERS[name], runs=800)


@pytest.mark.xdist_group("leaping masters")
@pytest.mark.parametrize("name", ["corral", "exp3", "tsallis"])
def test_leaps_cross_a_threshold_where_exact_play_does(name):
    """With steps this small, exact play overshoots no threshold, so each is 4 · 2^k."""
    master = MASTERS[name] | ({"scale": 2**-6} if name == "tsallis" else {"eta": 2**-44})
    arms = [{"kind": "fixed", "arm": arm} for arm in (0, 1)]
    master |= {"eta": 2**-45} if name == "exp3" else {}
    game = finished(bernoulli([0, 1], 2**48), arms, master, mode=leaping(0.1))
    rungs = math.log2(game.learner.band.thresholds[1])
    assert rungs > 4
    assert rungs == pytest.approx(round(rungs), abs=0.002 * rungs)


@pytest.mark.xdist_group("leaping masters")
def test_tsallis_inf_survives_a_weight_far_below_its_mixing():
    arms = [{"kind": "fixed", "arm": arm} for arm in (0, 1)]
    for seed in range(40):
        game = finished(
            bernoulli([0, 1], 2**40), arms, MASTERS["tsallis"], seed=seed, mode=leaping(0.1)
        )
        assert 0 < game.regret < 200


def test_blocks_of_contexts_are_in_order_at_the_longest_horizon():
    keys = {"contexts": 128, "gaps": [0.4], "switches": [2**59], "decoy": 0.1}
    assert set(np.diff(family(2**60, kind="adversarial", **keys).ends)) == {2**52}


def test_raw_feedback_chosen_in_a_constructor_is_refused():
    game = new_game(bait(100, 10), BAND, {"kind": "corral", "feedback": "raw"})
    with pytest.raises(Invalid, match="cannot leap with feedback: raw"):
        LeapingGame(game.learner, game.learner.band.bases, game.environment, 0.1, np.ones(1))


def test_a_master_cannot_thin_but_can_count_its_rounds():
    game = finished(bait(100, 10), BAND, MASTERS["corral"], mode=leaping(0.1))
    leap, visits = game.sampler.master, np.zeros(1)
    leap.add_visits(visits, rng())
    assert visits[0] == leap.rounds
    with pytest.raises(ValueError, match="only a base"):
        leap.thin(0, 0, 0.5, 1.0)


def test_at_a_tiny_tolerance_leaps_have_the_mean_that_brute_force_gives():
    horizon, eta, losses = 7, 2.0, np.array([0.2, 0.9])

    def expected(rounds, p, rates, thresholds):
        if not rounds:
            return 0.0
        mixed = (1 - 1 / horizon) * p + 0.5 / horizon
        total = mixed[1] * 0.7 + (1 - mixed @ losses) * expected(rounds - 1, p, rates, thresholds)
        for i in 0, 1:
            after = log_barrier_step(p, np.eye(2)[i] / mixed[i], rates)
            inverse = 1 / ((1 - 1 / horizon) * after + 0.5 / horizon)
            crossed = inverse > thresholds
            raised = rates * math.exp(1 / math.log(horizon)) ** crossed
            future = expected(rounds - 1, after, raised, np.where(crossed, 2 * inverse, thresholds))
            total += mixed[i] * losses[i] * future
        return total

    arms = [{"kind": "fixed", "arm": arm} for arm in (0, 1)]
    regrets = []
    for seed in range(2500):
        master = {"kind": "corral", "eta": eta}
        game = new_game(bernoulli(losses, horizon), arms, master, seed, mode=leaping(1e-4))
        game.play(horizon)
        regrets.append(game.regret)
    truth = expected(horizon, np.full(2, 0.5), np.full(2, eta), np.full(2, 4.0))
    assert np.mean(regrets) == pytest.approx(truth, abs=4 * stats.sem(regrets))
    assert stats.sem(regrets) < 0.01 * truth


@pytest.mark.xdist_group("leaping masters")
@pytest.mark.parametrize("master", MASTERS.values(), ids=MASTERS)
def test_leaps_run_alike_compiled_and_interpreted(master):
    games = [new_game(bait(2**12, 2**9), BAND, master, mode=leaping(0.1)) for _ in range(2)]
    Image(games[0])  # raises if some part would be interpreted
    jit.play(games[0], 2**12)
    games[1].play(2**12)
    assert games[0].leaps == games[1].leaps
    assert games[0].regret == pytest.approx(games[1].regret, rel=1e-6)


@pytest.mark.xdist_group("leaping masters")
def test_the_number_of_leaps_grows_as_a_logarithm():
    short, long = (
        finished(bait(2**power, 2 ** (power - 8)), BAND, MASTERS["corral"], mode=leaping(0.1))
        for power in (24, 48)
    )
    assert long.round == 2**48
    assert long.leaps < 4 * short.leaps < 10_000


@pytest.mark.parametrize(
    "name", [name for name in BASES if name not in ("bistro_plus", "epoch_greedy")]
)
def test_a_law_is_that_of_the_proposals(name):
    game = new_game(contextual(2000), [BASES[name] | {"cells": None}])
    game.play(150)
    (base,) = game.learner.bases
    law = np.atleast_2d(base.law()).copy()
    for context in {0, len(law) - 1}:
        seen = np.bincount([base.propose(context) for _ in range(6000)], minlength=3)
        assert seen / 6000 == pytest.approx(law[context], abs=0.025)


@pytest.mark.parametrize("lead", [0.0, 0.7, -1.5])
def test_the_mean_law_of_bistro_plus_is_a_normal_distribution_function(lead):
    horizon = 2**36
    base = BistroPlus(AllMaps(1, 2), horizon, rng())
    # Each arm's potential is twice a sum of T·K/Λ signs.
    spread = math.sqrt(2 * 4 * horizon * 2 / base.cost)
    base.relaxation.costs[0] = max(0, -lead) * spread, max(0, lead) * spread
    base.relaxation.mean_law(base.density(), base.floor, 4000, base.chances)
    assert base.chances[0, 0] == pytest.approx(stats.norm.cdf(lead), abs=0.03)
    assert base.relaxation.spread(base.density()) == pytest.approx(spread)


class Uniform:
    """Plays uniformly, and keeps what its leaps report. Half of its losses on arm 0 are missed."""

    def __init__(self, contexts, arms):
        self.sums, self.visits = np.zeros((contexts, arms)), np.zeros(contexts)

    def restart(self, loss_range):
        pass

    def law(self):
        return np.full(self.sums.shape, 1 / self.sums.shape[1])

    def slack(self, leap):
        leap.thin(0, 0, 0.5, 2 * self.sums.shape[1] / leap.probability)
        leap.keep_in(1, 0, 1, 1e6)

    def absorb(self, leap):
        leap.add_visits(self.visits, rng(leap.rounds))
        for index in np.ndindex(self.sums.shape):
            self.sums[index] += leap.total_in(*index)


class Tilted:
    def law(self):
        return np.array([0.2, 0.8])

    def slack(self, leap):
        pass

    def absorb(self, leap):
        self.sums = getattr(self, "sums", 0) + np.array([leap.total(0), leap.total(1)])


def test_sums_are_unbiased_and_regret_is_its_expectation_over_phases_and_contexts():
    means, ends = rng(3).uniform(0.2, 0.8, (1, 2, 4, 3)), np.array([2**24, 2**26])
    environment = TableInstance("x", means, ends).start(rng())
    master, bases = Tilted(), [Uniform(4, 3), Uniform(4, 3)]
    game = LeapingGame(master, bases, environment, 0.1, np.ones(1))
    game.play(2**26)
    totals = np.einsum("p,pxa->xa", np.diff(ends, prepend=0), means[0]) / 4
    for base in bases:
        assert base.sums == pytest.approx(totals, rel=0.01)
        assert base.visits.sum() == 2**26
        assert base.visits == pytest.approx(np.full(4, 2**24), rel=0.002)
    assert master.sums == pytest.approx(np.full(2, totals.mean(axis=1).sum()), rel=0.002)
    assert game.regret == pytest.approx((totals.mean(axis=1) - totals.min(axis=1)).sum())


@pytest.mark.parametrize("name", ["corral", "uniform", "tsallis"])
@given(seed=st.integers(0, 999), count=st.integers(2, 6))
@example(seed=116, count=2)  # two nearly equal losses, one of them on a starved base
def test_a_drift_to_the_edge_of_every_slack_moves_a_master_s_law_by_about_the_tolerance(
    name, seed, count
):
    draws, tolerance = rng(seed), 0.02
    arms = [{"kind": "fixed", "arm": arm} for arm in range(count)]
    game = new_game(
        bernoulli(draws.uniform(size=count), 2**20), arms, MASTERS[name], seed, leaping(0.3)
    )
    game.play(2**16)
    master, before = copy.deepcopy(game.learner), game.learner.law().copy()
    channels = Channels(count + 1)
    leap = Leap(channels, 0, 1, count, tolerance, 2**20)
    # Tiny, frequent losses: all drift, and no noise.
    channels.rates[:count], channels.jumps[:], channels.longest = (
        draws.uniform(size=count),
        1e-6,
        1e18,
    )
    leap.end_within = leap.end_within if name != "tsallis" else _with_a_slow_clock(leap)
    master.slack(leap)
    channels.counts[:] = channels.rates * channels.longest / DRIFT_SHARE
    master.absorb(leap)
    assert np.abs(np.log(master.law() / before)).max() < 2.2 * tolerance


def _with_a_slow_clock(leap):
    """As slow as the losses are small. It alone bounds the bias of dividing by w and not by p."""
    end_within = leap.end_within
    return lambda rounds: end_within(rounds if rounds > 2**16 else rounds * 1e6)


@pytest.mark.xdist_group("leaping bases")
@pytest.mark.parametrize("name", ["iltcb", "bistro_plus", "epoch_greedy"])
def test_a_clock_keeps_count_past_the_integers_of_floats(name):
    instance = contextual(2**60 - 1)
    ends = np.array([2**56 + 3, 2**60 - 1])
    instance = TableInstance(
        "x", instance.means.repeat(2, 1), ends, instance.features, instance.policy_table
    )
    game = finished(instance, [BASES[name]], mode=leaping(0.1))
    assert game.round == 2**60 - 1
    assert game.leaps < 10_000
    assert 0 < game.regret < 50 * 2**40
