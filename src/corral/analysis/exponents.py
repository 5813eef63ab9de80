"""The exponent κ in  mean regret ≈ c · T^κ · (ln T)^k,  for a declared k."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from corral.analysis import bootstrap
from corral.core.errors import UserError
from corral.core.protocols import Floats

Runs = tuple[ArrayLike, Iterable[ArrayLike]]  # horizons, and the regrets at each


@dataclass(frozen=True)
class Fit:
    """An exponent and its 95% interval, which covers noise but not finite-horizon bias.

    Attributes:
        exponent: The fitted slope.
        low: The lower end of its interval.
        high: The upper end.
        interval: "bootstrap", or "regression" if some horizon has a single run.
    """

    exponent: float
    low: float
    high: float
    interval: str = "bootstrap"


def fit_exponent(
    horizons: ArrayLike,
    regrets: Iterable[ArrayLike],
    log_power: float = 0,
    rivals: Sequence[bootstrap.Rivals] = (),
) -> Fit:
    """Fit the least-squares slope of ln(mean regret / (ln T)^log_power) against ln T.

    `regrets[h]` holds the regrets of independent runs at `horizons[h]`; their numbers may differ.
    If those are from the worst of several instances, `rivals[h]` lets the interval cover that pick.

    Example:
        >>> round(fit_exponent([100, 400, 1600], [[9, 11], [19, 21], [39, 41]]).exponent, 6)
        0.5
    """
    slope, samples = _slope_of_means(horizons, regrets, log_power)
    if min(map(len, samples)) > 1:
        return Fit(*bootstrap.estimate(slope, samples, rivals))
    return _regression(np.asarray(horizons, float), samples, log_power)


def slope_difference(
    first: Runs, second: Runs, rivals: Sequence[bootstrap.Rivals] = ()
) -> bootstrap.Estimate:
    """Estimate the raw slope of `first` minus that of `second`, from independent runs."""
    first_slope, first_samples = _slope_of_means(*first, log_power=0)
    second_slope, second_samples = _slope_of_means(*second, log_power=0)
    split = len(first_samples)
    return bootstrap.estimate(
        lambda means: first_slope(means[..., :split]) - second_slope(means[..., split:]),
        first_samples + second_samples,
        rivals,
    )


def local_slopes(horizons: ArrayLike, means: ArrayLike) -> Floats:
    """Return the raw slope from the previous horizon to each horizon.

    It is NaN at the first horizon, and beside a mean that is not positive.
    """
    values = np.asarray(means, float)
    logs = np.log(np.where(values > 0, values, np.nan))
    return np.append(np.nan, np.diff(logs) / np.diff(np.log(np.asarray(horizons, float))))


def _slope_of_means(
    horizons: ArrayLike, regrets: Iterable[ArrayLike], log_power: float
) -> tuple[Callable[[Floats], Floats], list[Floats]]:
    points = np.asarray(horizons, float)
    samples = [np.atleast_1d(np.asarray(runs, float)) for runs in regrets]
    _check(points, samples, log_power)
    centred = np.log(points) - np.log(points).mean()
    weights = centred / (centred @ centred)
    divisor = log_power * np.log(np.log(points)) if log_power else 0.0
    # A resample with no positive mean has no slope: it counts as extreme, and is not dropped.
    floor = 1e-9 * np.array([runs.mean() for runs in samples])
    return lambda means: (np.log(np.maximum(means, floor)) - divisor) @ weights, samples


def _check(horizons: Floats, samples: list[Floats], log_power: float) -> None:
    if horizons.ndim != 1 or len(horizons) != len(samples):
        raise UserError("there must be one list of regrets for each horizon")
    if not np.isfinite(log_power):
        raise UserError("the log power must be finite")
    if not np.all(np.isfinite(horizons) & (horizons > (1 if log_power else 0))):
        raise UserError(f"horizons must be finite and above {1 if log_power else 0}")
    if len(set(horizons)) < 2:
        raise UserError("a slope needs at least 2 different horizons")
    for horizon, runs in zip(horizons, samples, strict=True):
        if runs.ndim != 1 or not len(runs) or not np.all(np.isfinite(runs)):
            raise UserError(f"the regrets at horizon {horizon:.0f} must be finite numbers")
        if runs.mean() <= 0:
            raise UserError(
                f"the mean regret at horizon {horizon:.0f} is {runs.mean():.4g}, "
                "which is not positive and so has no logarithm"
            )


def _regression(horizons: Floats, samples: list[Floats], log_power: float) -> Fit:
    from scipy import stats

    if len(horizons) < 3:
        raise UserError("with one run per horizon, an interval needs at least 3 horizons")
    means = np.array([runs.mean() for runs in samples])
    line = stats.linregress(np.log(horizons), np.log(means / np.log(horizons) ** log_power))
    margin = float(stats.t.ppf(0.975, len(horizons) - 2) * np.nan_to_num(line.stderr))
    slope = float(line.slope)
    return Fit(slope, slope - margin, slope + margin, "regression")
