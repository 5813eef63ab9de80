"""BISTRO+ (Syrgkanis, Luo, Krishnamurthy and Schapire, 2016)."""

import math

import numpy as np

from corral.algorithms.bases.relaxation import Relaxation
from corral.algorithms.policies import PolicyClass, complexity
from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Base, Feedback, Floats, Positive

PLAYOUTS = 16
DECISIVE_LEAD = 6  # in standard deviations of a playout, which then all agree


@compiled
class BistroPlus(Base[int, int]):
    """BISTRO+ is a refinement of BISTRO whose regret grows as T^(2/3) and not as T^(3/4).

    Like BISTRO, it adds a playout of random future costs to its estimates ĉ of past costs, and a
    rule called the relaxation turns the totals into a distribution q over the arms. Here each
    estimate is either 0 or Λ, and only a share K/Λ of the future rounds, the density, has costs.

        draw a from the relaxation's q over a playout of density K/Λ, with the floor 1/L
        ĉ = Λ with probability ℓ′/(Λq(a)), else 0
        L = max{K, (KT/(ρ ln N))^(1/3)/scale};   Λ = ρL

    The floor is the least probability of any arm, and costs are kept in units of Λ. There are K
    arms, N policies and T rounds. ℓ′ is the importance-weighted loss that a master hands it, and ρ
    is the range of such losses. On hybrid data, whose contexts are i.i.d. and whose losses may be
    adversarial, its regret is of order ρ^(1/3) (KT)^(2/3) (ln N)^(1/3). So its stability exponent
    is α = 1/3.

    A playout lasts one round, so a leap, which simulates many rounds at once, plays the mean of q
    over playouts. That is estimated from a few, and afresh whenever the costs have moved. Costs
    arrive at a rate that no playout changes.

    Args:
        scale: A factor on the floor 1/L. A larger one explores more.

    Reference:
        Syrgkanis, Luo, Krishnamurthy and Schapire (2016). Improved Regret Bounds for Oracle-Based
        Adversarial Contextual Bandits. Advances in Neural Information Processing Systems (NeurIPS).

    Example:
        >>> from corral import Feedback, make_base
        >>> base, losses = make_base("bistro_plus", arms=2, contexts=2, horizon=1000, seed=0), []
        >>> for context in [0, 1] * 500:
        ...     loss = float(base.propose(context) != context)  # arm x is right in context x
        ...     base.update(Feedback(True, 1.0, loss, loss))  # drawn, with probability 1
        ...     losses.append(loss)
        >>> sum(losses[-400:]) < 100  # a base that ignored the context would lose 200
        True
    """

    title = "BISTRO+"
    needs_bounded_losses = True
    proposes_every_round = False  # it needs other rounds only for its clock
    stored_fields = ("relaxation", "floor", "cost")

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
        self.relaxation = Relaxation(policies, horizon, rng)
        self.unit_floor = float(
            scale * (complexity(policies) / (policies.arms * horizon)) ** (1 / 3)
        )
        self.chances = np.zeros((policies.contexts, policies.arms))
        self.leader = np.zeros(policies.contexts, np.int64)
        self.restart(1.0)

    def restart(self, loss_range: float) -> None:
        self.floor = min(1 / self.policies.arms, self.unit_floor * loss_range ** (1 / 3))  # 1/L
        self.capped = self.floor == 1 / self.policies.arms
        self.cost = loss_range / self.floor  # Λ
        self.relaxation.clear()
        self.moved = 0.0  # since `law` last made its estimate, as a share of a playout's spread
        self.stale = True
        self.decided = False

    def density(self) -> float:
        return self.policies.arms / self.cost

    def propose(self, context: int) -> int:
        return self.relaxation.choose(context, self.density(), self.floor)

    def update(self, feedback: Feedback) -> None:
        odds = feedback.weighted_loss / (self.cost * self.relaxation.chance)
        self.relaxation.end_round(1.0 if odds > 0 and self.rng.random() < odds else 0.0)

    def law(self) -> Floats:
        if self.stale:
            playouts = 1 if self.decided else PLAYOUTS
            self.relaxation.mean_law(self.density(), self.floor, playouts, self.chances)
            self.moved, self.stale = 0.0, False
        return self.chances

    def slack(self, leap: Leap) -> None:
        relaxation, arms = self.relaxation, self.policies.arms
        for x in range(self.policies.contexts):
            for a in range(arms):
                for way in range(leap.ways(x, a)):
                    stored = self.stored(self.chances[x, a], leap.chance_fed(x, a, way) / leap.size)
                    leap.thin_way(x, a, way, stored, 1.0)
        spread = relaxation.spread(self.density())
        self.policies.best(relaxation.costs, self.leader, self.rng)
        lead = self.policies.keep_lead(relaxation.costs, self.leader, spread, leap)
        self.decided = lead > DECISIVE_LEAD * spread * math.sqrt(self.policies.contexts)
        if not self.decided:  # the spread shrinks as the horizon nears
            leap.end_within(leap.tolerance * relaxation.rounds_left)

    def stored(self, chance: float, probability: float) -> float:
        """Return the probability that a loss becomes a cost, on an arm of that mean `chance`.

        The coin's odds are at most 1 while 1/p is within the range. Past it, they pass 1 first in
        the playouts that leave the arm at its floor.
        """
        most, top = 1 / (probability * self.cost), 1 - (self.policies.arms - 1) * self.floor
        favoured = (chance - self.floor) / (top - self.floor) if top > self.floor + 1e-12 else 0.0
        return (favoured * min(top, most) + (1 - favoured) * min(self.floor, most)) / chance

    def absorb(self, leap: Leap) -> None:
        relaxation = self.relaxation
        spread = max(1.0, relaxation.spread(self.density()))
        for x in range(self.policies.contexts):
            for a in range(self.policies.arms):
                relaxation.costs[x, a] += leap.total_in(x, a)
                self.moved += abs(leap.total_in(x, a) - leap.total_in(x, self.leader[x])) / spread
        self.moved += leap.rounds / relaxation.rounds_left
        relaxation.rounds_left -= leap.rounds
        self.stale = self.moved > leap.tolerance / 4
