"""A base that never learns."""

import numpy as np

from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Base, Feedback, Floats, Index


@compiled
class Fixed(Base[object, int]):
    """Always proposes `arm`."""

    title = "fixed arm"
    sees_every_round = False

    def __init__(self, arms: int, *, arm: Index) -> None:
        if arm >= arms:
            raise ValueError(f"arm must be below {arms}, the number of arms")
        self.arm = arm
        self.chances: Floats = (np.arange(arms) == arm).astype(float)

    def propose(self, context: object) -> int:
        return self.arm

    def update(self, feedback: Feedback) -> None:
        pass

    def law(self) -> Floats:
        return self.chances

    def slack(self, leap: Leap) -> None:
        pass

    def absorb(self, leap: Leap) -> None:
        pass
