"""A running convex mix of five models' predictions."""

import math

import numpy as np

from corral.algorithms.models.forest import Forest
from corral.algorithms.models.kernel import Kernel
from corral.algorithms.models.neighbours import Neighbours
from corral.algorithms.models.predictor import Predictor
from corral.algorithms.models.scaled_linear import ScaledLinear
from corral.core.marks import compiled
from corral.core.protocols import Index, NonNegative

MEMBERS = "linear", "logistic", "kernel", "neighbours", "forest"
FLOOR = 0.001  # the share of the weight that is dealt out evenly after each round


@compiled
class Blend(Predictor):
    """The blend plays by a weighted mean of five models' predictions, and learns the weights.

    Its members are `scaled_linear` with a linear and with a logistic model, `kernel`, `neighbours`
    and `forest`. The logistic model has the penalty 0.2, and forgets. All else is at its default,
    so two members keep their data through a change and three do not.

    Each member predicts a loss before it learns from it. The weights then take a step of
    exponentiated gradient on the blend's squared error, at a learning rate that adapts to the
    gradients.

    Args:
        crossed: As for the kind `scaled_linear`.
        optimism: As for the kind `scaled_linear`.

    Reference:
        Kivinen and Warmuth (1997). Exponentiated Gradient versus Gradient Descent for Linear
        Predictors. Information and Computation 132.

    Example:
        >>> from corral import make_base
        >>> base = make_base("blend", arms=2, dimension=1, seed=0)
        >>> for age, arm in [(20, 0), (20, 1), (70, 0), (70, 1)] * 12:
        ...     base.learn([age], arm, float(arm == (age < 40)), 0.5)  # arm 0 suits the young
        >>> base.propose([20]), base.propose([70])
        (0, 1)
    """

    title = "blend"
    stored_fields = (*Predictor.stored_fields, "members", "weights", "spread")

    def __init__(
        self,
        arms: int,
        dimension: int,
        rng: np.random.Generator,
        *,
        crossed: Index = 0,
        optimism: NonNegative = 0.0,
    ) -> None:
        super().__init__(arms, dimension, rng, optimism, forgets=True)
        sizes = arms, dimension, rng
        self.members = (
            ScaledLinear(*sizes, crossed=crossed),
            ScaledLinear(*sizes, crossed=crossed, logistic=True, ridge=0.2, forgets=True),
            Kernel(*sizes),
            Neighbours(*sizes),
            Forest(*sizes),
        )
        self.table = np.zeros((len(MEMBERS), arms))  # their predictions
        self.weights = np.zeros(len(MEMBERS))
        self.forget()

    def estimate(self) -> None:
        for arm in range(len(self.predictions)):
            self.predictions[arm] = 0.0
        for k in range(len(self.members)):
            predictions = self.members[k].predict(self.context)
            for arm in range(len(predictions)):
                self.table[k, arm] = predictions[arm]
                self.predictions[arm] += self.weights[k] * predictions[arm]

    def fit(self, arm: int, loss: float) -> None:
        mean, count = self.predictions[arm], len(self.weights)
        rate, total = 1 / math.sqrt(self.spread), 0.0
        for k in range(count):
            gain = 2 * (mean - loss) * (mean - self.table[k, arm])
            self.spread += gain * gain / count
            self.weights[k] *= math.exp(min(rate * gain, 10.0))
            total += self.weights[k]
            self.members[k].learn(self.context, arm, loss, 1.0)
        for k in range(count):
            self.weights[k] = (1 - FLOOR) * self.weights[k] / total + FLOOR / count

    def forget(self) -> None:
        """Reset the weights. Each member decides for itself whether to forget."""
        self.spread = 1.0
        for k in range(len(self.weights)):
            self.weights[k] = 1 / len(self.weights)
