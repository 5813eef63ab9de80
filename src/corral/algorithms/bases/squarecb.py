"""SquareCB (Foster and Rakhlin, 2020), on a linear model for each arm."""

from typing import Annotated

import numpy as np
from annotated_types import Le

from corral.algorithms.bases.regression import ArmRegressions
from corral.algorithms.sampling import argmin, draw, fill_by_gaps
from corral.core.marks import compiled
from corral.core.protocols import Floats, NonNegative, Positive


@compiled
class SquareCb(ArmRegressions):
    """SquareCB plays an arm less often, the further its predicted loss lies above the least.

        b = the arm of least ŷ;   play a ≠ b with probability 1/(K + γ(ŷ_a − ŷ_b)), and else b
        γ = scale · n^power

    There are K arms, and n counts the rounds in which this base was drawn. The prediction ŷ_a is a
    ridge regression on those of them in which it played a. The paper keeps γ constant; this
    schedule and its defaults are Vowpal Wabbit's. A new loss range changes nothing.

    Args:
        scale: A factor on γ. A larger one explores less.
        power: The exponent of n in γ.
        ridge: The penalty λ of the regression.
        weighted: As for the kind `linucb`.

    Reference:
        Foster and Rakhlin (2020). Beyond UCB: Optimal and Efficient Contextual Bandits with
        Regression Oracles. International Conference on Machine Learning (ICML).

    Example:
        >>> from corral import Feedback, make_base
        >>> base, losses = make_base("squarecb", arms=2, dimension=2, seed=0), []
        >>> for context in [(0.1, 0.9), (0.9, 0.1)] * 200:
        ...     loss = context[base.propose(context)]  # an arm's loss is its own coordinate
        ...     base.update(Feedback(True, 1.0, loss, loss))  # drawn, with probability 1
        ...     losses.append(loss)
        >>> losses[-100:].count(0.1) > 90  # it ends up playing the better arm of each context
        True
    """

    title = "SquareCB"

    def __init__(
        self,
        arms: int,
        dimension: int,
        rng: np.random.Generator,
        *,
        scale: Positive = 10.0,
        power: Annotated[NonNegative, Le(1)] = 0.5,
        ridge: Positive = 1.0,
        weighted: bool = False,
    ) -> None:
        super().__init__(arms, dimension, rng, ridge, weighted)
        self.scale, self.power = float(scale), float(power)

    def propose(self, context: Floats) -> int:
        self.predict(context)
        best = argmin(self.predictions, self.rng)
        fill_by_gaps(self.predictions, best, self.gamma(), self.own_law)
        self.arm = draw(self.own_law, 1.0, self.rng)
        return self.arm

    def chances(self, context: Floats) -> Floats:
        self.predict(context)
        fill_by_gaps(self.predictions, -1, self.gamma(), self.own_law)
        return self.own_law

    def gamma(self) -> float:
        return float(self.scale * float(self.rounds) ** self.power)
