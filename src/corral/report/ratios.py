"""Mean regrets divided by a power of the horizon, or by another learner's."""

import math
import numbers

import numpy as np
import pandas as pd

from corral.core import text
from corral.core.errors import UserError
from corral.core.schema import unknown
from corral.study.design import ALONE

VALUES = ["mean", "low", "high", "standard_error"]


def divided(summary: pd.DataFrame, per: float | str) -> tuple[pd.DataFrame, str]:
    """Return the summary with its regrets divided, and a name for the divisor."""
    if isinstance(per, str):
        return _per_learner(summary, per)
    if isinstance(per, bool) or not (isinstance(per, numbers.Real) and math.isfinite(per)):
        raise UserError(f"per should be a power of T, such as 0.5, or a learner, not {per!r}")
    rows = summary.copy()
    rows[VALUES] = rows[VALUES].div(rows["horizon"].astype(float) ** float(per), axis=0)
    return rows, text.law(float(per), 0)


def _per_learner(summary: pd.DataFrame, label: str) -> tuple[pd.DataFrame, str]:
    """Divide by a learner of the same base set, wherever its regret is clearly positive."""
    known = list(summary["learner"].unique())
    if label not in known and ALONE + label in known:
        label = ALONE + label
    if label not in known:
        raise UserError(unknown("learner", label, known))
    own = summary[summary["learner"] == label]
    positive = own[(own["mean"] > 0) & ~(own["low"] <= 0)]  # one run has no interval
    if positive.empty:
        raise UserError(f"the regret of {label} is not clearly above 0, so it cannot be a divisor")
    keys = ["base_set", "horizon"]
    rows = summary.merge(positive[[*keys, *VALUES]], on=keys, suffixes=("", "_below"))
    mean, low, high, error = (rows.pop(f"{name}_below") for name in VALUES)
    ratio = rows["mean"] / mean
    # The two learners' errors are taken as independent, so they add as squares.
    moved = rows["mean"] / low - ratio, rows["mean"] / high - ratio
    down = np.hypot((rows["mean"] - rows["low"]) / mean, np.minimum(*moved))
    up = np.hypot((rows["high"] - rows["mean"]) / mean, np.maximum(*moved))
    error = np.hypot(rows["standard_error"], ratio * error) / mean
    rows = rows.assign(mean=ratio, low=ratio - down, high=ratio + up, standard_error=error)
    rows.loc[rows["learner"] == label, VALUES] = 1.0, 1.0, 1.0, 0.0
    return rows, own["title"].iloc[0]
