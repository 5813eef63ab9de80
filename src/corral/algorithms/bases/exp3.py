"""EXP3 (Auer, Cesa-Bianchi, Freund and Schapire, 2002), on losses."""

import math

import numpy as np

from corral.algorithms.exponential_weights import ExponentialWeights
from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Base, Feedback, Floats, Positive
from corral.core.sampling import mixed, uniform


@compiled
class Exp3(Base[object, int]):
    """Regret √(2ρKT ln K) on weighted losses ℓ′ of range ρ, so α = 1/2.

    q(a) ∝ exp(−νL_a);   draw a ~ q;   L_a += ℓ′/q(a);   ν = scale · √(2 ln K/(ρKT))

    With `mixing`, as in the paper, q becomes (1 − γ)q + γ/K, where γ = min{1, Kρν}. That floor
    is what lets it leap in a number of steps that does not grow as √T.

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
        mixing: bool = False,
    ) -> None:
        self.rng = rng
        self.unit_rate = scale * math.sqrt(2 * math.log(arms) / (arms * horizon))
        self.weights = ExponentialWeights(arms, self.unit_rate)
        self.retune = retune
        self.mixing = mixing
        self.chances = np.zeros(arms)
        self.arm = 0
        self.restart(1.0)

    def restart(self, loss_range: float) -> None:
        self.weights.reset(self.unit_rate / (math.sqrt(loss_range) if self.retune else loss_range))
        self.floor = self.weights.floor(len(self.chances), loss_range) if self.mixing else 0.0

    def chance(self, arm: int) -> float:
        return mixed(self.weights.probability(arm), self.floor, len(self.chances))

    def propose(self, context: object) -> int:
        if self.mixing and self.rng.random() < self.floor * len(self.chances):
            self.arm = uniform(len(self.chances), self.rng)
        else:
            self.arm = self.weights.draw(self.rng)
        return self.arm

    def update(self, feedback: Feedback) -> None:
        if feedback.weighted_loss != 0:
            self.weights.add(self.arm, feedback.weighted_loss / self.chance(self.arm))

    def law(self) -> Floats:
        for arm in range(len(self.chances)):
            self.chances[arm] = self.chance(arm)
        return self.chances

    def slack(self, leap: Leap) -> None:
        self.weights.slack(self.floor, leap)

    def absorb(self, leap: Leap) -> None:
        self.weights.absorb(leap)
