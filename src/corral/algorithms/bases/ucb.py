"""UCB1 (Auer, Cesa-Bianchi and Fischer, 2002), on losses."""

import math

import numpy as np

from corral.core.marks import compiled
from corral.core.protocols import Base, Feedback, NonNegative
from corral.core.sampling import argmin


@compiled
class Ucb(Base[object, int]):
    """Plays the arm of least  mean_a − scale · √(2 ln n/n_a),  after trying each once.

    It learns from the raw losses of the n rounds in which it was drawn. Those stay in [0, 1]
    whatever ρ is, so a new range changes nothing, and α = 1/2 on stochastic arms.
    """

    title = "UCB"
    sees_every_round = False

    def __init__(self, arms: int, rng: np.random.Generator, *, scale: NonNegative = 1.0) -> None:
        self.rng = rng
        self.scale = float(scale)
        self.pulls = np.zeros(arms)
        self.means = np.zeros(arms)
        self.widths = np.zeros(arms)  # 1/√n_a
        self.bounds = np.zeros(arms)
        self.rounds = 0
        self.arm = 0

    def propose(self, context: object) -> int:
        radius = self.scale * math.sqrt(2 * math.log(max(self.rounds, 1)))
        for arm in range(len(self.pulls)):
            bound = self.means[arm] - radius * self.widths[arm]
            self.bounds[arm] = bound if self.pulls[arm] > 0 else -math.inf
        self.arm = argmin(self.bounds, self.rng)
        return self.arm

    def update(self, feedback: Feedback) -> None:
        if feedback.loss is not None:
            arm = self.arm
            self.rounds += 1
            self.pulls[arm] += 1
            self.means[arm] += (feedback.loss - self.means[arm]) / self.pulls[arm]
            self.widths[arm] = 1 / math.sqrt(self.pulls[arm])
