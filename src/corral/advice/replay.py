"""Ranking learners by replaying them on a log (Li and others, 2011; Dudík and others, 2012)."""

import math
from dataclasses import replace
from typing import Any

import joblib
import numpy as np
import pandas as pd
from scipy import stats
from tqdm import tqdm

from corral.advice.answers import LogAdvice
from corral.advice.learners import NO_CONTEXT, band, check_cost
from corral.compiler import jit
from corral.core.errors import UserError
from corral.core.marks import compiled
from corral.core.protocols import Base, Feedback, Floats, Integers
from corral.core.seeds import stream
from corral.data.logs import Log
from corral.runs.workers import count_of
from corral.simulate.specs import BaseSpec

REPLAYS = 8
ROWS_IN_ALL = 400_000  # over the whole replays of one learner, if the log is shorter
SHORT_ROWS = 30_000  # in a replay that only shows how far replays differ
SHORT_REPLAYS = 5  # which are added if there are fewer whole ones than this
ROWS_AT_ONCE = 20_000  # compiled code cannot be interrupted until it has played them


class ReplayedLog:
    """A log whose contexts have become vectors of features."""

    def __init__(self, log: Log, seed: int) -> None:
        self.features, self.seed = log.features(), seed
        self.log = replace(log, columns={}, named_rows=None)  # to free their memory

    def advice(self, jobs: int | None, progress: bool) -> LogAdvice:
        log, dimension = self.log, self.features.shape[1] or 1
        ranking = rank(log, self.features, self.seed, count_of(jobs), progress)
        logged = float(log.losses.mean())
        uniform = float(np.average(log.losses, weights=1 / log.propensities))
        return LogAdvice(ranking, len(log.arms), logged, uniform, log.actions, dimension)


def thinned(propensities: Floats, rng: np.random.Generator) -> Integers:
    """Shuffle the rows, and reject some so that every action is as likely in any context.

    A row stays with probability c/p, for the least propensity c. Any larger c would keep more rows,
    and bias the replay.
    """
    order = rng.permutation(len(propensities))
    return np.asarray(order[rng.random(len(order)) * propensities[order] < propensities.min()])


@compiled
class Replay:
    """One pass of a learner over some rows of a log.

    A row counts only if the learner proposes its action. It is then as a real round would be.
    """

    def __init__(
        self, base: Base, features: Floats, arms: Integers, losses: Floats, rows: Integers
    ) -> None:
        self.base = base
        self.features, self.arms, self.losses = features, arms, losses
        self.rows = np.append(rows, (0, 0, 0))  # never short, which would need another build
        self.context = np.zeros(max(3, features.shape[1]))
        self.read = 0
        self.kept = 0
        self.total = 0.0
        self.squares = 0.0

    def play(self, rounds: int) -> None:
        for row in self.rows[self.read : self.read + rounds]:
            for i in range(self.features.shape[1]):
                self.context[i] = self.features[row, i]
            if self.base.propose(self.context) == self.arms[row]:
                loss = float(self.losses[row])
                self.base.update(Feedback(True, 1.0, loss, loss))
                self.kept += 1
                self.total += loss
                self.squares += loss * loss
        self.read += rounds


def rank(log: Log, features: Floats, seed: int, jobs: int, progress: bool) -> pd.DataFrame:
    """Rank the learners by loss, with a 95% interval for that of one real run as long."""
    if len(log.actions) < 2:
        raise UserError(f"{log.source}: every row has the same action, so nothing can be compared")
    passes = [thinned(log.propensities, stream(seed, "rows", k)) for k in range(REPLAYS)]
    whole = min(REPLAYS, max(1, ROWS_IN_ALL // len(passes[0])))
    check_cost(log.source, len(passes[0]), whole, len(log.actions), features.shape[1], "fewer rows")
    plan = passes[:whole]
    if whole < SHORT_REPLAYS:
        plan += [rows[:SHORT_ROWS] for rows in passes[whole : whole + SHORT_REPLAYS]]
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
) -> list[tuple[int, float, float]]:
    """Replay one learner on each list of rows in `plan`.

    For each, it returns the number of rounds kept, their total loss, and their total squared loss.
    """
    features, logged, losses = (
        np.require(np.asarray(each), requirements=["C", "W"]) for each in data
    )
    sizes = {"arms": arms, "dimension": max(3, features.shape[1])}
    results = []
    for place, rows in enumerate(plan):
        base = BaseSpec(**spec).build(len(rows), stream(seed, spec["label"], place), **sizes)
        replay = Replay(base, features, logged, losses, rows)
        play = jit.player(replay)
        while replay.read < len(rows):
            play(min(ROWS_AT_ONCE, len(rows) - replay.read))
        results.append((replay.kept, replay.total, replay.squares))
    return results


def _estimate(replays: Floats, whole: int) -> dict[str, float]:
    """Estimate a learner's loss and its interval, from replays of which the first are `whole`.

    Replays differ by the learner's luck, but share the luck of which rows the log holds.
    """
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
    row_variance = (max(0.0, squares / kept - loss * loss) + 3 / kept) / kept
    run_variance = max((others[:, 1] / others[:, 0]).var(ddof=1), row_variance) * (1 + 1 / whole)
    half_width = stats.t.ppf(0.975, len(others) - 1) * math.sqrt(row_variance + run_variance)
    bounds = {"low": max(0.0, loss - half_width), "high": min(1.0, loss + half_width)}
    return {"loss": loss, **bounds, "rounds_kept": round(kept)}
