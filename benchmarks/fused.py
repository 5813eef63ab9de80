"""The floor: CORRAL over two EXP3 bases, fused into one function.

It has no classes, no restarts and no general M, and it solves the mirror step in closed form.
"""

import math

import numba
import numpy as np


@numba.njit(error_model="numpy")
def fused_regret(means: np.ndarray, horizon: int, rng: np.random.Generator) -> float:
    arms, best = len(means), means.min()
    weights, totals = np.ones((2, arms)), np.full(2, float(arms))
    base_rate = math.sqrt(2 * math.log(arms) / (4 * arms * horizon))
    rates, thresholds = np.full(2, math.sqrt(2 / horizon)), np.full(2, 4.0)
    beta, gamma = math.exp(1 / math.log(horizon)), 1 / horizon
    p, mixed, regret = 0.5, 0.5, 0.0
    for _ in range(horizon):
        i = 1 if rng.random() >= mixed else 0
        target, arm, cumulative = rng.random() * totals[i], 0, 0.0
        for a in range(arms - 1):
            cumulative += weights[i, a]
            arm += 1 if cumulative <= target else 0
        regret += means[arm] - best
        if rng.random() >= means[arm]:
            continue
        loss = 1 / (1 - mixed if i else mixed)
        weights[i, arm] *= math.exp(-base_rate * loss * totals[i] / weights[i, arm])
        totals[i] = 0.0
        for a in range(arms):
            totals[i] += weights[i, a]
        # 1/(η₀p) − 1/(η₁(1 − p)) = c is a quadratic in the next p.
        first, second = 1 / rates[0], 1 / rates[1]
        c = first / p - second / (1 - p) + (-loss if i else loss)
        b = c + first + second
        p = 2 * first / (b + math.sqrt(b * b - 4 * c * first))
        mixed = (1 - gamma) * p + gamma / 2
        for j in range(2):
            chance = 1 - mixed if j else mixed
            if chance * thresholds[j] < 1:
                thresholds[j] = 2 / chance
                rates[j] *= beta
    return regret
