"""The part that all masters share: asking the bases, feeding them and restarting them."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from corral.engine.marks import compiled
from corral.protocol import Base, Feedback, Floats, proposes_every_round, sees_every_round


@compiled
def check_loss(loss: float) -> None:
    if not 0 <= loss <= 1:  # also refuses NaN
        raise ValueError("loss must lie in [0, 1]")


@compiled
class Band:
    """M bases under importance-weighted feedback, each with a threshold ρ_i on 1/p_i.

    With restarts, a base starts with the range 2M, and starts afresh whenever its threshold
    rises. Without, it keeps `fixed_range` and everything that it has learnt.
    """

    def __init__(
        self, bases: Sequence[Base], horizon: int, restarts: bool, fixed_range: float
    ) -> None:
        count = len(bases)
        self.bases = tuple(bases)
        self.attentive = np.flatnonzero([sees_every_round(base) for base in bases])
        self.proposers = np.flatnonzero([proposes_every_round(base) for base in bases])
        self.restarts = restarts
        self.thresholds = np.full(count, 2.0 * count)
        self.largest_threshold = 2.0 * count * horizon
        self.drawn = 0
        for base in bases:
            base.restart(2.0 * count if restarts else float(fixed_range))

    def propose(self, context: Any, drawn: int) -> Any:
        """Show the context to the bases, and return the proposal of base number `drawn`."""
        self.drawn = drawn
        for k in range(len(self.proposers)):
            if self.proposers[k] != drawn:
                self.bases[self.proposers[k]].propose(context)
        return self.bases[drawn].propose(context)

    def feed(self, loss: float, probabilities: Floats) -> float:
        """Give the bases their feedback, and return the drawn base's weighted loss."""
        check_loss(loss)
        for k in range(len(self.attentive)):
            if self.attentive[k] != self.drawn:
                self.tell(self.attentive[k], False, probabilities[self.attentive[k]], 0.0)
        self.tell(self.drawn, True, probabilities[self.drawn], loss)
        return loss / float(probabilities[self.drawn])

    def tell(self, i: int, drawn: bool, probability: float, loss: float) -> None:
        weighted = loss / probability if drawn else 0.0
        self.bases[i].update(Feedback(drawn, probability, weighted, loss if drawn else None))

    def crossed(self, i: int, probability: float) -> bool:
        """Whether 1/p has passed the threshold of base i, and the threshold can still rise."""
        threshold = self.thresholds[i]
        return bool(probability * threshold < 1 and threshold < self.largest_threshold)

    def raise_threshold(self, i: int, probability: float) -> None:
        """Set ρ_i = 2/p, capped at 2MT."""
        capped = probability * self.largest_threshold <= 2
        self.set_threshold(i, self.largest_threshold if capped else 2 / probability)

    def set_threshold(self, i: int, threshold: float) -> None:
        self.thresholds[i] = threshold
        if self.restarts:
            self.bases[i].restart(threshold)
