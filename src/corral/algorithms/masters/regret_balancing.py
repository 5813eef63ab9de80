"""Regret balancing with elimination (Pacchiano, Dann, Gentile and Bartlett, 2020)."""

import math
from collections.abc import Sequence

import numpy as np

from corral.algorithms.masters.balancing import Balancing
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, NonNegative, Positive, Share


@compiled
class RegretBalancing(Balancing[Context, Action]):
    """Each base has a candidate regret bound R_i(n) = d_i · n^power, which may be false.

        φ_i = R_i(n_i);   drop i for good once  upper_i + R_i(n_i)/n_i < max_active lower_j

    The d_i are `coefficients`, by default all 1.
    """

    title = "regret balancing"

    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        *,
        coefficients: list[Positive] | None = None,
        power: Share = 0.5,
        width: NonNegative = 1.0,
        delta: Share = 0.01,
    ) -> None:
        super().__init__(bases, width, delta)
        self.coefficients = np.array(
            [1] * len(bases) if coefficients is None else coefficients, float
        )
        if len(self.coefficients) != len(bases):
            raise ValueError(
                f"coefficients must have one number for each of the {len(bases)} bases"
            )
        self.power = float(power)

    def rebalance(self, i: int, best_lower: float) -> None:
        self.potentials[i] = self.coefficients[i] * self.plays[i] ** self.power
        for j in range(len(self.plays)):
            if (
                self.plays[j] > 0
                and self.upper[j] + self.potentials[j] / self.plays[j] < best_lower
            ):
                self.potentials[j], self.lower[j] = math.inf, -math.inf
