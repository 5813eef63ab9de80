"""The environments of most studies: a table of mean losses, or one pass over a data set."""

import numpy as np

from corral.algorithms.sampling import uniform
from corral.core.marks import compiled
from corral.core.protocols import Floats, Integers, Table


@compiled
class LossTable(Table):
    """Losses with the means `means[phase, context, arm]`: Bernoulli, or Gaussian if `sd` is given.

    Phase k lasts until round `ends[k]`. Its context is `schedule[k]`, or is drawn uniformly
    each round where that is −1. Regret is against the policy that plays `comparator[context]`.
    A Bernoulli loss is 0 or `sizes[phase]`, so a mean equal to that size has no noise.
    """

    def __init__(
        self,
        means: Floats,
        ends: Integers,
        schedule: Integers,
        sd: float | None,
        comparator: Integers,
        rng: np.random.Generator,
        sizes: Floats | None = None,
    ) -> None:
        self.sizes = np.ones(len(ends)) if sizes is None else sizes
        self.means = np.ascontiguousarray(means)
        self.ends = ends
        self.schedule = schedule
        self.bernoulli = sd is None
        self.sd = float(sd or 0)
        self.comparator = comparator
        self.rng = rng
        self.phase = 0
        self.context = 0
        self.noise = 0.0

    def begin(self, round_number: int) -> int:
        while round_number > self.ends[self.phase]:
            self.phase += 1
            if self.phase == len(self.ends):
                raise ValueError("the horizon has been reached")
        if len(self.comparator) > 1:
            self.context = self.schedule[self.phase]
            if self.context < 0:
                self.context = uniform(len(self.comparator), self.rng)
        self.noise = self.rng.random() if self.bernoulli else self.sd * self.rng.standard_normal()
        return self.context

    def mean(self, arm: int) -> float:
        if not 0 <= arm < self.means.shape[2]:
            raise ValueError("the proposed action is not an arm")
        return float(self.means[self.phase, self.context, arm])

    def gap(self, arm: int) -> float:
        """Return this round's pseudo-regret."""
        return self.mean(arm) - self.mean(self.comparator[self.context])

    def loss(self, arm: int) -> float:
        if not self.bernoulli:
            return self.mean(arm) + self.noise
        size = float(self.sizes[self.phase])
        return size if self.noise * size < self.mean(arm) else 0.0


@compiled
class OnePass(Table):
    """One shuffled pass over a data set, in which regret is the total loss.

    No row comes twice, so each is scored before it is learnt.
    """

    def __init__(self, losses: Floats, first_end: int, rng: np.random.Generator) -> None:
        self.losses = np.ascontiguousarray(losses).reshape(-1, losses.shape[2])  # by phase and row
        self.order = rng.permutation(losses.shape[1])
        self.first_end = first_end if len(losses) > 1 else len(self.order)
        self.row = 0

    def begin(self, round_number: int) -> int:
        if round_number > len(self.order):
            raise ValueError("every row has been played")
        context = int(self.order[round_number - 1])
        self.row = context + len(self.order) * (round_number > self.first_end)
        return context

    def loss(self, arm: int) -> float:
        if not 0 <= arm < self.losses.shape[1]:
            raise ValueError("the proposed action is not an arm")
        return float(self.losses[self.row, arm])

    def gap(self, arm: int) -> float:
        return self.loss(arm)
