"""The mirror map of the ½-Tsallis entropy, shared by two masters."""

import math

from corral.core.marks import compiled
from corral.core.protocols import Floats

MAX_ITERATIONS = 200


@compiled
def tsallis_weights(losses: Floats, rates: Floats, guess: float, weights: Floats) -> float:
    """Set w_i = 1/(r_i(L_i − x))², with x < min L such that Σw = 1, and return x.

    (Σw)^(−1/2) is concave in x, so Newton's method on it converges from any `guess` at which no
    weight is above 1. The last round's x is a good one.
    """
    limit = math.inf
    for i in range(len(losses)):
        limit = min(limit, losses[i] - 1 / rates[i])
    x = min(guess, limit)
    for _ in range(MAX_ITERATIONS):
        total, slope = 0.0, 0.0
        for i in range(len(losses)):
            root = 1 / (rates[i] * (losses[i] - x))
            weights[i] = root * root
            total += weights[i]
            slope += rates[i] * root * weights[i]
        previous, x = x, min(limit, x - total * (math.sqrt(total) - 1) / slope)
        if abs(total - 1) < 1e-11 or x == previous:
            break
    for i in range(len(losses)):
        weights[i] /= total
    return previous
