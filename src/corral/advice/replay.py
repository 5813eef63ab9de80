"""Ranking learners by replaying them on a log (Li and others, 2011; Dudík and others, 2012)."""

import logging
import math
from dataclasses import replace
from typing import Any

import joblib
import numpy as np
import pandas as pd
from scipy import stats
from tqdm import tqdm

from corral.advice import live_replay
from corral.advice.answers import LogAdvice, is_decided_warm
from corral.advice.estimates import doubly_robust, tamed
from corral.advice.learners import NO_CONTEXT, band, check_cost, lines_to_warm
from corral.compiler import jit
from corral.core import limits
from corral.core.errors import UserError
from corral.core.marks import compiled
from corral.core.protocols import Base, Feedback, Floats, Integers
from corral.core.seeds import stream
from corral.data.log_features import ColumnFeatures
from corral.data.logs import Log
from corral.runs.workers import count_of
from corral.simulate.specs import BaseSpec

REPLAYS = 8
ROWS_IN_ALL = 400_000  # over the whole replays of one learner, if the log is shorter
SHORT_ROWS = 30_000  # in a replay that only shows how far replays differ
SHORT_REPLAYS = 5  # which are added if there are fewer whole ones than this
ROWS_AT_ONCE = 20_000  # compiled code cannot be interrupted until it has played them
LIVE_ROWS = 100_000  # in place of ROWS_IN_ALL, for a live learner, which is slower
WARM_ROWS = 200_000  # from which a warmed learner learns


class ReplayedLog:
    """A log that can compare learners, and whose contexts have become vectors of features."""

    def __init__(self, log: Log, seed: int) -> None:
        if len(log.actions) < 2:
            raise UserError(
                f"{log.source}: every row has the same action, so nothing can be compared"
            )
        self.uniform = doubly_robust(1 / (log.propensities * log.offers.counts()), log.losses)
        if not self.uniform.is_supported:
            raise UserError(
                f"{log.source}: cannot compare learners: by its propensities, it lacks about "
                f"{self.uniform.unseen:.0%} of what uniform play would do. Log from a policy that "
                "gives every action a chance, or list each row's actions in a column called allowed"
            )
        self.features, self.seed = log.features(), seed
        self.log = replace(log, table=ColumnFeatures(len(log.arms)))  # to free its memory

    def advice(self, jobs: int | None, progress: bool) -> LogAdvice:
        log = self.log
        ranking = score(log, self.features, self.seed, count_of(jobs), progress)
        order = "warm_loss" if is_decided_warm(ranking, self.uniform.low) else "loss"
        ranking = ranking.sort_values(order, kind="stable", ignore_index=True)
        logged = doubly_robust(np.ones(len(log.arms)), log.losses)
        offers = "candidates" if log.candidates else "" if log.offers.menus.all() else "allowed"
        return LogAdvice(
            ranking,
            len(log.arms),
            logged.loss,
            self.uniform.loss,
            log.actions,
            self.features.shape[1] or 1,
            _logged_interval=(logged.low, logged.high),
            _uniform_interval=(self.uniform.low, self.uniform.high),
            _offers=offers,
            _warming=lines_to_warm(log),
        )


