"""Regret balancing with elimination (Pacchiano, Dann, Gentile and Bartlett, 2020)."""

import math
from collections.abc import Sequence

import numpy as np

from corral.algorithms.masters.balancing import Balancing, Feeding
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, NonNegative, Positive, Share


@compiled
class RegretBalancing(Balancing[Context, Action]):
    """Regret balancing keeps the bases' claimed regrets level, and drops those that prove false.

    It plays each base once, and then always the one of least potential φ_i. Only that base acts,
    and it learns from its raw loss. The data must be i.i.d.

    Base i, one of M, has played n_i rounds, and u_i is the sum of its rewards 1 − loss. It claims
    that its regret after n rounds is at most R_i(n), a candidate bound that may be false.

        R_i(n) = d_i · n^power;   φ_i = R_i(n_i)
        lower_i, upper_i = u_i/n_i ∓ width · √(ln(M · max{ln n_i, 1}/δ)/n_i)
        drop i for good once  upper_i + R_i(n_i)/n_i < max_active lower_j

    So a base goes when even its claimed regret cannot explain how far it trails another that is
    still in play.

    Args:
        coefficients: The numbers d_i, one for each base. By default all are 1.
        power: The exponent of n in every candidate bound.
        width: As for the kind `d3rb`.
        delta: As for the kind `d3rb`.
        feedback: As for the kind `d3rb`.

    Reference:
        Pacchiano, Dann, Gentile and Bartlett (2020). Regret Bound Balancing and Elimination for
        Model Selection in Bandits and RL. arXiv:2012.13045.

    Example:
        >>> import corral
        >>> runs = corral.run({
        ...     "runs": 2, "horizons": [500], "alone": False,
        ...     "environment": {"kind": "bernoulli", "losses": [0.1, 0.9]},
        ...     "base_sets": {"two": [{"kind": "fixed", "arm": 0}, {"kind": "fixed", "arm": 1}]},
        ...     "masters": {"master": {"kind": "regret_balancing"}},
        ... }, progress=False).regret
        >>> print(runs["regret"].mean() < 80)  # drawing a base at random would cost 200
        True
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
        feedback: Feeding = "raw",
    ) -> None:
        super().__init__(bases, width, delta, feedback)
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
