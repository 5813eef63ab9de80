"""ε-greedy on importance-weighted sums."""

import math

import numpy as np

from corral.algorithms.sampling import argmin, uniform
from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Base, Feedback, Floats, Positive


@compiled
class EpsilonGreedy(Base[object, int]):
    """ε-greedy plays the arm that looks best, except for a share ε of rounds that explore.

    It keeps an estimate S_a of the total loss of each arm a, and ignores the context.

        with probability ε play a uniform arm, and otherwise the arm of least S_a
        S_a += ℓ′/q(a);   ε = min{1, scale · (Kρ/T)^(1/3)}

    Here q(a) is the probability that it had of playing a. There are K arms and T rounds. ℓ′ is the
    importance-weighted loss that a master hands it, and ρ is the range of such losses. Its regret
    is of order ρ^(1/3) T^(2/3), so its stability exponent is α = 1/3. That holds for losses that
    are drawn independently within long phases. Its regret is linear if its leading arm is always
    given the loss 1, or if the losses swap between two arms in every round.

    Args:
        scale: A factor on ε. A larger one explores more.

    Reference:
        This is the project's own form of a standard rule, with importance-weighted sums in place of
        means and with ε tuned to ρ.

    Example:
        >>> from corral import Feedback, make_base
        >>> base, played = make_base("epsilon_greedy", arms=2, horizon=1000, seed=0), []
        >>> for _ in range(1000):
        ...     played.append(base.propose())
        ...     loss = [0.9, 0.1][played[-1]]
        ...     base.update(Feedback(True, 1.0, loss, loss))  # drawn, with probability 1
        >>> played[-100:].count(1) > 80  # it ends up preferring the arm of lower loss
        True
    """

    title = "ε-greedy"
    changes_only_at_losses = True
    sees_every_round = False
    stored_fields = ("rng", "epsilon", "sums", "arm", "chance")

    def __init__(
        self, arms: int, horizon: int, rng: np.random.Generator, *, scale: Positive = 1.0
    ) -> None:
        self.rng = rng
        self.unit_epsilon = float(scale * (arms / horizon) ** (1 / 3))
        self.sums = np.zeros(arms)
        self.own_law = np.zeros(arms)
        self.leader = 0
        self.arm = 0
        self.chance = 1.0
        self.restart(1.0)

    def restart(self, loss_range: float) -> None:
        self.epsilon = min(1.0, self.unit_epsilon * loss_range ** (1 / 3))
        self.capped = self.epsilon == 1
        self.sums.fill(0.0)

    def regret_bound(self, horizon: int) -> tuple[float, float]:
        """Return R and α, such that its regret on i.i.d. losses is at most R·ρ^α.

        The first term is its exploration. The second is Cantelli's bound on wrong leaders.
        """
        arms, epsilon = len(self.sums), self.unit_epsilon
        wrong_leaders = (arms - 1) * math.sqrt(2 * arms * horizon / epsilon)
        return epsilon * horizon * (arms - 1) / arms + wrong_leaders, 1 / 3

    def propose(self, context: object) -> int:
        arms = len(self.sums)
        leader = argmin(self.sums, self.rng)
        self.arm = uniform(arms, self.rng) if self.rng.random() < self.epsilon else leader
        self.chance = self.chance_of(self.arm, self.sums[leader])
        return self.arm

    def chance_of(self, arm: int, least: float) -> float:
        chance = self.epsilon / len(self.sums)
        if self.sums[arm] == least:
            leaders = 0
            for other in range(len(self.sums)):
                leaders += 1 if self.sums[other] == least else 0
            chance += (1 - self.epsilon) / leaders
        return chance

    def update(self, feedback: Feedback) -> None:
        self.sums[self.arm] += feedback.weighted_loss / self.chance

    def note(self) -> tuple[int, float]:
        return int(self.arm), float(self.chance)

    def update_late(self, note: tuple[int, float], feedback: Feedback) -> None:
        self.sums[note[0]] += feedback.weighted_loss / note[1]

    def chances(self, context: object) -> Floats:
        return self.law()

    def law(self) -> Floats:
        for arm in range(len(self.sums)):  # any leader will do, as ties are treated alike
            self.leader = arm if self.sums[arm] < self.sums[self.leader] else self.leader
        for arm in range(len(self.sums)):
            self.own_law[arm] = self.chance_of(arm, self.sums[self.leader])
        return self.own_law

    def slack(self, leap: Leap) -> None:
        least = self.sums[self.leader]
        explored_loss = len(self.sums) / (self.epsilon * leap.probability)
        for arm in range(len(self.sums)):
            # A sum that is less than one explored loss was made of smaller ones.
            noise = math.sqrt(self.sums[arm] * min(explored_loss, self.sums[arm]))
            leap.keep(arm, self.leader, leap.lead_slack(self.sums[arm] - least, noise))

    def absorb(self, leap: Leap) -> None:
        for arm in range(len(self.sums)):
            self.sums[arm] += leap.total(arm)
