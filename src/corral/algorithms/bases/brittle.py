"""The unstable base that shows why CORRAL's theorem needs an assumption."""

import numpy as np

from corral.core.marks import compiled
from corral.core.pairs import BAD_PAIR, GOOD_PAIR
from corral.core.protocols import Base, Feedback
from corral.core.sampling import uniform

UNDECIDED, BROKEN = -1, -2


@compiled
class Brittle(Base[object, int]):
    """Plays its first arm once, and reads from that one loss which of its two arms is better.

    Given any value but the four above, such as a weighted loss, it plays at random for ever.
    """

    title = "brittle base"

    def __init__(self, arms: int, rng: np.random.Generator) -> None:
        if arms != 2:
            raise ValueError("a brittle base needs exactly two arms")
        self.rng = rng
        self.choice = UNDECIDED

    def restart(self, loss_range: float) -> None:
        self.choice = UNDECIDED

    def propose(self, context: object) -> int:
        return uniform(2, self.rng) if self.choice == BROKEN else max(self.choice, 0)

    def update(self, feedback: Feedback) -> None:
        if self.choice == UNDECIDED:
            self.choice = BROKEN
            for arm in range(2):
                if feedback.weighted_loss in (GOOD_PAIR[arm], BAD_PAIR[arm]):
                    self.choice = arm
