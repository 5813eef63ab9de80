"""The band of bases that a user's master is built on."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from corral.algorithms.adapters import with_restart
from corral.algorithms.masters import band
from corral.algorithms.sampling import draw
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Floats


@compiled
class Band(band.Band[Context, Action]):
    """The bases of a master of your own, which it asks, feeds and restarts as CORRAL does.

    Keep it as the attribute `band`. In each round, call `play`. Then call `feed(loss)`, which gives
    the bases their feedback, and returns the loss divided by the drawn base's probability. If the
    probabilities then move, call `follow(probabilities)`, which restarts each base that has passed
    its threshold. A compiled class may use it.

    Args:
        bases: The M bases that your constructor is given.
        horizon: The number of rounds T.
        feedback: Under `weighted`, the drawn base gets its loss divided by its probability, and the
            others get 0. Under `raw`, only the drawn base takes part, and it gets the loss itself.
        restarts: Whether `follow` restarts a base. By default it does, but not under raw feedback.

    Attributes:
        drawn: The number of the base that `play` drew.
        thresholds: Each base's threshold ρ on the inverse of its probability.

    Example:
        >>> import corral, numpy as np
        >>> band = corral.Band([corral.make_base("fixed", arms=9, arm=k) for k in (7, 8)], 100)
        >>> band.play(None, np.array([0.25, 0.75]), np.random.default_rng(0)), band.drawn
        (8, 1)
        >>> band.feed(0.375)  # the loss, divided by 0.75
        0.5
    """

    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        horizon: int,
        feedback: Literal["weighted", "raw"] = "weighted",
        restarts: bool | None = None,
    ) -> None:
        if feedback not in ("weighted", "raw"):
            raise ValueError(f"a Band gives weighted or raw feedback, and not {feedback!r}")
        bases = [with_restart(base) for base in bases]
        super().__init__(bases, horizon, feedback, restarts, 2 * len(bases))

    def play(self, context: Context, probabilities: Floats, rng: np.random.Generator) -> Action:
        """Draw a base with these probabilities, and return its action in the context."""
        total = 0.0
        for chance in probabilities:
            total += chance if chance >= 0 else np.nan
        if len(probabilities) != len(self.thresholds) or not abs(total - 1) < 1e-6:
            raise ValueError("play needs a probability for each base, with a sum of 1")
        for i in range(len(probabilities)):
            self.probabilities[i] = probabilities[i]
        return self.propose(context, draw(self.probabilities, 1.0, rng))
