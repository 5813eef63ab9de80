"""ILOVETOCONBANDITS (Agarwal, Hsu, Kale, Langford, Li and Schapire, 2014), on losses."""

import math

import numpy as np

from corral.algorithms.policies import PolicyClass
from corral.algorithms.sampling import draw, mixed
from corral.core.leap import Leap
from corral.core.marks import compiled, out_of_line
from corral.core.protocols import Base, Factor, Feedback, Floats, Positive, Share

TOLERANCE = 1e-9


@compiled
class Iltcb(Base[int, int]):
    """ILOVETOCONBANDITS plays a mix of policies that has low regret and still explores enough.

    A policy π gives an arm π(x) for each context x. After the rounds t = 1, 2, 4, …, each of which
    ends an epoch, it finds weights Q on policies, with ΣQ ≤ 1, that solve this problem:

        (OP)   Σ Q(π) b_π ≤ 2K,   and for every π,   V_π ≤ 2K + b_π
        b_π = (π's estimated regret)/(ψμ);   V_π = mean_s 1/Q^μ(π(x_s) | x_s)
        Q^μ(a | x) = (1 − Kμ) Σ_{π(x)=a} Q(π) + μ
        μ = min{1/(2K), scale · √(ρ ln(16t²N/δ)/(Kt))}

    The first condition keeps the regret low. The second limits the variance of each policy's
    estimate, over the past contexts x_s. It then plays Q^μ, with the missing weight on the best
    policy so far. Only the marginals of Q, its sums for each context and arm, enter any of this, so
    only they are stored.

    There are K arms, N policies and T rounds, and ρ is the range of the importance-weighted losses
    that a master hands it. On i.i.d. data its regret is of order √(ρKT ln(TN)), so its stability
    exponent is α = 1/2.

    Its distribution is fixed within an epoch, so a simulation can leap to each epoch's end with no
    bias.

    It weights its losses, where its paper weights rewards, so an untried arm looks best and not
    worst. Its coordinate descent starts from zero in each epoch.

    Args:
        psi: The constant ψ. A larger one explores bad policies more. The studies set it to 1.
        delta: The probability δ with which its guarantee may fail.
        scale: A factor on μ, the least probability of any arm.

    Reference:
        Agarwal, Hsu, Kale, Langford, Li and Schapire (2014). Taming the Monster: A Fast and Simple
        Algorithm for Contextual Bandits. International Conference on Machine Learning (ICML).

    Example:
        >>> from corral import Feedback, make_base
        >>> base, losses = make_base("iltcb", arms=2, contexts=2, psi=1, seed=0), []
        >>> for context in [0, 1] * 500:
        ...     loss = float(base.propose(context) != context)  # arm x is right in context x
        ...     base.update(Feedback(True, 1.0, loss, loss))  # drawn, with probability 1
        ...     losses.append(loss)
        >>> sum(losses[-400:]) < 130  # a base that ignored the context would lose 200
        True
    """

    title = "ILOVETOCONBANDITS"
    stored_fields = (
        *("rng", "visits", "costs", "marginals", "chances", "context", "arm"),
        *("loss_range", "rounds", "epoch_end", "mu"),
    )

    def __init__(
        self,
        policies: PolicyClass,
        rng: np.random.Generator,
        *,
        psi: Positive = 100.0,
        delta: Share = 0.05,
        scale: Factor = 1.0,
    ) -> None:
        shape = policies.contexts, policies.arms
        self.policies = policies
        self.rng = rng
        self.psi = float(psi)
        self.scale = float(scale)
        self.confidence = math.log(16 / delta) + policies.log_size
        self.visits = np.zeros(policies.contexts)
        self.costs = np.zeros(shape)  # Σ ℓ′/q(a)
        self.marginals = np.zeros(shape)  # Σ_{π(x)=a} Q(π)
        self.chances = np.zeros(shape)
        self.query = np.zeros(shape)
        self.leader = np.zeros(policies.contexts, np.int64)
        self.violator = np.zeros(policies.contexts, np.int64)
        self.context = 0
        self.arm = 0
        self.steps = 0  # of the last coordinate descent
        self.restart(1.0)

    def restart(self, loss_range: float) -> None:
        self.loss_range = loss_range
        self.rounds = 0
        self.epoch_end = 1
        self.mu = 0.5 / self.policies.arms
        self.capped = True
        for x in range(len(self.visits)):
            self.visits[x] = 0.0
            for a in range(self.policies.arms):
                self.costs[x, a] = self.marginals[x, a] = 0.0
        self.policies.best(self.costs, self.leader, self.rng)
        self.complete(1.0)

    def propose(self, context: int) -> int:
        self.context = context
        self.arm = draw(self.chances[context], 1.0, self.rng)
        return self.arm

    def update(self, feedback: Feedback) -> None:
        self.rounds += 1
        self.visits[self.context] += 1
        if feedback.weighted_loss != 0:
            chance = self.chances[self.context, self.arm]
            self.costs[self.context, self.arm] += feedback.weighted_loss / chance
        if self.rounds == self.epoch_end:
            self.start_epoch()

    def law(self) -> Floats:
        return self.chances

    def slack(self, leap: Leap) -> None:
        leap.end_within(self.epoch_end - self.rounds)

    def absorb(self, leap: Leap) -> None:
        self.rounds += leap.rounds
        leap.add_visits(self.visits, self.rng)
        for x in range(len(self.visits)):
            for a in range(self.policies.arms):
                self.costs[x, a] += leap.total_in(x, a)
        if self.rounds == self.epoch_end:
            self.start_epoch()

    @out_of_line
    def start_epoch(self) -> None:
        self.epoch_end *= 2
        arms, t = self.policies.arms, float(self.rounds)
        spread = self.loss_range * (self.confidence + 2 * math.log(t)) / (arms * t)
        self.mu = min(0.5 / arms, self.scale * math.sqrt(spread))
        self.capped = self.mu == 0.5 / arms
        self.complete(max(0.0, 1 - self.solve()))

    def smoothed(self, weight: float) -> float:
        return mixed(weight, self.mu, self.policies.arms)

    def complete(self, missing: float) -> None:
        for x in range(len(self.visits)):
            for a in range(self.policies.arms):
                extra = missing if a == self.leader[x] else 0.0
                self.chances[x, a] = self.smoothed(self.marginals[x, a] + extra)

    def solve(self) -> float:
        """Solve (OP) by coordinate descent from Q = 0, and return ΣQ."""
        arms, contexts = self.policies.arms, len(self.visits)
        least_cost = self.policies.best(self.costs, self.leader, self.rng)
        unit = 1 / (self.rounds * self.psi * self.mu)  # turns a total cost into b
        weight, load, shrink = 0.0, 0.0, 0.0  # ΣQ and ΣQ(2K + b); the first shrink clears Q
        self.steps = 0
        while True:
            weight, load = weight * shrink, load * shrink
            for x in range(contexts):
                for a in range(arms):
                    self.marginals[x, a] *= shrink
                    variance = self.visits[x] / self.rounds / self.smoothed(self.marginals[x, a])
                    self.query[x, a] = unit * self.costs[x, a] - variance
            self.policies.best(self.query, self.violator, self.rng)

            variance, second_moment, cost = 0.0, 0.0, 0.0
            for x in range(contexts):
                inverse = 1 / self.smoothed(self.marginals[x, self.violator[x]])
                variance += self.visits[x] / self.rounds * inverse
                second_moment += self.visits[x] / self.rounds * inverse * inverse
                cost += self.costs[x, self.violator[x]]
            allowance = 2 * arms + unit * (cost - least_cost)
            if variance - allowance <= TOLERANCE:
                return weight

            step = (2 * variance - allowance) / (2 * (1 - arms * self.mu) * second_moment)
            for x in range(contexts):
                self.marginals[x, self.violator[x]] += step
            weight, load = weight + step, load + step * allowance
            shrink = min(1.0, 2 * arms / load)
            self.steps += 1
