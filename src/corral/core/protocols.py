"""What bases, masters and the round loop expect of each other."""

from typing import Annotated, Any, NamedTuple, Protocol

import numpy as np
from annotated_types import Ge, Gt, Le
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

# A study checks an algorithm's options against the annotations of its constructor.
Positive = Annotated[float, Gt(0)]
NonNegative = Annotated[float, Ge(0)]
Share = Annotated[float, Gt(0), Le(1)]
Index = Annotated[int, Ge(0)]


class Feedback(NamedTuple):
    """What one base learns about one round."""

    drawn: bool
    probability: float  # its chance of being drawn
    weighted_loss: float  # loss / probability if drawn, else 0
    loss: float | None  # None unless drawn


class Base(Protocol):
    """A bandit algorithm that a master can run.

    Each round it proposes an action and is given feedback. A class that learns nothing from
    rounds in which it is not drawn may set `sees_every_round = False`, and is left out of them.
    One that only counts such rounds may set `proposes_every_round = False`, and gets just their
    feedback.
    """

    def propose(self, context: Any) -> Any: ...

    def update(self, feedback: Feedback) -> None: ...

    def restart(self, loss_range: float) -> None:
        """Prepare for weighted losses up to `loss_range`. Called before the first round too."""


class Learner(Protocol):
    """Whatever faces the environment: a master, or one base alone."""

    def propose(self, context: Any) -> Any: ...

    def update(self, loss: float) -> None: ...


def sees_every_round(base: object) -> bool:
    return bool(getattr(base, "sees_every_round", True))


def proposes_every_round(base: object) -> bool:
    return sees_every_round(base) and bool(getattr(base, "proposes_every_round", True))
