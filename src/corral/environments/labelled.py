"""A labelled data set as a contextual bandit."""

import functools

import numpy as np

from corral.core.protocols import Floats, Integers
from corral.environments.instance import Family, TableInstance


def mistakes(classes: Integers) -> Floats:
    """[row, arm]: naming the row's class costs 0, and any other class 1."""
    return np.asarray(np.arange(classes.max() + 1) != classes[:, None], float)


def classification(label: str, features: Floats, losses: Floats, horizon: int) -> TableInstance:
    """Each round shows a random row. The best policy knows every label, so regret is mistakes."""
    return TableInstance(label, losses[None, None], np.array([horizon]), features)


class Digits(Family):
    """scikit-learn's 1,797 handwritten digits: 64 pixels, scaled to unit norm, and 10 classes."""

    def instances(self, horizon: int) -> list[TableInstance]:
        return [classification("digits", *_load_digits(), horizon)]


@functools.cache
def _load_digits() -> tuple[Floats, Floats]:
    from sklearn.datasets import load_digits  # slow to import, and most studies never need it

    pixels, classes = load_digits(return_X_y=True)
    return pixels / np.linalg.norm(pixels, axis=1, keepdims=True), mistakes(classes)
