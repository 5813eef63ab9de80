"""95% intervals for functions of several means, by a bootstrap over runs."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from corral.protocol import Floats

RESAMPLES = 4000
VALUES_PER_BATCH = 2**21  # bounds the memory that resampling takes


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def estimate(statistic: Callable[[Floats], Floats], samples: Sequence[Floats]) -> Estimate:
    """`statistic(means)`, where `means[..., k]` is the mean of the independent `samples[k]`.

    The percentile interval is too narrow on few runs, so each side of it is stretched as
    Student's t stretches a normal interval. One run gives no interval.
    """
    from scipy import stats  # slow to import, and simulation jobs never need it

    def of_samples(*resampled: Floats, axis: int = -1) -> Floats:
        return statistic(np.stack([each.mean(axis=axis) for each in resampled], axis=-1))

    value = float(of_samples(*samples))
    runs = min(map(len, samples))
    if runs < 2:
        return Estimate(value, math.nan, math.nan)
    stretch = math.sqrt(runs / (runs - 1)) * stats.t.ppf(0.975, runs - 1) / stats.norm.ppf(0.975)
    low, high = stats.bootstrap(
        samples,
        of_samples,
        n_resamples=RESAMPLES,
        batch=max(1, VALUES_PER_BATCH // sum(map(len, samples))),
        method="percentile",
        rng=np.random.default_rng(0),
    ).confidence_interval
    below, above = (float(stretch * max(0.0, side)) for side in (value - low, high - value))
    return Estimate(value, value - below, value + above)


def mean(sample: Floats) -> Estimate:
    return estimate(lambda means: means[..., 0], [sample])
