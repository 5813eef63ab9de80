"""Policy classes over finite contexts, each with an exact cost-sensitive oracle.

A policy is an array that gives each context an arm. `costs[x, a]` is the total cost of arm a in
context x, so a data set of any length is one small table. Ties are broken at random.
"""

import math

import numpy as np

from corral.algorithms.sampling import argmin
from corral.core.leap import Leap
from corral.core.marks import compiled, out_of_line
from corral.core.protocols import Floats, Integers


@compiled
def _slack(lead: float, noise: float, leap: Leap) -> float:
    """Return how far a lead may move in a leap. One within a few times the `noise` is a tie."""
    return leap.lead_slack(lead - 3 * noise, noise)


@compiled
def ask_twice(
    policies: "PolicyClass", costs: Floats, context: int, policy: Integers, rng: np.random.Generator
) -> tuple[int, float]:
    """Return the best policy's arm in `context`, and its lead, by two calls of the oracle.

    The lead is what one more unit of cost on that arm adds to the least total. `policy` is room for
    the oracle's answers.
    """
    least = policies.best(costs, policy, rng)
    arm = policy[context]
    cost = costs[context, arm]
    costs[context, arm] = cost + 1
    lead = policies.best(costs, policy, rng) - least
    costs[context, arm] = cost
    return arm, min(1.0, max(0.0, lead))


@compiled
class PolicyTable:
    """The policies listed in the rows of `table`."""

    def __init__(self, table: Integers, arms: int) -> None:
        self.table = np.ascontiguousarray(table, np.int64)
        self.contexts = table.shape[1]
        self.arms = arms
        self.log_size = math.log(len(table))
        self.totals = np.zeros(len(table))
        self.oracle_calls = 0

    def best(self, costs: Floats, policy: Integers, rng: np.random.Generator) -> float:
        """Write a policy of least total cost into `policy`, and return that cost."""
        self.oracle_calls += 1
        for row in range(len(self.table)):
            total = 0.0
            for x in range(self.contexts):
                total += costs[x, self.table[row, x]]
            self.totals[row] = total
        row = argmin(self.totals, rng)
        for x in range(self.contexts):
            policy[x] = self.table[row, x]
        return float(self.totals[row])

    def favourite(
        self, costs: Floats, context: int, policy: Integers, rng: np.random.Generator
    ) -> tuple[int, float]:
        return ask_twice(self, costs, context, policy, rng)

    @out_of_line
    def keep_lead(self, costs: Floats, leader: Integers, noise: float, leap: Leap) -> float:
        """Limit a leap so that no policy passes `leader` unnoticed. Return its least lead."""
        least = math.inf
        for row in range(len(self.table)):
            lead, differs = 0.0, False
            for x in range(self.contexts):
                lead += costs[x, self.table[row, x]] - costs[x, leader[x]]
                differs = differs or self.table[row, x] != leader[x]
            if differs:
                leap.keep_policies(self.table[row], leader, _slack(lead, noise, leap))
                least = min(least, lead)
        return least

    def factors(self) -> tuple[Integers, Integers]:
        """Return the class as a product: advice[x, choice], and the factor that chooses for x."""
        return np.ascontiguousarray(self.table.T), np.zeros(self.contexts, np.int64)


@compiled
class AllMaps:
    """Every map from contexts to arms: too many to list, but each context is solved by itself."""

    def __init__(self, contexts: int, arms: int) -> None:
        self.contexts = contexts
        self.arms = arms
        self.log_size = contexts * math.log(arms)
        self.oracle_calls = 0

    def best(self, costs: Floats, policy: Integers, rng: np.random.Generator) -> float:
        """Write a policy of least total cost into `policy`, and return that cost."""
        self.oracle_calls += 1
        total = 0.0
        for x in range(self.contexts):
            policy[x] = argmin(costs[x], rng)
            total += costs[x, policy[x]]
        return total

    def favourite(
        self, costs: Floats, context: int, policy: Integers, rng: np.random.Generator
    ) -> tuple[int, float]:
        """Return what `ask_twice` does, without solving the other contexts, which cancel.

        It draws fewer random numbers, so only leaps use it: a saved base must play on as it did.
        """
        arm, lead = argmin(costs[context], rng), 1.0
        for other in range(self.arms):
            if other != arm:
                lead = min(lead, costs[context, other] - costs[context, arm])
        return arm, lead

    @out_of_line
    def keep_lead(self, costs: Floats, leader: Integers, noise: float, leap: Leap) -> float:
        """Limit a leap so that no policy passes `leader` unnoticed. Return its least lead."""
        least = math.inf
        for x in range(self.contexts):
            for a in range(self.arms):
                if a != leader[x]:
                    lead = costs[x, a] - costs[x, leader[x]]
                    leap.keep_in(x, a, leader[x], _slack(lead, noise, leap))
                    least = min(least, lead)
        return least

    def factors(self) -> tuple[Integers, Integers]:
        """Return the class as a product, in which each context chooses its own arm."""
        return np.tile(np.arange(self.arms), (self.contexts, 1)), np.arange(self.contexts)


PolicyClass = PolicyTable | AllMaps


def complexity(policies: PolicyClass) -> float:
    """Return ln N for a tuning. It is at least ln 2, so that a class of one policy can be run."""
    return max(policies.log_size, math.log(2))
