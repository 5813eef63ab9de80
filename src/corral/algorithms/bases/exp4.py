"""EXP4 (Auer, Cesa-Bianchi, Freund and Schapire, 2002), on losses."""

import math

import numpy as np

from corral.algorithms.exponential_weights import ExponentialWeights
from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.policies import PolicyClass, complexity
from corral.core.protocols import Base, Feedback, Floats, Positive
from corral.core.sampling import mixed, uniform


@compiled
class Exp4(Base[int, int]):
    """Regret √(2ρKT ln N) against N policies, on any losses ℓ′ of range ρ, so α = 1/2.

        P(π) ∝ exp(−νL_π);   q(a) = P{π(x) = a};   draw a ~ q
        L_π += ℓ′/q(a) for each π with π(x) = a;   ν = scale · √(2 ln N/(ρKT))

    With `mixing`, q has the floor of EXP3 with mixing, min{1/K, ρν}, and leaps as cheaply.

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
        mixing: bool = False,
    ) -> None:
        self.rng = rng
        self.unit_rate = scale * math.sqrt(2 * complexity(policies) / (policies.arms * horizon))
        self.advice, self.factor_of = policies.factors()
        self.factors = tuple(
            ExponentialWeights(self.advice.shape[1], self.unit_rate)
            for _ in range(self.factor_of.max() + 1)
        )
        self.mixing = mixing
        self.arms = policies.arms
        self.chances = np.zeros((policies.contexts, policies.arms))
        self.context = 0
        self.arm = 0
        self.restart(1.0)

    def restart(self, loss_range: float) -> None:
        for k in range(len(self.factors)):
            self.factors[k].reset(self.unit_rate / math.sqrt(loss_range))
        self.floor = self.factors[0].floor(self.arms, loss_range) if self.mixing else 0.0

    def chance(self, context: int, arm: int) -> float:
        weights, advice = self.factors[self.factor_of[context]], self.advice[context]
        chance = 0.0
        for policy in range(len(advice)):
            chance += weights.probability(policy) if advice[policy] == arm else 0.0
        return mixed(chance, self.floor, self.arms)

    def propose(self, context: int) -> int:
        self.context = context
        if self.mixing and self.rng.random() < self.floor * self.arms:
            self.arm = uniform(self.arms, self.rng)
        else:
            self.arm = self.advice[context, self.factors[self.factor_of[context]].draw(self.rng)]
        return int(self.arm)

    def update(self, feedback: Feedback) -> None:
        if feedback.weighted_loss == 0:
            return
        weights, advice = self.factors[self.factor_of[self.context]], self.advice[self.context]
        chance = self.chance(self.context, self.arm)
        for policy in range(len(advice)):
            if advice[policy] == self.arm:
                weights.add(policy, feedback.weighted_loss / chance)

    def law(self) -> Floats:
        for x in range(len(self.advice)):
            for a in range(self.arms):
                self.chances[x, a] = self.chance(x, a)
        return self.chances

    def slack(self, leap: Leap) -> None:
        for k in range(len(self.factors)):
            weights = self.factors[k]
            leader = weights.leader()
            for policy in range(self.advice.shape[1]):
                if policy == leader:
                    continue
                distance = weights.distance(policy, self.floor, leap)
                if len(self.factors) == 1:
                    leap.keep_policies(self.advice[:, policy], self.advice[:, leader], distance)
                else:  # factor k chooses the arm of context k
                    leap.keep_in(k, policy, leader, distance)

    def absorb(self, leap: Leap) -> None:
        for x in range(len(self.advice)):
            losses = self.factors[self.factor_of[x]].losses
            for policy in range(len(losses)):
                losses[policy] += leap.total_in(x, self.advice[x, policy])
        for k in range(len(self.factors)):
            self.factors[k].recentre()
