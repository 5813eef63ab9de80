"""The parent of the bases that predict each arm's loss from features of any scale."""

import math

import numpy as np

from corral.algorithms.models.parts import Alarm, Scaler
from corral.algorithms.sampling import argmin, fill_greedy
from corral.algorithms.vectors import dot
from corral.core.marks import out_of_line
from corral.core.protocols import Base, Feedback, Floats


class Predictor(Base[Floats, int]):
    """A base that plays the arm of least  prediction − optimism/√(1 + plays).

    A subclass has `estimate`, `fit` and `forget`. If it `forgets`, it starts afresh when its losses
    have lain well above its predictions for a while.
    """

    needs_bounded_losses = True
    sees_every_round = False
    stored_fields: tuple[str, ...] = (
        *("rng", "scaler", "alarm", "squares"),
        *("typical", "plays", "context", "arm"),
    )

    def __init__(
        self, arms: int, dimension: int, rng: np.random.Generator, optimism: float, forgets: bool
    ) -> None:
        self.rng = rng
        self.optimism = float(optimism)
        self.forgets = forgets
        self.scaler = Scaler(dimension)
        self.alarm = Alarm()
        self.squares = 0.0  # the sum of the scaled rows' squared lengths
        self.typical = 0.0  # the recent mean loss
        self.plays = np.zeros(arms)
        self.context = np.zeros(dimension)
        self.row = np.zeros(dimension)  # the context, scaled
        self.predictions = np.zeros(arms)
        self.bounds = np.zeros(arms)  # those, less the optimism
        self.current = False  # whether they are for `context`, and nothing has been learnt since
        self.own_law = np.zeros(arms)
        self.arm = 0

    @out_of_line
    def predict(self, context: Floats) -> Floats:
        if len(context) != len(self.context):
            raise ValueError("the context's length is not the base's dimension")
        for i in range(len(context)):
            self.current = self.current and self.context[i] == context[i]
            self.context[i] = context[i]
        if not self.current:
            self.scaler.scale(self.context, self.row)
            self.estimate()
            for arm in range(len(self.bounds)):
                allowance = self.optimism / math.sqrt(1 + self.plays[arm])
                self.bounds[arm] = self.predictions[arm] - allowance
            self.current = True
        return self.predictions

    def propose(self, context: Floats) -> int:
        self.predict(context)
        self.arm = argmin(self.bounds, self.rng)
        return self.arm

    def chances(self, context: Floats) -> Floats:
        self.predict(context)
        fill_greedy(self.bounds, 0.0, self.own_law)
        return self.own_law

    def update(self, feedback: Feedback) -> None:
        if feedback.loss is not None:
            self.learn(self.context, self.arm, feedback.loss, feedback.probability)

    @out_of_line
    def learn(self, context: Floats, action: int, loss: float, probability: float) -> None:
        surprise = loss - self.predict(context)[action]
        self.fit(action, loss)
        self.plays[action] += 1
        if self.forgets and self.alarm.rings(surprise):
            self.forget()
            for arm in range(len(self.plays)):
                self.plays[arm] = 0.0
        self.squares += dot(self.row, self.row)
        self.scaler.add(self.context)
        self.typical += (loss - self.typical) / min(self.scaler.count + 1, 1000)
        self.current = False

    def estimate(self) -> None:
        """Fill `predictions`, from `context` or `row`."""
        raise NotImplementedError

    def fit(self, arm: int, loss: float) -> None:
        """Learn a loss in the context that was last estimated."""
        raise NotImplementedError

    def forget(self) -> None:
        raise NotImplementedError
