"""The Remark of CORRAL's paper: bases that propose the same action share its loss."""

from collections.abc import Sequence

import numpy as np

from corral.algorithms.masters.band import Band
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Floats


@compiled
class AgreeingBand(Band[Context, Action]):
    """A band in which all the bases propose, and each that proposed the action counts as drawn.

    Its probability is then the sum of the probabilities of the bases that agree with it. Thresholds
    and restarts still follow each base's own probability, which is never larger.

    It departs from the paper, whose bases agree if they propose the same policy. Ours propose only
    an action, so with contexts they agree more often than the paper's would.
    """

    stored_fields: tuple[str, ...] = ("thresholds", "decision", "groups", "agreeing", "agreed")

    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        horizon: int,
        restarts: bool | None,
        fixed_range: float,
    ) -> None:
        super().__init__(bases, horizon, "weighted", restarts, fixed_range)
        self.attentive = np.arange(len(bases))
        self.groups = np.arange(len(bases))  # for each base, the first that made its proposal
        self.summed = np.zeros(len(bases))  # at that first base, the probability of its group
        self.agreeing = np.arange(len(bases))  # the first `agreed` proposed the played action
        self.agreed = 1
        self.centre = 0.0  # what the master's estimate takes off the loss

    def propose(self, context: Context, drawn: int) -> Action:
        return self.poll(context, drawn)

    def poll(self, context: Context, drawn: int) -> Action:
        self.record(drawn)
        proposals = [self.bases[i].propose(context) for i in range(len(self.groups))]
        for i in range(len(proposals)):
            self.groups[i] = i
            for j in range(i):
                if self.groups[j] == j and np.array_equal(proposals[i], proposals[j]):  # type: ignore[arg-type]
                    self.groups[i] = j
                    break
        self.list_agreeing()
        return proposals[drawn]

    def list_agreeing(self) -> None:
        self.agreed = 0
        for i in range(len(self.groups)):
            if self.groups[i] == self.groups[self.decision.drawn]:
                self.agreeing[self.agreed] = i
                self.agreed += 1

    def write(self, record: Floats) -> None:
        self.decision.write(record)
        for i in range(len(self.groups)):
            record[1 + len(self.groups) + i] = self.groups[i]
        record[-1] = self.centre

    def read(self, record: Floats) -> None:
        self.decision.read(record)
        for i in range(len(self.groups)):
            self.groups[i] = int(record[1 + len(self.groups) + i])
        self.centre = record[-1]
        self.list_agreeing()

    def feed(self, loss: float, probabilities: Floats | None = None) -> float:
        return self.share_out(
            loss, self.decision.chances if probabilities is None else probabilities
        )

    def share_out(self, loss: float, chances: Floats) -> float:
        self.summed.fill(0.0)
        for i in range(len(self.groups)):
            self.summed[self.groups[i]] = min(1.0, self.summed[self.groups[i]] + chances[i])
        played = self.groups[self.decision.drawn]
        for i in range(len(self.groups)):
            self.tell(i, bool(self.groups[i] == played), self.summed[self.groups[i]], loss)
        return float((loss - self.centre) / self.summed[played])

    def sharers(self) -> int:
        return self.agreed

    def sharer(self, k: int) -> int:
        return int(self.agreeing[k])

    def shared_chance(self) -> float:
        chance = 0.0
        for k in range(self.agreed):
            chance += self.decision.chances[self.agreeing[k]]
        return min(1.0, chance)
