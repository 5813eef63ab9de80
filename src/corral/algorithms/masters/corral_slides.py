"""CORRAL with the updates that the talk's slides print."""

import math
from collections.abc import Sequence

import numpy as np

from corral.algorithms.masters.band import FeedbackRule
from corral.algorithms.masters.corral import CorralMaster
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Positive


@compiled
class CorralSlides(CorralMaster[Context, Action]):
    """This is CORRAL with the simpler updates that the slides of its authors' talk print.

    It differs from the kind `corral` in two ways. It does not mix its distribution p with the
    uniform one, so γ = 0. And when 1/p_j passes the threshold ρ_j of base j, it just doubles it:

        ρ_j ← 2ρ_j,   in place of   ρ_j ← 2/p_j

    There are M bases and T rounds. The slides give no factor β for the rise of a learning rate, so
    it is exp(1/ln T), as in `corral`. They also never restart a base. This master does, as `corral`
    does, unless `restarts` is false.

    Its thresholds are not capped at 2MT.

    Args:
        eta: The first learning rate η of every base. By default it is √(M/T).
        feedback: As for the kind `corral`.
        restarts: As for the kind `corral`.

    Reference:
        The slides of the talk on: Agarwal, Luo, Neyshabur and Schapire (2017). Corralling a Band of
        Bandit Algorithms. Conference on Learning Theory (COLT).

    Example:
        >>> import corral
        >>> runs = corral.run({
        ...     "runs": 2, "horizons": [500], "alone": False,
        ...     "environment": {"kind": "bernoulli", "losses": [0.1, 0.9]},
        ...     "base_sets": {"two": [{"kind": "fixed", "arm": 0}, {"kind": "fixed", "arm": 1}]},
        ...     "masters": {"master": {"kind": "corral_slides"}},
        ... }, progress=False).regret
        >>> print(runs["regret"].mean() < 80)  # drawing a base at random would cost 200
        True
    """

    title = "CORRAL as on the slides"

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
        super().__init__(bases, horizon, rng, eta=eta, feedback=feedback, restarts=restarts)
        self.gamma = 0.0
        self.band.largest_threshold = math.inf

    def update(self, loss: float) -> None:
        # Even a zero loss takes the full step: one doubling may have left 1/p above ρ.
        self.step(self.band.feed(loss))

    def raise_threshold(self, i: int) -> None:
        self.band.set_threshold(i, 2 * self.band.thresholds[i])
