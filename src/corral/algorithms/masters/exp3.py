"""EXP3 (Auer, Cesa-Bianchi, Freund and Schapire, 2002), with the bases as its arms."""

import math
from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from corral.algorithms.exponential_weights import ExponentialWeights
from corral.algorithms.masters.band import Band, FeedbackRule
from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Floats, Master, Positive
from corral.core.sampling import draw


@compiled
class Exp3Master(Master[Context, Action]):
    """The obvious master, which can starve a base for good.

        w_i ∝ exp(−ηL_i);   p = (1 − γ)w + γ/M;   draw i ~ p;   L_i += f/p_i

    Here γ = 0. By default η = √(2 ln M/(MT)). Without restarts the bases keep the range 1.
    """

    title = "EXP3 master"
    cannot_leap_with: ClassVar = {"feedback": "raw"}

    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        horizon: int,
        rng: np.random.Generator,
        *,
        eta: Positive | None = None,
        feedback: FeedbackRule = "weighted",
        restarts: bool | None = None,
    ) -> None:
        self._start(
            Band(bases, horizon, feedback, restarts, fixed_range=1), horizon, rng, eta, gamma=0
        )

    def _start(
        self,
        band: Band[Context, Action],
        horizon: int,
        rng: np.random.Generator,
        eta: float | None,
        gamma: float,
    ) -> None:
        count = len(band.bases)
        if eta is None:
            eta = math.sqrt(2 * math.log(count) / (count * horizon))
        self.band = band
        self.rng = rng
        self.gamma = float(gamma)
        self.rates = np.full(count, eta)  # for traces
        self.weights = ExponentialWeights(count, eta)
        self.probabilities = np.full(count, 1 / count)

    def propose(self, context: Context) -> Action:
        return self.band.propose(context, draw(self.probabilities, 1.0, self.rng))

    def update(self, loss: float) -> None:
        weighted = self.band.feed(loss, self.probabilities)
        if weighted == 0:
            return
        self.weights.add(self.band.drawn, weighted)
        self.mix()

    def mix(self) -> None:
        floor = self.gamma / len(self.probabilities)
        for i in range(len(self.probabilities)):
            self.probabilities[i] = (1 - self.gamma) * self.weights.probability(i) + floor
        self.band.follow(self.probabilities)

    def law(self) -> Floats:
        return self.probabilities

    def slack(self, leap: Leap) -> None:
        floor = self.gamma / len(self.probabilities)
        self.weights.slack(floor, leap)
        for i in range(len(self.probabilities) if self.band.restarts else 0):
            chance = self.probabilities[i]
            share = self.band.share(i, chance, floor, leap)
            if share < leap.tolerance and chance > floor:
                pace = self.weights.rate * (1 - floor / chance)
                leap.keep(i, self.weights.leader(), share / pace)

    def absorb(self, leap: Leap) -> None:
        self.weights.absorb(leap)
        self.mix()
