"""EXP3 with forced exploration, after Maillard and Munos (2011)."""

from collections.abc import Sequence

import numpy as np

from corral.algorithms.masters.band import FeedbackRule
from corral.algorithms.masters.exp3 import Exp3Master
from corral.algorithms.masters.sharing import band_for
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Positive, Share


@compiled
class UniformExploration(Exp3Master[Context, Action]):
    """This is the EXP3 master with a share γ of rounds in which it draws a base uniformly.

    No base's probability then falls below γ/M, so none is starved for good.

        w_i ∝ exp(−ηL_i);   p = (1 − γ)w + γ/M;   draw i ~ p;   L_i += f/p_i

    There are M bases and T rounds, f is the round's loss, and L_i estimates the total loss of base
    i. Over a base whose regret alone is √T, the master's regret is γT + √(MT/γ), which is of order
    T^(2/3) at the default γ. Without restarts the bases keep the loss range M/γ.

    It has the form that the talk's slides describe. It treats each base as a black box, so it does
    not mix over arms, and its bases do not share one estimate of the losses.

    Args:
        eta: The learning rate η. By default it is √(2 ln M/(MT)).
        gamma: The share γ of uniform draws. By default it is min{1/2, (M/T)^(1/3)}.
        feedback: As for the kind `corral`.
        restarts: As for the kind `corral`.

    Reference:
        Maillard and Munos (2011). Adaptive Bandits: Towards the Best History-Dependent Strategy.
        International Conference on Artificial Intelligence and Statistics (AISTATS). This class has
        the simpler form that the talk on CORRAL describes.

    Example:
        >>> import corral
        >>> runs = corral.run({
        ...     "runs": 2, "horizons": [500], "alone": False,
        ...     "environment": {"kind": "bernoulli", "losses": [0.1, 0.9]},
        ...     "base_sets": {"two": [{"kind": "fixed", "arm": 0}, {"kind": "fixed", "arm": 1}]},
        ...     "masters": {"master": {"kind": "uniform_exploration", "gamma": 0.5}},
        ... }, progress=False).regret
        >>> print(70 < runs["regret"].mean() < 150)  # its uniform draws alone cost about 100
        True
    """

    title = "uniform exploration"

    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        horizon: int,
        rng: np.random.Generator,
        *,
        eta: Positive | None = None,
        gamma: Share | None = None,
        feedback: FeedbackRule = "weighted",
        restarts: bool | None = None,
    ) -> None:
        if gamma is None:
            gamma = min(0.5, (len(bases) / horizon) ** (1 / 3))
        band = band_for(bases, horizon, feedback, restarts, len(bases) / gamma, centred=True)
        self._start(band, horizon, rng, eta, gamma)
