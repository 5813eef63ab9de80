"""BISTRO (Rakhlin and Sridharan, 2016)."""

import math

import numpy as np

from corral.algorithms.bases.relaxation import Relaxation
from corral.algorithms.policies import PolicyClass, complexity
from corral.core.marks import compiled
from corral.core.protocols import Base, Feedback, Positive


@compiled
class Bistro(Base[int, int]):
    """BISTRO is a contextual bandit algorithm that chooses by imagining the rounds still to come.

    In each round it draws a playout, which is a random context and random costs for every future
    round. It adds those to its estimates ĉ of past costs, and finds the policy of least total. The
    rule that turns this into a distribution q over the arms is called the relaxation.

        draw a from the relaxation's q over a playout of every future round, with the floor g
        ĉ = g · (ℓ′/ρ)/q(a);   g = min{1/K, scale · √(2ρ√(2T ln N)/(KT))}

    The floor is the least probability of any arm. There are K arms, N policies and T rounds. ℓ′ is
    the importance-weighted loss that a master hands it, and ρ is the range of such losses. On
    hybrid data, whose contexts are i.i.d. and whose losses may be adversarial, its regret is of
    order √(ρK) T^(3/4) (ln N)^(1/4). So its stability exponent is α = 1/2. Its playouts take every
    context to be equally likely, so that bound needs them to be.

    Its floor has √(2T ln N) in place of its paper's Rademacher average. It and BISTRO+ draw a
    playout as totals for each context, and call the oracle twice a round, which gives the same
    distribution as the papers' way. A restart does not reset their count of the rounds that are
    left.

    Args:
        scale: A factor on the floor g. A larger one explores more.

    Reference:
        Rakhlin and Sridharan (2016). BISTRO: An Efficient Relaxation-Based Method for Contextual
        Bandits. International Conference on Machine Learning (ICML).

    Example:
        >>> from corral import Feedback, make_base
        >>> base, losses = make_base("bistro", arms=2, contexts=2, horizon=1000, seed=0), []
        >>> for context in [0, 1] * 500:
        ...     loss = float(base.propose(context) != context)  # arm x is right in context x
        ...     base.update(Feedback(True, 1.0, loss, loss))  # drawn, with probability 1
        ...     losses.append(loss)
        >>> sum(losses[-400:]) < 150  # a base that ignored the context would lose 200
        True
    """

    title = "BISTRO"
    needs_bounded_losses = True
    proposes_every_round = False  # it needs other rounds only for its clock
    stored_fields = ("relaxation", "floor", "loss_range")

    def __init__(
        self,
        policies: PolicyClass,
        horizon: int,
        rng: np.random.Generator,
        *,
        scale: Positive = 1.0,
    ) -> None:
        self.policies = policies
        self.relaxation = Relaxation(policies, horizon, rng)
        rademacher = math.sqrt(2 * horizon * complexity(policies))
        self.unit_floor = scale * math.sqrt(2 * rademacher / (policies.arms * horizon))
        self.restart(1.0)

    def restart(self, loss_range: float) -> None:
        self.loss_range = loss_range
        self.floor = min(1 / self.policies.arms, self.unit_floor * math.sqrt(loss_range))
        self.capped = self.floor == 1 / self.policies.arms
        self.relaxation.clear()

    def propose(self, context: int) -> int:
        return self.relaxation.choose(context, 1.0, self.floor)

    def update(self, feedback: Feedback) -> None:
        scaled = feedback.weighted_loss / self.loss_range
        self.relaxation.end_round(self.floor * scaled / self.relaxation.chance)
