"""EXP3 (Auer, Cesa-Bianchi, Freund and Schapire, 2002), on losses."""

import math

import numpy as np

from corral.engine.marks import compiled
from corral.exponential_weights import ExponentialWeights
from corral.protocol import Feedback, Positive


@compiled
class Exp3:
    """Regret √(2ρKT ln K) on weighted losses ℓ′ of range ρ, so α = 1/2.

    q(a) ∝ exp(−νL_a);   draw a ~ q;   L_a += ℓ′/q(a);   ν = scale · √(2 ln K/(ρKT))

    Without `retune` it divides ℓ′ by ρ and keeps its rate for ρ = 1, which has α = 1.
    """

    title = "EXP3"
    sees_every_round = False

    def __init__(
        self,
        arms: int,
        horizon: int,
        rng: np.random.Generator,
        *,
        scale: Positive = 1.0,
        retune: bool = True,
    ) -> None:
        self.rng = rng
        self.unit_rate = scale * math.sqrt(2 * math.log(arms) / (arms * horizon))
        self.weights = ExponentialWeights(arms, self.unit_rate)
        self.retune = retune
        self.arm = 0

    def restart(self, loss_range: float) -> None:
        self.weights.reset(self.unit_rate / (math.sqrt(loss_range) if self.retune else loss_range))

    def propose(self, context: object) -> int:
        self.arm = self.weights.draw(self.rng)
        return self.arm

    def update(self, feedback: Feedback) -> None:
        if feedback.weighted_loss != 0:
            self.weights.add(self.arm, feedback.weighted_loss / self.weights.probability(self.arm))
