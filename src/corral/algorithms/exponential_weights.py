"""Exponential weights, shared by the bases and masters of the EXP3 family."""

import math

import numpy as np

from corral.algorithms.sampling import argmax, draw
from corral.core.leap import Leap
from corral.core.marks import compiled


def regret_at_unit_range(
    rate: float, log_choices: float, arms: int, horizon: int, mixing: bool
) -> float:
    """Return the bound on the regret of EXP3 or EXP4 at this learning rate, on losses in [0, 1]."""
    uniform_play = (arms - 1) * rate * horizon if mixing else 0.0
    return log_choices / rate + rate * arms * horizon / 2 + uniform_play if rate else 0.0


@compiled
class ExponentialWeights:
    """The distribution P(i) ∝ exp(−rate · L_i) over cumulative losses L.

    L is the state. Weights are always recomputed from it, so one that underflows can recover.
    """

    stored_fields = ("losses", "weights", "total", "rate")

    def __init__(self, count: int, rate: float) -> None:
        self.losses = np.zeros(count)
        self.weights = np.ones(count)
        self.total = float(count)
        self.rate = float(rate)

    def reset(self, rate: float) -> None:
        for i in range(len(self.losses)):
            self.losses[i] = 0.0
        self.set_rate(rate)

    def set_rate(self, rate: float) -> None:
        self.rate = rate
        self.recentre()

    def floor(self, arms: int, loss_range: float) -> float:
        """Return the least arm probability at which no loss moves a weight by more than e."""
        return min(1 / arms, loss_range * self.rate)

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

    def leader(self) -> int:
        return argmax(self.weights)

    def distance(self, i: int, floor: float, leap: Leap) -> float:
        """Return how far L_i may move from the leader's, if each probability has a `floor`."""
        visible = leap.tolerance * (floor + leap.negligible)
        if self.probability(i) >= visible:
            return leap.tolerance / self.rate
        # A weight far below the floor does not matter until it has come most of the way back.
        depth = math.log(visible * self.total) + self.rate * self.losses[i]
        return max(leap.tolerance, leap.lead_slack(depth, 0.0)) / self.rate

    def slack(self, floor: float, leap: Leap) -> None:
        leader = self.leader()
        for i in range(len(self.losses)):
            if i != leader:
                leap.keep(i, leader, self.distance(i, floor, leap))

    def absorb(self, leap: Leap) -> None:
        for i in range(len(self.losses)):
            self.losses[i] += leap.total(i)
        self.recentre()
