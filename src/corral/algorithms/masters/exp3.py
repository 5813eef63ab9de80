"""EXP3 (Auer, Cesa-Bianchi, Freund and Schapire, 2002), with the bases as its arms."""

import math
from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from corral.algorithms.exponential_weights import ExponentialWeights
from corral.algorithms.masters.agreeing import AgreeingBand
from corral.algorithms.masters.band import Band, BandMaster, FeedbackRule
from corral.algorithms.masters.lone_losses import absorb_lone_losses
from corral.algorithms.masters.sharing import band_for
from corral.algorithms.sampling import draw
from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Floats, Positive


@compiled
class Exp3Master(BandMaster[Context, Action]):
    """The EXP3 master treats the bases as the arms of a bandit, and runs EXP3 over them.

    It is the obvious master, but it can starve a base for good. A base that starts badly is drawn
    exponentially seldom, and so gets too little feedback to improve.

        w_i ∝ exp(−ηL_i);   p = (1 − γ)w + γ/M;   draw i ~ p;   L_i += f/p_i

    There are M bases and T rounds, f is the round's loss, and L_i estimates the total loss of base
    i. Here the share of uniform mixing is γ = 0; the kind `uniform_exploration` has γ > 0. Without
    restarts the bases keep the loss range 1.

    Args:
        eta: The learning rate η. By default it is √(2 ln M/(MT)).
        feedback: As for the kind `corral`.
        restarts: As for the kind `corral`.

    Reference:
        Auer, Cesa-Bianchi, Freund and Schapire (2002). The Nonstochastic Multiarmed Bandit Problem.
        SIAM Journal on Computing 32(1), 48–77.

    Example:
        >>> import corral
        >>> runs = corral.run({
        ...     "runs": 2, "horizons": [500], "alone": False,
        ...     "environment": {"kind": "bernoulli", "losses": [0.1, 0.9]},
        ...     "base_sets": {"two": [{"kind": "fixed", "arm": 0}, {"kind": "fixed", "arm": 1}]},
        ...     "masters": {"master": {"kind": "exp3"}},
        ... }, progress=False).regret
        >>> print(runs["regret"].mean() < 60)  # drawing a base at random would cost 200
        True
    """

    title = "EXP3 master"
    changes_only_at_losses = True
    cannot_leap_with: ClassVar = {"feedback": "raw"}
    stored_fields = ("band", "rng", "weights", "probabilities")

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
        band = band_for(bases, horizon, feedback, restarts, fixed_range=1, centred=True)
        self._start(band, horizon, rng, eta, gamma=0)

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
        self.steps_exactly = gamma == 0 and not isinstance(band, AgreeingBand)
        self.rates = np.full(count, eta)  # for traces
        self.weights = ExponentialWeights(count, eta)
        self.probabilities = np.full(count, 1 / count)

    def propose(self, context: Context) -> Action:
        return self.band.propose(context, draw(self.probabilities, 1.0, self.rng))

    def update(self, loss: float) -> None:
        weighted = self.band.feed(loss)
        if weighted == 0:
            return
        for k in range(self.band.sharers()):
            self.weights.add(self.band.sharer(k), weighted)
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
        if not (self.steps_exactly and absorb_lone_losses(self.weights, leap, self.rng)):
            self.weights.absorb(leap)
        self.mix()
