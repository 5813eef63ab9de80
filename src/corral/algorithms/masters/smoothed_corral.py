"""Stochastic CORRAL with smoothing (Pacchiano and others, 2020)."""

from collections.abc import Sequence

import numpy as np

from corral.algorithms.bases.fixed import Fixed
from corral.algorithms.masters.band import raw_band
from corral.algorithms.masters.corral import CorralMaster
from corral.core.marks import compiled
from corral.core.protocols import (
    Base,
    Master,
    NonNegative,
    Positive,
    Share,
)
from corral.core.sampling import draw


@compiled
class SmoothedCorral(Master[int, int]):
    """CORRAL over smoothed bases, which need not be stable. Contexts and losses must be i.i.d.

    Each draw of a base, its s-th, takes two rounds. In the first it plays and learns from its raw
    loss. In the second, one of its past policies plays, chosen uniformly, and CORRAL is charged
    (f + min{1, U(s)/s})/2, where U(s) = scale · s^power is the base's claimed regret.

    Past policies are kept as counts of the arms that they played in each context, so memory does
    not grow with T. In a context that it has never seen, the current policy plays.
    """

    title = "stochastic CORRAL"
    needs_bounded_losses = True

    def __init__(
        self,
        bases: Sequence[Base[int, int]],
        arms: int,
        contexts: int,
        horizon: int,
        rng: np.random.Generator,
        *,
        eta: Positive | None = None,
        scale: NonNegative = 1.0,
        power: Share = 0.5,
    ) -> None:
        count = len(bases)
        self.band = raw_band(bases)
        self.rng = rng
        self.scale = float(scale)
        self.power = float(power)
        numbers = [Fixed(count, arm=i) for i in range(count)]
        self.chooser = CorralMaster(numbers, max(3, horizon // 2), rng, eta=eta)
        self.probabilities = self.chooser.probabilities
        self.played = np.zeros((count, contexts, arms))
        self.visits = np.zeros((count, contexts))
        self.draws = np.zeros(count)
        self.replaying = False
        self.current = 0

    def propose(self, context: int) -> int:
        if not self.replaying:
            self.current = self.chooser.propose(context)
        i = self.current
        if self.replaying and self.visits[i, context] > 0:
            return draw(self.played[i, context], self.visits[i, context], self.rng)
        arm = self.band.propose(context, i)
        if not self.replaying:
            self.played[i, context, arm] += 1
            self.visits[i, context] += 1
        return int(arm)

    def update(self, loss: float) -> None:
        i = self.current
        if self.replaying:
            self.chooser.update(
                (loss + min(1.0, self.scale * self.draws[i] ** (self.power - 1))) / 2
            )
        else:
            self.draws[i] += 1
            self.band.tell(i, True, 1.0, loss)
        self.replaying = not self.replaying
