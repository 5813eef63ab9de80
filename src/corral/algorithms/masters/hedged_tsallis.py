"""The hedged Tsallis master (Foster, Gentile, Mohri and Zimmert, 2020)."""

import math
from collections.abc import Sequence
from typing import Annotated

import numpy as np
from annotated_types import Gt, Lt

from corral.algorithms.masters.band import Band, FeedbackRule
from corral.algorithms.masters.tsallis import tsallis_weights
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Master, Positive
from corral.core.sampling import draw

BISECTIONS = 40


@compiled
class HedgedTsallis(Master[Context, Action]):
    """Pays each base's inflated regret in advance, as a bias B_i ≥ R·p_i^(−α).

        p_i = 1/(η(L_i − B_i − x))²;   draw i ~ p;   L_i += f/p_i
        if now R·p_i^(−α) > B_i, raise B_i until the two are equal

    `bound` is the bases' regret R when alone, by default √T, and `alpha` is their stability.
    By default η = √(2/T).
    """

    title = "hedged Tsallis"

    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        horizon: int,
        rng: np.random.Generator,
        *,
        eta: Positive | None = None,
        alpha: Annotated[float, Gt(0), Lt(1)] = 0.5,
        bound: Positive | None = None,
        feedback: FeedbackRule = "weighted",
        restarts: bool | None = None,
    ) -> None:
        count = len(bases)
        self.band = Band(bases, horizon, feedback, restarts, fixed_range=2 * count)
        self.rng = rng
        self.alpha = float(alpha)
        self.bound = float(bound or math.sqrt(horizon))
        self.rates = np.full(count, float(eta or math.sqrt(2 / horizon)))
        self.biases = np.full(count, self.bound * count**alpha)
        self.hedged = np.zeros(count)  # L − B, up to a constant
        self.normaliser = math.inf
        self.probabilities = np.full(count, 1 / count)

    def propose(self, context: Context) -> Action:
        return self.band.propose(context, draw(self.probabilities, 1.0, self.rng))

    def update(self, loss: float) -> None:
        weighted, i = self.band.feed(loss, self.probabilities), self.band.drawn
        if weighted == 0:
            return
        unhedged = self.hedged[i] + weighted
        if self.owed(i, unhedged) > self.biases[i]:
            low, high = 0.0, weighted  # a rise of the whole loss would restore p_i, and suffice
            for _ in range(BISECTIONS):
                rise = (low + high) / 2
                if self.owed(i, unhedged - rise) > self.biases[i] + rise:
                    low = rise
                else:
                    high = rise
            self.biases[i] += high
            self.owed(i, unhedged - high)
        self.band.follow(self.probabilities)

    def owed(self, i: int, hedged: float) -> float:
        """Move base i to `hedged`, recompute p, and return R·p_i^(−α)."""
        self.hedged[i] = hedged
        self.normaliser = tsallis_weights(
            self.hedged, self.rates, self.normaliser, self.probabilities
        )
        return float(self.bound * self.probabilities[i] ** -self.alpha)
