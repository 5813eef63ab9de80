"""Linear and logistic regression on features of any scale."""

import math

import numpy as np

from corral.algorithms.models.predictor import Predictor
from corral.algorithms.ridge import add_row, check_size, solve
from corral.algorithms.vectors import dot
from corral.core.marks import compiled
from corral.core.protocols import Index, NonNegative, Positive

MOST_PRODUCTS = 128
LEAST_CURVATURE = 0.02  # so that a confident mistake cannot move the fit without bound


class Expansion(Predictor):
    """A regression of each arm's loss on some `terms`, of which the last is a constant."""

    stored_fields: tuple[str, ...] = (*Predictor.stored_fields, "factors", "targets", "fits")

    def start(self, terms: int, ridge: float, logistic: bool) -> None:
        arms = len(self.predictions)
        check_size(arms, terms + 1)
        self.logistic = logistic
        self.root_ridge = math.sqrt(ridge)
        self.factors = np.tile(self.root_ridge * np.eye(terms + 1), (arms, 1, 1))
        self.targets = np.zeros((arms, terms + 1))
        self.fits = np.zeros((arms, terms + 1))
        self.terms = np.zeros(terms + 1)
        self.scores = np.zeros(arms)

    def expand(self) -> None:
        raise NotImplementedError

    def estimate(self) -> None:
        self.expand()
        self.terms[-1] = 1.0
        for arm in range(len(self.scores)):
            score = self.scores[arm] = dot(self.terms, self.fits[arm])
            self.predictions[arm] = 0.5 + math.tanh(score / 2) / 2 if self.logistic else score

    def fit(self, arm: int, loss: float) -> None:
        target, weight = loss, 1.0
        if self.logistic:  # one Newton step, as a weighted row
            chance = self.predictions[arm]
            weight = max(LEAST_CURVATURE, chance * (1 - chance))
            target = self.scores[arm] + (loss - chance) / weight
        add_row(self.factors[arm], self.targets[arm], self.terms, target, weight)
        for i in range(len(self.terms)):
            self.fits[arm, i] = self.targets[arm, i]
        solve(self.factors[arm], self.fits[arm])

    def forget(self) -> None:
        for arm in range(len(self.scores)):
            for i in range(len(self.terms)):
                self.targets[arm, i] = self.fits[arm, i] = 0.0
                for j in range(len(self.terms)):
                    self.factors[arm, i, j] = self.root_ridge if i == j else 0.0


@compiled
class ScaledLinear(Expansion):
    """This base fits a linear or logistic model of each arm's loss, to features of any scale.

    It centres and scales each feature as the rounds arrive, and adds a constant. The linear model
    is a ridge regression. The logistic one takes a Newton step at each round. It plays the arm of
    least predicted loss.

    Args:
        ridge: The penalty of the regression.
        logistic: Whether the loss is a logistic function of the linear one.
        crossed: How many of the first features are also multiplied by each of the others. Past 128
            such products, several share a coefficient.
        optimism: What is taken off an arm's prediction, over √(1 + its plays). At 0 it is greedy.
        forgets: Whether it starts afresh when its losses have lain well above its predictions.

    Reference:
        Bietti, Agarwal and Langford (2021). A Contextual Bandit Bake-off. Journal of Machine
        Learning Research 22. They found greedy play on a regression hard to beat.

    Example:
        >>> from corral import make_base
        >>> base = make_base("scaled_linear", arms=2, dimension=1, seed=0)
        >>> for age, arm in [(20, 0), (20, 1), (70, 0), (70, 1)] * 12:
        ...     base.learn([age], arm, float(arm == (age < 40)), 0.5)  # arm 0 suits the young
        >>> base.propose([20]), base.propose([70])
        (0, 1)
    """

    title = "linear"

    def __init__(
        self,
        arms: int,
        dimension: int,
        rng: np.random.Generator,
        *,
        ridge: Positive = 1.0,
        logistic: bool = False,
        crossed: Index = 0,
        optimism: NonNegative = 0.0,
        forgets: bool = False,
    ) -> None:
        super().__init__(arms, dimension, rng, optimism, forgets)
        if crossed > dimension:
            raise ValueError(f"crossed is {crossed}, above the dimension of {dimension}")
        self.crossed = crossed
        pairs = crossed * (dimension - crossed)
        self.start(dimension + min(pairs, MOST_PRODUCTS), ridge, logistic)
        self.shrink = 1 / math.sqrt(dimension)
        # NumPy promises to keep a bit generator's raw stream, but not a Generator's.
        self.signs = 2.0 * (np.random.PCG64(0).random_raw(pairs + 3) >> 63) - 1  # padded

    def expand(self) -> None:
        row, terms, pair = self.row, self.terms, 0
        products = len(terms) - 1 - len(row)
        for i in range(len(terms) - 1):
            terms[i] = self.shrink * row[i] if i < len(row) else 0.0
        for i in range(self.crossed):
            for j in range(self.crossed, len(row)):
                terms[len(row) + pair % products] += self.signs[pair] * terms[i] * row[j]
                pair += 1
