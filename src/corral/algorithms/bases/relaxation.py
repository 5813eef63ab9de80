"""What BISTRO and BISTRO+ share: a random playout of the future, and water-filling."""

import math

import numpy as np

from corral.algorithms.policies import PolicyClass, ask_twice
from corral.algorithms.sampling import uniform
from corral.core.counts import binomial
from corral.core.marks import compiled, out_of_line
from corral.core.protocols import Floats


@compiled
class Relaxation:
    """The potential  Φ(π) = Σ_past ĉ_s(π(x_s)) + Σ_future 2Z_s ε_s(π(x_s)),  in units of one cost.

    Future contexts are uniform, ε_s are random signs, and Z_s is 1 with probability `density`
    and 0 otherwise.
    """

    stored_fields = ("rng", "rounds_left", "costs", "context", "arm", "chance")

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
        self.leaping = False  # then playouts use the quicker sampler of leaps

    def clear(self) -> None:
        for x in range(self.policies.contexts):
            for a in range(self.policies.arms):
                self.costs[x, a] = 0.0

    def play_out(self, density: float) -> None:
        """Draw Φ afresh. Only each context's totals matter, so the cost does not grow with T."""
        contexts, left = self.policies.contexts, max(0, self.rounds_left - 1)
        for x in range(contexts):
            # Of the rounds not yet given to a context, those that count and have context x.
            count = self.count(left, min(1.0, density / (contexts - x * density)))
            left -= count
            for a in range(self.policies.arms):
                signs = 2 * self.count(count, 0.5) - count
                self.potential[x, a] = self.costs[x, a] + 2 * signs

    @out_of_line
    def count(self, trials: int, chance: float) -> int:
        if self.leaping:
            return int(binomial(float(trials), chance, self.rng))
        return int(self.rng.binomial(trials, chance))

    def fill(self, potential: Floats, context: int) -> tuple[int, float]:
        """Find the minimax distribution by water-filling: `lead` on one arm, the rest uniform.

        With ψ_a = min_π Φ(π) + 1{π(x) = a}, only the arm of Φ's minimiser can have ψ_a > min Φ.
        So two oracle calls do the work of one for each arm.
        """
        return ask_twice(self.policies, potential, context, self.policy, self.rng)

    def choose(self, context: int, density: float, floor: float) -> int:
        """Draw an arm from the minimax distribution, mixed so that each has at least `floor`."""
        self.play_out(density)
        favourite, lead = self.fill(self.potential, context)
        self.context = context
        greedy = self.rng.random() < self.greed(lead, floor)
        self.arm = favourite if greedy else uniform(self.policies.arms, self.rng)
        self.chance = self.chance_of(self.arm == favourite, lead, floor)
        return self.arm

    def greed(self, lead: float, floor: float) -> float:
        return (1 - self.policies.arms * floor) * lead

    def chance_of(self, is_favourite: bool, lead: float, floor: float) -> float:
        greed = self.greed(lead, floor)
        return (1 - greed) / self.policies.arms + (greed if is_favourite else 0.0)

    @out_of_line
    def mean_law(self, density: float, floor: float, playouts: int, chances: Floats) -> None:
        """Write into `chances` the distribution of `choose`, averaged over so many playouts."""
        contexts, arms = self.policies.contexts, self.policies.arms
        for x in range(contexts):
            for a in range(arms):
                chances[x, a] = 0.0
        self.leaping = True
        for _ in range(playouts):
            self.play_out(density)
            for x in range(contexts):
                favourite, lead = self.policies.favourite(self.potential, x, self.policy, self.rng)
                for a in range(arms):
                    chances[x, a] += self.chance_of(a == favourite, lead, floor) / playouts

    def spread(self, density: float) -> float:
        """Return a playout's standard deviation, in the difference of two arms in a context."""
        return math.sqrt(8 * max(0, self.rounds_left - 1) * density / self.policies.contexts)

    def end_round(self, cost: float) -> None:
        self.costs[self.context, self.arm] += cost
        self.rounds_left -= 1
