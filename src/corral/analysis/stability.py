"""The stability exponent α: the slope of a base's regret in its loss range ρ, at a fixed T."""

from typing import Any

import pandas as pd

from corral.analysis import bootstrap, regrets
from corral.analysis.exponents import fit_exponent
from corral.analysis.regrets import SIMULATOR, simulator_of, worst_cases
from corral.analysis.study_runs import StudyRuns, Tables
from corral.core.errors import UserError

COLUMNS = [
    *("base_set", "learner", "loss_range", "instance", "mean", "low", "high", "fitted"),
    *("exponent", "exponent_low", "exponent_high", "note", *SIMULATOR),
]


def stability_curve(runs: pd.DataFrame, uniform_regret: float) -> pd.DataFrame:
    """Tabulate one base's regret at each ρ, at one horizon, with the fit on every row.

    Regret saturates near that of uniform play, which would flatter any base. So the fit keeps
    to points under a quarter of it, at which no cap on the base's exploration binds.
    """
    points, samples, rivals = [], [], []
    ranges: list[Any] = []
    for loss_range, rows in runs.groupby("loss_range"):
        (worst,) = worst_cases(rows)
        mean, low, high = bootstrap.mean(worst.regrets, [worst.rivals])
        capped = "capped" in rows and rows["capped"].iloc[worst.places].eq(True).any()
        if fitted := bool(mean < uniform_regret / 4 and not capped):
            ranges.append(loss_range)
            samples.append(worst.regrets)
            rivals.append(worst.rivals)
        points.append(
            {"loss_range": loss_range, "instance": worst.instance, "fitted": fitted}
            | {"mean": mean, "low": low, "high": high}
        )
    curve = pd.DataFrame(points).assign(**simulator_of(runs))
    try:
        if len(ranges) < 3:
            raise UserError(
                "fewer than 3 loss ranges are clear of saturation: lengthen the horizon"
            )
        for rho, sample in zip(ranges, samples, strict=True):
            if sample.mean() <= 0:
                raise UserError(f"the mean regret at ρ = {rho:g} is not positive")
        fit = fit_exponent(pd.Series(ranges), samples, rivals=rivals)
    except UserError as error:
        return curve.assign(note=str(error))
    return curve.assign(exponent=fit.exponent, exponent_low=fit.low, exponent_high=fit.high)


def stability_table(runs: StudyRuns) -> Tables:
    """Tabulate each base's regret against its loss range."""
    study = runs.study
    ranges = pd.DataFrame(
        [
            (each.base_set, each.label, each.variant_of or each.label, each.loss_range)
            for each in study.learners
            if each.loss_range
        ],
        columns=[*regrets.LEARNER, "base", "loss_range"],
    )
    if ranges.empty:
        return {"stability": runs.described(pd.DataFrame(columns=COLUMNS))}
    horizon = study.horizons[-1]
    uniform = max(each.uniform_regret() for each in study.environment.instances(horizon))
    longest = runs.worst[runs.worst["horizon"] == horizon].merge(ranges)
    curves = [
        stability_curve(rows, uniform).assign(**names)
        for names, rows in regrets.learners(longest.assign(learner=longest["base"]))
    ]
    return {"stability": runs.described(pd.concat(curves).reindex(columns=COLUMNS))}
