"""Random choices that several algorithms share."""

import numpy as np

from corral.core.marks import compiled
from corral.core.protocols import Floats


@compiled
def draw(weights: Floats, total: float, rng: np.random.Generator) -> int:
    """Draw an index, with probability `weights[index] / total`."""
    target = rng.random() * total
    index, cumulative = 0, 0.0
    for i in range(len(weights) - 1):
        cumulative += weights[i]
        index += 1 if cumulative <= target else 0  # no early exit: it would be mispredicted
    return index


@compiled
def uniform(count: int, rng: np.random.Generator) -> int:
    """Draw an index below `count`. Compiled, it is several times faster than `rng.integers`."""
    return int(rng.random() * count)


@compiled
def mixed(chance: float, floor: float, count: int) -> float:
    """Mix one of `count` probabilities with the uniform ones, so that each is at least `floor`."""
    return (1 - count * floor) * chance + floor


@compiled
def argmin(values: Floats, rng: np.random.Generator) -> int:
    """Return the index of the least value, with ties broken uniformly at random."""
    best, ties = 0, 1
    for i in range(1, len(values)):
        if values[i] < values[best]:
            best, ties = i, 1
        elif values[i] == values[best]:
            ties += 1
            if rng.random() * ties < 1:
                best = i
    return best


@compiled
def argmax(values: Floats) -> int:
    """Return the first index of the greatest value. It compiles much faster than NumPy's."""
    best = 0
    for i in range(1, len(values)):
        best = i if values[i] > values[best] else best
    return best


@compiled
def least_and_ties(values: Floats) -> tuple[float, int]:
    least, ties = values[0], 0
    for i in range(len(values)):
        ties = 1 if values[i] < least else ties + (1 if values[i] == least else 0)
        least = min(least, values[i])
    return least, ties


@compiled
def fill_greedy(values: Floats, epsilon: float, chances: Floats) -> None:
    """Fill `chances` with the distribution of `argmin`, with a share `epsilon` of uniform play."""
    least, ties = least_and_ties(values)
    for i in range(len(values)):
        chances[i] = epsilon / len(values) + ((1 - epsilon) / ties if values[i] == least else 0.0)


@compiled
def fill_by_gaps(values: Floats, best: int, gamma: float, chances: Floats) -> None:
    """Fill `chances` as SquareCB does: 1/(K + γ · gap) for each arm, and the rest for the `best`.

    If `best` is −1, the arms that tie for the least value share the rest.
    """
    (least, ties), total = least_and_ties(values), 0.0
    for i in range(len(values)):
        chances[i] = 1 / (len(values) + gamma * (values[i] - least))
        total += chances[i]
    for i in range(len(values)):
        if i == best or (best < 0 and values[i] == least):
            chances[i] += (1 - total) / (ties if best < 0 else 1)
