"""Greedy and ε-greedy play on a linear model for each arm."""

from typing import Annotated

import numpy as np
from annotated_types import Le

from corral.algorithms.bases.regression import ArmRegressions
from corral.algorithms.sampling import argmin, fill_greedy, uniform
from corral.core.marks import compiled
from corral.core.protocols import Floats, NonNegative, Positive


@compiled
class LinearGreedy(ArmRegressions):
    """This base fits a linear model of each arm's loss, and plays the arm that it predicts is best.

        with probability ε play a uniform arm, and otherwise the arm of least ⟨θ̂, x⟩

    Here x is the context, and θ̂ is the arm's ridge regression on the rounds in which this base was
    drawn and played it. An arm that was never played is predicted to lose nothing, so even at ε = 0
    it tries the arms for a while. A new loss range changes nothing.

    Args:
        epsilon: The share ε of rounds in which it explores.
        ridge: The penalty λ of the regression.
        weighted: As for the kind `linucb`.

    Reference:
        Bietti, Agarwal and Langford (2021). A Contextual Bandit Bake-off. Journal of Machine
        Learning Research 22. Their learners use online gradient steps, where this solves exactly.

    Example:
        >>> from corral import Feedback, make_base
        >>> base, losses = make_base("linear_greedy", arms=2, dimension=2, seed=0), []
        >>> for context in [(0.1, 0.9), (0.9, 0.1)] * 200:
        ...     loss = context[base.propose(context)]  # an arm's loss is its own coordinate
        ...     base.update(Feedback(True, 1.0, loss, loss))  # drawn, with probability 1
        ...     losses.append(loss)
        >>> losses[-100:].count(0.1) > 90  # it ends up playing the better arm of each context
        True
    """

    title = "greedy"

    def __init__(
        self,
        arms: int,
        dimension: int,
        rng: np.random.Generator,
        *,
        epsilon: Annotated[NonNegative, Le(1)] = 0.0,
        ridge: Positive = 1.0,
        weighted: bool = False,
    ) -> None:
        super().__init__(arms, dimension, rng, ridge, weighted)
        self.epsilon = float(epsilon)

    def propose(self, context: Floats) -> int:
        self.predict(context)
        if self.rng.random() < self.epsilon:
            self.arm = uniform(len(self.predictions), self.rng)
        else:
            self.arm = argmin(self.predictions, self.rng)
        return self.arm

    def chances(self, context: Floats) -> Floats:
        self.predict(context)
        fill_greedy(self.predictions, self.epsilon, self.own_law)
        return self.own_law
