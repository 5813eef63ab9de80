"""Bridges to coba: its learners as bases, and CORRAL as one of its learners.

They need the optional extra: in a clone,  pip install ".[coba]".
"""

from collections.abc import Iterable, Sequence
from typing import Any

from corral.algorithms.adapters import Wrapper, with_restart
from corral.algorithms.bases.coba_learners import CobaBase, OverActions
from corral.live.master import Corral

__all__ = ["CobaBase", "CorralLearner"]


class _ByIndex(Wrapper):
    """One of our bases, whose proposal is a place in coba's list of actions."""

    def __init__(self, base: Any) -> None:
        super().__init__(with_restart(base))
        self.sees_every_round = self.proposes_every_round = True  # `predict` reads all proposals

    def propose(self, question: tuple[Any, Sequence[Any]]) -> Any:
        context, actions = question
        self.action = actions[self.base.propose(context)]
        return self.action


class CorralLearner:
    """This project's CORRAL, as a learner for `coba.Experiment`. Rewards must lie in [0, 1].

    Each of `learners` is a coba learner, or a base that proposes an index into the actions.
    """

    def __init__(
        self, learners: Iterable[Any], horizon: int, eta: float | None = None, seed: int = 0
    ) -> None:
        bases = [(_ByIndex if hasattr(each, "propose") else OverActions)(each) for each in learners]
        self._master = Corral(bases, horizon, eta, seed)
        self._action: Any = None
        self.params = {"family": "corral-bandits", "horizon": horizon, "eta": eta, "seed": seed}

    @property
    def probabilities(self) -> list[float]:
        return [float(each) for each in self._master.probabilities]

    def predict(self, context: Any, actions: Sequence[Any]) -> tuple[Any, float]:
        """An action, and its probability given what the bases proposed."""
        self._action = self._master.propose((context, actions))
        pairs = zip(self._master.bases, self.probabilities, strict=True)
        return self._action, min(1.0, sum(p for base, p in pairs if base.action == self._action))

    def learn(self, context: Any, action: Any, reward: float, probability: float) -> None:
        if action != self._action:
            raise ValueError("CORRAL learns only from the action that it has just predicted")
        if not 0 <= reward <= 1:
            raise ValueError(f"reward must lie in [0, 1], not {reward!r}")
        self._master.update(1 - reward)
