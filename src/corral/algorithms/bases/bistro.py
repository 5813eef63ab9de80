"""BISTRO (Rakhlin and Sridharan, 2016)."""

import math

import numpy as np

from corral.algorithms.bases.relaxation import Relaxation
from corral.core.marks import compiled
from corral.core.policies import PolicyClass, complexity
from corral.core.protocols import Base, Feedback, Positive


@compiled
class Bistro(Base[int, int]):
    """Regret of order √(ρK) T^(3/4) (ln N)^(1/4) on hybrid data, so α = 1/2.

    play the relaxation's law over a playout of every future round, with the floor g
    ĉ = g · (ℓ′/ρ)/q(a);   g = min{1/K, scale · √(2ρ√(2T ln N)/(KT))}
    """

    title = "BISTRO"
    needs_bounded_losses = True
    proposes_every_round = False  # it needs other rounds only for its clock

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
