"""Differences of regret between learners whose runs met the same random numbers."""

import itertools
from collections.abc import Collection

import numpy as np
import pandas as pd

from corral.analysis import regrets
from corral.analysis.curves import mean_with_band
from corral.analysis.regrets import SIMULATOR, simulator_of
from corral.analysis.study_runs import StudyRuns, Tables
from corral.core.protocols import Floats

PLACE = ["base_set", "instance", "horizon"]
COLUMNS = [
    *("base_set", "learner", "than", "instance", "horizon", "runs", "difference", "low", "high"),
    *("p_value", "p_holm", *SIMULATOR),
]


def paired_p(differences: Floats) -> float:
    """Return the p-value of the two-sided t-test of a mean of 0. One run gives no test."""
    from scipy import special

    if len(differences) < 2:
        return np.nan
    if not np.ptp(differences):  # as counts can be by chance, so only their sign is evidence
        return 2.0 ** (1 - len(differences)) if differences.any() else 1.0
    error = differences.std(ddof=1) / len(differences) ** 0.5
    return float(2 * special.stdtr(len(differences) - 1, -abs(differences.mean()) / error))


def holm(p_values: Floats) -> Floats:
    """Adjust p-values by Holm's method, which bounds the family-wise error rate."""
    order = np.argsort(p_values)
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1)


def comparisons(regret: pd.DataFrame, masters: Collection[str]) -> pd.DataFrame:
    """Compare each master with each later learner, wherever both ran.

    With no master, compare every pair.
    """
    rows = []
    for names, runs in regret.groupby(PLACE, sort=False):
        place = dict(zip(PLACE, names, strict=True)) | simulator_of(runs)
        table = runs.pivot(index="run", columns="learner", values="regret")
        for first, second in itertools.combinations(runs["learner"].unique(), 2):
            if first in masters or not masters:
                gaps = (table[first] - table[second]).dropna().to_numpy()
                found = dict(zip(["difference", "low", "high"], mean_with_band(gaps), strict=True))
                pair = {"learner": first, "than": second, "runs": len(gaps)}
                rows.append(place | pair | found | {"p_value": paired_p(gaps)})
    found_rows = pd.DataFrame(rows, columns=COLUMNS)
    return found_rows.assign(p_holm=holm(found_rows["p_value"].to_numpy(float)))


def comparison_table(runs: StudyRuns) -> Tables:
    """Tabulate the differences between learners, if their runs were paired."""
    study, learners = runs.study, runs.learners
    paired = runs.regret if study.paired and not study.bakeoff else runs.regret[:0]
    plain = paired.merge(learners.loc[learners["variant_of"] == "", regrets.LEARNER])
    return {"comparisons": comparisons(regrets.comparable(plain), study.masters)}
