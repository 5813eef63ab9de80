"""Shared feedback: each base that can learn from any round learns from all of them."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from corral.algorithms.adapters import Wrapper, offers
from corral.algorithms.masters.agreeing import AgreeingBand
from corral.algorithms.masters.band import Band, FeedbackRule
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Feedback, Floats

RECENT = 200  # rounds, over which the loss is averaged for the centre


class Listener(Wrapper):
    """A wrapper that holds a base's context until the loss comes.

    This one takes any context, and is not compiled. A base that `listens` gets raw losses through
    `learn`. So it has the range 1, and no restarts.
    """

    def __init__(self, base: Base) -> None:
        super().__init__(base)
        self.listens = False
        self.context: Any = 0

    def listen(self) -> None:
        self.restart(1.0)
        self.listens = True

    def restart(self, loss_range: float) -> None:
        if not self.listens:
            self.base.restart(loss_range)

    def propose(self, context: Any) -> Any:
        self.context = context
        return self.base.propose(context)

    def update(self, feedback: Feedback) -> None:
        if not self.listens:
            self.base.update(feedback)

    def overhear(self, action: Any, loss: float, probability: float) -> None:
        self.base.learn(self.context, action, loss, probability)


@compiled
class NumberListener(Listener):
    pass


@compiled
class ArrayListener(Listener):
    def __init__(self, base: Base, shape: tuple[int, ...]) -> None:
        super().__init__(base)
        self.context = np.zeros(shape)

    def propose(self, context: Floats) -> Any:
        if context.shape != self.context.shape:
            raise ValueError("under shared feedback, every context must have the same shape")
        for k in range(context.size):
            self.context.flat[k] = context.flat[k]
        return self.base.propose(context)


@compiled
class Nobody:
    """A listener that does nothing. An empty tuple of listeners has no type to compile."""

    def overhear(self, action: Any, loss: float, probability: float) -> None:
        pass


@compiled
class SharingBand(AgreeingBand[Context, Action]):
    """Agreeing feedback for the master, and for the bases that have no `learn`.

    If it is `centred`, the master's estimate for base i is  c + [i agreed] · (loss − c)/q,  where q
    is the probability of the played action. The centre c is fixed before the draw, so the estimate
    is unbiased. It is common to all the bases, so the master is given only the second term.
    """

    stored_fields = (*AgreeingBand.stored_fields, "centre", "recent", "heard")

    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        horizon: int,
        restarts: bool | None,
        fixed_range: float,
        centred: bool,
    ) -> None:
        seated, listeners = list(bases), []
        for place, base in enumerate(bases):
            if offers(base, "learn"):
                listeners.append(base if isinstance(base, Listener) else Listener(base))
                listeners[-1].listen()
                seated[place] = listeners[-1]
        self.listeners: tuple[Any, ...] = (*listeners, Nobody())
        super().__init__(seated, horizon, restarts, fixed_range)
        self.centred = centred
        self.recent = 0.5
        self.heard = 0
        self.action: Any = 0

    def propose(self, context: Context, drawn: int) -> Action:
        self.centre = self.recent if self.centred else 0.0
        action = self.action = self.poll(context, drawn)
        return action

    def feed(self, loss: float, probabilities: Floats | None = None) -> float:
        self.heard += 1
        self.recent += (loss - self.recent) / min(self.heard, RECENT)
        for k in range(len(self.listeners)):
            self.listeners[k].overhear(self.action, loss, self.shared_chance())
        return self.share_out(
            loss, self.decision.chances if probabilities is None else probabilities
        )


def band_for(
    bases: Sequence[Base[Context, Action]],
    horizon: int,
    feedback: FeedbackRule,
    restarts: bool | None,
    fixed_range: float,
    centred: bool = False,
) -> Band[Context, Action]:
    """Make the band for a rule of feedback. Its master must credit each of the `sharers`.

    With `centred`, the master may be given negative losses.
    """
    if feedback == "shared":
        return SharingBand(bases, horizon, restarts, fixed_range, centred)
    if feedback == "agreeing":
        return AgreeingBand(bases, horizon, restarts, fixed_range)
    return Band(bases, horizon, feedback, restarts, fixed_range)
