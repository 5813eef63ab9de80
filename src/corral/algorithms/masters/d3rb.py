"""D3RB and ED2RB (Pacchiano, Dann and Gentile, 2024): balancing with no candidate bounds.

Both estimate the regret of the base just played as  E = n_i · (max_j lower_j − upper_i).
"""

import math
from collections.abc import Sequence

import numpy as np

from corral.algorithms.masters.balancing import Balancing
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, NonNegative, Positive, Share


class DataDriven(Balancing[Context, Action]):
    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        *,
        least: Positive = 1.0,
        width: NonNegative = 1.0,
        delta: Share = 0.01,
    ) -> None:
        super().__init__(bases, width, delta)
        self.least = float(least)  # d_min
        self.coefficients = np.full(len(bases), self.least)
        self.potentials[:] = least


@compiled
class D3rb(DataDriven[Context, Action]):
    """Doubles d_i whenever E > d_i√n_i;  φ_i = d_i√n_i."""

    title = "D3RB"
    largest = math.inf

    def rebalance(self, i: int, best_lower: float) -> None:
        root = math.sqrt(self.plays[i])
        if self.plays[i] * (best_lower - self.upper[i]) > self.coefficients[i] * root:
            self.coefficients[i] = min(self.largest, 2 * self.coefficients[i])
        self.potentials[i] = self.coefficients[i] * root


@compiled
class Ed2rb(DataDriven[Context, Action]):
    """φ_i ← max{d_min√n_i, E}, clipped between φ_i and 2φ_i."""

    title = "ED2RB"

    def rebalance(self, i: int, best_lower: float) -> None:
        estimate = self.plays[i] * (best_lower - self.upper[i])
        wanted = max(self.least * math.sqrt(self.plays[i]), estimate)
        self.potentials[i] = min(max(wanted, self.potentials[i]), 2 * self.potentials[i])


class AsCoded(DataDriven[Context, Action]):
    """The authors' code divides by √n where their paper divides by n.

    That form changes when all rewards are shifted, and the paper's proof does not cover it. But
    it is the one behind their published table.
    """

    def interval(self, rewards: float, plays: float) -> tuple[float, float]:
        radius = self.width * math.sqrt(math.log((plays + 1) / self.delta))
        return rewards / math.sqrt(plays) - radius, rewards / math.sqrt(plays) + radius


@compiled
class D3rbAsCoded(AsCoded[Context, Action], D3rb[Context, Action]):
    title = "D3RB, as coded"
    largest = 1e4


@compiled
class Ed2rbAsCoded(AsCoded[Context, Action], Ed2rb[Context, Action]):
    title = "ED2RB, as coded"
