"""Making a log fit to judge policies by: its copied rows go, and a column that leaks is refused.

A test of both is that nothing known before a draw can foretell it better than its propensity says.
"""

import logging
import math
from typing import Any

import numpy as np
import pandas as pd

from corral.core.errors import UserError
from corral.core.protocols import Floats, Integers
from corral.core.seeds import stream
from corral.data.copies import earlier_of_its_kind, kinds_of, note_on_copies, whole_copies
from corral.data.logs import Log

SURELY = 5  # standard errors, since many columns are tested
MOST_ROWS = 100_000  # that are searched for leaks
BINS = 16


def as_evidence(log: Log) -> Log:
    """Return the log without its copied rows, and refuse it if some columns leak."""
    warn_of_odd_propensities(log)
    if log.ids is None and (copied := _copies(log)).any():  # rows with ids of their own are fresh
        note = note_on_copies(copied, log.lines, log.unit)
        logging.getLogger("corral").warning("%s: %s.", log.source, note)
        log = log.take(np.flatnonzero(~copied))
    _refuse_leaks(log)
    return log


def warn_of_odd_propensities(log: Log) -> None:
    """Point out propensities that are at odds with how often the actions were played.

    The importance weights 1/p of an action's rounds add up to about the number of rounds in which
    it was possible.
    """
    offers, weights, arms = log.offers, 1 / log.propensities, len(log.actions)
    rows = np.bincount(offers.menu_of_row, minlength=len(offers.menus)) @ offers.menus
    totals, squares = (
        np.bincount(log.arms, each, arms) for each in (weights, weights * (weights - 1))
    )
    # A total that is too low shows too little of its own spread, so allow for the true one.
    spread = np.sqrt(squares * np.maximum(1, rows / np.maximum(totals, 1)) + 1)
    off = np.where(
        (abs(totals - rows) > 0.05 * rows) & (totals > 0), abs(totals - rows) / spread, 0
    )
    if off.max() > 4.5:
        arm = off.argmax()
        note = (
            f"the propensities are at odds with how often the actions were played. Weighted by "
            f"them, the rounds of the action {log.actions[arm]!r} add up to {totals[arm]:,.0f}, "
            f"and should come to about {rows[arm]:,}. They may be wrong, or some action may not "
            "always have been possible, and either would bias the result"
        )
        logging.getLogger("corral").warning("%s: %s.", log.source, note)


def _copies(log: Log) -> Any:
    """Mark the rows that are no fresh draws. Rows that are equal by chance are not marked."""
    rows = len(log.arms)
    offered = (
        [] if log.candidates is None else [np.array([hash(str(each)) for each in log.candidates])]
    )
    contexts = kinds_of([log.table.kinds(), log.offers.menu_of_row, *offered], rows)
    copied = whole_copies(kinds_of([contexts, log.arms, log.losses, log.propensities], rows))
    # Each row is paired with another of its context. If those foretell its action, it is a copy.
    order = stream(0, "pairs").permutation(np.flatnonzero(~copied))
    order = order[contexts[order].argsort(kind="stable")]
    paired = contexts[order[1:]] == contexts[order[:-1]]
    if _foretells(log, order[1:][paired], log.arms[order[:-1][paired]]):
        one_action = pd.Series(log.arms).groupby(contexts).transform("nunique").to_numpy() == 1
        copied |= one_action & (earlier_of_its_kind(contexts) > 0)
    return copied


def _foretells(log: Log, rows: Integers, guesses: Integers) -> bool:
    """Say whether some guesses of these rows' actions are right more often than is possible.

    A guess is right with the action's propensity, so the weights of the right ones have mean 1.
    """
    if len(rows) < 2 * BINS:
        return False
    scores = (log.arms[rows] == guesses) / log.propensities[rows]
    # Propensities that are all too small raise every guess's score, so allow for that.
    usual = max(1.0, np.median(np.bincount(log.arms, 1 / log.propensities)) / len(log.arms))
    return bool(scores.mean() > usual + max(0.25, SURELY * scores.std() / math.sqrt(len(rows))))


def _refuse_leaks(log: Log) -> None:
    rows = stream(0, "leaks").permutation(len(log.arms))[:MOST_ROWS]
    weights, losses = 1 / log.propensities[rows], log.losses[rows]
    values, counts = np.unique(losses, return_counts=True)
    is_unusual = losses != values[counts.argmax()]  # such as a click
    causes: dict[str, str] = {}
    for name, column in log.table.named_columns(rows):
        bins = _bins(column)
        if _decides(bins, is_unusual, weights) or _restates(column, losses):
            causes[name] = "gives the outcome away"
        elif _follows_action(log, rows, bins):
            causes[name] = "foretells the action better than the propensities allow"
    if causes:
        found = ", and ".join(f"{name!r} {cause}" for name, cause in list(causes.items())[:8])
        raise UserError(
            f"{log.source}: {found}. A column that was not known before the action is no feature, "
            "so list it under ignore (or --ignore). If it was known, check the propensities"
        )


def _bins(column: Any) -> Integers:
    """Group the rows by their value. Gaps, and each common value, have a group of their own."""
    if isinstance(column, pd.Categorical):
        counts = np.bincount(column.codes + 1)
        ranks = np.argsort(-counts, kind="stable").argsort()
        return np.where(column.codes < 0, 0, 1 + ranks[column.codes + 1].clip(max=4 * BINS))
    if (gaps := np.isnan(column)).all():
        return np.zeros(len(column), np.int64)
    edges = np.unique(np.quantile(column[~gaps], np.arange(1, BINS) / BINS, method="lower"))
    return np.where(gaps, 0, 1 + edges.searchsorted(column) + edges.searchsorted(column, "right"))


def _decides(bins: Integers, marks: Any, weights: Floats) -> bool:
    """Say whether a row's group all but decides its mark, whatever the action was."""
    if min(marks.sum(), (~marks).sum()) < BINS or len(bins) < 4 * len(np.unique(bins)):
        return False
    for each in weights, np.ones(len(bins)):  # a few heavy rows alone can be fitted by chance
        means = np.bincount(bins, each * marks) / np.maximum(np.bincount(bins, each), 1)
        overall = np.average(marks, weights=each)
        if np.average((marks - means[bins]) ** 2, weights=each) > 0.1 * overall * (1 - overall):
            return False
    return True


def _restates(column: Any, losses: Floats) -> bool:
    """Say whether a column is the loss on another scale."""
    if isinstance(column, pd.Categorical) or len(column) < 2 * BINS:
        return False
    with np.errstate(all="ignore"):  # a constant or a gap gives NaN
        return bool(abs(np.corrcoef(column, losses)[0, 1]) > 0.9999)


def _follows_action(log: Log, rows: Integers, bins: Integers) -> bool:
    """Learn each group's action from half of the rows, and try it on the other half."""
    guesses, halves = np.zeros_like(rows), (slice(0, None, 2), slice(1, None, 2))
    for learnt, tried in halves, halves[::-1]:
        totals = np.zeros((bins.max() + 1, len(log.actions)))
        np.add.at(
            totals, (bins[learnt], log.arms[rows[learnt]]), 1 / log.propensities[rows[learnt]]
        )
        guesses[tried] = totals.argmax(axis=1)[bins[tried]]
    return _foretells(log, rows, guesses)
