"""EXP4 (Auer, Cesa-Bianchi, Freund and Schapire, 2002), on losses."""

import math

import numpy as np

from corral.engine.marks import compiled
from corral.exponential_weights import ExponentialWeights
from corral.policies import PolicyClass, complexity
from corral.protocol import Feedback, Positive


@compiled
class Exp4:
    """Regret √(2ρKT ln N) against N policies, on any losses ℓ′ of range ρ, so α = 1/2.

        P(π) ∝ exp(−νL_π);   q(a) = P{π(x) = a};   draw a ~ q
        L_π += ℓ′/q(a) for each π with π(x) = a;   ν = scale · √(2 ln N/(ρKT))

    Where the class is a product, P is one too, and each factor keeps its own weights.
    """

    title = "EXP4"
    sees_every_round = False

    def __init__(
        self,
        policies: PolicyClass,
        horizon: int,
        rng: np.random.Generator,
        *,
        scale: Positive = 1.0,
    ) -> None:
        self.rng = rng
        self.unit_rate = scale * math.sqrt(2 * complexity(policies) / (policies.arms * horizon))
        self.advice, self.factor_of = policies.factors()
        self.factors = tuple(
            ExponentialWeights(self.advice.shape[1], self.unit_rate)
            for _ in range(self.factor_of.max() + 1)
        )
        self.context = 0
        self.arm = 0

    def restart(self, loss_range: float) -> None:
        for k in range(len(self.factors)):
            self.factors[k].reset(self.unit_rate / math.sqrt(loss_range))

    def propose(self, context: int) -> int:
        self.context = context
        self.arm = self.advice[context, self.factors[self.factor_of[context]].draw(self.rng)]
        return int(self.arm)

    def update(self, feedback: Feedback) -> None:
        if feedback.weighted_loss == 0:
            return
        weights, advice = self.factors[self.factor_of[self.context]], self.advice[self.context]
        chance = 0.0
        for policy in range(len(advice)):
            chance += weights.probability(policy) if advice[policy] == self.arm else 0.0
        for policy in range(len(advice)):
            if advice[policy] == self.arm:
                weights.add(policy, feedback.weighted_loss / chance)
