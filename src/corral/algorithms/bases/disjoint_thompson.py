"""Linear Thompson sampling, with a linear model for each arm."""

import numpy as np

from corral.algorithms.bases.linucb import LinUcb
from corral.core.marks import compiled
from corral.core.protocols import NonNegative, Positive


@compiled
class DisjointThompson(LinUcb):
    """This linear Thompson sampling draws a plausible loss for each arm, and plays the least.

        play the arm of least  ⟨θ̃, x⟩,   where θ̃ ~ N(θ̂, scale² · V⁻¹)

    The context x is one vector, and each arm has its own θ̂ and V, as under the kind `linucb`. Only
    the number ⟨θ̃, x⟩ is drawn, which has the same distribution and costs less. A new loss range
    changes nothing.

    Args:
        scale: The spread of the draw. At 0 it is greedy. The default is the largest standard
            deviation that a loss in [0, 1] can have.
        ridge: The penalty λ of the regression.
        weighted: As for the kind `linucb`.

    Reference:
        Agrawal and Goyal (2013). Thompson Sampling for Contextual Bandits with Linear Payoffs.
        International Conference on Machine Learning (ICML). Their spread also grows with the
        dimension and the horizon.

    Example:
        >>> from corral import Feedback, make_base
        >>> base, losses = make_base("disjoint_thompson", arms=2, dimension=2, seed=0), []
        >>> for context in [(0.1, 0.9), (0.9, 0.1)] * 200:
        ...     loss = context[base.propose(context)]  # an arm's loss is its own coordinate
        ...     base.update(Feedback(True, 1.0, loss, loss))  # drawn, with probability 1
        ...     losses.append(loss)
        >>> losses[-100:].count(0.1) > 90  # it ends up playing the better arm of each context
        True
    """

    title = "linear Thompson"

    def __init__(
        self,
        arms: int,
        dimension: int,
        rng: np.random.Generator,
        *,
        scale: NonNegative = 0.5,
        ridge: Positive = 1.0,
        weighted: bool = False,
    ) -> None:
        super().__init__(arms, dimension, 1, rng, scale=scale, ridge=ridge, weighted=weighted)

    def width(self, model: int) -> float:
        return self.scale * self.rng.standard_normal()
