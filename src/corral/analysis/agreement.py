"""How the runs of a cross-check differ between simulators."""

import numpy as np
import pandas as pd

from corral.analysis import bootstrap, regrets
from corral.analysis.study_runs import StudyRuns, Tables
from corral.core.errors import UserError

PLACE = [*regrets.LEARNER, "horizon", "instance"]
COLUMNS = [*PLACE, *regrets.SIMULATOR, "mean", "ratio", "low", "high", "reference"]


def ratio(runs: pd.DataFrame, reference: pd.DataFrame) -> bootstrap.Estimate:
    samples = [each["regret"].to_numpy(float) for each in (runs, reference)]
    if samples[1].mean() <= 0:
        raise UserError("a mean regret is not positive, so ratios to it mean nothing")
    with np.errstate(divide="ignore", invalid="ignore"):  # a resample may be all zeros
        return bootstrap.estimate(lambda means: means[..., 0] / means[..., 1], samples)


def agreement_table(runs: pd.DataFrame) -> pd.DataFrame:
    """Tabulate each simulator's mean regret, and its ratio to that of the finest one."""
    rows = []
    for place, played in runs.groupby(PLACE, sort=False):
        finest, *others = (each for _, each in played.groupby(regrets.coarseness(played)))
        for each in finest, *others:
            row = dict(zip(PLACE, place, strict=True)) | regrets.simulator_of(each)
            row |= {"mean": each["regret"].mean(), "reference": each is finest}
            if each is not finest and finest["regret"].mean() > 0:
                row |= dict(zip(("ratio", "low", "high"), ratio(each, finest), strict=True))
            rows.append(row)
    return pd.DataFrame(rows, columns=COLUMNS)


def cross_check_tables(runs: StudyRuns) -> Tables:
    """Tabulate the runs of the cross-check, and how the simulators differ."""
    played = runs.stage("cross")
    table = runs.described(agreement_table(played))
    own = runs.regret[[*regrets.LEARNER, "horizon", *regrets.SIMULATOR]].drop_duplicates()
    is_own = table.merge(own, how="left", indicator=True)["_merge"] == "both"
    return {"cross_check": played, "agreement": table.assign(is_own=is_own.to_numpy())}
