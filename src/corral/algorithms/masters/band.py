"""The part that all masters share: asking the bases, feeding and restarting them."""

from collections.abc import Sequence
from typing import Generic, Literal

import numpy as np

from corral.core.decision import Decision
from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Feedback, Floats, Master, declared

FeedbackRule = Literal["weighted", "agreeing", "shared", "raw"]

FINEST_APPROACH = 1 / 32  # of the tolerance: the smallest step with which leaps near a threshold


@compiled
class Band(Generic[Context, Action]):
    """M bases, each with a threshold ρ_i on 1/p_i.

    Under weighted feedback, every base is told of every round. With restarts it starts with the
    range 2M, and afresh whenever its threshold rises; without, it keeps `fixed_range`.

    Under raw feedback only the drawn base takes part in a round, as if it were alone, and its
    range is always 1. Restarts are then off, unless they are asked for.

    `propose` records the round in `decision`, and its loss is credited by that record alone.
    """

    stored_fields: tuple[str, ...] = ("thresholds", "decision")

    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        horizon: int,
        feedback: FeedbackRule,
        restarts: bool | None,
        fixed_range: float,
    ) -> None:
        if feedback in ("agreeing", "shared"):  # a master that credits one base would be biased
            raise ValueError(f"a Band cannot give {feedback} feedback, but built-in masters can")
        count = len(bases)
        self.bases = tuple(bases)
        self.weighted = feedback == "weighted"
        own = list(map(declared, bases))
        attentive = np.array([self.weighted and bool(each.sees_every_round) for each in own])
        self.attentive = np.flatnonzero(attentive)
        self.proposers = np.flatnonzero(
            attentive & [bool(each.proposes_every_round) for each in own]
        )
        self.restarts = self.weighted if restarts is None else restarts
        self.thresholds = np.full(count, 2.0 * count)
        self.largest_threshold = 2.0 * count * horizon
        self.probabilities = np.full(count, 1 / count)  # its master's: see BandMaster
        self.decision = Decision(self.probabilities)
        self.draws = np.zeros(count)
        for i in range(count):
            self.restart(i, 2.0 * count if self.restarts else float(fixed_range))

    @property
    def drawn(self) -> int:
        """The number of the base that was drawn, for a user's master."""
        return self.decision.drawn

    def record(self, drawn: int) -> None:
        """Note the draw, and the present probability of each base that will hear of it."""
        decision = self.decision
        decision.drawn = drawn
        decision.chances[drawn] = self.probabilities[drawn]
        for k in range(len(self.attentive)):
            decision.chances[self.attentive[k]] = self.probabilities[self.attentive[k]]
        self.draws[drawn] += 1

    def propose(self, context: Context, drawn: int) -> Action:
        """Show the context to the bases, and return the proposal of base number `drawn`."""
        self.record(drawn)
        for k in range(len(self.proposers)):
            if self.proposers[k] != drawn:
                self.bases[self.proposers[k]].propose(context)
        return self.bases[drawn].propose(context)

    def feed(self, loss: float, probabilities: Floats | None = None) -> float:
        """Give the bases their feedback, and return the drawn base's importance-weighted loss.

        It uses the decision's probabilities, unless a user's master gives its own.
        """
        drawn = self.decision.drawn
        chances = self.decision.chances if probabilities is None else probabilities
        for k in range(len(self.attentive)):
            if self.attentive[k] != drawn:
                self.tell(self.attentive[k], False, chances[self.attentive[k]], 0.0)
        probability = float(chances[drawn])
        self.tell(drawn, True, probability if self.weighted else 1.0, loss)
        return loss / probability

    def write(self, record: Floats) -> None:
        """Copy what `feed` will need of this round into an array of `record_length`."""
        self.decision.write(record)

    def read(self, record: Floats) -> None:
        """Make an earlier round the present one again, so that its loss can be fed."""
        self.decision.read(record)

    def record_length(self) -> int:
        return 2 * len(self.thresholds) + 2

    def sharers(self) -> int:
        """Return how many bases are credited with this round's loss."""
        return 1

    def sharer(self, k: int) -> int:
        return self.decision.drawn

    def shared_chance(self) -> float:
        """Return the probability that one of the credited bases would be drawn."""
        return float(self.decision.chances[self.decision.drawn])

    def tell(self, i: int, drawn: bool, probability: float, loss: float) -> None:
        weighted = loss / probability if drawn and loss != 0 else 0.0
        self.bases[i].update(Feedback(drawn, float(probability), weighted, loss if drawn else None))

    def restart(self, i: int, loss_range: float) -> None:
        self.bases[i].restart(float(loss_range) if self.weighted else 1.0)

    def crossed(self, i: int, probability: float) -> bool:
        """Say whether 1/p has passed the threshold of base i, and that can still rise."""
        threshold = self.thresholds[i]
        return bool(probability * threshold < 1 and threshold < self.largest_threshold)

    def raise_threshold(self, i: int, probability: float) -> None:
        """Set ρ_i = 2/p, capped at 2MT."""
        capped = probability * self.largest_threshold <= 2
        self.set_threshold(i, self.largest_threshold if capped else 2 / probability)

    def set_threshold(self, i: int, threshold: float) -> None:
        self.thresholds[i] = threshold
        if self.restarts:
            self.restart(i, threshold)

    def follow(self, probabilities: Floats) -> None:
        """Raise each threshold that has been crossed."""
        for i in range(len(probabilities)):
            if self.crossed(i, probabilities[i]):
                self.raise_threshold(i, probabilities[i])

    def share(self, i: int, probability: float, floor: float, leap: Leap) -> float:
        """Return the share by which a leap may move p_i, which is smaller near its threshold.

        The next threshold is set from where p_i lands, so overshoots would compound. A base's
        probability never falls below `floor`.
        """
        threshold = self.thresholds[i]
        if threshold >= self.largest_threshold or floor * threshold >= 1:
            return leap.tolerance
        room = probability * threshold - 1
        return float(min(leap.tolerance, max(room, leap.tolerance * FINEST_APPROACH)))


class BandMaster(Master[Context, Action]):
    """A master whose distribution is kept by its band, which copies it into each decision."""

    band: Band[Context, Action]
    takes_late_losses = True  # whether `update` reads nothing of its round but the band's record

    @property
    def probabilities(self) -> Floats:
        return self.band.probabilities

    @probabilities.setter
    def probabilities(self, probabilities: Floats) -> None:
        self.band.probabilities = probabilities


def raw_band(bases: Sequence[Base[Context, Action]]) -> Band[Context, Action]:
    """Make a band whose bases play as if alone when they are asked, and are never restarted."""
    return Band(bases, horizon=1, feedback="raw", restarts=False, fixed_range=1)
