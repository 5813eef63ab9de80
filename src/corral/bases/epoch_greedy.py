"""Epoch-Greedy (Langford and Zhang, 2007), over a policy class."""

import math

import numpy as np

from corral.engine.marks import compiled
from corral.policies import PolicyClass, complexity
from corral.protocol import Feedback, Positive
from corral.sampling import uniform


@compiled
class EpochGreedy:
    """Regret of order (ρK ln N)^(1/3) T^(2/3) on i.i.d. data, so α = 1/3.

        epoch e:  play one uniform arm a, and store the cost K·ℓ′ for it
                  follow the best policy on the stored costs for ⌈scale · √(e/(ρK ln N))⌉ rounds

    Its clock runs whether or not it is drawn, so it sees every round.
    """

    title = "Epoch-Greedy"

    def __init__(
        self, policies: PolicyClass, rng: np.random.Generator, *, scale: Positive = 1.0
    ) -> None:
        self.policies = policies
        self.rng = rng
        self.unit_pace = scale / math.sqrt(policies.arms * complexity(policies))
        self.costs = np.zeros((policies.contexts, policies.arms))
        self.policy = np.zeros(policies.contexts, np.int64)
        self.context = 0
        self.arm = 0
        self.restart(1.0)

    def restart(self, loss_range: float) -> None:
        self.pace = self.unit_pace / math.sqrt(loss_range)
        self.costs.fill(0.0)
        self.epoch = 0
        self.greedy_rounds = 0
        self.capped = True

    def propose(self, context: int) -> int:
        self.context = context
        if self.greedy_rounds > 0:
            return int(self.policy[context])
        self.arm = uniform(self.policies.arms, self.rng)
        return self.arm

    def update(self, feedback: Feedback) -> None:
        if self.greedy_rounds > 0:
            self.greedy_rounds -= 1
            return
        self.costs[self.context, self.arm] += self.policies.arms * feedback.weighted_loss
        self.policies.best(self.costs, self.policy, self.rng)
        self.epoch += 1
        self.greedy_rounds = math.ceil(self.pace * math.sqrt(self.epoch))
        self.capped = self.greedy_rounds == 1
