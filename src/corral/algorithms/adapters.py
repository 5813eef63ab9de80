"""Wrappers that fit a base to its place in a study."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Base, Feedback, Floats, declared


class Wrapper(Base):
    """A base that passes every call on to another. A subclass changes some of them."""

    def __init__(self, base: Base) -> None:
        self.base: Any = base
        own = declared(base)
        self.sees_every_round = bool(own.sees_every_round)
        self.proposes_every_round = bool(own.proposes_every_round)

    def restart(self, loss_range: float) -> None:
        self.base.restart(loss_range)

    def propose(self, context: Any) -> Any:
        return self.base.propose(context)

    def update(self, feedback: Feedback) -> None:
        self.base.update(feedback)

    def learn(self, context: Any, action: Any, loss: float, probability: float) -> None:
        self.base.learn(context, action, loss, probability)

    def law(self) -> Any:
        return self.base.law()

    def slack(self, leap: Leap) -> None:
        self.base.slack(leap)

    def absorb(self, leap: Leap) -> None:
        self.base.absorb(leap)


@compiled
class OnArms(Wrapper):
    """A base that is confined to some of the arms: its arm k is `arms[k]`."""

    def __init__(self, base: Base, arms: Sequence[int]) -> None:
        super().__init__(base)
        self.arms = np.array(arms, np.int64)

    def propose(self, context: Any) -> int:
        return int(self.arms[self.base.propose(context)])

    def learn(self, context: Any, action: int, loss: float, probability: float) -> None:
        for own in range(len(self.arms)):
            if self.arms[own] == action:
                self.base.learn(context, own, loss, probability)


@compiled
class WithFeatures(Wrapper):
    """A base that is shown the feature vector of each context, in place of its number."""

    def __init__(self, base: Base, features: Floats) -> None:
        super().__init__(base)
        self.features = np.ascontiguousarray(features).view()
        self.features.flags.writeable = False  # the table is shared between runs

    def propose(self, context: int) -> Any:
        return self.base.propose(self.features[context])

    def learn(self, context: int, action: int, loss: float, probability: float) -> None:
        self.base.learn(self.features[context], action, loss, probability)


@compiled
class InCells(Wrapper):
    """A base that is shown only which of `cells` equal cells the context lies in."""

    def __init__(self, base: Base, contexts: int, cells: int) -> None:
        super().__init__(base)
        self.cell_of = np.arange(contexts) * cells // contexts

    def propose(self, context: int) -> Any:
        return self.base.propose(self.cell_of[context])

    def learn(self, context: int, action: int, loss: float, probability: float) -> None:
        self.base.learn(self.cell_of[context], action, loss, probability)


def unwrap(base: object) -> object:
    return unwrap(base.base) if isinstance(base, Wrapper) else base


def offers(base: object, method: str) -> bool:
    """Say whether a base has an optional method. Its wrappers have them all in any case."""
    return callable(getattr(unwrap(base), method, None))


@compiled
class NeverRestarted(Wrapper):
    def restart(self, loss_range: float) -> None:
        pass


def with_restart(base: Any) -> Base:
    """Give a base a `restart` that does nothing, if it has none. A user's base need not."""
    restartable: Base = base if hasattr(base, "restart") else NeverRestarted(base)
    return restartable
