"""Exponential weights, shared by the bases and masters of the EXP3 family."""

import math

import numpy as np

from corral.engine.marks import compiled
from corral.sampling import draw


@compiled
class ExponentialWeights:
    """The distribution P(i) ∝ exp(−rate · L_i) over cumulative losses L.

    L is the state. Weights are always recomputed from it, so one that underflows can recover.
    """

    def __init__(self, count: int, rate: float) -> None:
        self.losses = np.zeros(count)
        self.weights = np.ones(count)
        self.total = float(count)
        self.rate = float(rate)

    def reset(self, rate: float) -> None:
        self.rate = rate
        for i in range(len(self.losses)):
            self.losses[i] = 0.0
        self.recentre()

    def probability(self, i: int) -> float:
        return float(self.weights[i] / self.total)

    def draw(self, rng: np.random.Generator) -> int:
        return draw(self.weights, self.total, rng)

    def add(self, i: int, loss: float) -> None:
        self.losses[i] += loss
        self.weights[i] = math.exp(-self.rate * self.losses[i])
        total = 0.0
        for j in range(len(self.weights)):
            total += self.weights[j]
        self.total = total
        if not 1e-30 < total < 1e30:
            self.recentre()

    def recentre(self) -> None:
        """Recompute every weight, with the least loss moved to 0."""
        least = math.inf
        for i in range(len(self.losses)):
            least = min(least, self.losses[i])
        self.total = 0.0
        for i in range(len(self.losses)):
            self.losses[i] -= least
            self.weights[i] = math.exp(-self.rate * self.losses[i])
            self.total += self.weights[i]
