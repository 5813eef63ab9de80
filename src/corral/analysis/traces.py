"""The state of runs, round by round: traces, attacks, and how fast a base is starved."""

import numpy as np
import pandas as pd

from corral.analysis.study_runs import StudyRuns, Tables
from corral.core.errors import UserError
from corral.core.protocols import Floats


def starvation(trace: pd.DataFrame) -> pd.DataFrame:
    """Return one master's rows for its worst base, with two more columns.

    `pressure` is η times the excess loss so far, and `inverse` is 1/p.
    """
    losses = trace.groupby("base")["base_loss"].mean()
    rows = trace[trace["base"] == losses.idxmax()]
    pressure = rows["rate"] * (losses.max() - losses.min()) * rows["round"]
    return rows.assign(pressure=pressure, inverse=1 / rows["probability"])


def late_slopes(curve: pd.DataFrame, logarithm: bool) -> Floats:
    """Fit each run's slope of 1/p, or of ln(1/p), against the pressure over its second half."""
    late = curve[curve["round"] >= curve["round"].max() / 2]
    heights = np.log(late["inverse"]) if logarithm else late["inverse"]
    if late["pressure"].nunique() < 2 or not np.isfinite(heights).all():
        raise UserError("the trace needs bases of unequal loss, and probabilities above 0")
    runs = late.assign(height=heights).groupby("run")
    return np.array([np.polyfit(run["pressure"], run["height"], 1)[0] for _, run in runs])


def attack_tables(runs: StudyRuns) -> Tables:
    """Tabulate one run on each learner's worst instance in phases."""
    rows = runs.stage("attack")
    if rows.empty:
        return dict.fromkeys(["attack_losses", "attack_chances"], rows)
    of_arms, of_bases = ["context", "arm", "loss"], ["base", "probability"]
    losses = rows.dropna(subset="arm").drop(columns=of_bases).astype({"context": int, "arm": int})
    bases = rows.dropna(subset="base").drop(columns=of_arms).astype({"base": int})
    return {"attack_losses": runs.described(losses), "attack_chances": runs.with_bases(bases)}


def trace_table(runs: StudyRuns) -> Tables:
    """Tabulate the state of the traced runs, round by round."""
    trace = runs.stage("trace")
    return {"trace": runs.with_bases(trace) if runs.study.trace else trace}
