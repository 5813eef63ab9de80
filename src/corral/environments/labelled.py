"""A labelled data set as a contextual bandit."""

import functools
from typing import TypeVar

import numpy as np

from corral.core.protocols import Floats, Integers
from corral.environments.instance import Family, TableInstance

Labels = TypeVar("Labels", Integers, Floats)


def mistakes(classes: Integers) -> Floats:
    """Return the losses as [row, arm]: naming the row's class costs 0, and any other class 1."""
    return np.asarray(np.arange(classes.max() + 1) != classes[:, None], float)


def classification(label: str, features: Floats, losses: Floats, horizon: int) -> TableInstance:
    """Build an instance that shows a random row in each round.

    The best policy knows every label, so the regret is the number of mistakes.
    """
    return TableInstance(label, losses[None, None], np.array([horizon]), features)


def one_pass(
    label: str, features: Floats, losses: Floats, horizon: int, shifts: bool = False
) -> TableInstance:
    """Build an instance that shows no row twice. It ends with the rows, if they are fewer.

    If it `shifts`, then in the second half of the pass each arm has the losses of the one before.
    """
    rounds = min(horizon, len(losses))
    if shifts:
        phases = np.array([losses, np.roll(losses, 1, axis=1)])
        ends = np.array([rounds // 2, rounds])
    else:
        phases, ends = losses[None], np.array([rounds])
    return TableInstance(label, phases[None], ends, features, one_pass=True)


def in_standard_order(features: Floats, classes: Labels) -> tuple[Floats, Labels]:
    """Round and sort the rows, so that the result does not depend on how a file was sorted."""
    features = features.round(8)
    order = np.lexsort([classes, *features.T])
    return features[order], classes[order]


class Digits(Family):
    """scikit-learn's 1,797 handwritten digits: 64 pixels, scaled to unit norm, and 10 classes."""

    def instances(self, horizon: int) -> list[TableInstance]:
        return [classification("digits", *_load_digits(), horizon)]


@functools.cache
def _load_digits() -> tuple[Floats, Floats]:
    from sklearn.datasets import load_digits  # slow to import, and most studies never need it

    pixels, classes = load_digits(return_X_y=True)
    return pixels / np.linalg.norm(pixels, axis=1, keepdims=True), mistakes(classes)
