"""Bandit gradient descent (Flaxman, Kalai and McMahan, 2005), on the unit ball."""

import math

import numpy as np

from corral.algorithms.vectors import dot, fill_with_direction, rescale
from corral.core.marks import compiled
from corral.core.protocols import Base, Feedback, Floats, Positive


@compiled
class Bgd(Base[object, Floats]):
    """BGD is for convex losses on the unit ball. It estimates a gradient from one nearby loss.

        play x + δu;   x ← x − ν(d/δ)ℓ′u, projected on the ball of radius 1 − δ
        δ = min{½, √(d/L) · (ρ/T)^(1/4)};   ν = scale · δ/(d√(ρT))

    Here u is uniform on the unit sphere, d is the dimension, ℓ′ is the importance-weighted loss
    that a master hands it, and ρ is the range of such losses. Its regret is of order
    ρ^(1/4) T^(3/4), so its stability exponent is α = 1/4.

    Args:
        lipschitz: A bound L on how fast the mean loss changes with the action.
        scale: A factor on the learning rate ν.

    Reference:
        Flaxman, Kalai and McMahan (2005). Online Convex Optimization in the Bandit Setting:
        Gradient Descent without a Gradient. Symposium on Discrete Algorithms (SODA).

    Example:
        >>> from corral import Feedback, make_base
        >>> base = make_base("bgd", dimension=1, horizon=10_000, seed=0)
        >>> for _ in range(10_000):
        ...     action = base.propose()
        ...     loss = abs(action[0] - 0.5) / 2
        ...     base.update(Feedback(True, 1.0, loss, loss))  # drawn, with probability 1
        >>> print(abs(action[0] - 0.5) < 0.2)  # it ends up near the best action, 0.5
        True
    """

    title = "BGD"
    action_form = "vectors"
    needs_bounded_losses = True
    sees_every_round = False
    stored_fields = ("rng", "centre", "direction", "radius", "step")

    def __init__(
        self,
        dimension: int,
        horizon: int,
        rng: np.random.Generator,
        *,
        lipschitz: Positive = 1.0,
        scale: Positive = 1.0,
    ) -> None:
        self.rng = rng
        self.unit_radius = math.sqrt(dimension / lipschitz) / horizon**0.25
        self.unit_step = scale / math.sqrt(horizon)
        self.centre = np.zeros(dimension)  # x
        self.direction = np.zeros(dimension)  # u
        self.action = np.zeros(dimension)
        self.restart(1.0)

    def restart(self, loss_range: float) -> None:
        self.radius = min(0.5, self.unit_radius * loss_range**0.25)  # δ
        self.capped = self.radius == 0.5
        self.step = self.unit_step / math.sqrt(loss_range)  # ν · d/δ
        self.centre.fill(0.0)

    def propose(self, context: object) -> Floats:
        fill_with_direction(self.direction, self.rng)
        for i in range(len(self.action)):
            self.action[i] = self.centre[i] + self.radius * self.direction[i]
        return self.action

    def update(self, feedback: Feedback) -> None:
        if feedback.weighted_loss != 0:
            for i in range(len(self.centre)):
                self.centre[i] -= self.step * feedback.weighted_loss * self.direction[i]
            length = math.sqrt(dot(self.centre, self.centre))
            if length > 1 - self.radius:
                rescale(self.centre, (1 - self.radius) / length)
