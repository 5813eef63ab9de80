"""A policy's mean loss and its interval, from importance weights and a model's predictions."""

import math
from typing import NamedTuple

import numpy as np

from corral.core.protocols import Floats

Z = 1.96  # for a 95% interval
CLEARLY = 3  # standard errors
FEW = 10  # rows
OUTLYING = 4  # times the next weights
MOST_UNSEEN = 0.1  # the share of a policy's play that a log may lack


class Estimate(NamedTuple):
    loss: float
    low: float
    high: float
    unseen: float  # the share of the policy's play that the log lacks, if that is clear
    is_supported: bool  # if not, the log clearly lacks more than MOST_UNSEEN


def tamed(weights: Floats) -> Floats:
    """Cap a few outlying importance weights, if the other rows already stand for the whole policy.

    Weights have a mean of 1. If they still do once capped, the cap has cost no visible share of the
    policy's play. If they do not, the large ones are needed.
    """
    ordered = np.sort(weights[weights > 0])[::-1]
    found = weights
    for capped_rows in 1, 3, FEW, 3 * FEW, 10 * FEW:
        if capped_rows > len(ordered) // 50:
            break
        capped = np.minimum(weights, ordered[capped_rows])
        if _shortfall(capped) > 0:
            break
        if found.max() > OUTLYING * ordered[capped_rows]:
            found = capped
    return found


def _shortfall(weights: Floats) -> float:
    """Return how far the weights' mean falls short of 1, beyond what chance explains."""
    return float(1 - 1e-9 - weights.mean() - CLEARLY * weights.std() / math.sqrt(len(weights)))


def doubly_robust(
    weights: Floats, losses: Floats, fitted: Floats | float = 0.0, direct: Floats | float = 0.0
) -> Estimate:
    """Estimate a policy's mean loss, by the self-normalised doubly robust estimator.

    A row's weight is the policy's chance of the played action, over its propensity. `fitted` is a
    model's loss for the played action, and `direct` its loss for the policy. With no model, this is
    the importance-weighted mean.
    """
    if not weights.any():
        return Estimate(math.nan, 0.0, 1.0, 1.0, False)
    weights, rows = tamed(weights), len(weights)
    shortfall = _shortfall(weights)
    unseen = float(1 - weights.mean()) if shortfall > 0 else 0.0
    weights, errors = weights / weights.mean(), losses - fitted
    correction = np.mean(weights * errors)
    terms = direct + correction + weights * (errors - correction)
    loss, variance = float(np.clip(terms.mean(), 0, 1)), terms.var() / rows

    def reach(distance: float) -> float:
        # A rare outcome that the heavy rows happen to lack leaves no trace in the variance. So, as
        # in Wilson's interval, allow for the step by which each such row would move the estimate.
        step = distance * np.mean(weights**2) / rows
        noise = Z**2 * step / 2 + Z * math.sqrt(variance + (Z * step / 2) ** 2)
        return float(min(distance, noise + unseen * distance))

    return Estimate(
        loss, loss - reach(loss), loss + reach(1 - loss), unseen, shortfall <= MOST_UNSEEN
    )
