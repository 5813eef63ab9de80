"""The record of one round's decision, by which its loss is credited when that arrives."""

import numpy as np

from corral.core.marks import compiled
from corral.core.protocols import Floats


@compiled
class Decision:
    """The base that was drawn, and the probabilities of that draw.

    Compiled code fills the same one in every round.

    Attributes:
        drawn: The index of the base whose proposal is played.
        chances: Each base's probability of being drawn, as it was then. A band writes only those of
            the bases that take part, so that the others add nothing to the cost of a round.
    """

    stored_fields = ("drawn", "chances")

    def __init__(self, chances: Floats) -> None:
        self.drawn = 0
        self.chances = np.array(chances, float)

    def write(self, record: Floats) -> None:
        record[0] = self.drawn
        for i in range(len(self.chances)):
            record[1 + i] = self.chances[i]

    def read(self, record: Floats) -> None:
        self.drawn = int(record[0])
        for i in range(len(self.chances)):
            self.chances[i] = record[1 + i]
