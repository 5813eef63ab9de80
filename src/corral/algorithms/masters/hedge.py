"""Hedge (Freund and Schapire, 1997): what a master could do with full information."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from corral.core.marks import compiled
from corral.environments.table import Environment
from corral.algorithms.exponential_weights import ExponentialWeights
from corral.core.protocols import Base, Feedback, Positive


@compiled
class Hedge:
    """Follows base i with probability ∝ exp(−ηL_i). By default η = √(8 ln M/T).

    It is no bandit algorithm: it asks the environment for the loss of every base's proposal.
    So each base learns just as it would alone.
    """

    title = "Hedge (full information)"

    def __init__(
        self,
        bases: Sequence[Base],
        horizon: int,
        rng: np.random.Generator,
        environment: Environment,
        *,
        eta: Positive | None = None,
    ) -> None:
        count = len(bases)
        self.bases = tuple(bases)
        self.rng = rng
        self.environment = environment
        self.weights = ExponentialWeights(count, eta or math.sqrt(8 * math.log(count) / horizon))
        self.probabilities = np.full(count, 1 / count)
        self.proposals = np.zeros(count, np.int64)
        for base in bases:
            base.restart(1.0)

    def propose(self, context: Any) -> int:
        for i in range(len(self.bases)):
            self.proposals[i] = self.bases[i].propose(context)
        return int(self.proposals[self.weights.draw(self.rng)])

    def update(self, loss: float) -> None:
        for i in range(len(self.bases)):
            own_loss = self.environment.loss(self.proposals[i])
            self.bases[i].update(Feedback(True, 1.0, own_loss, own_loss))
            if own_loss != 0:
                self.weights.add(i, own_loss)
        for i in range(len(self.bases)):
            self.probabilities[i] = self.weights.probability(i)
