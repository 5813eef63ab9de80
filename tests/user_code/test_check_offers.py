"""`corral check` tries all that a class offers, and runs refuse what they cannot play rightly."""

import numpy as np
import pytest
from helpers import SMALL_STUDY

import corral

pytestmark = pytest.mark.usefixtures("interpreted")


class Weights:
    def __init__(self, arms, rng):
        self.rng, self.sums, self.arm = rng, np.zeros(arms), 0

    def law(self):
        weights = np.exp(-0.05 * (self.sums - self.sums.min()))
        return weights / weights.sum()

    def propose(self, context):
        self.arm = self.rng.choice(len(self.sums), p=Weights.law(self))
        return self.arm

    def update(self, feedback):
        self.sums[self.arm] += feedback.weighted_loss / Weights.law(self)[self.arm]

    def learn(self, context, action, loss, probability):
        self.sums[action] += loss / probability

    def chances(self, context):
        return Weights.law(self)

    def slack(self, leap):
        for arm in range(len(self.sums)):
            leap.keep(arm, self.sums.argmin(), leap.tolerance / 0.05)

    def absorb(self, leap):
        self.sums += [leap.total(arm) for arm in range(len(self.sums))]


@pytest.mark.slow
def test_a_sound_class_passes():
    assert corral.check(Weights) is None


@pytest.mark.parametrize(
    ("method", "body", "words"),
    [
        ("absorb", lambda self, leap: leap.totl(0), "has no attribute 'totl'"),
        ("absorb", lambda self, leap: None, "when it leaps"),
        ("slack", lambda self, leap: leap.keep(0, 9, 1.0), "no such context or arm"),
        ("law", lambda self: np.full(3, np.nan), "chances that sum to 1"),
        ("learn", lambda self, context, action, loss: None, "TypeError"),
        ("chances", lambda self, context: [0.5, 0.5], "one for each arm"),
        ("chances", lambda self, context: [0.1, 0.1, 0.8], "with the chances that it gives"),
    ],
)
def test_a_fault_in_an_optional_method_is_found(method, body, words):
    with pytest.raises(ValueError, match=words):
        corral.check(type("Faulty", (Weights,), {method: body}))


class World:
    arms = 2

    def __init__(self, rng, fault="", size=1.0):
        self.rng = np.random.default_rng() if fault == "unseeded" else rng
        self.fault, self.size, self.total, self.rounds = fault, size, 0.0, 0
        self.loss_bounds = 0, size

    def observe(self):
        self.rounds += 1
        value = np.nan if self.fault.startswith("nan") and self.rounds == 9 else 1.0
        return {"x": value} if self.fault == "nan in a dict" else [value, 0.0]

    def loss(self, action):
        self.total += 0.4 * action * self.size
        return self.size * float(self.rng.random() < 0.3 + 0.4 * action)

    def regret(self):
        return self.total


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("unseeded", "different runs under one seed"),
        ("nan", "holds nan in round 9"),
        ("nan in a dict", "holds nan in round 9"),
    ],
)
def test_faults_that_leave_the_regret_alone_are_found(fault, words):
    corral.check(World)
    with pytest.raises(ValueError, match=words):
        corral.check(World, fault=fault)


def test_large_losses_need_constants_that_suit_them(caplog):
    study = SMALL_STUDY | {"environment": {"kind": World, "size": 120}, "masters": {}}
    with pytest.raises(ValueError, match=r"tuned to losses of about 1.*give exp3 constants"):
        corral.run(study | {"base_sets": {"b": [{"kind": "exp3"}]}})
    tuned = corral.run(study | {"base_sets": {"b": [{"kind": "exp3", "scale": 1 / 120}]}})
    assert tuned.summary["mean"].iloc[-1] < 0.5 * 256 * 0.2 * 120  # half that of random play
    assert "losses of size 120" in caplog.text


class ByContext(Weights):
    def __init__(self, arms, rng, contexts):
        super().__init__(arms, rng)
        self.contexts = contexts

    def law(self):
        return np.tile(super().law(), (self.contexts, 1))


def test_a_law_by_context_cannot_use_the_sums_of_one_context():
    cells = {"kind": "cells", "contexts": [4], "gaps": [0.5]}
    study = {"simulator": "leap", "environment": cells, "base_sets": {"b": [{"kind": ByContext}]}}
    with pytest.raises(ValueError, match="use total_in and keep_in"):
        corral.run(SMALL_STUDY | study | {"masters": {}})


class Forgetful:
    def __init__(self, bases, horizon, rng):
        self.band, self.rng = corral.Band(bases, horizon), rng

    def propose(self, context):
        return self.band.play(context, np.full(3, 1 / 3), self.rng)

    def update(self, loss):
        pass


def test_a_master_that_feeds_no_base_is_found():
    with pytest.raises(ValueError, match="never gives a base its feedback"):
        corral.check(Forgetful)


class Bounded(Weights):
    def __init__(self, arms, rng, stated):
        super().__init__(arms, rng)
        self.stated = stated

    def regret_bound(self, horizon):
        return self.stated


def test_a_stated_regret_bound_is_tried():
    corral.check(Bounded, stated=[30, 0.5])
    with pytest.raises(ValueError, match="regret_bound of Bounded must take the horizon"):
        corral.check(Bounded, stated=30)
