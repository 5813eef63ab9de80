"""Linear Thompson sampling, over arms with features and over the unit sphere."""

import math

import numpy as np

from corral.algorithms.ridge import add_row, coordinates_used, solve
from corral.algorithms.sampling import argmin
from corral.algorithms.vectors import dot, fill_with_direction, rescale
from corral.core.marks import compiled
from corral.core.protocols import Base, Count, Feedback, Floats, NonNegative, Positive


class Posterior(Base):
    """What both forms share: the regression, and a draw θ̃ around its fit."""

    sees_every_round = False
    stored_fields = ("rng", "factor", "targets", "played")

    def __init__(
        self,
        dimension: int,
        rng: np.random.Generator,
        scale: float,
        coordinates: int | None,
        ridge: float,
        offset: float,
        scale_by_coordinates: bool,
    ) -> None:
        used = coordinates_used(coordinates, dimension)
        self.rng = rng
        self.spread = float(scale * math.sqrt(used) * (used if scale_by_coordinates else 1))
        self.offset = float(offset)
        self.factor = math.sqrt(ridge) * np.eye(used)
        self.targets = np.zeros(used)
        self.theta = np.zeros(used)
        self.played = np.zeros(used)

    def sample(self) -> None:
        """Draw θ̃. R⁻¹ times a standard normal vector has the covariance V⁻¹."""
        for i in range(len(self.theta)):
            self.theta[i] = self.targets[i] + self.spread * self.rng.standard_normal()
        solve(self.factor, self.theta)

    def update(self, feedback: Feedback) -> None:
        if feedback.loss is not None:
            self.fit(feedback.loss)

    def take(self, features: Floats) -> None:
        for i in range(len(self.played)):
            self.played[i] = features[i]

    def fit(self, loss: float) -> None:
        add_row(self.factor, self.targets, self.played, loss - self.offset, 1.0)


@compiled
class LinearThompson(Posterior):
    """Linear Thompson sampling draws a plausible linear model of the loss, and plays its best arm.

    The context has a row of features a for each arm, of which it uses the first k.

        θ̃ ~ N(θ̂, scale² · k · V⁻¹);   play the arm of least ⟨θ̃, a⟩
        V = λI + Σaaᵀ;   θ̂ = V⁻¹Σa(f − offset)

    The sums run over the rounds in which it was drawn. They use the raw losses f, so a new loss
    range changes nothing. A round costs of order k² for the model, and k for each arm.

    Its spread is constant, as is that of the other two forms of linear Thompson sampling here,
    where the paper's grows with the horizon.

    Args:
        scale: A factor on the spread of the draw. At 0 it is greedy.
        coordinates: The number k of features that it uses. By default it uses all.
        ridge: The penalty λ of the regression.
        offset: The loss of an arm whose features are all 0.
        scale_by_coordinates: Whether to multiply `scale` by k, as the code behind the table of
            Dann, Gentile and Pacchiano does where its bases differ in k.

    Reference:
        Agrawal and Goyal (2013). Thompson Sampling for Contextual Bandits with Linear Payoffs.
        International Conference on Machine Learning (ICML). Their spread also has a factor that
        depends on the noise and the horizon, for which `scale` stands here.

    Example:
        >>> from corral import Feedback, make_base
        >>> base, played = make_base("linear_thompson", arms=2, dimension=2, seed=0), []
        >>> for _ in range(300):
        ...     played.append(base.propose([[1, 0], [0, 1]]))
        ...     loss = [0.9, 0.1][played[-1]]
        ...     base.update(Feedback(True, 1.0, loss, loss))  # drawn, with probability 1
        >>> played[-100:].count(1) > 90  # it ends up preferring the arm of lower loss
        True
    """

    title = "linear Thompson"
    action_form = "arm features"

    def __init__(
        self,
        arms: int,
        dimension: int,
        rng: np.random.Generator,
        *,
        scale: NonNegative = 1.0,
        coordinates: Count | None = None,
        ridge: Positive = 1.0,
        offset: float = 0.0,
        scale_by_coordinates: bool = False,
    ) -> None:
        super().__init__(dimension, rng, scale, coordinates, ridge, offset, scale_by_coordinates)
        self.losses = np.zeros(arms)

    def propose(self, context: Floats) -> int:
        self.sample()
        losses = self.losses[: len(context)]
        for arm in range(len(losses)):
            losses[arm] = dot(self.theta, context[arm])
        arm = argmin(losses, self.rng)
        self.take(context[arm])
        return arm

    def learn(self, context: Floats, action: int, loss: float, probability: float) -> None:
        self.take(context[action])
        self.fit(loss)


@compiled
class SphereThompson(Posterior):
    """This is linear Thompson sampling where an action is any unit vector.

    It draws θ̃ as the kind `linear_thompson` does, and plays −θ̃/‖θ̃‖, which has the least loss
    under that model. Past its first k coordinates the action is 0. If θ̃ is 0, as it first is at
    scale 0, all actions tie, and it plays a uniform one.

    Args:
        scale: A factor on the spread of the draw. At 0 it is greedy.
        coordinates: The number k of coordinates that it uses. By default it uses all.
        ridge: The penalty λ of the regression.
        offset: The loss of the action 0.
        scale_by_coordinates: As for the kind `linear_thompson`.

    Reference:
        Agrawal and Goyal (2013). Thompson Sampling for Contextual Bandits with Linear Payoffs.
        International Conference on Machine Learning (ICML).

    Example:
        >>> from corral import Feedback, make_base
        >>> base = make_base("sphere_thompson", dimension=2, scale=0.1, offset=0.5, seed=0)
        >>> for _ in range(300):
        ...     action = base.propose()
        ...     loss = 0.5 - 0.5 * action[0]
        ...     base.update(Feedback(True, 1.0, loss, loss))  # drawn, with probability 1
        >>> print(action[0] > 0.9)  # it ends up near the best action, (1, 0)
        True
    """

    title = "linear Thompson"
    action_form = "vectors"

    def __init__(
        self,
        dimension: int,
        rng: np.random.Generator,
        *,
        scale: NonNegative = 1.0,
        coordinates: Count | None = None,
        ridge: Positive = 1.0,
        offset: float = 0.0,
        scale_by_coordinates: bool = False,
    ) -> None:
        super().__init__(dimension, rng, scale, coordinates, ridge, offset, scale_by_coordinates)
        self.action = np.zeros(dimension)

    def propose(self, context: object) -> Floats:
        self.sample()
        length = math.sqrt(dot(self.theta, self.theta))
        if length > 0:
            rescale(self.theta, -1 / length)
        else:
            fill_with_direction(self.theta, self.rng)
        for i in range(len(self.theta)):
            self.action[i] = self.played[i] = self.theta[i]
        return self.action

    def learn(self, context: object, action: Floats, loss: float, probability: float) -> None:
        self.take(action)
        self.fit(loss)
