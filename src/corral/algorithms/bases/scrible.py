"""SCRiBLe (Abernethy, Hazan and Rakhlin, 2008), on the unit ball."""

import math

import numpy as np

from corral.algorithms.vectors import dot, fill_with_direction
from corral.core.marks import compiled
from corral.core.protocols import Base, Feedback, Floats, Positive


@compiled
class Scrible(Base[object, Floats]):
    """SCRiBLe is for linear losses on the unit ball. It explores less as it nears the edge.

    It follows the leader, with the barrier B(x) = −ln(1 − ‖x‖²) as its regulariser. It plays a
    point on the ellipsoid that the barrier's Hessian H gives around x, which lies inside the ball.

        x = argmin ν⟨G, x⟩ + B(x);   play x + H^(−1/2)u;   G += d · ℓ′ · H^(1/2)u
        ν = scale · min{1/(2dρ), √(ln T/(d²ρT))}

    Here u is uniform on the unit sphere, d is the dimension, ℓ′ is the importance-weighted loss
    that a master hands it, and ρ is the range of such losses. Its regret is of order d√(ρT ln T),
    so its stability exponent is α = 1/2. The paper draws u among the 2d axes of the ellipsoid,
    which gives the same mean and the same bound.

    Args:
        scale: A factor on the learning rate ν.

    Reference:
        Abernethy, Hazan and Rakhlin (2008). Competing in the Dark: An Efficient Algorithm for
        Bandit Linear Optimization. Conference on Learning Theory (COLT).

    Example:
        >>> from corral import Feedback, make_base
        >>> base = make_base("scrible", dimension=2, horizon=4000, seed=0)
        >>> for _ in range(4000):
        ...     action = base.propose()
        ...     loss = 0.5 - 0.5 * action[0]
        ...     base.update(Feedback(True, 1.0, loss, loss))  # drawn, with probability 1
        >>> print(action[0] > 0.9)  # it ends up near the best action, (1, 0)
        True
    """

    title = "SCRiBLe"
    action_form = "vectors"
    needs_bounded_losses = True
    sees_every_round = False
    stored_fields = ("rng", "gradients", "direction", "rate")

    def __init__(
        self, dimension: int, horizon: int, rng: np.random.Generator, *, scale: Positive = 1.0
    ) -> None:
        self.rng = rng
        self.scale = float(scale)
        self.unit_rate = math.sqrt(math.log(horizon) / horizon) / dimension
        self.gradients = np.zeros(dimension)  # G
        self.direction = np.zeros(dimension)  # u, and then H^(1/2)u
        self.action = np.zeros(dimension)
        self.restart(1.0)

    def restart(self, loss_range: float) -> None:
        largest = 1 / (2 * len(self.action) * loss_range)
        self.rate = self.scale * min(largest, self.unit_rate / math.sqrt(loss_range))
        self.gradients.fill(0.0)

    def propose(self, context: object) -> Floats:
        gradients, direction = self.gradients, self.direction
        squared = dot(gradients, gradients)
        room = 2 / (1 + math.sqrt(1 + self.rate * self.rate * squared))  # 1 − ‖x‖²
        # The square roots of H's eigenvalues, along x and across it.
        along, across = math.sqrt(2 * (2 - room)) / room, math.sqrt(2 / room)
        fill_with_direction(direction, self.rng)
        share = dot(gradients, direction) / squared if squared > 0 else 0.0
        for i in range(len(direction)):
            parallel = share * gradients[i]
            rest = direction[i] - parallel
            centre = -self.rate * gradients[i] * room / 2
            self.action[i] = centre + parallel / along + rest / across
            direction[i] = parallel * along + rest * across
        return self.action

    def update(self, feedback: Feedback) -> None:
        for i in range(len(self.gradients)):
            self.gradients[i] += len(self.gradients) * feedback.weighted_loss * self.direction[i]
