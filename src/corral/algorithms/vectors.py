"""Short vectors, in loops that allocate nothing."""

import math

import numpy as np

from corral.core.marks import compiled
from corral.core.protocols import Floats


@compiled
def dot(first: Floats, second: Floats) -> float:
    """Return the inner product over the coordinates of `first`, which may be fewer."""
    total = 0.0
    for i in range(len(first)):
        total += first[i] * second[i]
    return total


@compiled
def rescale(vector: Floats, factor: float) -> None:
    for i in range(len(vector)):
        vector[i] *= factor


@compiled
def fill_with_direction(vector: Floats, rng: np.random.Generator) -> None:
    """Fill `vector` with a uniform point on the unit sphere."""
    for i in range(len(vector)):
        vector[i] = rng.standard_normal()
    rescale(vector, 1 / math.sqrt(dot(vector, vector)))


@compiled
def check_in_ball(action: Floats, dimension: int) -> None:
    if len(action) != dimension or not dot(action, action) <= 1 + 1e-9:
        raise ValueError("an action must be a vector of its dimension, with a norm of at most 1")
