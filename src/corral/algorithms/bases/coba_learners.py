"""coba's learners as bases."""

import functools
import inspect
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

import numpy as np

from corral.core.errors import UserError
from corral.core.protocols import Base, Feedback
from corral.core.schema import Invalid, unknown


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

    def __init__(self, learner: Any) -> None:
        self.learner = _coba().SafeLearner(learner)

    def propose(self, question: tuple[Any, Sequence[Any]]) -> Any:
        self.context, actions = question
        self.action, self.probability, self.state = self.learner.predict(self.context, actions)
        return self.action

    def update(self, feedback: Feedback) -> None:
        if feedback.loss is not None:
            reward = 1 - feedback.loss
            self.learner.learn(self.context, self.action, reward, self.probability, **self.state)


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
        self._learner = OverActions(self._factory(seed=int(self._rng.integers(1, 2**30))))

    def restart(self, loss_range: float) -> None:
        if self._restarts:
            self._renew()

    def propose(self, context: Any = None) -> int:
        context = context.tolist() if isinstance(context, np.ndarray) else context
        return list(self._learner.propose((context, self._actions))).index(1)

    def update(self, feedback: Feedback) -> None:
        self._learner.update(feedback)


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
        factory = functools.partial(getattr(coba, learner), **(options or {}))
        try:
            super().__init__(factory, arms, rng, restarts)
        except (TypeError, coba.CobaException, coba.exceptions.CobaExit) as error:
            raise Invalid(f"{learner} could not be built: {error}") from None
