"""Other packages' online regressors as bases."""

import copy
import numbers
from collections.abc import Mapping
from typing import Any

import numpy as np

from corral.algorithms.sampling import draw, fill_greedy
from corral.core.contexts import Vectoriser, by_name, split
from corral.core.limits import MAX_ARMS
from corral.core.protocols import Feedback, Floats
from corral.core.seeds import own_stream
from corral.live.decisions import checked_count, checked_loss

EPSILON = 0.05


def sklearn_base(
    regressor: Any, arms: int, *, epsilon: float = EPSILON, seed: Any = None
) -> "RegressorBase":
    """Make a base from anything with `predict` and `partial_fit`, as in scikit-learn.

    Each arm has a copy of the regressor, such as an SGDRegressor, which predicts its loss. The base
    tries every arm once, and then plays the least prediction. It does not scale the features.

    Args:
        regressor: The regressor, which is left as it is.
        arms: The number of arms.
        epsilon: The share of rounds in which it plays a uniform arm.
        seed: The seed of its own choices. The regressor keeps the seed that it has.
    """
    return SklearnBase(regressor, arms, epsilon, seed)


def river_base(
    regressor: Any, arms: int, *, epsilon: float = EPSILON, seed: Any = None
) -> "RegressorBase":
    """Make a base from anything with `predict_one` and `learn_one`, such as river's models.

    It is otherwise as `sklearn_base`. A context is a dict, or a sequence whose places become its
    keys. If the regressor fails on text, each text becomes a flag called key=text.
    """
    return RiverBase(regressor, arms, epsilon, seed)


class RegressorBase:
    """An ε-greedy base with a regressor for each arm. A subclass calls one package's methods."""

    methods: tuple[str, str]
    sees_every_round = False

    def __init__(self, regressor: Any, arms: int, epsilon: float, seed: Any) -> None:
        if isinstance(regressor, type) or not all(
            hasattr(regressor, each) for each in self.methods
        ):
            needs = " and ".join(self.methods)
            raise TypeError(f"the regressor must be an object with {needs}, not {regressor!r}")
        self.arms = checked_count("arms", arms, most=MAX_ARMS)
        self.epsilon = checked_loss(epsilon, "epsilon")
        self.rng = own_stream(seed, "regressor")
        self.models = [copy.deepcopy(regressor) for _ in range(self.arms)]
        self.fitted = [False] * self.arms
        self.vectoriser = Vectoriser()
        self.context: Any = None
        self.arm = 0

    def chances(self, context: Any) -> Floats:
        row, chances = self.features(context), np.zeros(self.arms)
        predictions = np.full(self.arms, -np.inf)
        for arm in np.flatnonzero(self.fitted):
            predictions[arm] = self.predict(self.models[arm], row)
        if np.isnan(predictions).any():
            raise ValueError(f"{type(self.models[0]).__name__} predicted NaN: scale the features")
        fill_greedy(predictions, self.epsilon, chances)
        return chances

    def propose(self, context: Any) -> int:
        self.arm = draw(self.chances(context), 1.0, self.rng)
        self.context = dict(context) if isinstance(context, Mapping) else copy.copy(context)
        return self.arm

    def update(self, feedback: Feedback) -> None:
        if feedback.loss is not None:
            self.learn(self.context, self.arm, feedback.loss, feedback.probability)

    def learn(self, context: Any, action: int, loss: float, probability: float) -> None:
        if action in range(self.arms):
            self.fit(self.models[action], self.features(context), checked_loss(loss))
            self.fitted[action] = True

    def features(self, context: Any) -> Any:
        raise NotImplementedError

    def predict(self, model: Any, row: Any) -> float:
        raise NotImplementedError

    def fit(self, model: Any, row: Any, loss: float) -> None:
        raise NotImplementedError


class SklearnBase(RegressorBase):
    methods = "predict", "partial_fit"
    was_empty = False  # whether every context so far has been

    def features(self, context: Any) -> Any:
        from sklearn.base import clone

        if context is None and self.vectoriser.width == 1:  # as a base of format 5 read it
            context = [0.0]
        row = self.vectoriser(context)
        if len(row) and self.was_empty:  # a regressor cannot change its number of features
            self.models = [clone(each, safe=False) for each in self.models]
            self.fitted = [False] * self.arms
        self.was_empty = not len(row)
        return row[None] if len(row) else np.zeros((1, 1))

    def predict(self, model: Any, row: Any) -> float:
        return float(np.ravel(model.predict(row))[0])

    def fit(self, model: Any, row: Any, loss: float) -> None:
        model.partial_fit(row, np.array([loss]))


class RiverBase(RegressorBase):
    methods = "predict_one", "learn_one"
    takes_text: bool | None = None  # it is found out at the first text

    def features(self, context: Any) -> Any:
        named = None if hasattr(context, "tocoo") else by_name(context)
        if named is None:
            row = self.vectoriser(context).tolist()
            keys = self.vectoriser.places if self.vectoriser.closed else None
            return dict(zip(keys or range(len(row)), row, strict=True))
        if hasattr(context, "iloc"):
            self.vectoriser.name(list(map(str, named)))  # sequences may follow it
        text = {key: each for key, each in named.items() if isinstance(each, str)}
        split({key: each for key, each in named.items() if isinstance(each, numbers.Real)})
        if text and self.takes_text is None:
            self.takes_text = self.learns_from(dict(named))
        if self.takes_text or not text:
            return dict(named)
        rest = {key: each for key, each in named.items() if key not in text and each is not None}
        return rest | dict.fromkeys(split(text)[1], 1.0)

    def learns_from(self, row: dict[Any, Any]) -> bool:
        """Try a row on a copy of a regressor."""
        try:
            model = copy.deepcopy(self.models[0])
            self.fit(model, row, 0.5)
            self.predict(model, row)
        except (TypeError, ValueError):
            return False
        return True

    def predict(self, model: Any, row: Any) -> float:
        prediction = model.predict_one(row)
        return -np.inf if prediction is None else float(prediction)

    def fit(self, model: Any, row: Any, loss: float) -> None:
        model.learn_one(row, loss)
