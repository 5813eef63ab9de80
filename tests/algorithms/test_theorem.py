"""The sample-path inequality behind CORRAL's theorem."""

import math

import numpy as np
import pandas as pd
import pytest
from helpers import Recorder, new_game, rng
from hypothesis import given
from hypothesis import strategies as st

from corral.algorithms.masters import corral
from corral.algorithms.masters.audited_corral import AuditedCorral
from corral.algorithms.masters.log_barrier import mirror_step
from corral.environments.families import ENVIRONMENTS
from corral.runs.experiment import Pace
from corral.simulate.modes import EXACT, leaping


def play(seed, count, eta, horizon=200, stay=70):
    """Run on switching losses. Return the report, and both sides for each base by a plain loop."""
    audited = AuditedCorral([Recorder(i) for i in range(count)], horizon, rng(seed), eta=eta)
    master, comparators = audited.master, (1 - 1 / horizon) * np.eye(count) + 1 / (horizon * count)
    left, stability = np.zeros(count), 0
    for t in range(horizon):
        i = audited.propose(None)
        loss = float(i != t // stay % count)
        weighted = np.eye(count)[i] * loss / master.probabilities[i]
        left += (master.unmixed - comparators) @ weighted
        stability += master.rates @ (master.unmixed * weighted) ** 2
        audited.update(loss)
    credit = (master.band.thresholds - 2 * count) / (40 * eta * math.log(horizon))
    return audited.report(), left, count * math.log(horizon) / eta + stability - credit


@given(st.integers(0, 2**32), st.integers(2, 5), st.floats(0.003, 3))
def test_it_holds_for_every_base_and_the_report_is_the_tightest(seed, count, eta):
    report, left, right = play(seed, count, eta)
    assert np.all(left <= right)
    assert report["bound"] - report["excess"] == pytest.approx((right - left).min())


@pytest.mark.parametrize(
    "wrong_step",
    [
        lambda p, loss, eta: mirror_step(p, -loss, eta),
        lambda p, loss, eta: mirror_step(p, loss, eta / 100),
    ],
    ids=["wrong sign", "rate too small"],
)
def test_a_wrong_mirror_step_violates_it(monkeypatch, wrong_step):
    setting = {"seed": 0, "count": 2, "eta": 0.1, "horizon": 3000, "stay": 3000}
    right, *_ = play(**setting)
    monkeypatch.setattr(corral, "mirror_step", wrong_step)
    wrong, *_ = play(**setting)
    assert right["excess"] < right["bound"]
    assert wrong["excess"] > wrong["bound"]


@pytest.mark.slow
def test_leaps_record_the_terms_that_exact_play_does():
    keys = {"kind": "bait", "grids": [{"gaps": [0.25], "rival": 1, "baits": [2**11]}]}
    (instance,) = ENVIRONMENTS["bait"].model_validate(keys).instances(2**14)
    bases = [{"kind": "epsilon_greedy", "arms": [0, 1]}, {"kind": "fixed", "arm": 2}]
    means = []
    for mode in EXACT, leaping(0.1):
        reports = []
        for seed in range(300):
            game = new_game(instance, bases, {"kind": "audited_corral"}, seed, mode)
            Pace().play_until(game, 2**14)
            reports.append(game.learner.report())
        means.append(pd.DataFrame(reports).mean())
    for term in "stability", "first_range", "first_credit":
        assert means[1][term] == pytest.approx(means[0][term], rel=0.1)
    assert means[1]["excess"] == pytest.approx(means[0]["excess"], abs=0.03 * means[0]["bound"])
