"""A base with no master."""

import numpy as np

from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Feedback, Floats, Master


@compiled
class Alone(Master[Context, Action]):
    """Draws its one base every round, with the loss range 1."""

    def __init__(self, base: Base[Context, Action], loss_range: float = 1.0) -> None:
        self.bases = (base,)
        self.certain = np.ones(1)
        base.restart(float(loss_range))

    def propose(self, context: Context) -> Action:
        return self.bases[0].propose(context)

    def update(self, loss: float) -> None:
        self.bases[0].update(Feedback(True, 1.0, loss, loss))

    def law(self) -> Floats:
        return self.certain

    def slack(self, leap: Leap) -> None:
        pass

    def absorb(self, leap: Leap) -> None:
        pass
