"""EXP3 (Auer, Cesa-Bianchi, Freund and Schapire, 2002), on losses."""

import math

import numpy as np

from corral.algorithms.exponential_weights import ExponentialWeights, regret_at_unit_range
from corral.algorithms.sampling import mixed, uniform
from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Base, Feedback, Floats, Positive


@compiled
class Exp3(Base[object, int]):
    """EXP3 draws arms at random, with weights that fall exponentially in their estimated losses.

    It ignores the context, and assumes nothing about how the losses arise. L_a estimates the total
    loss of arm a, and ν is the learning rate.

        q(a) ∝ exp(−νL_a);   draw a ~ q;   L_a += ℓ′/q(a);   ν = scale · √(2 ln K/(ρKT))

    There are K arms and T rounds. ℓ′ is the importance-weighted loss that a master hands it, and ρ
    is the range of such losses. Its regret is at most √(2ρKT ln K), so its stability exponent is
    α = 1/2.

    With `mixing`, as in the paper, q becomes (1 − γ)q + γ/K, where γ = min{1, Kρν}. That floor is
    what lets it leap, or simulate many rounds at once, in a number of steps that does not grow as
    √T.

    Without `retune` it divides ℓ′ by ρ and keeps its learning rate for ρ = 1, which has α = 1.

    Args:
        scale: A factor on the learning rate ν.
        retune: Whether to tune ν to the range ρ, as above.
        mixing: Whether to play a uniform arm in a share γ of the rounds.
        forgets: Whether a restart clears the estimates L. If not, it only retunes ν and γ.

    Reference:
        Auer, Cesa-Bianchi, Freund and Schapire (2002). The Nonstochastic Multiarmed Bandit Problem.
        SIAM Journal on Computing 32(1), 48–77.

    Example:
        >>> from corral import Feedback, make_base
        >>> base, played = make_base("exp3", arms=2, horizon=500, seed=0), []
        >>> for _ in range(500):
        ...     played.append(base.propose())
        ...     loss = [0.9, 0.1][played[-1]]
        ...     base.update(Feedback(True, 1.0, loss, loss))  # drawn, with probability 1
        >>> played[-100:].count(1) > 90  # it ends up preferring the arm of lower loss
        True
    """

    title = "EXP3"
    changes_only_at_losses = True
    sees_every_round = False
    stored_fields: tuple[str, ...] = ("rng", "weights", "arm", "floor")

    def __init__(
        self,
        arms: int,
        horizon: int,
        rng: np.random.Generator,
        *,
        scale: Positive = 1.0,
        retune: bool = True,
        mixing: bool = False,
        forgets: bool = True,
    ) -> None:
        self.rng = rng
        self.unit_rate = scale * math.sqrt(2 * math.log(arms) / (arms * horizon))
        self.weights = ExponentialWeights(arms, self.unit_rate)
        self.retune = retune
        self.mixing = mixing
        self.forgets = forgets
        self.own_law = np.zeros(arms)
        self.arm = 0
        self.restart(1.0)

    def restart(self, loss_range: float) -> None:
        rate = self.unit_rate / (math.sqrt(loss_range) if self.retune else loss_range)
        if self.forgets:
            self.weights.reset(rate)
        else:
            self.weights.set_rate(rate)
        self.floor = self.weights.floor(len(self.own_law), loss_range) if self.mixing else 0.0

    def regret_bound(self, horizon: int) -> tuple[float, float]:
        """Return R and α, such that its regret with the range ρ is at most R·ρ^α."""
        arms = len(self.own_law)
        bound = regret_at_unit_range(self.unit_rate, math.log(arms), arms, horizon, self.mixing)
        return bound, 1 / 2 if self.retune else 1.0

    def chance(self, arm: int) -> float:
        return mixed(self.weights.probability(arm), self.floor, len(self.own_law))

    def propose(self, context: object) -> int:
        if self.mixing and self.rng.random() < self.floor * len(self.own_law):
            self.arm = uniform(len(self.own_law), self.rng)
        else:
            self.arm = self.weights.draw(self.rng)
        return self.arm

    def update(self, feedback: Feedback) -> None:
        if feedback.weighted_loss != 0:
            self.weights.add(self.arm, feedback.weighted_loss / self.chance(self.arm))

    def note(self) -> tuple[int, float]:
        return int(self.arm), self.chance(self.arm)

    def update_late(self, note: tuple[int, float], feedback: Feedback) -> None:
        if feedback.weighted_loss != 0:
            self.weights.add(note[0], feedback.weighted_loss / note[1])

    def chances(self, context: object) -> Floats:
        return self.law()

    def law(self) -> Floats:
        for arm in range(len(self.own_law)):
            self.own_law[arm] = self.chance(arm)
        return self.own_law

    def slack(self, leap: Leap) -> None:
        self.weights.slack(self.floor, leap)

    def absorb(self, leap: Leap) -> None:
        self.weights.absorb(leap)
