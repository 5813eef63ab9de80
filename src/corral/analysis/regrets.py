"""Worst cases, means and fits, from a table of regrets that has a row for each run."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from corral.analysis import bootstrap
from corral.analysis.exponents import Fit, fit_exponent, local_slopes
from corral.core.errors import UserError
from corral.core.protocols import Floats

LEARNER = ["base_set", "learner"]
SIMULATOR = ["simulator", "leap_tolerance"]
SUMMARY_COLUMNS = [*LEARNER, "horizon", "instance", "runs", "mean", "low", "high", *SIMULATOR]
FIT_COLUMNS = [*LEARNER, "exponent", "low", "high", "interval", "note", *SIMULATOR]


class WorstCase(NamedTuple):
    """One learner's runs at one horizon, on the instance of greatest mean regret."""

    horizon: float
    instance: str
    places: NDArray[np.intp]  # of those runs, among the learner's rows
    regrets: Floats
    rivals: bootstrap.Rivals  # the other instances


class Samples(NamedTuple):
    """One learner's worst cases, as `fit_exponent` takes them."""

    horizons: list[float]
    regrets: list[Floats]
    rivals: list[bootstrap.Rivals]


def coarseness(runs: pd.DataFrame) -> "pd.Series[float]":
    """Return each run's tolerance, with 0 for skipping and −1 for playing every round."""
    return runs["leap_tolerance"].fillna(0).mask(runs["simulator"] == "exact", -1)


def simulator_of(*tables: pd.DataFrame) -> dict[str, Any]:
    """Name the simulators that made these rows, and the largest tolerance, if the rows say."""
    rows = pd.concat(tables) if len(tables) > 1 else tables[0]
    if "simulator" not in rows:
        return {}
    named = (each for each in rows["simulator"].unique() if isinstance(each, str))
    kinds = {kind for each in named for kind in each.split(" and ")}
    tolerance = rows["leap_tolerance"].max() if "leap_tolerance" in rows else math.nan
    return {"simulator": " and ".join(sorted(kinds)), "leap_tolerance": tolerance}


def comparable(runs: pd.DataFrame) -> pd.DataFrame:
    """Restate every regret against one comparator, the best policy over all the arms."""
    if "comparator_gap" not in runs:
        return runs
    return runs.assign(regret=runs["regret"] + runs["comparator_gap"].fillna(0))


def has_own_comparator(rows: pd.DataFrame) -> bool:
    return "comparator_gap" in rows and bool((rows["comparator_gap"] > 0).any())


def at_longest_horizon(runs: pd.DataFrame) -> pd.DataFrame:
    longest: pd.DataFrame = runs[runs["horizon"] == runs["horizon"].max()]
    return longest


def learners(table: pd.DataFrame) -> Iterator[tuple[dict[str, Any], pd.DataFrame]]:
    for names, rows in table.groupby(LEARNER, sort=False):
        yield dict(zip(LEARNER, names, strict=True)), rows


def worst_cases(rows: pd.DataFrame) -> list[WorstCase]:
    """Find one learner's worst case at each horizon.

    Rows that are marked as a `rival`'s only helped to pick it.
    """
    grouped = rows.groupby(["horizon", "instance"])["regret"]
    cell_of_run, regrets = grouped.ngroup().to_numpy(), rows["regret"].to_numpy(float)
    means, spreads = np.array(grouped.mean(), float), grouped.std().to_numpy(float)
    _, firsts, counts = np.unique(cell_of_run, return_index=True, return_counts=True)
    horizons, instances = (rows[key].to_numpy()[firsts] for key in ("horizon", "instance"))
    passed_over = rows["rival"].to_numpy(bool)[firsts] if "rival" in rows else False
    picked_means = np.where(passed_over, -np.inf, means)
    found = []
    for horizon in np.unique(horizons):
        cells = np.flatnonzero(horizons == horizon)
        worst = cells[np.nanargmax(picked_means[cells])]
        places, others = np.flatnonzero(cell_of_run == worst), cells[cells != worst]
        runs, theirs = regrets[places], np.isin(cell_of_run, others)
        if counts[others].max(initial=0) > 2:  # how pandas rounds a sum depends on the other rows
            means[others] = pd.Series(regrets[theirs]).groupby(cell_of_run[theirs]).mean()
        rivals = bootstrap.rivals_of(
            runs.mean(), _spread(runs), means[others], spreads[others], counts[others]
        )
        found.append(WorstCase(horizon, instances[worst], places, runs, rivals))
    return found


def with_rivals(worst: pd.DataFrame, others: pd.DataFrame) -> pd.DataFrame:
    """Add to the runs on the picked instances those of `others` on the rest, marked as rivals."""
    keys = [*LEARNER, "horizon", "instance"]
    if others.empty:
        return worst
    picked = pd.MultiIndex.from_frame(others[keys]).isin(pd.MultiIndex.from_frame(worst[keys]))
    both = [worst.assign(rival=False), others[~picked].assign(rival=True)]
    return pd.concat([each for each in both if len(each)], ignore_index=True)


