"""Live learners of every kind, and how each is played.

Run as a script under a release, it writes that release's sample to the path that it is given.
A sample is never written again: a later format gets a sample of its own.
"""

import lzma
import pickle
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

import corral
from corral.algorithms.masters import MASTERS
from corral.live.built_in import KINDS

HORIZON, BEFORE, AFTER = 400, 151, 60
LOSSES = [0.9, 0.1, 0.6]
READ_A_VECTOR = (
    *("linucb", "disjoint_thompson", "linear_greedy", "squarecb", "auto"),
    *("blend", "forest", "kernel", "neighbours", "scaled_linear"),
)
READ_A_MATRIX = "shared_linucb", "linear_thompson"


class Case(NamedTuple):
    make: Callable[[], Any]
    context: Callable[[int], Any] = lambda t: t % 3
    reveals_all: bool = False

    def ask(self, learner, t):
        if hasattr(learner, "predict"):
            return learner.predict(self.context(t), [0, 1, 2])
        return (learner.propose(self.context(t)),)

    def answer(self, learner, t, asked):
        loss = float(np.interp(np.sum(asked[0]), range(3), LOSSES)) * (t % 7 > 0)
        if hasattr(learner, "predict"):
            learner.learn(self.context(t), asked[0], 1 - loss, asked[1])
        else:
            learner.update(LOSSES if self.reveals_all else loss)

    def play(self, learner, rounds):
        """Every number that the learner gives, and last its distribution over the bases."""
        given = []
        for t in rounds:
            asked = self.ask(learner, t)
            given += np.hstack(asked).tolist()
            self.answer(learner, t, asked)
        return given + [float(each) for each in learner.probabilities]

    def start(self, mid_round, rounds=BEFORE):
        """A learner that has played, and what it last gave if it still waits for that loss."""
        self.play(learner := self.make(), range(rounds))
        return learner, self.ask(learner, rounds) if mid_round else None

    def go_on(self, learner, asked, rounds=BEFORE):
        if asked:
            self.answer(learner, rounds, asked)
        return self.play(learner, range(rounds + 1, rounds + 1 + AFTER))


def base(kind, seed=1, **options):
    sizes = {"arms": 3, "horizon": HORIZON, "dimension": 3, "contexts": 3}
    usual = {"fixed": {"arm": 0}, "brittle": {"arms": 2}, "iltcb": {"psi": 1, "scale": 0.1}}
    usual["prior_thompson"] = {"models": (0.55 - 0.1 * np.eye(3)).tolist()}
    return corral.make_base(kind, seed=seed, **sizes | usual.get(kind, {}) | options)


def band():
    return [base("exp3"), base("fixed"), base("ucb"), base("epoch_greedy")]


def master(kind, **options):
    needed = {"smoothed_corral": {"arms": 3, "contexts": 3}, "prepaid_corral": {"bound": 1}}
    sizes = needed.get(kind, {})
    return corral.make_master(kind, band(), HORIZON, seed=0, **sizes, **options)


def over_base(kind, **options):
    seeds = [1] if kind in ("auto", "blend") else [1, 2, 3]  # these two are slow to interpret
    return corral.Corral([base(kind, seed, **options) for seed in seeds], HORIZON, 3, seed=0)


def nested():
    inner = [master("smoothed_corral", eta=2), master("audited_corral", eta=2)]
    return corral.make_master("d3rb", [AsBase(each) for each in inner], HORIZON, seed=0)


class AsBase:
    def __init__(self, master):
        self.master = master

    def propose(self, context):
        return self.master.propose(context)

    def update(self, feedback):
        self.master.update(feedback.loss)


def for_coba():
    import coba

    from corral.coba import CorralLearner

    # coba rewinds its random streams when it is pickled, so its learner here needs none.
    learners = [base("exp3"), coba.FixedLearner([1, 0, 0]), base("thompson")]
    return CorralLearner(learners, HORIZON, eta=2, seed=0)


def context_of(kind):
    if kind in READ_A_MATRIX:
        return lambda t: np.cos(t + np.arange(9).reshape(3, 3)) / 2
    return (lambda t: np.cos(t + np.arange(3)) / 2) if kind in READ_A_VECTOR else (lambda t: t % 3)


# Rates this high make thresholds rise before the learner is saved.
MASTER_OPTIONS = [
    ("audited_corral", {"eta": 2}),
    ("corral", {"eta": 2}),
    ("corral", {"eta": 2, "feedback": "raw"}),
    ("corral", {"eta": 2, "feedback": "raw", "restarts": True}),
    ("corral", {"eta": 2, "beta": 1.5, "step_from": "mixed", "restarts": False}),
    ("corral", {"eta": 2, "feedback": "agreeing"}),
    ("corral", {"eta": 2, "feedback": "shared"}),
    ("anytime_corral", {"scale": 20}),
    ("corral_slides", {"eta": 2}),
    ("d3rb", {"width": 0.05, "least": 0.1}),
    ("ed2rb", {"width": 0.05, "least": 0.1}),
    ("exp3", {"eta": 0.3}),
    ("exp3", {"eta": 0.3, "feedback": "raw"}),
    ("explore_then_commit", {"trials": 40}),
    ("hedged_tsallis", {"eta": 1, "bound": 0.5}),
    ("regret_balancing", {"width": 0.05, "coefficients": [1, 0.1, 2, 1]}),
    ("smoothed_corral", {"eta": 2, "scale": 0.1}),
    ("tsallis_inf", {"scale": 8}),
    ("prepaid_corral", {"eta": 2}),
    ("tsallis_inf", {"scale": 8, "feedback": "raw"}),
    ("uniform_exploration", {"eta": 0.3, "gamma": 0.1}),
]
BASE_OPTIONS = [
    ("exp3", {"mixing": True}),
    ("exp3", {"forgets": False}),
    ("exp4", {"mixing": True}),
    ("exp4", {"policies": [[0, 1, 2], [1, 1, 0], [2, 0, 1]]}),
    ("linear_greedy", {"epsilon": 0.2, "weighted": True}),
    ("linear_thompson", {"coordinates": 2}),
    ("linucb", {"weighted": True}),
]
CASES = {
    "Corral": Case(lambda: corral.Corral(band(), HORIZON, eta=2, seed=0)),
    "CorralLearner": Case(for_coba),
    "nested": Case(nested),
}
for kind, options in [(kind, {}) for kind in MASTERS] + MASTER_OPTIONS:
    case = Case(partial(master, kind, **options), reveals_all=kind == "hedge")
    CASES[f"master {kind} {options or ''}".strip()] = case
for kind, options in [(kind, {}) for kind in KINDS] + BASE_OPTIONS:
    case = Case(partial(over_base, kind, **options), context_of(kind))
    CASES[f"base {kind} {options or ''}".strip()] = case


def write_sample(path):
    sample = {}
    for name, case in CASES.items():
        for mid_round in False, True:
            learner, asked = case.start(mid_round)
            asked = asked and tuple(np.asarray(each).tolist() for each in asked)
            sample[name, mid_round] = pickle.dumps(learner), asked, case.go_on(learner, asked)
    path.write_bytes(lzma.compress(pickle.dumps(sample)))


if __name__ == "__main__":
    import saved_cases  # so that the sample names its classes by this module

    saved_cases.write_sample(Path(sys.argv[1]))
