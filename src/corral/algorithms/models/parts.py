"""The parts that the models share: scales, a memory of rows, and an alarm for drift."""

import math

import numpy as np

from corral.core.limits import MAX_CELLS
from corral.core.marks import compiled, out_of_line
from corral.core.protocols import Floats

FARTHEST = 3.0  # no scaled feature is larger
STRAY = 4.0  # a value is an outlier if it passes the largest deviation so many times
BLOCK = 128  # rows, after which each feature's scale is checked
SHRUNK = 50.0  # a scale is stale if it passes a block's range so many times


@compiled
class Scaler:
    """A running scaler, which centres each feature on its mean and divides it by its spread.

    The spread is the mean absolute deviation, whose sums cannot overflow, but at least a share of
    the largest one. So a rare flag does not outweigh the other features.

    Outliers are left out, unless a block has more than two. If one gets in, as among the first
    rows, the scale is far wider than a later block's range, and starts again from that block.
    """

    stored_fields = ("count", "means", "deviations", "largest", "lows", "highs", "strays")

    def __init__(self, dimension: int) -> None:
        self.count = 0
        self.means = np.zeros(dimension)
        self.deviations = np.zeros(dimension)
        self.largest = np.zeros(dimension)
        self.lows, self.highs = np.full(dimension, math.inf), np.full(dimension, -math.inf)
        self.strays = np.zeros(dimension)  # like those two, it is of the present block
        self.factors = np.zeros(dimension)  # what `scale` last multiplied by

    def scale(self, context: Floats, row: Floats) -> None:
        for i in range(len(row)):
            centred = context[i] - self.means[i]
            spread = max(self.deviations[i], max(self.largest[i], abs(centred)) / FARTHEST)
            self.factors[i] = 1 / spread if self.count > 0 and spread > 1e-300 else 0.0
            row[i] = centred * self.factors[i]

    @out_of_line
    def add(self, context: Floats) -> None:
        self.count += 1
        for i in range(len(self.means)):
            centred = context[i] - self.means[i]
            self.lows[i], self.highs[i] = (
                min(self.lows[i], context[i]),
                max(self.highs[i], context[i]),
            )
            if self.count > BLOCK / 4 and abs(centred) > STRAY * self.largest[i] > 0:
                self.strays[i] += 1
                if self.strays[i] <= 2:
                    continue
            self.means[i] += centred / self.count
            if self.count > 1:
                self.deviations[i] += (abs(centred) - self.deviations[i]) / (self.count - 1)
                self.largest[i] = max(self.largest[i], abs(centred))
        if self.count % BLOCK == 0:
            self.end_block()

    def end_block(self) -> None:
        for i in range(len(self.means)):
            width = self.highs[i] - self.lows[i]
            if 0 < SHRUNK * width < self.largest[i]:
                self.means[i] = self.lows[i] + width / 2
                self.deviations[i], self.largest[i] = width / 6, width / 2
            self.lows[i], self.highs[i], self.strays[i] = math.inf, -math.inf, 0.0


@compiled
class Spread:
    """The mean and the variance of the losses, over about the latest 100,000."""

    stored_fields = ("count", "mean", "variance", "farthest")

    def __init__(self) -> None:
        self.count = 0
        self.mean = self.variance = 0.0
        self.farthest = 0.0  # the largest squared deviation

    def add(self, loss: float) -> None:
        self.count = min(self.count + 1, 100_000)
        before = loss - self.mean
        self.mean += before / self.count
        self.variance += (before * (loss - self.mean) - self.variance) / self.count
        self.farthest = max(self.farthest, (loss - self.mean) ** 2)

    def smoothed_mean(self) -> float:
        """Return the mean with a loss of 1/2 added, so that it is never 0 or 1."""
        return (self.count * self.mean + 0.5) / (self.count + 1)

    def dispersion(self) -> float:
        """Return the variance over that of a coin with this mean. On few losses it errs upwards."""
        if self.variance <= 0 or not 0 < self.mean < 1:
            return 1.0
        variance = self.variance + 2 * self.farthest / self.count
        return min(1.0, variance / (self.mean * (1 - self.mean)) + 1 / self.count)

    def deviation(self) -> float:
        mean = self.smoothed_mean()
        return math.sqrt(self.dispersion() * mean * (1 - mean))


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
