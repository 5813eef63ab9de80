"""Prepaid CORRAL against a plain restatement of its rule, and the bounds that bases state."""

import math

import numpy as np
import pytest
from helpers import Recorder, bernoulli, contextual, new_game, rng
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import optimize

import corral
from corral.algorithms.masters.prepaid_corral import PrepaidCorral
from corral.core.errors import UserError
from corral.environments.phases import Phases
from corral.runs.experiment import Pace
from corral.simulate.modes import leaping

HORIZON = 200
BAND = [{"kind": "exp3", "mixing": True, "arms": [0, 1]}, {"kind": "fixed", "arm": 2}]


class Stating(Recorder):
    def __init__(self, action, stated):
        super().__init__(action)
        self.stated = stated

    def regret_bound(self, horizon):
        return self.stated


def price(rho, bound, alpha, count):
    largest = 2 * math.sqrt(count * HORIZON)
    return max(bound * min(4 * rho, largest) ** alpha, math.sqrt(rho * HORIZON))


def by_the_rule(totals, thresholds, due, stated, eta):
    """Return each base's p, credit, threshold and due after one loss, by bracketing x."""
    largest = 2 * math.sqrt(len(totals) * HORIZON)

    def settled(x):
        rows = []
        for total, rho, owed, (bound, alpha) in zip(totals, thresholds, due, stated, strict=True):
            paid = 0.0
            while rho < largest and total - paid - x - math.sqrt(rho) / eta > owed:
                paid, rho = paid + owed, min(4 * rho, largest)
                owed = price(rho, bound, alpha, len(totals))
            more = max(0.0, total - paid - x - math.sqrt(rho) / eta)
            rows.append(((eta * (total - paid - more - x)) ** -2, paid + more, rho, owed - more))
        return np.array(rows).T

    high = min(totals) - 1 / eta
    return settled(optimize.brentq(lambda x: settled(x)[0].sum() - 1, high - 1e6, high, xtol=1e-13))


STATED = st.lists(st.tuples(st.floats(0, 6), st.floats(0, 1)), min_size=2, max_size=5)


@settings(max_examples=25)
@given(st.integers(0, 2**32), STATED, st.floats(0.05, 3))
def test_it_follows_its_rule_and_its_inequality(seed, stated, eta):
    count = len(stated)
    bases = [Stating(i, each) for i, each in enumerate(stated)]
    master = PrepaidCorral(bases, HORIZON, rng(seed), eta=eta)
    hedged, thresholds = np.zeros(count), np.full(count, 2.0 * count)
    due = np.array([price(2 * count, *each, count) for each in stated])
    p, excess, credits = np.full(count, 1 / count), np.zeros(count), np.zeros(count)
    for t in range(HORIZON):
        i = master.propose(None)
        loss = 0.1 if i == t // 150 else 1.0
        master.update(loss)
        hedged[i] += loss / p[i]
        excess += loss - np.eye(count)[i] * loss / p[i]
        p, paid, thresholds, due = by_the_rule(hedged, thresholds, due, stated, eta)
        hedged, credits = hedged - paid, credits + paid
        np.testing.assert_allclose(master.probabilities, p, rtol=1e-6)
    terms = master.report()
    assert terms["excess"] + terms["credit"] == pytest.approx((excess + credits).max(), abs=1e-5)
    assert terms["excess"] <= terms["bound"]
    for base, credit, (bound, alpha) in zip(bases, credits, stated, strict=True):
        assert sum(bound * each**alpha for each in base.ranges[1:]) <= credit + 1e-6
        assert max(each.weighted_loss for each in base.feedback) <= base.ranges[-1] * (1 + 1e-9)


def regret(instance, bases, master, runs=8):
    games = [new_game(instance, bases, master, seed, leaping(0.1)) for seed in range(runs)]
    for game in games:
        Pace().play_until(game, instance.horizon)
    return np.mean([game.regret for game in games])


@pytest.mark.slow
@pytest.mark.xdist_group("leaping masters")
def test_it_meets_its_bound_where_too_small_a_credit_fails(monkeypatch):
    horizon = 2**48
    phases = Phases(kind="phases", ends=[2**38], losses=[[0.03, 1, 0], [0, 1, 1]])
    (attack,) = phases.instances(horizon)
    assert regret(attack, BAND, {"kind": "prepaid_corral"}) < 16 * math.sqrt(horizon)
    monkeypatch.setattr("corral.algorithms.bases.exp3.regret_at_unit_range", lambda *_: 0.0)
    assert regret(attack, BAND, {"kind": "prepaid_corral"}) > 160 * math.sqrt(horizon)


