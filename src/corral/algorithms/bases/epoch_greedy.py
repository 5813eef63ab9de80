"""Epoch-Greedy (Langford and Zhang, 2007), over a policy class."""

import math

import numpy as np

from corral.algorithms.policies import PolicyClass, complexity
from corral.algorithms.sampling import mixed, uniform
from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Base, Feedback, Floats, Positive


@compiled
class EpochGreedy(Base[int, int]):
    """Epoch-Greedy alternates one round of exploration with ever longer runs of its best policy.

    Each such pair is an epoch, and it learns only from the round that explores. Epoch e is:

        play one uniform arm a, and store the cost K·ℓ′ for it
        follow the best policy on the stored costs for ⌈scale · √(e/(ρK ln N))⌉ rounds

    There are K arms, N policies and T rounds. ℓ′ is the importance-weighted loss that a master
    hands it, and ρ is the range of such losses. On i.i.d. data its regret is of order
    (ρK ln N)^(1/3) T^(2/3), so its stability exponent is α = 1/3.

    Its clock runs whether or not it is drawn, so it sees every round. It has some T^(2/3) epochs,
    so a leap, which simulates many rounds at once, spreads each one's exploration evenly over its
    rounds.

    Args:
        scale: A factor on the number of greedy rounds in an epoch. A larger one explores less.

    Reference:
        Langford and Zhang (2007). The Epoch-Greedy Algorithm for Multi-armed Bandits with Side
        Information. Advances in Neural Information Processing Systems (NeurIPS).

    Example:
        >>> from corral import Feedback, make_base
        >>> base, losses = make_base("epoch_greedy", arms=2, contexts=2, seed=0), []
        >>> for context in [0, 1] * 500:
        ...     loss = float(base.propose(context) != context)  # arm x is right in context x
        ...     base.update(Feedback(True, 1.0, loss, loss))  # drawn, with probability 1
        ...     losses.append(loss)
        >>> sum(losses[-400:]) < 50  # a base that ignored the context would lose 200
        True
    """

    title = "Epoch-Greedy"
    stored_fields = ("rng", "costs", "policy", "context", "arm", "pace", "epoch", "greedy_rounds")

    def __init__(
        self, policies: PolicyClass, rng: np.random.Generator, *, scale: Positive = 1.0
    ) -> None:
        self.policies = policies
        self.rng = rng
        self.unit_pace = scale / math.sqrt(policies.arms * complexity(policies))
        self.costs = np.zeros((policies.contexts, policies.arms))
        self.policy = np.zeros(policies.contexts, np.int64)
        self.chances = np.zeros((policies.contexts, policies.arms))
        self.context = 0
        self.arm = 0
        self.restart(1.0)

    def restart(self, loss_range: float) -> None:
        self.pace = self.unit_pace / math.sqrt(loss_range)
        self.costs.fill(0.0)
        self.epoch = 0
        self.part = 0.0  # of the next epoch, that leaps have covered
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
        self.start_epoch(self.epoch + 1)

    def start_epoch(self, epoch: int) -> None:
        self.policies.best(self.costs, self.policy, self.rng)
        self.epoch = epoch
        self.greedy_rounds = math.ceil(self.pace * math.sqrt(self.epoch))
        self.capped = self.greedy_rounds == 1

    def law(self) -> Floats:
        arms = self.policies.arms
        for x in range(self.policies.contexts):
            for a in range(arms):
                greedy = 1.0 if a == self.policy[x] else 0.0
                self.chances[x, a] = mixed(greedy, 1 / (arms * (1 + self.greedy_rounds)), arms)
        return self.chances

    def slack(self, leap: Leap) -> None:
        arms, length = self.policies.arms, 1 + self.greedy_rounds
        cost, total = arms * leap.size / leap.probability, 0.0
        for x in range(self.policies.contexts):
            for a in range(arms):
                exploring = 1 / (arms * length * self.chances[x, a])
                for way in range(leap.ways(x, a)):
                    jump = arms * leap.size / leap.chance_fed(x, a, way)
                    leap.thin_way(x, a, way, exploring, jump)
                total += self.costs[x, a]
        noise = math.sqrt(cost * total / (arms * self.policies.contexts))
        self.policies.keep_lead(self.costs, self.policy, noise, leap)
        leap.end_within(length * max(1.0, leap.tolerance * self.epoch / 2))

    def absorb(self, leap: Leap) -> None:
        for x in range(self.policies.contexts):
            for a in range(self.policies.arms):
                self.costs[x, a] += leap.total_in(x, a)
        epochs = self.part + leap.rounds / (1 + self.greedy_rounds)
        self.part = epochs - int(epochs)
        self.start_epoch(self.epoch + int(epochs))
