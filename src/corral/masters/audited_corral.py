"""CORRAL, with both sides of the inequality behind its theorem recorded as it runs."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from corral.engine.marks import compiled
from corral.masters.corral import CorralMaster
from corral.protocol import Base, Positive


@compiled
class AuditedCorral:
    """On every run, for T ≥ 13 and each base i, with u = (1 − 1/T)e_i + 1/(TM):

    Σ_t ⟨p_t − u, ℓ_t⟩  ≤  M ln T/η  +  Σ_t Σ_j η_j p_j² ℓ_j²  −  (ρ_i − 2M)/(40η ln T)
         excess            penalty          stability                     credit
    """

    title = "CORRAL"

    def __init__(
        self,
        bases: Sequence[Base],
        horizon: int,
        rng: np.random.Generator,
        *,
        eta: Positive | None = None,
    ) -> None:
        self.master = CorralMaster(bases, horizon, rng, eta=eta)
        self.band = self.master.band
        self.probabilities = self.master.probabilities
        self.horizon = horizon
        self.eta = float(self.master.rates[0])
        self.own_loss = 0.0
        self.base_losses = np.zeros(len(bases))
        self.stability = 0.0

    def propose(self, context: Any) -> Any:
        return self.master.propose(context)

    def update(self, loss: float) -> None:
        drawn = self.band.drawn
        weighted = loss / self.probabilities[drawn]
        p, rate = self.master.unmixed[drawn], self.master.rates[drawn]
        self.master.update(loss)
        self.own_loss += p * weighted
        self.base_losses[drawn] += weighted
        self.stability += rate * (p * weighted) ** 2

    def report(self) -> dict[str, float]:
        """The terms for the base at which the bound is tightest."""
        count, horizon = len(self.base_losses), self.horizon
        compared = (1 - 1 / horizon) * self.base_losses + self.base_losses.mean() / horizon
        excess = self.own_loss - compared
        penalty = count * math.log(horizon) / self.eta
        credit = (self.band.thresholds - 2 * count) / (40 * self.eta * math.log(horizon))
        bound = penalty + self.stability - credit
        tightest = np.argmin(bound - excess)
        return {
            "excess": excess[tightest],
            "bound": bound[tightest],
            "penalty": penalty,
            "stability": self.stability,
            "credit": credit[tightest],
        }