@pytest.mark.slow
@pytest.mark.xdist_group("leaping masters")
def test_no_run_is_slow_to_return_to_a_base_that_was_long_starved():
    horizon = 2**32
    phases = Phases(kind="phases", ends=[horizon // 4], losses=[[0, 0, 1], [1, 1, 0]])
    (switch,) = phases.instances(horizon)
    for seed in range(8):
        game = new_game(switch, BAND, {"kind": "prepaid_corral"}, seed, leaping(0.1))
        Pace().play_until(game, horizon)
        assert game.regret < -horizon / 4 + 10 * horizon ** (3 / 4)


@pytest.mark.parametrize(("mixing", "factor"), [(False, 1), (True, 1 + 2 / 3)])
def test_exp3_and_exp4_state_the_textbook_bound(mixing, factor):
    sizes = {"arms": 3, "horizon": 900, "mixing": mixing}
    for kind, keys, choices in ("exp3", {}, 3), ("exp4", {"contexts": 4}, 3**4):
        stated = corral.make_base(kind, **sizes, **keys).base.regret_bound(900)
        assert stated == pytest.approx((factor * math.sqrt(2 * 3 * 900 * math.log(choices)), 1 / 2))


@pytest.mark.slow
@pytest.mark.xdist_group("stated bounds")
@pytest.mark.parametrize(
    "base",
    [BAND[0], {"kind": "exp3", "retune": False}, {"kind": "epsilon_greedy", "scale": 0.25}],
    ids=["exp3", "exp3 with α = 1", "ε-greedy"],
)
def test_a_starved_base_keeps_within_its_stated_bound_and_not_far_below(base):
    horizon = 2**14
    study = {
        "runs": 48,
        "horizons": [horizon],
        "environment": {"kind": "bait", "grids": [{"gaps": [1 / 2, 1 / 8, 1 / 32], "rival": 1}]},
        "base_sets": {"one": [base | {"arms": [0, 1]}]},
        "loss_ranges": [4, 16],
    }
    points = corral.run(study, progress=False).tables["stability"].set_index("loss_range")
    options = {key: value for key, value in base.items() if key != "arms"}
    bound, alpha = corral.make_base(**options, arms=2, horizon=horizon).base.regret_bound(horizon)
    for loss_range in 1, 4, 16:
        assert 1 / 30 < points["mean"][loss_range] / (bound * loss_range**alpha) < 1


@pytest.mark.parametrize("kind", ["ucb", "clipped_exp4"])
def test_a_base_that_states_no_bound_must_be_given_one(kind):
    band = [corral.make_base(each, arms=2, contexts=2, horizon=100) for each in ("exp3", kind)]
    with pytest.raises(UserError, match=r"states no regret bound.*give prepaid_corral its `bound`"):
        corral.make_master("prepaid_corral", band, 100)
    master = corral.make_master("prepaid_corral", band, 100, bound=7, alpha=1)._master
    assert list(master.bounds) == pytest.approx([math.sqrt(2 * 2 * 100 * math.log(2)), 7])
    assert list(master.alphas) == [1 / 2, 1]


@pytest.mark.parametrize(
    "stated", [(-1, 0.5), (math.inf, 0.5), (math.nan, 0.5), (3, 2), 50, ("50", 0.5), (1, 1, 1)]
)
def test_an_impossible_bound_is_refused(stated):
    with pytest.raises(ValueError, match="regret_bound of Stating"):
        PrepaidCorral([Stating(0, stated)], HORIZON, rng())


def test_a_bound_is_read_through_a_study_s_wrappers():
    bases = [{"kind": "exp4", "cells": 2, "arms": [0, 1]}, {"kind": "fixed", "arm": 2}]
    master = new_game(contextual(100), bases, {"kind": "prepaid_corral"}).learner
    assert list(master.bounds) == pytest.approx([math.sqrt(2 * 2 * 100 * math.log(4)), 0])
    alone = new_game(bernoulli([0.5], 100), [{"kind": "exp3"}], {"kind": "prepaid_corral"})
    alone.play(100)
    assert alone.regret == 0
