"""Counts and waits over very many rounds. They are floats, which count exactly to 2^53."""

import math

import numpy as np

from corral.core.marks import compiled, out_of_line

NORMAL_VARIANCE = 1e3  # above it, a count's skewness is under 0.04
MANY_TRIALS = 1e7  # above it, a small variance means that hits or misses are rare


@compiled
@out_of_line
def binomial(trials: float, chance: float, rng: np.random.Generator) -> float:
    """Draw a binomial count, from its normal limit where that is close."""
    if not 0 < chance < 1:
        return trials if chance >= 1 else 0.0
    variance = trials * chance * (1 - chance)
    if variance > NORMAL_VARIANCE:
        return float(np.rint(trials * chance + math.sqrt(variance) * rng.standard_normal()))
    # Rare events have the same Poisson limit in fewer trials, where 1 − chance keeps its digits.
    fewer = min(trials, MANY_TRIALS)
    rare = float(rng.binomial(int(fewer), min(chance, 1 - chance) * trials / max(1.0, fewer)))
    return rare if chance <= 0.5 else trials - rare


@compiled
def wait(chance: float, rng: np.random.Generator) -> float:
    """Draw the first round, counted from 1, of an event with probability `chance` in each."""
    if chance >= 1:
        return 1.0
    return 1 + float(np.floor(rng.standard_exponential() / -math.log1p(-max(chance, 1e-300))))
