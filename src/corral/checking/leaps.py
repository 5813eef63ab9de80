"""The check that a user's leaping methods play the same algorithm as its other methods."""

import functools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from corral.core.marks import MARKED
from corral.core.options import parameters
from corral.environments.instance import TableInstance
from corral.runs.experiment import Experiment
from corral.simulate import compiled_check
from corral.simulate.modes import LEAP_METHODS, SKIP, leaping, why_no_leap, why_no_skip
from corral.study.loading import load_study

RUNS = 24
MAX_DEVIATION = 5  # standard errors
LEAPING_ERROR = 0.15  # a share of the regret, which is more than the default tolerance costs
LEAP = leaping(0.1)


def faults_of(cls: type, study: dict[str, Any]) -> Iterator[str]:
    """Yield the faults in a class's leaping methods.

    `study` is that of the other checks. Its stand-in bases cannot leap, so they are replaced.
    """
    missing = [name for name in LEAP_METHODS if not hasattr(cls, name)]
    if len(missing) == 1:
        yield f"{cls.__name__} has two of the methods that leaping needs, but no {missing[0]}"
    if why_no_leap(cls):
        return
    if "bases" in parameters(cls):
        study = study | {"base_sets": {"band": [{"kind": "fixed", "arm": 0, "per_arm": True}]}}
    else:
        band = [study["base_sets"]["band"][0], {"kind": "fixed", "arm": 0}]
        study = study | {"base_sets": {"band": band}, "masters": {"corral": {"kind": "corral"}}}
    loaded = load_study(study, warn=False)
    instance = loaded.environment.instances(loaded.horizons[0])[0]
    if not isinstance(instance, TableInstance) or not instance.bounded or instance.one_pass:
        return  # nothing leaps in this environment
    modes = [LEAP] if why_no_skip(cls) else [LEAP, SKIP]
    for mode in modes:
        for learner in loaded.learners:
            fast = Experiment(learner, [instance], 0, mode)
            own, exact = _regrets(fast), _regrets(Experiment(learner, [instance], 0))
            error = math.sqrt((own.var(ddof=1) + exact.var(ddof=1)) / RUNS)
            allowed = MAX_DEVIATION * error + LEAPING_ERROR * abs(exact.mean()) + 1
            if abs(own.mean() - exact.mean()) > allowed:
                yield (
                    f"{cls.__name__} has a regret of {own.mean():.3g} when it {mode.kind}s, and of "
                    f"{exact.mean():.3g} when it plays every round. Its law, slack and absorb "
                    "should do what its propose and update do"
                )
                return
    if cls in MARKED:
        fast = Experiment(loaded.learners[0], [instance], 0, LEAP)
        compiled_check.check(functools.partial(fast.game, instance, "check"), instance.horizon)


def _regrets(experiment: Experiment) -> np.ndarray:
    """Return the regrets of some runs. They are interpreted, so that a fault has its line."""
    instance, regrets = experiment.instances[0], []
    for run in range(RUNS):
        with experiment.game(instance, "check", run) as game:
            experiment.pace.play_until(game, instance.horizon, game.play)
            regrets.append(float(game.regret))
    return np.array(regrets)
