"""What the regret-balancing masters share. They need a stochastic environment."""

import math
from collections.abc import Sequence
from typing import Literal

import numpy as np

from corral.algorithms.masters.band import BandMaster
from corral.algorithms.masters.sharing import band_for
from corral.core.protocols import Action, Base, Context

Feeding = Literal["raw", "shared"]


class Balancing(BandMaster[Context, Action]):
    """A master that plays each base once, and then always the first of least potential φ.

    Only that base acts, and it learns from its raw loss. n counts a base's plays and u sums its
    rewards 1 − f. A subclass says how a play changes φ.
    """

    stored_fields: tuple[str, ...] = (
        *("band", "plays", "rewards", "lower"),
        *("upper", "potentials", "probabilities", "current"),
    )

    def __init__(
        self, bases: Sequence[Base[Context, Action]], width: float, delta: float, feedback: Feeding
    ) -> None:
        count = len(bases)
        self.band = band_for(bases, 1, feedback, restarts=False, fixed_range=1)
        self.width = float(width)
        self.delta = float(delta)
        self.plays = np.zeros(count)
        self.rewards = np.zeros(count)
        self.lower = np.full(count, -math.inf)
        self.upper = np.full(count, math.inf)
        self.potentials = np.zeros(count)
        self.probabilities = np.eye(1, count)[0]
        self.current = 0  # the base that plays next

    def propose(self, context: Context) -> Action:
        return self.band.propose(context, self.current)

    def update(self, loss: float) -> None:
        i = self.band.decision.drawn
        self.band.feed(loss)
        self.plays[i] += 1
        self.rewards[i] += 1 - loss
        self.lower[i], self.upper[i] = self.interval(self.rewards[i], self.plays[i])
        best_lower = -math.inf
        for j in range(len(self.lower)):
            best_lower = max(best_lower, self.lower[j])
        self.rebalance(i, best_lower)

        self.probabilities[self.current], self.current = 0.0, 0
        for j in range(len(self.plays)):
            if self.plays[j] == 0:
                self.current = j
                break
            if self.potentials[j] < self.potentials[self.current]:
                self.current = j
        self.probabilities[self.current] = 1.0

    def interval(self, rewards: float, plays: float) -> tuple[float, float]:
        """Return the confidence interval  u/n ± c√(ln(M·max{ln n, 1}/δ)/n)."""
        confidence = math.log(len(self.plays) * max(math.log(plays), 1.0) / self.delta)
        radius = self.width * math.sqrt(confidence / plays)
        return rewards / plays - radius, rewards / plays + radius

    def rebalance(self, i: int, best_lower: float) -> None:
        raise NotImplementedError
