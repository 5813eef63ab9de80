"""The trivial masters of a base that runs alone: fed in every round, or in 1 round of ρ."""

import numpy as np

from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Feedback, Floats, Master


@compiled
class Alone(Master[Context, Action]):
    """A master that draws its one base in every round, with the loss range 1."""

    def __init__(self, base: Base[Context, Action], loss_range: float = 1.0) -> None:
        self.bases = (base,)
        self.certain = np.ones(1)
        base.restart(float(loss_range))

    def propose(self, context: Context) -> Action:
        return self.bases[0].propose(context)

    def update(self, loss: float) -> None:
        self.bases[0].update(Feedback(True, 1.0, loss, loss))

    def law(self) -> Floats:
        return self.certain

    def slack(self, leap: Leap) -> None:
        pass

    def absorb(self, leap: Leap) -> None:
        pass


@compiled
class Induced(Alone[Context, Action]):
    """A master that always plays its one base's proposal, but feeds it with probability 1/ρ.

    The importance-weighted losses are unbiased, so the regret of this learner is the base's regret
    on them. Between rounds, `weight` may be set to any inverse probability from 1 to ρ.
    """

    def __init__(
        self, base: Base[Context, Action], loss_range: float, rng: np.random.Generator
    ) -> None:
        super().__init__(base, loss_range)
        self.rng = rng
        self.weight = np.full(1, float(loss_range))  # an array, which compiled code shares

    def update(self, loss: float) -> None:
        weight = float(self.weight[0])
        drawn = self.rng.random() * weight < 1
        weighted = loss * weight if drawn else 0.0
        self.bases[0].update(Feedback(drawn, 1 / weight, weighted, loss if drawn else None))
