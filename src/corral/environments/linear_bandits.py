"""Linear bandits: the mean reward of an action a is ⟨θ, a⟩, and its loss is offset − reward."""

import math
from typing import Annotated

import numpy as np
from annotated_types import Le, Len

from corral.algorithms.vectors import check_in_ball, dot, fill_with_direction
from corral.core.limits import MAX_ARMS, MAX_FEATURES
from corral.core.marks import compiled
from corral.core.protocols import Count, Floats, NonNegative, Positive

Coefficients = Annotated[list[float], Len(1, MAX_FEATURES)]
Arms = Annotated[Count, Le(MAX_ARMS)]


class GaussianRewards:
    """The base class of environments whose rewards have Gaussian noise.

    The noise is drawn before the action is known, so that paired runs share it.
    """

    loss_bounds = (-math.inf, math.inf)

    def __init__(
        self, rng: np.random.Generator, sd: float, noise_mean: float, offset: float
    ) -> None:
        self.rng = rng
        self.sd = float(sd)
        self.shift = float(offset - noise_mean)
        self.noise = 0.0
        self.best = 0.0  # the mean reward that regret is counted against
        self.total = 0.0

    def draw_noise(self) -> None:
        self.noise = self.sd * self.rng.standard_normal()

    def charge(self, mean_reward: float) -> float:
        self.total += self.best - mean_reward
        return self.shift - mean_reward - self.noise

    def regret(self) -> float:
        return self.total


def _scaled(theta: list[float], norm: float | None) -> Floats:
    if norm and not any(theta):
        raise ValueError("a theta of zeros cannot be given a norm")
    return np.multiply(theta, norm / math.hypot(*theta) if norm else 1.0)


@compiled
class Sphere(GaussianRewards):
    """A linear bandit over all vectors of norm at most 1. The best is θ/‖θ‖, on the sphere."""

    def __init__(
        self,
        rng: np.random.Generator,
        *,
        theta: Coefficients,
        norm: Positive | None = None,
        sd: NonNegative = 1.0,
        noise_mean: float = 0.0,
        offset: float = 0.0,
    ) -> None:
        super().__init__(rng, sd, noise_mean, offset)
        self.theta = _scaled(theta, norm)
        self.dimension = len(theta)
        self.best = math.hypot(*self.theta)

    def observe(self) -> None:
        self.draw_noise()

    def loss(self, action: Floats) -> float:
        check_in_ball(action, self.dimension)
        return self.charge(dot(self.theta, action))


@compiled
class ActionSets(GaussianRewards):
    """A linear bandit with fresh arms in each round, whose features are uniform on the sphere.

    Regret is against the best arm of each round, or against the constant `best_reward`.
    """

    def __init__(
        self,
        rng: np.random.Generator,
        *,
        theta: Coefficients,
        arms: Arms = 10,
        norm: Positive | None = None,
        sd: NonNegative = 1.0,
        noise_mean: float = 0.0,
        offset: float = 0.0,
        best_reward: float | None = None,
    ) -> None:
        super().__init__(rng, sd, noise_mean, offset)
        self.theta = _scaled(theta, norm)
        self.arms, self.dimension = arms, len(theta)
        self.features = np.zeros((arms, len(theta)))
        self.means = np.zeros(arms)
        self.follows_the_round = best_reward is None
        self.best = float(best_reward or 0)

    def observe(self) -> Floats:
        self.draw_noise()
        best = -math.inf
        for arm in range(len(self.means)):
            fill_with_direction(self.features[arm], self.rng)
            self.means[arm] = dot(self.theta, self.features[arm])
            best = max(best, self.means[arm])
        self.best = best if self.follows_the_round else self.best
        return self.features

    def loss(self, arm: int) -> float:
        return self.charge(self.means[arm])


@compiled
class FeaturedArms(GaussianRewards):
    """Fixed arms. Each run draws their features and θ uniformly from the unit cube.

    If it is not `linear`, the mean rewards are uniform on [0, spread], whatever the features.
    """

    def __init__(
        self,
        rng: np.random.Generator,
        *,
        arms: Arms = 50,
        dimension: Annotated[Count, Le(MAX_FEATURES)] = 2,
        linear: bool = True,
        spread: Positive = 10.0,
        sd: NonNegative = 1.0,
    ) -> None:
        super().__init__(rng, sd, noise_mean=0, offset=0)
        self.arms, self.dimension = arms, dimension
        self.features = rng.random((arms, dimension))
        self.means = self.features @ rng.random(dimension) if linear else spread * rng.random(arms)
        self.best = float(self.means.max())

    def observe(self) -> Floats:
        self.draw_noise()
        return self.features

    def loss(self, arm: int) -> float:
        return self.charge(self.means[arm])
