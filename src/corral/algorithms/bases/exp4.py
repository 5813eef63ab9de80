"""EXP4 (Auer, Cesa-Bianchi, Freund and Schapire, 2002), on losses."""

import math

import numpy as np

from corral.algorithms.exponential_weights import ExponentialWeights, regret_at_unit_range
from corral.algorithms.policies import PolicyClass, complexity
from corral.algorithms.sampling import mixed, uniform
from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Base, Feedback, Floats, Positive


@compiled
class Exp4(Base[int, int]):
    """EXP4 is EXP3 for contextual bandits: it keeps a weight on each policy, not on each arm.

    A policy π gives an arm π(x) for each context x. L_π estimates its total loss, and ν is the
    learning rate.

        P(π) ∝ exp(−νL_π);   q(a) = P{π(x) = a};   draw a ~ q
        L_π += ℓ′/q(a) for each π with π(x) = a;   ν = scale · √(2 ln N/(ρKT))

    There are K arms, N policies and T rounds. ℓ′ is the importance-weighted loss that a master
    hands it, and ρ is the range of such losses. However the losses arise, its regret against the
    best policy is at most √(2ρKT ln N). So its stability exponent is α = 1/2.

    With `mixing`, every arm has a probability of at least min{1/K, ρν}, as in EXP3 with mixing, and
    it can leap over many rounds as cheaply.

    The class of all maps from contexts to arms is a product, with a factor for each context. P is
    then a product too, and each factor keeps its own weights.

    Args:
        scale: A factor on the learning rate ν.
        mixing: Whether to play a uniform arm in a share min{1, Kρν} of the rounds.

    Reference:
        Auer, Cesa-Bianchi, Freund and Schapire (2002). The Nonstochastic Multiarmed Bandit Problem.
        SIAM Journal on Computing 32(1), 48–77.

    Example:
        >>> from corral import Feedback, make_base
        >>> base, losses = make_base("exp4", arms=2, contexts=2, horizon=1000, seed=0), []
        >>> for context in [0, 1] * 500:
        ...     loss = float(base.propose(context) != context)  # arm x is right in context x
        ...     base.update(Feedback(True, 1.0, loss, loss))  # drawn, with probability 1
        ...     losses.append(loss)
        >>> sum(losses[-400:]) < 20  # a base that ignored the context would lose 200
        True
    """

    title = "EXP4"
    changes_only_at_losses = True
    sees_every_round = False
    stored_fields = ("rng", "factors", "context", "arm", "floor")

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
        self.own_law = np.zeros((policies.contexts, policies.arms))
        self.context = 0
        self.arm = 0
        self.restart(1.0)

    def restart(self, loss_range: float) -> None:
        self.reset(loss_range)

    def reset(self, loss_range: float) -> None:
        for k in range(len(self.factors)):
            self.factors[k].reset(self.unit_rate / math.sqrt(loss_range))
        self.floor = self.factors[0].floor(self.arms, loss_range) if self.mixing else 0.0

    def regret_bound(self, horizon: int) -> tuple[float, float]:
        """Return R and α, such that its regret with the range ρ is at most R·ρ^α."""
        ln_n = len(self.factors) * math.log(self.advice.shape[1])
        return regret_at_unit_range(self.unit_rate, ln_n, self.arms, horizon, self.mixing), 1 / 2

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
        if feedback.weighted_loss != 0:
            self.update_late(self.note(), feedback)

    def note(self) -> tuple[int, int, float]:
        return int(self.context), int(self.arm), self.chance(self.context, self.arm)

    def update_late(self, note: tuple[int, int, float], feedback: Feedback) -> None:
        context, arm, chance = note
        weights, advice = self.factors[self.factor_of[context]], self.advice[context]
        for policy in range(len(advice)):
            if advice[policy] == arm:
                weights.add(policy, self.felt(feedback.weighted_loss) / chance)

    def felt(self, weighted_loss: float) -> float:
        return weighted_loss

    def chances(self, context: int) -> Floats:
        return np.array([self.chance(context, arm) for arm in range(self.arms)])

    def law(self) -> Floats:
        for x in range(len(self.advice)):
            for a in range(self.arms):
                self.own_law[x, a] = self.chance(x, a)
        return self.own_law

    def slack(self, leap: Leap) -> None:
        self.keep_weights(leap)

    def keep_weights(self, leap: Leap) -> None:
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
