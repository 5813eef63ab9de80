"""A cross-fitted model of a log's losses. It only narrows intervals, so it need not be right."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import RidgeCV

from corral.core.protocols import Floats, Integers
from corral.core.seeds import stream
from corral.data.logs import Log

FOLDS = 3
PENALTIES = np.logspace(0, 6, 7)
FEWEST_ROWS, MOST_ROWS = 10, 10_000  # in one regression
MOST_FEATURES = 256
CROSSED = 15  # the features of a candidate, and of its context, that are multiplied together
ROWS_AT_ONCE = 2**13


class LossModel:
    """A ridge regression for each arm, or one for all candidates.

    The rows are split into folds, and each fold is predicted by regressions on the others.
    """

    def __init__(self, log: Log, features: Floats, seed: int) -> None:
        self.log, self.features = log, features[:, :MOST_FEATURES]
        order = stream(seed, "folds").permutation(len(log.arms))
        self.folds = order.argsort() % FOLDS
        sample = order[:MOST_ROWS]
        if log.candidates:
            self.names = DictVectorizer()
            counts = self.names.fit_transform(self._candidates(sample, log.arms[sample])).getnnz(0)
            self.commonest = np.argsort(-counts, kind="stable")[:MOST_FEATURES]
        seen = self._inputs(sample, log.arms[sample])
        self.centre, self.spread = seen.mean(axis=0), np.nan_to_num(seen.std(axis=0)) + 1e-12

        groups = self._groups(log.arms)
        width = self._design(sample[:1], log.arms[sample[:1]]).shape[1]
        self.slopes = np.zeros((FOLDS, len(log.actions), width))
        self.intercepts = np.full((FOLDS, len(log.actions)), 0.5)
        for fold in range(FOLDS):
            others = order[self.folds[order] != fold]
            if len(others):
                self.intercepts[fold] = log.losses[others].mean()
            for group in np.unique(groups):
                rows = others[groups[others] == group][:MOST_ROWS]
                if len(rows) >= FEWEST_ROWS:
                    ridge = RidgeCV(PENALTIES).fit(
                        self._design(rows, log.arms[rows]), log.losses[rows]
                    )
                    self.slopes[fold, group] = ridge.coef_
                    self.intercepts[fold, group] = ridge.intercept_

    def predict(self, rows: Integers, arms: Integers) -> Floats:
        """Predict the loss of `arms[k]` in `rows[k]`, for each k."""
        losses = np.empty(len(rows))
        for start in range(0, len(rows), ROWS_AT_ONCE):
            part = slice(start, start + ROWS_AT_ONCE)
            which = self.folds[rows[part]], self._groups(arms[part])
            design = self._design(rows[part], arms[part])
            losses[part] = (design * self.slopes[which]).sum(axis=1) + self.intercepts[which]
        return losses.clip(0, 1)

    def _groups(self, arms: Integers) -> Integers:
        """Return which regression predicts each of these arms."""
        return np.zeros_like(arms) if self.log.candidates else arms

    def _candidates(self, rows: Integers, arms: Integers) -> Iterator[dict[str, Any]]:
        assert self.log.candidates
        for row, arm in zip(rows.tolist(), arms.tolist(), strict=True):
            candidate = self.log.candidates[row][arm]
            pairs = candidate.items() if isinstance(candidate, dict) else enumerate(candidate)
            yield {str(key): value for key, value in pairs if value is not None} or {"": 0}

    def _inputs(self, rows: Integers, arms: Integers) -> Floats:
        """Return the context's features, any of the candidate's, and a 0 so that there are some."""
        parts = [self.features[rows], np.zeros((len(rows), 1))]
        if self.log.candidates:
            parts.append(
                self.names.transform(self._candidates(rows, arms))[:, self.commonest].toarray()
            )
        return np.hstack(parts).clip(-1e100, 1e100)

    def _design(self, rows: Integers, arms: Integers) -> Floats:
        inputs: Floats = ((self._inputs(rows, arms) - self.centre) / self.spread).clip(-10, 10)
        context, candidate = np.hsplit(inputs, [self.features.shape[1] + 1])
        products = context[:, :CROSSED, None] * candidate[:, None, :CROSSED]
        return np.hstack([inputs, products.reshape(len(rows), -1)])
