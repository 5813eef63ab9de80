"""Kernel regression, by random Fourier features (Rahimi and Recht, 2007)."""

import math

import numpy as np

from corral.algorithms.models.scaled_linear import Expansion
from corral.algorithms.vectors import dot
from corral.core.marks import compiled
from corral.core.protocols import Count, NonNegative, Positive


@compiled
class Kernel(Expansion):
    """This base fits each arm's loss as a smooth function of features of any scale.

    It is a logistic regression on random waves, cos(⟨w, x⟩ + b), which stand for a Gaussian kernel.
    The features x are centred and scaled as the rounds arrive. It plays the arm of least predicted
    loss.

    Args:
        width: The kernel's width, as a multiple of the usual distance between two contexts.
        waves: How many waves there are. A round costs their square.
        ridge: The penalty of the regression.
        optimism: As for the kind `scaled_linear`.
        forgets: As for the kind `scaled_linear`.

    Reference:
        Rahimi and Recht (2007). Random Features for Large-Scale Kernel Machines. Advances in Neural
        Information Processing Systems (NeurIPS).

    Example:
        >>> from corral import make_base
        >>> base = make_base("kernel", arms=2, dimension=1, seed=0)
        >>> for age, arm in [(20, 0), (20, 1), (70, 0), (70, 1)] * 12:
        ...     base.learn([age], arm, float(arm == (age < 40)), 0.5)  # arm 0 suits the young
        >>> base.propose([20]), base.propose([70])
        (0, 1)
    """

    title = "kernel"
    stored_fields = (*Expansion.stored_fields, "frequencies", "phases")

    def __init__(
        self,
        arms: int,
        dimension: int,
        rng: np.random.Generator,
        *,
        width: Positive = 0.8,
        waves: Count = 80,
        ridge: Positive = 0.1,
        optimism: NonNegative = 0.0,
        forgets: bool = True,
    ) -> None:
        super().__init__(arms, dimension, rng, optimism, forgets)
        self.start(waves, ridge, logistic=True)
        self.frequencies = rng.standard_normal((dimension, waves)) / width
        self.phases = rng.uniform(0, 2 * math.pi, waves)

    def expand(self) -> None:
        row, terms, waves = self.row, self.terms, len(self.phases)
        distance = math.sqrt(2 * (self.squares + dot(row, row)) / (self.scaler.count + 1))
        for k in range(waves):
            terms[k] = self.phases[k]
        for i in range(len(row) if distance > 0 else 0):
            feature, frequencies = row[i] / distance, self.frequencies[i]
            for k in range(waves):
                terms[k] += feature * frequencies[k]
        height = math.sqrt(2 / waves)
        for k in range(waves):
            terms[k] = height * math.cos(terms[k])
