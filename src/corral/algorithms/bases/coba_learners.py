"""coba's learners as bases."""

import copy
import functools
import inspect
import pickle
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

import numpy as np

from corral.core.errors import UserError
from corral.core.protocols import Base, Feedback
from corral.core.reachable import reachable
from corral.core.schema import Invalid, parse_number, unknown


def _coba() -> ModuleType:
    try:
        import coba
    except ImportError:
        raise UserError(
            "coba is not installed: install corral-bandits with its coba extra"
        ) from None
    return coba  # type: ignore[no-any-return]


class OverActions:
    """A coba learner as a base whose context is the pair (context, actions).

    It learns from the raw rewards of the rounds in which it is drawn, as UCB does: weighted
    ones would leave the range that coba's learners assume.
    """

    def __init__(self, learner: Any, seed: int = 1) -> None:
        self.learner = _coba().SafeLearner(learner, seed)  # it samples for one that returns a PMF

    def __getstate__(self) -> bytes:
        import cloudpickle  # some learners hold a module, which pickle itself refuses

        try:
            return bytes(cloudpickle.dumps(vars(self)))
        except (TypeError, RuntimeError, pickle.PicklingError) as error:
            name = type(self.learner.learner).__name__
            raise TypeError(f"coba's {name} cannot be pickled once it has run: {error}") from None

    def __setstate__(self, state: bytes | dict[str, Any]) -> None:
        vars(self).update(pickle.loads(state) if isinstance(state, bytes) else state)

    def propose(self, question: tuple[Any, Sequence[Any]]) -> Any:
        self.context, actions = question
        self.action, self.probability, self.state = self.learner.predict(self.context, actions)
        return self.action

    def update(self, feedback: Feedback) -> None:
        if feedback.loss is not None:
            self.update_late(self.note(), feedback)

    def note(self) -> tuple[Any, ...]:
        return copy.copy(self.context), self.action, self.probability, self.state

    def update_late(self, note: tuple[Any, ...], feedback: Feedback) -> None:
        context, action, probability, state = note
        if feedback.loss is not None:
            self.learner.learn(context, action, 1 - feedback.loss, probability, **state)


def reseeded(learner: Any, seed: int) -> Any:
    """Seed a learner's samplers. Several of coba's take a seed, and still use the seed 1."""
    coba = _coba()
    for _, part in reachable(learner):
        if isinstance(part, coba.random.CobaRandom) and part.seed == 1:
            part.__init__(seed)
        if isinstance(part, coba.LinTSLearner):
            part._initialize = functools.partial(_start_lints, part, seed)
    return learner


def _start_lints(learner: Any, seed: int, *arguments: Any) -> None:
    type(learner)._initialize(learner, *arguments)
    learner._nrng = np.random.default_rng(seed)


def _as_meant(value: Any) -> Any:
    """Turn text that spells a number into that number, since YAML takes 1e-2 for text."""
    try:
        number = parse_number(value)
    except Invalid:
        return value
    return int(number) if isinstance(value, str) and number.is_integer() else number


class CobaBase(Base[Any, int]):
    """A coba learner as a base that proposes 0 to arms − 1.

    `factory(seed=…)` makes the learner, since coba's cannot be reset and all default to one
    seed. With `restarts`, a new one is made whenever the master raises this base's range.
    """

    sees_every_round = False

    def __init__(
        self, factory: Callable[..., Any], arms: int, seed: Any = None, restarts: bool = False
    ) -> None:
        self._factory = factory
        self._rng = np.random.default_rng(seed)
        self._restarts = restarts
        # coba treats actions as features, so numbers would impose an order on them.
        self._actions = [tuple(row) for row in np.eye(arms, dtype=int).tolist()]
        self._renew()

    def _renew(self) -> None:
        seed = int(self._rng.integers(1, 2**30))
        self._learner = OverActions(reseeded(self._factory(seed=seed), seed), seed + 1)

    def restart(self, loss_range: float) -> None:
        if self._restarts:
            self._renew()

    def propose(self, context: Any = None) -> int:
        context = context.tolist() if isinstance(context, np.ndarray) else context
        return list(self._learner.propose((context, self._actions))).index(1)

    def update(self, feedback: Feedback) -> None:
        self._learner.update(feedback)

    def note(self) -> tuple[Any, ...]:
        return self._learner.note()

    def update_late(self, note: tuple[Any, ...], feedback: Feedback) -> None:
        self._learner.update_late(note, feedback)


class NamedCobaBase(CobaBase):
    """This base wraps a learner from coba, a package for research on contextual bandits.

    It is the kind `coba` of a study, and needs that package. Outside a study, use
    `corral.coba.CobaBase`. The learner is shown each arm as a one-hot vector. It learns from the
    reward 1 − loss, unweighted, in the rounds in which a master draws it.

    Args:
        learner: The name of a learner class of coba, such as `BanditEpsilonLearner`. It is
            required.
        options: Keyword arguments for that class. By default there are none.
        restarts: Whether to make a new learner whenever the master raises this base's loss range.

    Reference:
        The wrapper is this project's own, and the learners are those of
        github.com/VowpalWabbit/coba.

    Example:
        >>> import corral
        >>> runs = corral.run({
        ...     "runs": 2, "horizons": [500],
        ...     "environment": {"kind": "bernoulli", "losses": [0.1, 0.9]},
        ...     "base_sets": {"one": [{"kind": "coba", "learner": "BanditEpsilonLearner"}]},
        ... }, progress=False).regret
        >>> print(runs["regret"].mean() < 80)  # playing an arm at random would cost 200
        True
    """

    title = "coba learner"
    needs_bounded_losses = True

    def __init__(
        self,
        arms: int,
        rng: np.random.Generator,
        *,
        learner: str,
        options: dict[str, Any] | None = None,
        restarts: bool = False,
    ) -> None:
        coba = _coba()
        known = [
            name
            for name, each in vars(coba).items()
            if inspect.isclass(each) and name.endswith("Learner") and name != "Learner"
        ]
        if learner not in known:
            raise Invalid(unknown("learner of coba", learner, known), "learner")
        given = {name: _as_meant(value) for name, value in (options or {}).items()}
        factory = functools.partial(getattr(coba, learner), **given)
        try:
            super().__init__(factory, arms, rng, restarts)
        except (TypeError, coba.CobaException, coba.exceptions.CobaExit) as error:
            raise Invalid(f"{learner} could not be built: {error}") from None
