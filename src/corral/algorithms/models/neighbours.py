"""Nearest neighbours among the latest rounds."""

import math

import numpy as np

from corral.algorithms.models.parts import Memory
from corral.algorithms.models.predictor import Predictor
from corral.core.marks import compiled
from corral.core.protocols import Count, NonNegative

DOUBT = 0.3  # the weight of the recent mean loss


@compiled
class Neighbours(Predictor):
    """This base predicts each arm's loss from the rounds whose contexts were most like this one.

    Distance is the sum of the differences in the features, each on its own scale. The k-th nearest
    round has the weight 1/k, and the recent mean loss has the weight 0.3. It plays the arm of least
    predicted loss.

    Args:
        neighbours: How many rounds it consults.
        memory: How many of the latest rounds it keeps. A round's cost grows until they are there.
        optimism: As for the kind `scaled_linear`.
        forgets: As for the kind `scaled_linear`.

    Reference:
        Reeve, Mellor and Brown (2018). The K-Nearest Neighbour UCB Algorithm for Multi-Armed
        Bandits with Covariates. Algorithmic Learning Theory (ALT). This base is simpler.

    Example:
        >>> from corral import make_base
        >>> base = make_base("neighbours", arms=2, dimension=1, seed=0)
        >>> for age, arm in [(20, 0), (20, 1), (70, 0), (70, 1)] * 12:
        ...     base.learn([age], arm, float(arm == (age < 40)), 0.5)  # arm 0 suits the young
        >>> base.propose([20]), base.propose([70])
        (0, 1)
    """

    title = "neighbours"
    stored_fields = (*Predictor.stored_fields, "memory")

    def __init__(
        self,
        arms: int,
        dimension: int,
        rng: np.random.Generator,
        *,
        neighbours: Count = 24,
        memory: Count = 2048,
        optimism: NonNegative = 0.0,
        forgets: bool = False,
    ) -> None:
        super().__init__(arms, dimension, rng, optimism, forgets)
        self.memory = Memory(memory, dimension)
        self.distances = np.zeros(memory)
        self.nearest = np.zeros(min(neighbours, memory), np.int64)
        self.weights = np.zeros(arms)

    def estimate(self) -> None:
        memory, predictions = self.memory, self.predictions
        for arm in range(len(predictions)):
            predictions[arm], self.weights[arm] = DOUBT * self.typical, DOUBT
        for rank in range(self.search()):
            place = self.nearest[rank]
            predictions[memory.arms[place]] += memory.losses[place] / (rank + 1)
            self.weights[memory.arms[place]] += 1 / (rank + 1)
        for arm in range(len(predictions)):
            predictions[arm] /= self.weights[arm]

    def search(self) -> int:
        """Put the nearest rounds in order, with the latest first among ties, and count them."""
        distances, nearest, held = self.distances, self.nearest, self.memory.held()
        for place in range(held):
            distances[place] = 0.0
        for i in range(len(self.context)):
            values, value, factor = self.memory.contexts[i], self.context[i], self.scaler.factors[i]
            for place in range(held if factor > 0 else 0):
                distances[place] += abs(values[place] - value) * factor
        found, reach, place = 0, math.inf, self.memory.added % len(distances)
        for _ in range(held):
            place = (place if place > 0 else held) - 1
            if distances[place] < reach:
                rank = min(found, len(nearest) - 1)
                while rank > 0 and distances[nearest[rank - 1]] > distances[place]:
                    nearest[rank], rank = nearest[rank - 1], rank - 1
                nearest[rank], found = place, min(found + 1, len(nearest))
                reach = distances[nearest[-1]] if found == len(nearest) else math.inf
        return found

    def fit(self, arm: int, loss: float) -> None:
        self.memory.add(self.context, arm, loss)

    def forget(self) -> None:
        self.memory.added = 0
