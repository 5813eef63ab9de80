"""What BISTRO and BISTRO+ share: a random playout of the future, and water-filling."""

import numpy as np

from corral.engine.marks import compiled
from corral.policies import PolicyClass
from corral.protocol import Floats
from corral.sampling import uniform


@compiled
class Relaxation:
    """The potential  Φ(π) = Σ_past ĉ_s(π(x_s)) + Σ_future 2Z_s ε_s(π(x_s)),  in units of one cost.

    Future contexts are uniform, ε_s are random signs, and Z_s is 1 with probability `density`
    and 0 otherwise.
    """

    def __init__(self, policies: PolicyClass, horizon: int, rng: np.random.Generator) -> None:
        self.policies = policies
        self.rng = rng
        self.rounds_left = horizon
        self.costs = np.zeros((policies.contexts, policies.arms))
        self.potential = np.zeros((policies.contexts, policies.arms))
        self.policy = np.zeros(policies.contexts, np.int64)
        self.context = 0
        self.arm = 0
        self.chance = 1.0

    def clear(self) -> None:
        for x in range(self.policies.contexts):
            for a in range(self.policies.arms):
                self.costs[x, a] = 0.0

    def play_out(self, density: float) -> None:
        """Draw Φ afresh. Only each context's totals matter, so the cost does not grow with T."""
        contexts, left = self.policies.contexts, max(0, self.rounds_left - 1)
        for x in range(contexts):
            # Of the rounds not yet given to a context, those that count and have context x.
            count = self.rng.binomial(left, min(1.0, density / (contexts - x * density)))
            left -= count
            for a in range(self.policies.arms):
                signs = 2 * self.rng.binomial(count, 0.5) - count
                self.potential[x, a] = self.costs[x, a] + 2 * signs

    def fill(self, potential: Floats, context: int) -> tuple[int, float]:
        """Water-filling: the minimax law is `lead` on one arm, and uniform with the rest.

        With ψ_a = min_π Φ(π) + 1{π(x) = a}, only the arm of Φ's minimiser can have ψ_a > min Φ.
        So two oracle calls do the work of K + 1.
        """
        least = self.policies.best(potential, self.policy, self.rng)
        favourite = self.policy[context]
        potential[context, favourite] += 1
        lead = self.policies.best(potential, self.policy, self.rng) - least
        return favourite, min(1.0, max(0.0, lead))

    def choose(self, context: int, density: float, floor: float) -> int:
        """Draw an arm from the minimax law, mixed so that each arm has at least `floor`."""
        self.play_out(density)
        favourite, lead = self.fill(self.potential, context)
        arms = self.policies.arms
        greed = (1 - arms * floor) * lead
        self.context = context
        self.arm = favourite if self.rng.random() < greed else uniform(arms, self.rng)
        self.chance = (1 - greed) / arms + (greed if self.arm == favourite else 0.0)
        return self.arm

    def end_round(self, cost: float) -> None:
        self.costs[self.context, self.arm] += cost
        self.rounds_left -= 1
