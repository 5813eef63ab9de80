"""The parts that the models share: scaled features, a memory of rows, and an alarm for drift."""

import numpy as np

from corral.core.limits import MAX_CELLS
from corral.core.marks import compiled
from corral.core.protocols import Floats

FARTHEST = 3.0  # no scaled feature is larger


@compiled
class Scaler:
    """A running scaler, which centres each feature on its mean and divides it by its spread.

    The spread is the mean absolute deviation, whose sums cannot overflow, but at least a share of
    the largest one. So a rare flag does not outweigh the other features.
    """

    stored_fields = ("count", "means", "deviations", "largest")

    def __init__(self, dimension: int) -> None:
        self.count = 0
        self.means = np.zeros(dimension)
        self.deviations = np.zeros(dimension)
        self.largest = np.zeros(dimension)
        self.factors = np.zeros(dimension)  # what `scale` last multiplied by

    def scale(self, context: Floats, row: Floats) -> None:
        for i in range(len(row)):
            centred = context[i] - self.means[i]
            spread = max(self.deviations[i], max(self.largest[i], abs(centred)) / FARTHEST)
            self.factors[i] = 1 / spread if self.count > 0 and spread > 1e-300 else 0.0
            row[i] = centred * self.factors[i]

    def add(self, context: Floats) -> None:
        self.count += 1
        for i in range(len(self.means)):
            centred = context[i] - self.means[i]
            self.means[i] += centred / self.count
            if self.count > 1:
                self.deviations[i] += (abs(centred) - self.deviations[i]) / (self.count - 1)
                self.largest[i] = max(self.largest[i], abs(centred))


@compiled
class Memory:
    """Each round's context, arm and loss. Once it is full, a new round replaces the oldest."""

    stored_fields = ("contexts", "arms", "losses", "added")

    def __init__(self, size: int, dimension: int) -> None:
        if size * dimension > MAX_CELLS:
            raise ValueError(f"memory × dimension is above the limit of {MAX_CELLS:,}")
        self.contexts = np.zeros((dimension, size))  # by feature, so that loops vectorise
        self.arms = np.zeros(size, np.int64)
        self.losses = np.zeros(size)
        self.added = 0

    def held(self) -> int:
        return min(self.added, len(self.arms))

    def add(self, context: Floats, arm: int, loss: float) -> None:
        place = self.added % len(self.arms)
        for i in range(len(self.contexts)):
            self.contexts[i, place] = context[i]
        self.arms[place], self.losses[place] = arm, loss
        self.added += 1


SLACK, LIMIT = 0.15, 12.0


@compiled
class Alarm:
    """A cumulative sum (Page, 1954) of how far losses lie above their predictions.

    A learner that plays its least prediction is always a little disappointed, so the sum counts
    only what passes the usual disappointment by `SLACK`.
    """

    stored_fields = ("count", "usual", "excess")

    def __init__(self) -> None:
        self.count = 0
        self.usual = 0.0
        self.excess = 0.0

    def rings(self, surprise: float) -> bool:
        self.count += 1
        self.usual += (surprise - self.usual) / min(self.count, 1000)
        self.excess = max(0.0, self.excess + surprise - max(0.0, self.usual) - SLACK)
        if self.excess < LIMIT:
            return False
        self.count, self.usual, self.excess = 0, 0.0, 0.0
        return True
