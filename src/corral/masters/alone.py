"""A base with no master."""

from typing import Any

from corral.engine.marks import compiled
from corral.protocol import Base, Feedback


@compiled
class Alone:
    """Draws its one base every round, with the loss range 1."""

    def __init__(self, base: Base) -> None:
        self.bases = (base,)
        base.restart(1.0)

    def propose(self, context: Any) -> Any:
        return self.bases[0].propose(context)

    def update(self, loss: float) -> None:
        self.bases[0].update(Feedback(True, 1.0, loss, loss))
