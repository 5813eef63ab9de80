"""A base that never learns."""

from corral.engine.marks import compiled
from corral.protocol import Feedback, Index


@compiled
class Fixed:
    """Always proposes `arm`."""

    title = "fixed arm"
    sees_every_round = False

    def __init__(self, arms: int, *, arm: Index) -> None:
        if arm >= arms:
            raise ValueError(f"arm must be below {arms}, the number of arms")
        self.arm = arm

    def restart(self, loss_range: float) -> None:
        pass

    def propose(self, context: object) -> int:
        return self.arm

    def update(self, feedback: Feedback) -> None:
        pass
