"""BISTRO+ (Syrgkanis, Luo, Krishnamurthy and Schapire, 2016)."""

import numpy as np

from corral.bases.relaxation import Relaxation
from corral.engine.marks import compiled
from corral.policies import PolicyClass, complexity
from corral.protocol import Feedback, Positive


@compiled
class BistroPlus:
    """Regret of order ρ^(1/3) (KT)^(2/3) (ln N)^(1/3) on hybrid data, so α = 1/3.

        play the relaxation's law over a playout of density K/Λ, with the floor 1/L
        ĉ = Λ with probability ℓ′/(Λq(a)), else 0
        L = max{K, (KT/(ρ ln N))^(1/3)/scale};   Λ = ρL

    Costs are kept in units of Λ.
    """

    title = "BISTRO+"
    needs_bounded_losses = True
    proposes_every_round = False  # it needs other rounds only for its clock

    def __init__(
        self,
        policies: PolicyClass,
        horizon: int,
        rng: np.random.Generator,
        *,
        scale: Positive = 1.0,
    ) -> None:
        self.policies = policies
        self.rng = rng
        self.relaxation = Relaxation(policies, horizon, rng)
        self.unit_floor = float(
            scale * (complexity(policies) / (policies.arms * horizon)) ** (1 / 3)
        )
        self.restart(1.0)

    def restart(self, loss_range: float) -> None:
        self.floor = min(1 / self.policies.arms, self.unit_floor * loss_range ** (1 / 3))  # 1/L
        self.capped = self.floor == 1 / self.policies.arms
        self.cost = loss_range / self.floor  # Λ
        self.relaxation.clear()

    def propose(self, context: int) -> int:
        return self.relaxation.choose(context, self.policies.arms / self.cost, self.floor)

    def update(self, feedback: Feedback) -> None:
        odds = feedback.weighted_loss / (self.cost * self.relaxation.chance)
        self.relaxation.end_round(1.0 if odds > 0 and self.rng.random() < odds else 0.0)
