"""Means over runs, round by round. They are for figures, and never for an exponent."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from corral.analysis.regrets import LEARNER, SIMULATOR, simulator_of
from corral.analysis.study_runs import StudyRuns, Tables
from corral.core.protocols import Floats

PLACE = [*LEARNER, "instance", "horizon"]
CURVE_COLUMNS = [*PLACE, "round", "runs", "mean", "low", "high", *SIMULATOR]
DRAW_COLUMNS = [
    *(*PLACE, "round", "base", "draws", "share", "share_low", "share_high"),
    *("probability", "probability_low", "probability_high", *SIMULATOR),
]


def curve_tables(runs: StudyRuns) -> Tables:
    """Tabulate regret, and each master's draws, at the checkpoints."""
    recorded = runs.stage("curves")
    return {
        "curves": runs.with_comparator_gaps(runs.described(regret_curves(recorded))),
        "draws": runs.with_bases(draw_curves(recorded)),
    }


def mean_with_band(runs: Floats) -> tuple[Floats, Floats, Floats]:
    """Return the mean over the first axis, and Student's 95% interval for each entry by itself."""
    from scipy import special

    mean, count = runs.mean(axis=0), len(runs)
    error = runs.std(axis=0, ddof=1) / count**0.5 if count > 1 else np.nan
    half = special.stdtrit(count - 1, 0.975) * error
    return mean, mean - half, mean + half


def regret_curves(recorded: pd.DataFrame) -> pd.DataFrame:
    """Tabulate the mean regret by round.

    `recorded` has a row for each run, with a list of its `rounds` and of its `regrets`.
    """
    parts = []
    for names, runs in _by_place(recorded):
        mean, low, high = mean_with_band(np.array(runs["regrets"].tolist()))
        values = {"round": runs["rounds"].iloc[0], "mean": mean, "low": low, "high": high}
        parts.append(pd.DataFrame(values).assign(**names, runs=len(runs)))
    return _concatenated(parts, CURVE_COLUMNS)


def draw_curves(recorded: pd.DataFrame) -> pd.DataFrame:
    """Tabulate each base's share of the draws, and its probability, by round.

    `recorded` has a row for each run, with its `draws` and `probabilities` by round and base.
    """
    parts = []
    for names, runs in _by_place(recorded):
        draws = np.array(runs["draws"].tolist(), float)
        probabilities = np.array(runs["probabilities"].tolist(), float)
        if draws.size:
            rounds, bases = np.meshgrid(
                runs["rounds"].iloc[0], range(draws.shape[2]), indexing="ij"
            )
            values = {"round": rounds, "base": bases, "draws": draws.mean(axis=0)}
            for name, each in ("share", draws / rounds), ("probability", probabilities):
                ends = (end.clip(0, 1) for end in mean_with_band(each))
                values |= dict(zip([name, f"{name}_low", f"{name}_high"], ends, strict=True))
            parts.append(
                pd.DataFrame({key: each.ravel() for key, each in values.items()}).assign(**names)
            )
    return _concatenated(parts, DRAW_COLUMNS)


def _by_place(recorded: pd.DataFrame) -> Iterator[tuple[dict[str, Any], pd.DataFrame]]:
    for names, runs in recorded.groupby(PLACE, sort=False):
        yield dict(zip(PLACE, names, strict=True)) | simulator_of(runs), runs


def _concatenated(parts: list[pd.DataFrame], columns: list[str]) -> pd.DataFrame:
    return pd.concat(parts)[columns] if parts else pd.DataFrame(columns=columns)
