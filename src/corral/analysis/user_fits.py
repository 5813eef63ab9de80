"""Fits of a user's table of regrets, which may lack what a study's design guarantees.

A study picks its worst instances on runs of their own, and plays each horizon afresh.
"""

import math

import numpy as np
import pandas as pd
from scipy import stats

from corral.analysis import regrets
from corral.core import text
from corral.core.errors import UserError
from corral.core.protocols import Floats

FAR_LIKELIER = 5  # times
BEND = 0.05  # the least change of slope that is worth a word


def picked_apart(regret: pd.DataFrame) -> pd.DataFrame:
    """Mark as a `rival` each run that is not on the instance that the other runs find worst.

    The largest of several noisy means is too large, but a run that had no part in the pick is not.
    If one instance is clearly the worst, all of its runs are kept. The kept runs take the name of
    the instance that is picked most often.
    """
    draws = np.random.default_rng(0)
    table = regret.reset_index(drop=True).assign(rival=False)
    for _, rows in table.groupby([*regrets.LEARNER, "horizon"]):
        folds = rows["instance"].value_counts().min()
        if folds == 1 or rows["instance"].nunique() == 1:
            continue
        # The file's order plays no part, since it may be sorted by regret.
        rows = rows.sort_values(["instance", "regret"]).iloc[draws.permutation(len(rows))]
        fold = rows.groupby("instance").cumcount() % folds
        cells = rows["regret"].groupby([fold, rows["instance"]])
        totals, counts = cells.sum().unstack(), cells.count().unstack()
        picks = ((totals.sum() - totals) / (counts.sum() - counts)).idxmax(axis=1)
        kept = rows["instance"] == fold.map(picks)
        name = picks.mode()[0]
        table.loc[rows.index, "rival"] = ~kept
        table.loc[rows.index, "instance"] = (rows["instance"] + " (rival)").mask(kept, name)
    return table


def fit_all(regret: pd.DataFrame, log_power: float, independent: bool) -> pd.DataFrame:
    """Fit each learner's exponent, with a note of any bend in its curve.

    Unless they are known to be `independent`, single runs may be the checkpoints of one run.
    """
    fits = regrets.fit_all(regret, log_power).to_dict("records")
    for fit, (_, rows) in zip(fits, regrets.learners(regret), strict=True):
        if fit["note"]:
            continue
        worst = regrets.worst_cases(rows)
        horizons = np.log([each.horizon for each in worst])
        heights = np.log([each.regrets.mean() for each in worst])
        if log_power:
            heights -= log_power * np.log(horizons)
        notes = [_bend(rows, fit["exponent"], log_power)]
        if fit["interval"] == "regression" and not independent:
            if _wanders(heights - fit["exponent"] * horizons):
                fit.update(low=math.nan, high=math.nan, interval="none")
                notes.append(
                    "there is no interval, since the points stray from the line together, as the "
                    "checkpoints of one run do; add more runs"
                )
            else:
                margin = _margin_of_one_run(horizons, heights)
                fit["low"] = min(fit["low"], fit["exponent"] - margin)
                fit["high"] = max(fit["high"], fit["exponent"] + margin)
        picks = {each.instance for each in worst}
        if len(picks) > 1 and any(
            len(each.regrets) == 1 and len(each.rivals.means) for each in worst
        ):
            notes.append(
                "one run both picks the worst instance and measures it, which overstates the "
                "regret if instances nearly tie; add a second run of each"
            )
        fit["note"] = "; and ".join(filter(None, notes))
    return pd.DataFrame(fits, columns=regrets.FIT_COLUMNS)


def _wanders(residuals: Floats) -> bool:
    """Test whether neighbouring residuals are alike, by the correlation of their ranks."""
    if np.ptp(residuals) < 1e-9:
        return False
    count = len(residuals)
    ranks = stats.rankdata(residuals) - (count + 1) / 2
    return bool(ranks[1:] @ ranks[:-1] / (ranks @ ranks) > 2 / math.sqrt(count) - 1 / count)


def _margin_of_one_run(horizons: Floats, heights: Floats) -> float:
    """Return the half-width of a slope's interval, if the errors add up along the curve.

    Their variance then grows with the regret, or with the rounds, and it takes the wider answer.
    That is 0 if independent errors explain the heights far better.
    """
    centred, freedom = horizons - horizons.mean(), len(horizons) - 2
    influence = centred / (centred @ centred)  # of each height, on the slope
    points = np.c_[np.ones(len(centred)), centred, heights]

    def fitted(rows: Floats) -> tuple[float, float]:
        """Return the variance about the line, and its restricted log likelihood."""
        inputs, outputs = rows[:, :2], rows[:, 2]
        errors = outputs - inputs @ np.linalg.lstsq(inputs, outputs)[0]
        variance = float(errors @ errors) / freedom + 1e-300
        return variance, -(
            freedom * math.log(variance) + np.linalg.slogdet(inputs.T @ inputs)[1]
        ) / 2

    slope, margin = float(np.clip(influence @ heights, 0.1, 2)), 0.0
    regret = np.exp(slope * centred)
    for growth in slope, 1:
        # In units of regret, the errors' steps are independent, and have these spreads.
        spreads = np.sqrt(np.diff(np.exp(growth * centred), prepend=0)) + 1e-100
        steps = np.diff(points * regret[:, None], axis=0, prepend=0) / spreads[:, None]
        variance, likelihood = fitted(steps)
        if likelihood + np.log(regret / spreads).sum() > fitted(points)[1] - math.log(FAR_LIKELIER):
            effects = np.cumsum((influence / regret)[::-1])[::-1] * spreads  # of each step
            margin = max(margin, math.sqrt(variance * (effects @ effects)))
    return float(stats.t.ppf(0.975, freedom) * margin)


def _bend(rows: pd.DataFrame, exponent: float, log_power: float) -> str:
    """Say so if the slope over the longest horizons is clearly not that of the whole curve."""
    horizons = np.unique(rows["horizon"])
    # Close horizons have a noisy slope, so the last stretch is at least a third of the range.
    start = horizons[-1] ** (2 / 3) * horizons[0] ** (1 / 3)
    count = max(3 if len(horizons) > 3 else 2, np.count_nonzero(horizons >= start))
    try:
        last = regrets.fit(rows[rows["horizon"].isin(horizons[-count:])], log_power)
    except UserError:
        return ""
    if abs(last.exponent - exponent) < BEND or last.low <= exponent <= last.high:
        return ""
    slope = text.interval(last.exponent, math.nan, math.nan)
    return f"the curve bends, and its slope over the last {count} horizons is {slope}"
