"""The check of an experiment's leaps against finer ones. See docs/leaping.md."""

import math
from dataclasses import replace

import numpy as np

from corral.core.errors import PastLimit
from corral.core.protocols import Floats
from corral.environments.instance import Instance
from corral.runs.experiment import Experiment
from corral.simulate.modes import leaping

# Halving is too little: on the ramps it moves regret by 5%, where the whole error is 36%.
REFINEMENT = 4
MOST_REFINEMENTS = 3
ALLOWED_BIAS = 0.05  # as a share of the regret
FIRST_RUNS = 2  # which settle it where runs hardly vary
FEWEST_RUNS = 8  # to call a difference noise, or a bias
SHARE_OF_THE_RUNS = 1 / 8
DOUBLINGS = 3  # of the runs, while a difference is in doubt
DOUBTFUL, CLEAR = 2, 4  # standard errors
REMEDY = "Shorten the horizon, or name a tolerance, which is played unchecked"


def settled_tolerance(experiment: Experiment, instance: Instance, measured_runs: int) -> float:
    """Return the first tolerance at which leaps agree with finer ones, or refuse to leap."""
    runs = max(FEWEST_RUNS, math.ceil(SHARE_OF_THE_RUNS * measured_runs))
    for _ in range(MOST_REFINEMENTS + 1):
        finer = replace(experiment, mode=leaping(experiment.mode.tolerance / REFINEMENT))
        if _agree(experiment, finer, instance, runs):
            return experiment.mode.tolerance
        experiment = finer
    where = f"{experiment.learner.label}, on {instance.label!r} at horizon {instance.horizon}"
    finest = experiment.mode.tolerance
    raise PastLimit(f"{where}: its regret still moves at the tolerance {finest:g}. {REMEDY}")


def _agree(coarse: Experiment, fine: Experiment, instance: Instance, runs: int) -> bool:
    """Say whether two simulators give the same mean regret, adding runs while that is in doubt."""
    for count in FIRST_RUNS, *(runs * 2**step for step in range(DOUBLINGS + 1)):
        first = _regrets(coarse, instance, count)
        try:
            second = _regrets(fine, instance, count)
        except PastLimit as error:
            raise PastLimit(f"{error}. That run only checked coarser leaps. {REMEDY}") from None
        difference, allowed = abs(first.mean() - second.mean()), ALLOWED_BIAS * abs(second.mean())
        error_of_it = math.sqrt((first.var(ddof=1) + second.var(ddof=1)) / count)
        if difference + DOUBTFUL * error_of_it <= allowed:
            return True
        if count >= runs and difference <= max(allowed, DOUBTFUL * error_of_it):
            return True
        if count >= runs and difference > CLEAR * error_of_it:
            return False
    return False


def _regrets(experiment: Experiment, instance: Instance, runs: int) -> Floats:
    return np.array([row["regret"] for row in experiment.play(instance, "leap check", range(runs))])