def held_out(regret: pd.DataFrame) -> pd.DataFrame:
    """Keep, of runs on every instance, the even ones on the instance that the odd ones find worst.

    If there is never a choice of instance, no run has to be spent on picking.
    """
    keys, odd = [*LEARNER, "horizon"], regret["run"] % 2 == 1
    if not odd.any() or regret.groupby(keys)["instance"].nunique().max() == 1:
        return regret
    means = regret[odd].groupby([*keys, "instance"], as_index=False)[["regret"]].mean()
    return regret[~odd].merge(
        means.loc[means.groupby(keys)["regret"].idxmax(), [*keys, "instance"]]
    )


def along(regret: pd.DataFrame, parameter: str) -> pd.DataFrame:
    """Return the worst-case runs at the longest horizon, with a parameter in place of T."""
    runs = at_longest_horizon(regret)
    runs = runs.assign(horizon=values_of(runs["instance"], parameter))
    return with_rivals(held_out(runs), runs)


def values_of(instances: "pd.Series[str]", parameter: str) -> "pd.Series[float]":
    """Read a parameter's value from each label, such as the 8 of  arms=8 multiple=2."""
    values = instances.str.extract(rf"\b{re.escape(parameter)}=(\S+)", expand=False)
    if values.isna().any():
        raise UserError(f"the instances have no parameter called {parameter}")
    return values.astype(float)


def bound_of(rows: pd.DataFrame, powers: Mapping[str, float]) -> "pd.Series[float]":
    """Return each row's product of powers: of T, of a column, of a parameter, or of their ln."""
    bound = pd.Series(1.0, rows.index)
    for factor, power in powers.items():
        name = factor.removeprefix("ln ")
        column = "horizon" if name == "T" else name
        values = rows[column].astype(float) if column in rows else values_of(rows["instance"], name)
        bound *= (values if name == factor else values.apply(np.log)) ** power
    if not (bound > 0).all():
        raise UserError("the bound is not positive on every instance")
    return bound


def samples(rows: pd.DataFrame) -> Samples:
    worst = worst_cases(rows)
    horizons, regrets = [each.horizon for each in worst], [each.regrets for each in worst]
    return Samples(horizons, regrets, [each.rivals for each in worst])


def fit(rows: pd.DataFrame, log_power: float = 0) -> Fit:
    """Fit one learner's exponent, with an interval that covers the picks of worst instances."""
    horizons, regrets, rivals = samples(rows)
    return fit_exponent(horizons, regrets, log_power, rivals)


def summarise(regret: pd.DataFrame) -> pd.DataFrame:
    """Tabulate the worst instance, its mean regret and the local slope, by learner and horizon."""
    summary = []
    for names, rows in learners(regret):
        worst, simulators = worst_cases(rows), rows.filter(SIMULATOR)
        means = [bootstrap.mean(each.regrets, [each.rivals]) for each in worst]
        slopes = local_slopes([each.horizon for each in worst], [mean.value for mean in means])
        summary += [
            names
            | {"horizon": each.horizon, "instance": each.instance, "runs": len(each.regrets)}
            | {"mean": mean.value, "low": mean.low, "high": mean.high, "local_slope": slope}
            | {"standard_error": _spread(each.regrets) / math.sqrt(len(each.regrets))}
            | simulator_of(simulators.take(each.places))
            for each, mean, slope in zip(worst, means, slopes, strict=True)
        ]
    return pd.DataFrame(summary, columns=None if summary else SUMMARY_COLUMNS)


def by_instance(regret: pd.DataFrame) -> pd.DataFrame:
    """Tabulate the mean regret by learner, horizon and instance."""
    keys = [*LEARNER, "horizon", "instance"]
    rows = [
        (*names, *bootstrap.mean(runs["regret"].to_numpy(float)), *simulator_of(runs).values())
        for names, runs in regret.groupby(keys, sort=False)
    ]
    return pd.DataFrame(rows, columns=[*keys, "mean", "low", "high", *SIMULATOR])


def fit_all(regret: pd.DataFrame, log_power: float = 0) -> pd.DataFrame:
    """Fit each learner's exponent. One that cannot be fitted has the reason as its note."""
    fits = []
    for names, rows in learners(regret):
        names |= simulator_of(rows)
        try:
            fits.append(names | asdict(fit(rows, log_power)) | {"note": ""})
        except UserError as error:
            fits.append(names | {"interval": "", "note": str(error)})
    return pd.DataFrame(fits, columns=FIT_COLUMNS)


def _spread(runs: Floats) -> float:
    return float(runs.std(ddof=1)) if len(runs) > 1 else math.nan
