"""CORRAL with the updates that the talk's slides print."""

import math
from collections.abc import Sequence

import numpy as np

from corral.algorithms.masters.band import FeedbackRule
from corral.algorithms.masters.corral import CorralMaster
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Positive


@compiled
class CorralSlides(CorralMaster[Context, Action]):
    """CORRAL with no mixing (γ = 0), and with ρ ← 2ρ in place of ρ ← 2/p.

    The slides never restart a base. This does, as every master here, unless `restarts` is false.
    """

    title = "CORRAL as on the slides"

    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        horizon: int,
        rng: np.random.Generator,
        *,
        eta: Positive | None = None,
        feedback: FeedbackRule = "weighted",
        restarts: bool | None = None,
    ) -> None:
        super().__init__(bases, horizon, rng, eta=eta, feedback=feedback, restarts=restarts)
        self.gamma = 0.0
        self.band.largest_threshold = math.inf

    def update(self, loss: float) -> None:
        # Even a zero loss takes the full step: one doubling may have left 1/p above ρ.
        self.step(self.band.feed(loss, self.probabilities))

    def raise_threshold(self, i: int) -> None:
        self.band.set_threshold(i, 2 * self.band.thresholds[i])
