"""Ranking learners on a log, by replaying each of them several times."""

import math
from collections.abc import Iterator
from typing import Any

import joblib
import numpy as np
import pandas as pd
from scipy import stats
from tqdm import tqdm

from corral.advice.learners import NO_CONTEXT, band
from corral.advice.study import check_cost
from corral.compiler import jit
from corral.core.errors import UserError
from corral.core.protocols import Floats
from corral.core.seeds import stream
from corral.files.logs import Log
from corral.simulate.entries import BaseSpec
from corral.simulate.replay import Replay, thinned

REPLAYS = 8
ROWS_IN_ALL = 400_000  # over the whole replays of one learner, if the log is shorter
SHORT = 30_000  # rows in a replay that only shows how far replays differ
AT_ONCE = 20_000  # rows, between chances to be interrupted


def rank(log: Log, features: Floats, seed: int, jobs: int, progress: bool) -> pd.DataFrame:
    """Each learner's loss, with a 95% interval for that of one real run of as many rounds."""
    if len(log.actions) < 2:
        raise UserError(f"{log.source}: every row has the same action, so nothing can be compared")
    passes = [thinned(log.propensities, stream(seed, "rows", k)) for k in range(REPLAYS)]
    whole = min(REPLAYS, max(1, ROWS_IN_ALL // len(passes[0])))
    check_cost(log.source, len(passes[0]), whole, len(log.actions), features.shape[1], "fewer rows")
    plan = passes[:whole] + [rows[:SHORT] for rows in passes[whole:] if whole < 5][:5]
    data = features, log.arms, log.losses
    specs = [*band(), NO_CONTEXT]
    calls = (joblib.delayed(_replays)(each, data, len(log.actions), plan, seed) for each in specs)
    found = joblib.Parallel(min(jobs, len(specs)), return_as="generator", mmap_mode="c")(calls)
    played = tqdm(found, "replaying", len(specs), leave=False, disable=not progress)
    rows = [
        {"learner": spec["label"], **_estimate(np.array(each), whole)}
        for spec, each in zip(specs, played, strict=True)
    ]
    return pd.DataFrame(rows).sort_values("loss", kind="stable", ignore_index=True)


def _replays(
    spec: dict[str, Any], data: tuple[Any, ...], arms: int, plan: list[Any], seed: int
) -> list[tuple[float, float, float]]:
    features, logged, losses = (
        np.require(np.asarray(each), requirements=["C", "W"]) for each in data
    )

    def replays() -> Iterator[Replay]:
        for place, rows in enumerate(plan):
            sizes = {"arms": arms, "dimension": max(3, features.shape[1])}
            base = BaseSpec(**spec).build(len(rows), stream(seed, spec["label"], place), **sizes)
            replay = Replay(base, features, logged, losses, rows)
            play = jit.player(replay)
            while replay.read < len(rows):
                play(min(AT_ONCE, len(rows) - replay.read))
            yield replay

    return [(each.kept, each.total, each.squares) for each in replays()]


def _estimate(replays: Floats, whole: int) -> dict[str, float]:
    """Replays differ by the learner's luck, but share the luck of which rows the log holds."""
    kept, total, squares = replays[:whole].mean(axis=0)
    others = replays[whole:] if len(replays) > whole else replays
    if others[:, 0].min() == 0:
        return {
            "loss": total / kept if kept else math.nan,
            "low": 0,
            "high": 1,
            "rounds_kept": round(kept),
        }
    loss = total / kept
    # The second term keeps the interval open when nothing was ever clicked.
    of_rows = (max(0.0, squares / kept - loss * loss) + 3 / kept) / kept
    of_runs = max((others[:, 1] / others[:, 0]).var(ddof=1), of_rows) * (1 + 1 / whole)
    reach = stats.t.ppf(0.975, len(others) - 1) * math.sqrt(of_rows + of_runs)
    bounds = {"low": max(0.0, loss - reach), "high": min(1.0, loss + reach)}
    return {"loss": loss, **bounds, "rounds_kept": round(kept)}
