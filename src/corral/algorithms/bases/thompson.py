"""Thompson sampling (Thompson, 1933) for Bernoulli losses."""

import numpy as np

from corral.core.marks import compiled
from corral.core.protocols import Base, Feedback
from corral.core.sampling import argmin


@compiled
class Thompson(Base[object, int]):
    """Plays the arm of least sample from Beta(1 + Σf, 1 + Σ(1 − f)).

    Like UCB it learns from the raw losses f of the rounds in which it was drawn, so a new range
    changes nothing.
    """

    title = "Thompson sampling"
    needs_bounded_losses = True
    sees_every_round = False

    def __init__(self, arms: int, rng: np.random.Generator) -> None:
        self.rng = rng
        self.losses = np.ones(arms)
        self.wins = np.ones(arms)
        self.samples = np.zeros(arms)
        self.arm = 0

    def propose(self, context: object) -> int:
        for arm in range(len(self.samples)):
            self.samples[arm] = self.rng.beta(self.losses[arm], self.wins[arm])
        self.arm = argmin(self.samples, self.rng)
        return self.arm

    def update(self, feedback: Feedback) -> None:
        if feedback.loss is not None:
            self.losses[self.arm] += feedback.loss
            self.wins[self.arm] += 1 - feedback.loss
