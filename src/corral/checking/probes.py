"""Stand-ins and wrappers with which `corral check` watches a class."""

from typing import Any

import numpy as np

from corral.algorithms.adapters import Wrapper, unwrap
from corral.core.protocols import Feedback


class RandomPlay:
    """A base that plays at random, and keeps a log of what is done to it."""

    def __init__(self, rng: np.random.Generator, arms: int = 0, dimension: int = 1) -> None:
        self.rng, self.arms, self.dimension = rng, arms, dimension
        self.log: list[tuple[str, Any]] = []

    def restart(self, loss_range: float) -> None:
        self.log.append(("restart", loss_range))

    def propose(self, context: object) -> Any:
        # Vectors are positive and short, which suits a ball and a box alike.
        vector = self.rng.random(self.dimension) / self.dimension
        self.log.append(("propose", int(self.rng.integers(self.arms)) if self.arms else vector))
        return self.log[-1][1]

    def update(self, feedback: Feedback) -> None:
        self.log.append(("update", feedback))


class ActionRecorder(Wrapper):
    """A wrapper that keeps the action that a master played last."""

    def propose(self, context: object) -> Any:
        self.action = self.base.propose(context)
        return self.action


class RoundRecorder(Wrapper):
    """A wrapper that records each context, action and loss of a learner."""

    def __init__(self, learner: Any) -> None:
        super().__init__(learner)
        self.rounds: list[list[Any]] = []

    def propose(self, context: object) -> Any:
        seen, action = _flattened(context), self.base.propose(context)
        self.rounds.append([seen, _flattened(action)])
        return action

    def update(self, loss: Any) -> None:
        self.rounds[-1].append(float(loss))
        self.base.update(loss)


class ProbabilityChecker(Wrapper):
    """A wrapper that compares a base's proposals with the probabilities that it reports.

    It asks for them after each proposal, as a live master does.
    """

    def __init__(self, base: Any, arms: int) -> None:
        super().__init__(base)
        self.deviation, self.variance = np.zeros((2, arms))

    def propose(self, context: object) -> Any:
        action = self.base.propose(context)
        inner: Any = unwrap(self.base)
        chances: Any = np.asarray(inner.chances(context), np.float64)
        shaped = chances.shape == self.deviation.shape
        if not (shaped and chances.min() >= 0 and abs(chances.sum() - 1) < 1e-6):
            raise ValueError(f"chances must be one for each arm, with a sum of 1, not {chances}")
        self.deviation += (np.arange(len(chances)) == action) - chances
        self.variance += chances * (1 - chances)
        return action


def _flattened(value: Any) -> list[Any]:
    """Flatten a context or an action to the numbers and strings inside it."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple | dict):
        parts = value.values() if isinstance(value, dict) else value
        return [each for part in parts for each in _flattened(part)]
    return [value] if isinstance(value, int | float | str) else []
