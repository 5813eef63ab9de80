"""95% intervals for functions of several means, by a bootstrap over runs."""

import functools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from corral.core.protocols import Floats

RESAMPLES = 4000
TAIL = (1 - 0.95) / 2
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
    """Describe the rivals of a worst instance, whose runs have that `centre` and `spread`.

    A few runs say little of a rival's spread, so it is then taken as at least the worst one's.
    """
    like_worst = spread * (np.clip(means / centre, 0, 1) if centre > 0 else 1)
    spreads = np.where(counts < RUNS_FOR_A_SPREAD, np.fmax(spreads, like_worst), spreads)
    return Rivals(means, np.nan_to_num(spreads) / np.sqrt(counts))


def estimate(
    statistic: Callable[[Floats], Floats], samples: Sequence[Floats], rivals: Sequence[Rivals] = ()
) -> Estimate:
    """Estimate `statistic(means)`, where `means[..., k]` is the mean of `samples[k]`.

    The samples are independent. If `samples[k]` is from an instance that was picked as the worst,
    one of `rivals[k]` may be worse. So each resample is judged twice: as it is, and with each mean
    raised to the largest draw of its rivals'. The interval holds the percentile intervals of both.

    A percentile interval is too narrow on few runs, so each side of it is stretched as Student's
    t stretches a normal interval. One run gives no interval.
    """
    from scipy import special  # simulation jobs never need it; scipy.stats is far slower to import

    value = float(statistic(np.array([each.mean() for each in samples])))
    runs = min(map(len, samples))
    if runs < 2:
        return Estimate(value, math.nan, math.nan)
    batches = _resampled(
        tuple(np.asarray(each, float).tobytes() for each in samples),
        tuple(np.asarray(each, float).tobytes() for each in rivals),
    )
    judged = np.hstack([[statistic(means), statistic(worst)] for means, worst in batches])
    lows, highs = _percentiles(judged)
    stretch = math.sqrt(runs / (runs - 1)) * special.stdtrit(runs - 1, 0.975) / special.ndtri(0.975)
    sides = value - lows.min(), highs.max() - value
    below, above = (float(stretch * max(0.0, side)) for side in sides)
    return Estimate(value, value - below, value + above)


def mean(sample: Floats, rivals: Sequence[Rivals] = ()) -> Estimate:
    """Estimate a sample's mean.

    If no run is negative, the interval stops at 0. The stretch for few runs could take it below.
    """
    found = estimate(lambda means: means[..., 0], [sample], rivals)
    return found._replace(low=0.0) if found.low < 0 <= sample.min() else found


@functools.lru_cache(maxsize=64)  # a learner's runs are fitted for its table, and for each check
def _resampled(
    samples: tuple[bytes, ...], rivals: tuple[bytes, ...]
) -> list[tuple[Floats, Floats]]:
    """Return batches of resampled means: as they are, and raised to their rivals' draws."""
    runs = [np.frombuffer(each) for each in samples]
    others = [np.frombuffer(each).reshape(2, -1) for each in rivals]
    sizes = tuple(map(len, runs))
    is_small = RESAMPLES * sum(sizes) <= VALUES_PER_BATCH
    draws, batches = np.random.default_rng(1), []
    indices = _cached_indices(sizes) if is_small else _indices(sizes)
    for batch in indices:
        resamples = (each.take(taken) for each, taken in zip(runs, batch, strict=True))
        means = np.stack([each.mean(axis=-1) for each in resamples], axis=-1)
        worst = means.copy()
        for k, (centres, errors) in enumerate(others):
            drawn = centres + errors * draws.standard_normal((len(means), len(centres)))
            worst[:, k] = functools.reduce(np.maximum, drawn.T, means[:, k])
        batches.append((means, worst))
    return batches


def _indices(sizes: tuple[int, ...]) -> Iterator[list[NDArray[np.int64]]]:
    """Yield, batch by batch, the indices of the runs that each resample takes from each sample."""
    draws, step = np.random.default_rng(0), max(1, VALUES_PER_BATCH // sum(sizes))
    for done in range(0, RESAMPLES, step):
        yield [draws.integers(size, size=(min(step, RESAMPLES - done), size)) for size in sizes]


@functools.lru_cache(maxsize=2)  # most cells of a study have the same number of runs
def _cached_indices(sizes: tuple[int, ...]) -> list[list[NDArray[np.int64]]]:
    return list(_indices(sizes))


def _percentiles(values: Floats) -> Floats:
    """Return each row's low end, then each row's high end, rounded as by scipy.stats.quantile."""
    ordered, shares = np.sort(values), np.array([[TAIL], [1 - TAIL]])
    ranks, part = np.divmod(shares * RESAMPLES + (1 - shares), 1)
    below, above = (ordered.T[ranks.ravel().astype(int) + step] for step in (-1, 0))
    return np.where(np.isnan(ordered[:, -1]), np.nan, (1 - part) * below + part * above)
