"""The parent of the bases that play by a linear model for each arm."""

import math

import numpy as np

from corral.algorithms.ridge import add_row, check_size, solve
from corral.algorithms.vectors import dot
from corral.core.protocols import Base, Feedback, Floats


class ArmRegressions(Base[Floats, int]):
    """A ridge regression of each arm's loss. A round costs of order Kd + d²."""

    sees_every_round = False
    stored_fields = ("rng", "factors", "targets", "fits", "context", "rounds", "arm")

    def __init__(
        self, arms: int, dimension: int, rng: np.random.Generator, ridge: float, weighted: bool
    ) -> None:
        check_size(arms, dimension)
        self.rng = rng
        self.weighted = weighted
        self.factors = np.tile(math.sqrt(ridge) * np.eye(dimension), (arms, 1, 1))
        self.targets = np.zeros((arms, dimension))
        self.fits = np.zeros((arms, dimension))  # θ̂
        self.predictions = np.zeros(arms)
        self.context = np.zeros(dimension)
        self.row = np.zeros(dimension)
        self.own_law = np.zeros(arms)
        self.rounds = 0  # from which it has learnt
        self.arm = 0

    def predict(self, context: Floats) -> None:
        if len(context) != len(self.context):
            raise ValueError("the context's length is not the base's dimension")
        for i in range(len(context)):
            self.context[i] = context[i]
        for arm in range(len(self.predictions)):
            self.predictions[arm] = dot(self.context, self.fits[arm])

    def update(self, feedback: Feedback) -> None:
        if feedback.loss is not None:
            self.learn(self.context, self.arm, feedback.loss, feedback.probability)

    def learn(self, context: Floats, action: int, loss: float, probability: float) -> None:
        for i in range(len(self.row)):
            self.row[i] = context[i]
        weight = 1 / probability if self.weighted else 1.0
        add_row(self.factors[action], self.targets[action], self.row, loss, weight)
        for i in range(len(self.row)):
            self.fits[action, i] = self.targets[action, i]
        solve(self.factors[action], self.fits[action])
        self.rounds += 1
