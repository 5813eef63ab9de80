"""95% intervals for functions of several means, by a bootstrap over runs."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from corral.core.protocols import Floats

RESAMPLES = 4000
RUNS_FOR_A_SPREAD = 8
VALUES_PER_BATCH = 2**21  # bounds the memory that resampling takes


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Rivals(NamedTuple):
    """The instances that a pick passed over: the mean of each, and its standard error."""

    means: Floats = np.zeros(0)
    errors: Floats = np.zeros(0)


def rivals_of(
    centre: float, spread: float, means: Floats, spreads: Floats, counts: Floats
) -> Rivals:
    """The rivals of a worst instance, whose runs have that `centre` and `spread`.

    A few runs say little of a rival's spread, so it is then taken as at least the worst one's.
    """
    like_worst = spread * (np.clip(means / centre, 0, 1) if centre > 0 else 1)
    spreads = np.where(counts < RUNS_FOR_A_SPREAD, np.fmax(spreads, like_worst), spreads)
    return Rivals(means, np.nan_to_num(spreads) / np.sqrt(counts))


def estimate(
    statistic: Callable[[Floats], Floats], samples: Sequence[Floats], rivals: Sequence[Rivals] = ()
) -> Estimate:
    """`statistic(means)`, where `means[..., k]` is the mean of the independent `samples[k]`.

    If `samples[k]` is from an instance that was picked as the worst, one of `rivals[k]` may be
    worse. So each resample is judged twice: as it is, and with each mean raised to the largest
    draw of its rivals'. The interval holds the percentile intervals of both.

    A percentile interval is too narrow on few runs, so each side of it is stretched as Student's
    t stretches a normal interval. One run gives no interval.
    """
    from scipy import stats  # slow to import, and simulation jobs never need it

    value = float(statistic(np.array([each.mean() for each in samples])))
    runs = min(map(len, samples))
    if runs < 2:
        return Estimate(value, math.nan, math.nan)
    draws = np.random.default_rng(1)

    def both_ways(*resampled: Floats, axis: int = -1) -> Floats:
        means = np.stack([each.mean(axis=axis) for each in resampled], axis=-1)
        worst = means.copy()
        for k, (centres, errors) in enumerate(rivals):
            drawn = draws.normal(centres, errors, (*means.shape[:-1], len(centres)))
            worst[..., k] = np.maximum(worst[..., k], drawn.max(axis=-1, initial=-np.inf))
        return np.stack([statistic(means), statistic(worst)])

    stretch = math.sqrt(runs / (runs - 1)) * stats.t.ppf(0.975, runs - 1) / stats.norm.ppf(0.975)
    lows, highs = stats.bootstrap(
        samples,
        both_ways,
        n_resamples=RESAMPLES,
        batch=max(1, VALUES_PER_BATCH // sum(map(len, samples))),
        method="percentile",
        rng=np.random.default_rng(0),
    ).confidence_interval
    sides = value - lows.min(), highs.max() - value
    below, above = (float(stretch * max(0.0, side)) for side in sides)
    return Estimate(value, value - below, value + above)


def mean(sample: Floats, rivals: Sequence[Rivals] = ()) -> Estimate:
    """If no run is negative, nor is the interval, which the stretch for few runs could make it."""
    found = estimate(lambda means: means[..., 0], [sample], rivals)
    return found._replace(low=0.0) if found.low < 0 <= sample.min() else found
