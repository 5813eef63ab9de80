"""Bridges to coba: its learners as bases, and CORRAL as one of its learners.

They need the optional extra: in a clone,  pip install ".[coba]".
"""

import itertools
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from corral.algorithms.adapters import NeverRestarted, Wrapper, with_restart
from corral.algorithms.bases.coba_learners import CobaBase, OverActions, reseeded
from corral.core.seeds import stream
from corral.live.built_in import BuiltInBase
from corral.live.chances import Law
from corral.live.live_base import law_given
from corral.live.master import LiveMaster

__all__ = ["CobaBase", "CorralLearner"]


class _ByIndex(Wrapper):
    """One of our bases, whose proposal is a place in coba's list of actions."""

    def __init__(self, base: Any) -> None:
        super().__init__(with_restart(base))
        self.sees_every_round = self.proposes_every_round = True  # `predict` reads all proposals

    def propose(self, question: tuple[Any, Sequence[Any]]) -> Any:
        context, actions = question
        own = self.base.arms if isinstance(self.base, BuiltInBase) else len(actions)
        if own != len(actions):
            raise ValueError(
                f"a base was made for {own} arms, and there are now {len(actions)} actions"
            )
        if (index := self.base.propose(context)) not in range(len(actions)):
            raise ValueError(f"a base proposed {index!r}, and there are {len(actions)} actions")
        return actions[index]

    def law_of(self, question: Any, proposal: Any) -> Law:
        context, actions = question
        given = self.base.base if isinstance(self.base, NeverRestarted) else self.base
        place = list(actions).index
        law = law_given(given, "a base", context, place(proposal))
        return lambda action: law(place(action))

    def learn(self, question: Any, action: Any, loss: float, probability: float) -> None:
        context, actions = question
        self.base.learn(context, list(actions).index(action), loss, probability)


class CorralLearner:
    """CORRAL, as a learner for `coba.Experiment`. Rewards must lie in [0, 1].

    Each of `learners` is a coba learner, or a base that proposes an index into the actions. A
    reward may come late, or in a batch. It goes to the latest open prediction with its context,
    action and probability. `horizon`, `eta` and `explore` are as for `corral.Corral`.
    """

    _action: Any = None  # of the open round in a pickle from before there were decisions

    def __init__(
        self,
        learners: Iterable[Any],
        horizon: int | None = None,
        eta: float | None = None,
        seed: int = 0,
        *,
        explore: float = 0.0,
    ) -> None:
        learners = list(learners)
        if len(set(map(id, learners))) < len(learners):
            raise ValueError("the same object is in learners twice: make one for each place")
        bases = [
            _ByIndex(each)
            if hasattr(each, "propose")
            else _seeded(each, 1 + place + seed * len(learners))
            for place, each in enumerate(learners)
        ]
        rate = float(eta) if eta else eta
        options = {"eta": rate, "arms": 1, "explore": explore, "log_size": 0}
        self._master = _OverActions("corral", bases, horizon, seed, options)
        self.params = {"family": "corral-bandits", "horizon": horizon, "eta": eta, "seed": seed}

    @property
    def probabilities(self) -> list[float]:
        """Its probability of drawing each of the `learners`."""
        return [float(each) for each in self._master.probabilities]

    def predict(self, context: Any, actions: Sequence[Any]) -> Any:
        """Return an action, and its probability over all the bases."""
        if hasattr(actions, "is_batch"):
            return list(map(self.predict, _rows_of(context), actions))
        master = self._master
        with master._lock:
            master._awaiting = False
            if master._why_no_late_loss:  # an evaluation may never learn its last prediction
                for id in master.open:
                    master.discard(id)
            _, action, probability, _ = master.decide((context, actions))
        # coba knows an action by its identity, and a decision holds a copy.
        return next((each for each in actions if _same(each, action)), action), probability

    def learn(self, context: Any, action: Any, reward: float, probability: float) -> None:
        """Give the reward of an action that `predict` returned."""
        if hasattr(action, "is_batch") or hasattr(context, "is_batch") or np.ndim(reward):
            columns = _rows_of(context), action, _rows_of(reward), _rows_of(probability)
            for row in zip(*columns, strict=False):
                self.learn(*row)
            return
        if not 0 <= reward <= 1:
            raise ValueError(f"reward must lie in [0, 1], not {reward!r}")
        master = self._master
        with master._lock:
            if master._awaiting and action == self._action:
                master.update(1 - reward)
            else:
                master.learn(self._id_of(context, action, probability), 1 - reward)

    def _id_of(self, context: Any, action: Any, probability: float) -> int:
        """Find the latest open decision of a context and action, preferring that probability."""
        found = None
        for id, (_, decision) in reversed(self._master._pending.items()):
            if _same(decision.action, action) and _same(decision.context[0], context):
                if decision.probability == probability:
                    return id
                if found is None:
                    found = id
        if found is None:
            reason = self._master._why_no_late_loss
            raise ValueError(
                "CORRAL learns only from an action that it has just predicted in that context"
                + (f", since {reason}" if reason else ", or predicted earlier and has not learnt")
            )
        return found


def _seeded(learner: Any, seed: int) -> OverActions:
    """Wrap a coba learner as a base, and seed its sampler from `seed` and from its own seed.

    coba's classes may take a seed and then drop it.
    """
    own = repr(dict(getattr(learner, "params", {})).get("seed"))
    return OverActions(reseeded(learner, int(stream(0, seed, own).integers(2, 2**30))), seed)


class _OverActions(LiveMaster):
    """A master whose context is the pair (context, actions), and which explores those actions."""

    def _choices(self, context: Any) -> Sequence[Any]:
        return list(context[1])


def _rows_of(batch: Any) -> Iterable[Any]:
    return itertools.repeat(None) if batch is None else batch


def _same(first: Any, second: Any) -> bool:
    if isinstance(first, np.ndarray) or isinstance(second, np.ndarray):
        return np.array_equal(first, second)
    return first is second or bool(first == second)
