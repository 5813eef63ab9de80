"""The naive approach: try all the bases, and pick the best."""

import math
from collections.abc import Sequence

import numpy as np

from corral.algorithms.masters.band import raw_band
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Master, Positive
from corral.core.sampling import argmin


@compiled
class ExploreThenCommit(Master[Context, Action]):
    """Gives the bases `trials` rounds each, in turn, and the rest to the one of least loss.

    A base is paused while another plays, and sees raw losses. By default trials = (T/M)^(2/3).
    """

    title = "try all, pick the best"

    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        horizon: int,
        rng: np.random.Generator,
        *,
        trials: Positive | None = None,
    ) -> None:
        count = len(bases)
        self.band = raw_band(bases)
        self.rng = rng
        self.trial_rounds = count * math.ceil(min(horizon, trials or (horizon / count) ** (2 / 3)))
        self.totals = np.zeros(count)
        self.probabilities = np.eye(1, count)[0]
        self.current = 0

    def propose(self, context: Context) -> Action:
        return self.band.propose(context, self.current)

    def update(self, loss: float) -> None:
        self.band.tell(self.current, True, 1.0, loss)
        if self.trial_rounds > 0:
            self.trial_rounds -= 1
            self.totals[self.current] += loss
            self.probabilities[self.current] = 0.0
            self.current = (self.current + 1) % len(self.probabilities)
            if self.trial_rounds == 0:
                self.current = argmin(self.totals, self.rng)
            self.probabilities[self.current] = 1.0