def floored(log: Log) -> Floats:
    """Return the propensities, with a few tiny ones raised so that they do not starve a replay."""
    arms = log.offers.counts().mean()
    weights = 1 / (arms * log.propensities)
    if not (raised := (capped := tamed(weights)) < weights).any():
        return log.propensities
    row, floor = log.propensities.argmin(), 1 / (arms * capped.max())
    logging.getLogger("corral").warning(
        "%s: the replay takes %s tiny propensities as %.3g; the least is %.3g, on %s %s.",
        *(log.source, raised.sum(), floor, log.propensities[row], log.unit, log.lines[row]),
    )
    return np.asarray(np.maximum(log.propensities, floor))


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

    A row counts only if the learner proposes its action. It is then as a real round would be. A
    learner that is `warmed` is taught every row, as by `warm`, once its proposal has been noted.
    """

    def __init__(
        self, base: Base, features: Floats, arms: Integers, losses: Floats, rows: Integers
    ) -> None:
        self.base = base
        self.features, self.arms, self.losses = features, arms, losses
        self.rows = np.append(rows, (0, 0, 0))  # never short, which would need another build
        self.context = np.zeros(max(3, features.shape[1]))
        self.warmed = False
        self.propensities = np.ones(len(self.rows))  # of those rows, if it is warmed
        self.proposals = np.zeros(len(self.rows), np.int64)
        self.read = 0
        self.kept = 0
        self.total = 0.0
        self.squares = 0.0

    def play(self, rounds: int) -> None:
        for place in range(self.read, self.read + rounds):
            row = self.rows[place]
            for i in range(self.features.shape[1]):
                self.context[i] = self.features[row, i]
            arm, loss = int(self.arms[row]), float(self.losses[row])
            self.proposals[place] = self.base.propose(self.context)
            if self.warmed:
                self.base.learn(self.context, arm, loss, self.propensities[place])  # type: ignore[attr-defined]
            elif self.proposals[place] == arm:
                self.base.update(Feedback(True, 1.0, loss, loss))
                self.kept += 1
                self.total += loss
                self.squares += loss * loss
        self.read += rounds


def score(log: Log, features: Floats, seed: int, jobs: int, progress: bool) -> pd.DataFrame:
    """Estimate each learner's loss, with a 95% interval for that of one real run as long.

    If a replay keeps far less than it would of a uniform log, each learner is also scored warmed.
    """
    arms, width, propensities = len(log.actions), features.shape[1], floored(log)
    is_live = bool(log.candidates) or not log.offers.menus.all()
    passes = [thinned(propensities, stream(seed, "rows", k)) for k in range(REPLAYS)]
    if is_live:
        passes = [rows[:LIVE_ROWS] for rows in passes]
    whole = min(REPLAYS, max(1, (LIVE_ROWS if is_live else ROWS_IN_ALL) // len(passes[0])))
    check_cost(
        log.source, len(passes[0]), whole, 1 if log.candidates else arms, width, "fewer rows"
    )
    plan = passes[:whole]
    if whole < SHORT_REPLAYS:
        plan += [rows[:SHORT_ROWS] for rows in passes[whole : whole + SHORT_REPLAYS]]
    if is_live:
        replays = np.array(live_replay.replays(log, features, plan, seed))
        return pd.DataFrame([{"learner": "auto", **_estimate(replays, whole)}])

    taught = np.zeros(0, np.int64)
    if 2 * arms * propensities.min() < 1:
        most = min(WARM_ROWS, limits.MAX_ADVICE_WORK // (8 * (arms + 4) * width**2 or 1))
        taught = stream(seed, "warm").permutation(len(log.arms))[:most]
    data, specs = (features, log.arms, log.losses, log.propensities), [*band(), NO_CONTEXT]
    calls = (joblib.delayed(_replays)(each, data, arms, plan, taught, seed) for each in specs)
    found = joblib.Parallel(min(jobs, len(specs)), return_as="generator", mmap_mode="c")(calls)
    played = list(tqdm(found, "replaying", len(specs), leave=False, disable=not progress))
    ranking = pd.DataFrame(
        {"learner": spec["label"], **_estimate(np.array(replays), whole)}
        for spec, (replays, _) in zip(specs, played, strict=True)
    )
    if len(taught):
        scores = _warm_scores(log, features, taught, [each for _, each in played], seed)
        ranking[["warm_loss", "warm_low", "warm_high"]] = scores
    return ranking


def _replays(
    spec: dict[str, Any],
    data: tuple[Any, ...],
    arms: int,
    plan: list[Any],
    taught: Integers,
    seed: int,
) -> tuple[list[tuple[int, float, float]], Integers]:
    """Replay one learner on each list of rows in `plan`, and warm it on the rows `taught`.

    For each list, it returns the number of rounds kept, their total loss, and their total squared
    loss. It also returns the warmed learner's proposals.
    """
    features, logged, losses, propensities = (
        np.require(np.asarray(each), requirements=["C", "W"]) for each in data
    )
    sizes = {"arms": arms, "dimension": max(3, features.shape[1])}

    def played(rows: Integers, place: int, warmed: bool) -> Replay:
        base = BaseSpec(**spec).build(
            max(3, len(rows)), stream(seed, spec["label"], place), **sizes
        )
        replay = Replay(base, features, logged, losses, rows)
        replay.warmed, replay.propensities = warmed, propensities[replay.rows]
        play = jit.player(replay)
        while replay.read < len(rows):
            play(min(ROWS_AT_ONCE, len(rows) - replay.read))
        return replay

    replays = (played(rows, place, False) for place, rows in enumerate(plan))
    results = [(each.kept, each.total, each.squares) for each in replays]
    return results, played(taught, len(plan), True).proposals[: len(taught)]


def _warm_scores(
    log: Log, features: Floats, rows: Integers, proposals: list[Integers], seed: int
) -> list[tuple[float, float, float]]:
    """Estimate the loss of each learner's proposals, which it made before it saw their rows."""
    from corral.advice.loss_model import LossModel  # scikit-learn is slow to import

    model, arms = LossModel(log, features, seed), log.arms[rows]
    fitted, scores = model.predict(rows, arms), []
    for each in proposals:
        weights = (each == arms) / log.propensities[rows]
        scores.append(
            doubly_robust(weights, log.losses[rows], fitted, model.predict(rows, each))[:3]
        )
    return scores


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
