"""The induced environment, in which a base's stability is defined."""

import numpy as np

from corral.algorithms.masters.alone import Alone
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Feedback


@compiled
class Induced(Alone[Context, Action]):
    """Always plays its one base's proposal, but feeds it with probability 1/ρ only.

    The weighted losses are unbiased, so the regret of this learner is the base's regret on them.
    """

    def __init__(
        self, base: Base[Context, Action], loss_range: float, rng: np.random.Generator
    ) -> None:
        super().__init__(base, loss_range)
        self.rng = rng
        self.loss_range = float(loss_range)

    def update(self, loss: float) -> None:
        drawn = self.rng.random() * self.loss_range < 1
        weighted = loss * self.loss_range if drawn else 0.0
        self.bases[0].update(
            Feedback(drawn, 1 / self.loss_range, weighted, loss if drawn else None)
        )
