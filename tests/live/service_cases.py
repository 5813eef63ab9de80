"""Learners in a service, each of which is saved while some of its decisions are open.

Run as a script under a release, it writes that release's sample to the path that it is given.
A sample is never written again: a later format gets a sample of its own.
"""

import lzma
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from sklearn.linear_model import SGDRegressor

import corral

BEFORE, AFTER, DELAY = 90, 40, 5


def vector(t):
    return (np.cos(t + np.arange(3)).tolist(),)


def named(t):
    return ({"age": 20 + 7 * t % 50, "city": ["Oslo", "Lima", "Pune"][t % 3]},)


def among_candidates(t):
    return *vector(t), [np.sin(t * k + np.arange(4)).tolist() for k in range(1, 3 + t % 3)]


class Service(NamedTuple):
    make: Callable[[], Any]
    request: Callable[[int], tuple]

    def play(self, learner, waiting, rounds):
        """Return each decision, less its id. A loss comes `DELAY` decisions late."""
        given = []
        for t in rounds:
            id, action, probability, base = learner.decide(*self.request(t))
            given += [action, probability, -1 if base is None else base]
            waiting.append((id, float(action != t % 3) * (t % 7 > 0)))
            if len(waiting) > DELAY:
                learner.learn(*waiting.pop(t % 2))
        return given

    def go_on(self, learner, waiting):
        given = self.play(learner, list(waiting), range(BEFORE, BEFORE + AFTER))
        return given + learner.probabilities.tolist()


class Softmax:
    """A user's master, which takes late losses."""

    takes_late_losses = True

    def __init__(self, bases, horizon, rng):
        self.band, self.rng = corral.Band(bases, horizon), rng
        self.probabilities = np.full(len(bases), 1 / len(bases))

    def propose(self, context):
        return self.band.play(context, self.probabilities, self.rng)

    def update(self, loss):
        self.probabilities[self.band.drawn] *= np.exp(-0.05 * self.band.feed(loss))
        self.probabilities /= self.probabilities.sum()
        self.band.follow(self.probabilities)


def band():
    sizes = {"arms": 3, "horizon": 400, "dimension": 3}
    return [
        corral.make_base("exp3", seed=1, **sizes),
        corral.make_base("exp3", seed=2, forgets=False, **sizes),
        corral.make_base("linucb", seed=3, **sizes),
        corral.sklearn_base(SGDRegressor(random_state=0), 3, seed=4),
    ]


def regressors():
    return [corral.sklearn_base(SGDRegressor(random_state=0), 3, seed=seed) for seed in (1, 2)]


SERVICES = {
    "auto over vectors": Service(lambda: corral.auto(3, seed=0, explore=0.1), vector),
    "auto over dicts": Service(lambda: corral.auto(3, seed=0), named),
    "auto over candidates": Service(lambda: corral.auto(seed=0), among_candidates),
    "over sklearn_base": Service(lambda: corral.Corral(regressors(), seed=0), named),
    "weighted": Service(lambda: corral.Corral(band(), 400, 2, seed=0, explore=0.1), vector),
    "shared": Service(
        lambda: corral.Corral(band(), seed=0, feedback="shared", explore=0.1), vector
    ),
    "doubling": Service(lambda: corral.make_master("exp3", band(), None, seed=0), vector),
    "a user's master": Service(lambda: corral.make_master(Softmax, band(), 400, seed=0), vector),
}


def write_sample(path):
    sample = {
        "public names": pickle.dumps({name: getattr(corral, name) for name in corral.__all__})
    }
    sample["a band"] = pickle.dumps(corral.Band(band(), 400))
    for name, service in SERVICES.items():
        service.play(learner := service.make(), waiting := [], range(BEFORE))
        saved = pickle.dumps(learner)
        log = pickle.loads(saved).take_log().to_dict("list")
        sample[name] = saved, waiting, log, service.go_on(learner, waiting)
    path.write_bytes(lzma.compress(pickle.dumps(sample)))


if __name__ == "__main__":
    import service_cases  # so that the sample names its classes by this module

    service_cases.write_sample(Path(sys.argv[1]))
