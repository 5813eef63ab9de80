"""Corralling by Tsallis-INF (Arora, Marinov and Mohri, 2021), with their code's constants."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from corral.engine.marks import compiled
from corral.masters.band import Band, FeedbackRule
from corral.masters.tsallis import tsallis_weights
from corral.protocol import Base, Positive
from corral.sampling import draw


@compiled
class TsallisInf:
    """Made for stochastic bases whose best arms are separated by gaps.

        η_i = scale · β^(k_i)/√t;   w_i = 4/(η_i(L_i − x))²;   draw i ~ (1 − 1/t)w + 1/(tM)
        L_i += f/w_i;   when 1/w_i passes 5M · 2^(k_i):  k_i += 1, with w unchanged

    β = exp(1/ln T), the clock t starts at M, and k stops at ⌊log₂(T)/2⌋.
    """

    title = "Tsallis-INF"

    def __init__(
        self,
        bases: Sequence[Base],
        horizon: int,
        rng: np.random.Generator,
        *,
        scale: Positive = 1.0,
        feedback: FeedbackRule = "weighted",
        restarts: bool | None = None,
    ) -> None:
        count = len(bases)
        self.band = Band(bases, horizon, feedback, restarts, fixed_range=2 * count)
        self.rng = rng
        self.beta = math.exp(1 / math.log(horizon))
        self.clock = count
        self.multipliers = np.full(count, float(scale))
        self.limits = np.full(count, 5.0 * count)
        self.last_limit = 5.0 * count * 2 ** math.floor(math.log2(horizon) / 2)
        self.losses = np.zeros(count)
        self.half_rates = np.zeros(count)
        self.normaliser = math.inf
        self.weights = np.full(count, 1 / count)
        self.probabilities = self.weights.copy()

    def propose(self, context: Any) -> Any:
        return self.band.propose(context, draw(self.probabilities, 1.0, self.rng))

    def update(self, loss: float) -> None:
        count = len(self.weights)
        self.band.feed(loss, self.probabilities)
        self.losses[self.band.drawn] += loss / self.weights[self.band.drawn]
        self.clock += 1
        for i in range(count):
            self.half_rates[i] = self.multipliers[i] / (2 * math.sqrt(self.clock))
        x = tsallis_weights(self.losses, self.half_rates, self.normaliser, self.weights)
        self.normaliser = x
        for i in range(count):
            self.probabilities[i] = self.weights[i] + (1 / count - self.weights[i]) / self.clock
            if self.weights[i] * self.limits[i] < 1 and self.limits[i] < self.last_limit:
                self.limits[i] *= 2
                self.multipliers[i] *= self.beta
                self.losses[i] = x + (self.losses[i] - x) / self.beta
        self.band.follow(self.probabilities)
