"""EXP3 with forced exploration, after Maillard and Munos (2011)."""

from collections.abc import Sequence

import numpy as np

from corral.algorithms.masters.band import Band, FeedbackRule
from corral.algorithms.masters.exp3 import Exp3Master
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Positive, Share


@compiled
class UniformExploration(Exp3Master[Context, Action]):
    """The EXP3 master with γ > 0, so that no base's probability falls below γ/M.

    A √T base then costs γT + √(MT/γ), which is of order T^(2/3) at the default
    γ = min{1/2, (M/T)^(1/3)}. Without restarts the bases keep the range M/γ.
    """

    title = "uniform exploration"

    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        horizon: int,
        rng: np.random.Generator,
        *,
        eta: Positive | None = None,
        gamma: Share | None = None,
        feedback: FeedbackRule = "weighted",
        restarts: bool | None = None,
    ) -> None:
        if gamma is None:
            gamma = min(0.5, (len(bases) / horizon) ** (1 / 3))
        band = Band(bases, horizon, feedback, restarts, fixed_range=len(bases) / gamma)
        self._start(band, horizon, rng, eta, gamma)
