"""A labelled data set as a contextual bandit."""

import functools

import numpy as np

from corral.environments.instance import Family, Instance
from corral.protocol import Floats, Integers


def classification(label: str, features: Floats, classes: Integers, horizon: int) -> Instance:
    """Each round shows a random row. Naming its class costs 0, and any other class 1.

    The best policy knows every label, so regret is the number of mistakes.
    """
    means = 1 - np.eye(classes.max() + 1)[classes]
    return Instance(label, means[None, None], np.array([horizon]), features)


class Digits(Family):
    """scikit-learn's 1,797 handwritten digits: 64 pixels, scaled to unit norm, and 10 classes."""

    def instances(self, horizon: int) -> list[Instance]:
        return [classification("digits", *_load_digits(), horizon)]


@functools.cache
def _load_digits() -> tuple[Floats, Integers]:
    from sklearn.datasets import load_digits  # slow to import, and most studies never need it

    pixels, classes = load_digits(return_X_y=True)
    return pixels / np.linalg.norm(pixels, axis=1, keepdims=True), classes
