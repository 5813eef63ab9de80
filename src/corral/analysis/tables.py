"""Summaries and fits of a table of regrets, which has a row per run."""

import math
import re
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import pandas as pd

from corral.analysis import bootstrap
from corral.analysis.exponents import Fit, fit_exponent, local_slopes
from corral.core.errors import UserError
from corral.core.protocols import Floats

LEARNER = ["base_set", "learner"]
SIMULATOR = ["simulator", "leap_tolerance"]
SUMMARY_COLUMNS = [*LEARNER, "horizon", "instance", "runs", "mean", "low", "high", *SIMULATOR]
FIT_COLUMNS = [*LEARNER, "exponent", "low", "high", "interval", "note", *SIMULATOR]


def simulator_of(rows: pd.DataFrame) -> dict[str, Any]:
    """Which simulators made these rows, and the largest tolerance. Nothing, if they do not say."""
    if "simulator" not in rows:
        return {}
    kinds = {kind for each in rows["simulator"].dropna().unique() for kind in each.split(" and ")}
    tolerance = rows["leap_tolerance"].max() if "leap_tolerance" in rows else math.nan
    return {"simulator": " and ".join(sorted(kinds)), "leap_tolerance": tolerance}


def learners(table: pd.DataFrame) -> Iterator[tuple[dict[str, Any], pd.DataFrame]]:
    for names, rows in table.groupby(LEARNER, sort=False):
        yield dict(zip(LEARNER, names, strict=True)), rows


def worst_runs(rows: pd.DataFrame) -> list[pd.DataFrame]:
    """For each horizon of one learner, the runs on the instance of greatest mean regret.

    Rows that are marked as a `rival`'s only helped to pick it.
    """
    rows = rows[~rows["rival"]] if "rival" in rows else rows
    return [
        runs[runs["instance"] == runs.groupby("instance")["regret"].mean().idxmax()]
        for _, runs in rows.groupby("horizon")
    ]


def with_rivals(worst: pd.DataFrame, others: pd.DataFrame) -> pd.DataFrame:
    """The runs on the picked instances, and those of `others` on the rest, marked as rivals."""
    keys = [*LEARNER, "horizon", "instance"]
    if others.empty:
        return worst
    picked = pd.MultiIndex.from_frame(others[keys]).isin(pd.MultiIndex.from_frame(worst[keys]))
    both = [worst.assign(rival=False), others[~picked].assign(rival=True)]
    return pd.concat([each for each in both if len(each)], ignore_index=True)


def rivals(rows: pd.DataFrame) -> list[bootstrap.Rivals]:
    """For each horizon of one learner, the instances other than the worst."""
    found = []
    for worst, (_, runs) in zip(worst_runs(rows), rows.groupby("horizon"), strict=True):
        others = runs[runs["instance"] != worst["instance"].iloc[0]].groupby("instance")["regret"]
        means, spreads, counts = others.agg(["mean", "std", "size"]).to_numpy(float).T
        centre, spread = worst["regret"].mean(), worst["regret"].std()
        found.append(bootstrap.rivals_of(centre, spread, means, spreads, counts))
    return found


def held_out(regret: pd.DataFrame) -> pd.DataFrame:
    """From runs on every instance: the even ones, on the instance that the odd ones find worst."""
    keys, odd = [*LEARNER, "horizon"], regret["run"] % 2 == 1
    if not odd.any() or regret["instance"].nunique() == 1:
        return regret
    means = regret[odd].groupby([*keys, "instance"], as_index=False)[["regret"]].mean()
    return regret[~odd].merge(
        means.loc[means.groupby(keys)["regret"].idxmax(), [*keys, "instance"]]
    )


def along(regret: pd.DataFrame, parameter: str) -> pd.DataFrame:
    """Worst-case runs at the longest horizon, with a parameter of the family in place of T."""
    runs = regret[regret["horizon"] == regret["horizon"].max()]
    runs = runs.assign(horizon=values_of(runs["instance"], parameter))
    return with_rivals(held_out(runs), runs)


def values_of(instances: "pd.Series[str]", parameter: str) -> "pd.Series[float]":
    """A parameter's value in each label, such as the 8 of  arms=8 multiple=2."""
    values = instances.str.extract(rf"\b{re.escape(parameter)}=(\S+)", expand=False)
    if values.isna().any():
        raise UserError(f"the instances have no parameter called {parameter}")
    return values.astype(float)


def samples(rows: pd.DataFrame) -> tuple[list[float], list[Floats]]:
    """One learner's horizons and worst-case regrets, as `fit_exponent` takes them."""
    worst = worst_runs(rows)
    return (
        [runs["horizon"].iloc[0] for runs in worst],
        [runs["regret"].to_numpy(float) for runs in worst],
    )


def fit(rows: pd.DataFrame, log_power: float = 0) -> Fit:
    """One learner's exponent, with an interval that covers the picks of its worst instances."""
    return fit_exponent(*samples(rows), log_power, rivals(rows))


def summarise(regret: pd.DataFrame) -> pd.DataFrame:
    """A row per learner and horizon: the worst instance, its mean regret and the local slope."""
    summary = []
    for names, rows in learners(regret):
        worst = worst_runs(rows)
        horizons = [runs["horizon"].iloc[0] for runs in worst]
        means = [
            bootstrap.mean(runs["regret"].to_numpy(float), [others])
            for runs, others in zip(worst, rivals(rows), strict=True)
        ]
        slopes = local_slopes(horizons, [mean.value for mean in means])
        summary += [
            names
            | {"horizon": horizon, "instance": runs["instance"].iloc[0], "runs": len(runs)}
            | {"mean": mean.value, "low": mean.low, "high": mean.high, "local_slope": slope}
            | {"standard_error": runs["regret"].sem()}
            | simulator_of(runs)
            for horizon, runs, mean, slope in zip(horizons, worst, means, slopes, strict=True)
        ]
    return pd.DataFrame(summary, columns=None if summary else SUMMARY_COLUMNS)


def by_instance(regret: pd.DataFrame) -> pd.DataFrame:
    """A row per learner, horizon and instance, with its mean regret."""
    keys = [*LEARNER, "horizon", "instance"]
    rows = [
        (*names, *bootstrap.mean(runs["regret"].to_numpy(float)), *simulator_of(runs).values())
        for names, runs in regret.groupby(keys, sort=False)
    ]
    return pd.DataFrame(rows, columns=[*keys, "mean", "low", "high", *SIMULATOR])


def fit_all(regret: pd.DataFrame, log_power: float = 0) -> pd.DataFrame:
    """A row per learner. One that cannot be fitted keeps its row, with the reason as its note."""
    fits = []
    for names, rows in learners(regret):
        names |= simulator_of(rows)
        try:
            fits.append(names | asdict(fit(rows, log_power)) | {"note": ""})
        except UserError as error:
            fits.append(names | {"interval": "", "note": str(error)})
    return pd.DataFrame(fits, columns=FIT_COLUMNS)
