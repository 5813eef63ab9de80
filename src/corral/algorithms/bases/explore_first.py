"""Epoch-Greedy in the form that CORRAL's paper analyses."""

import math

import numpy as np

from corral.algorithms.policies import PolicyClass
from corral.algorithms.sampling import uniform
from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Base, Feedback, Floats, Positive


@compiled
class ExploreFirst(Base[int, int]):
    """This Epoch-Greedy does all its exploration first, and then keeps to one policy.

        for T₀ rounds, play a uniform arm a, and store the cost K·ℓ′ for it
        then follow the best policy on the stored costs
        T₀ = ⌈scale · T^(2/3) ρ^(1/3) √(K ln(TN))⌉

    There are K arms, N policies and T rounds. ℓ′ is the importance-weighted loss that a master
    hands it, and ρ is the range of such losses. On i.i.d. data its regret is of the order of T₀, so
    its stability exponent is α = 1/3. It calls the oracle once, and again only after a restart.

    Its distribution is fixed in each of the two stages, so a simulation can leap over either with
    no bias.

    Args:
        scale: A factor on T₀. A larger one explores more.

    Reference:
        The proof of Lemma 18 in: Agarwal, Luo, Neyshabur and Schapire (2017). Corralling a Band of
        Bandit Algorithms. Conference on Learning Theory (COLT).

    Example:
        >>> from corral import Feedback, make_base
        >>> base, losses = make_base("explore_first", arms=2, contexts=2, horizon=1000, seed=0), []
        >>> for context in [0, 1] * 500:
        ...     loss = float(base.propose(context) != context)  # arm x is right in context x
        ...     base.update(Feedback(True, 1.0, loss, loss))  # drawn, with probability 1
        ...     losses.append(loss)
        >>> sum(losses[-400:])  # a base that ignored the context would lose 200
        0.0
    """

    title = "Epoch-Greedy, exploring first"
    proposes_every_round = False  # it needs other rounds only for its clock
    stored_fields = ("rng", "costs", "policy", "context", "arm", "exploring")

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
        self.horizon = horizon
        confidence = policies.arms * (math.log(horizon) + policies.log_size)
        self.unit_length = float(scale * horizon ** (2 / 3) * math.sqrt(confidence))
        self.costs = np.zeros((policies.contexts, policies.arms))
        self.policy = np.zeros(policies.contexts, np.int64)
        self.chances = np.zeros((policies.contexts, policies.arms))
        self.context = 0
        self.arm = 0
        self.restart(1.0)

    def restart(self, loss_range: float) -> None:
        length = min(self.unit_length * loss_range ** (1 / 3), float(self.horizon))
        self.exploring = max(1, math.ceil(length))  # the rounds of it that are left
        self.capped = length == float(self.horizon)
        self.costs.fill(0.0)

    def propose(self, context: int) -> int:
        self.context = context
        self.arm = uniform(self.policies.arms, self.rng) if self.exploring else self.policy[context]
        return int(self.arm)

    def update(self, feedback: Feedback) -> None:
        if self.exploring:
            self.costs[self.context, self.arm] += self.policies.arms * feedback.weighted_loss
            self.explored(1)

    def explored(self, rounds: int) -> None:
        self.exploring = max(0, self.exploring - rounds)
        if not self.exploring:
            self.policies.best(self.costs, self.policy, self.rng)

    def law(self) -> Floats:
        for x in range(self.policies.contexts):
            for a in range(self.policies.arms):
                greedy = 1.0 if a == self.policy[x] else 0.0
                self.chances[x, a] = 1 / self.policies.arms if self.exploring else greedy
        return self.chances

    def slack(self, leap: Leap) -> None:
        if self.exploring:
            leap.end_within(self.exploring)

    def absorb(self, leap: Leap) -> None:
        if self.exploring:
            for x in range(self.policies.contexts):
                for a in range(self.policies.arms):
                    self.costs[x, a] += leap.total_in(x, a)
            self.explored(leap.rounds)
