"""Ranking `auto` and its models on one labelled file, from paired shuffles of its rows."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from corral.advice.answers import Advice, row_error, winner
from corral.advice.learners import band, check_cost, deployment
from corral.analysis.curves import mean_with_band
from corral.analysis.pairs import holm, paired_p
from corral.core import limits
from corral.core.errors import UserError
from corral.core.schema import Invalid, in_file
from corral.environments.instance import TableInstance
from corral.environments.own_data import Csv
from corral.report.running import run_study
from corral.study.loading import load_study

ROWS_IN_ALL = 80_000  # over the shuffles, by default
LEVEL = 0.05  # of significance
CLEARLY = 3  # standard errors


class LabelledFile:
    """A file that has been read and checked, and the study that ranks the learners on it."""

    def __init__(
        self, path: Path, keys: Mapping[str, Any], shuffles: int | None, rows: int | None, seed: int
    ) -> None:
        self.keys, self.data, self.classes = _study_of(path, keys, shuffles, rows, seed)
        self.study = load_study(self.keys)

    def advice(self, jobs: int | None, progress: bool) -> Advice:
        data = self.data
        results = run_study(self.study.title, self.study, jobs, None, progress)
        guessing = float(data.means[0, 0].mean(axis=0).min())
        names = results.summary[["learner", "kind", "title"]]
        ranking = rank(results.regret, guessing).merge(names)
        ranking["title"] = ranking["title"].str.removesuffix(" alone")
        code = ""
        if leaders := list(ranking.loc[ranking["leading"], "title"]):
            code = deployment(winner(leaders), data.arms, max(1, data.features.shape[1] - 1))
        return Advice(ranking, data.horizon, guessing, self.keys, [], code, self.classes)


def _study_of(
    path: Path, keys: Mapping[str, Any], shuffles: int | None, rows: int | None, seed: int
) -> tuple[dict[str, Any], TableInstance, list[str]]:
    """Return the study's keys, its data, and the names of the classes."""
    environment = {"kind": "csv", "path": str(path.absolute()), "one_pass": True, **keys}
    for name, value, least in ("shuffles", shuffles, 2), ("rows", rows, limits.MIN_HORIZON):
        if value is not None and not (isinstance(value, int) and value >= least):
            raise UserError(f"{name} should be a whole number of at least {least}, not {value!r}")
    horizon = rows or limits.MAX_HORIZON

    def check_size(rows_in_file: int, classes: int, features: int) -> None:
        played = min(horizon, rows_in_file)
        check_cost(path, played, shuffles or _shuffles_for(played), classes, features)

    with in_file("advise"):
        try:
            file = Csv.model_validate(environment)
            (data,) = file.instances(horizon, check_size)
        except Invalid as error:
            raise UserError(str(error)) from None
    if data.horizon < limits.MIN_HORIZON:
        raise UserError(f"{path}: has only {data.horizon} rows, which are too few to tell anything")
    check_size(data.horizon, data.arms, data.features.shape[1])  # text may have added features
    shuffles = shuffles or _shuffles_for(data.horizon)
    study = {"title": path.name, "seed": seed, "runs": shuffles, "horizons": [data.horizon]}
    study |= {"paired": True, "environment": environment, "base_sets": {"band": band()}}
    return study, data, file.classes()


def _shuffles_for(rows: int) -> int:
    """Choose the number of shuffles. A long pass varies less, and so needs fewer."""
    return min(20, max(4, ROWS_IN_ALL // rows))


def rank(regret: pd.DataFrame, guessing: float) -> pd.DataFrame:
    """Rank the learners by their share of mistakes, and mark the tied best ones as `leading`.

    None is leading unless the first is clearly below `guessing`, the loss of always naming the
    commonest class.
    """
    rows = int(regret["horizon"].iloc[0])
    losses = regret.pivot(index="run", columns="learner", values="regret")
    losses = losses[losses.mean().sort_values(kind="stable").index]
    values = losses.to_numpy(float)
    mean, low, high = mean_with_band(values / rows)
    gaps = values - values[:, :1]
    # The leader was picked from the same runs, so every pair counts as a test.
    p_values = np.ones(math.comb(len(mean), 2))
    p_values[: len(mean) - 1] = [paired_p(each) for each in gaps.T[1:]]
    behind = np.r_[False, holm(p_values)[: len(mean) - 1] < LEVEL]
    behind &= mean - mean[0] > row_error(mean[0], rows)
    # A learner that varies much cannot be shown to be behind, but nor is it shown to be close.
    spread = gaps.std(axis=0, ddof=1) / rows / math.sqrt(len(gaps))
    behind |= mean - mean[0] + spread > CLEARLY * row_error(mean[0], rows)
    learns = guessing - mean[0] > CLEARLY * row_error(guessing, rows)
    return pd.DataFrame(
        {"learner": losses.columns, "loss": mean, "low": low.clip(0), "high": high.clip(0, 1)}
        | {"behind_by": mean - mean[0], "leading": ~behind & learns}
    )
