"""A base that never learns."""

import numpy as np

from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Base, Feedback, Floats, Index


@compiled
class Fixed(Base[object, int]):
    """The fixed base proposes the same arm in every round, and never learns.

    A master over one such base for each arm faces an ordinary multi-armed bandit.

    Args:
        arm: The arm to propose, counted from 0. It is required.

    Reference:
        This is the project's own base, for use as a rival whose losses no master can change.

    Example:
        >>> from corral import Feedback, make_base
        >>> base = make_base("fixed", arms=3, arm=2)
        >>> base.propose()
        2
        >>> base.update(Feedback(True, 1.0, 1.0, 1.0))  # the worst possible loss
        >>> base.propose()
        2
    """

    title = "fixed arm"
    changes_only_at_losses = True
    sees_every_round = False
    stored_fields = ()

    def __init__(self, arms: int, *, arm: Index) -> None:
        if arm >= arms:
            raise ValueError(f"arm must be below {arms}, the number of arms")
        self.arm = arm
        self.own_law: Floats = (np.arange(arms) == arm).astype(float)

    def regret_bound(self, horizon: int) -> tuple[float, float]:
        """Return R and α. It has no regret against its own arm."""
        return 0.0, 0.0

    def propose(self, context: object) -> int:
        return self.arm

    def update(self, feedback: Feedback) -> None:
        pass

    def learn(self, context: object, action: int, loss: float, probability: float) -> None:
        pass

    def chances(self, context: object) -> Floats:
        return self.law()

    def law(self) -> Floats:
        return self.own_law

    def slack(self, leap: Leap) -> None:
        pass

    def absorb(self, leap: Leap) -> None:
        pass
