"""Online mirror descent on the simplex with the log barrier −Σ ln(p_i)/η_i."""

import math

import numpy as np
from numpy.typing import ArrayLike

from corral.core.marks import compiled, out_of_line
from corral.core.protocols import Floats

# The last correction is taken to first order, which leaves a relative error of this squared.
LAST_CORRECTION = 1e-6
MAX_ITERATIONS = 200
LARGEST_LOGARITHM = 350.0  # of a number whose square is still a float


@compiled
def mirror_step(p: Floats, loss: Floats, eta: Floats) -> None:
    """Replace p_i with 1/(1/p_i + η_i(ℓ_i − λ)), for the λ that makes them sum to 1."""
    if len(p) == 2:
        _solve_quadratic(p, loss, eta)
    else:
        _solve_by_newton(p, loss, eta)


@compiled
def _solve_quadratic(p: Floats, loss: Floats, eta: Floats) -> None:
    """Take the step for two bases, in closed form.

    With r = η₁/η₀, the new odds o = p₁/p₀ solve  r·o − 1/o = u.  No terms cancel below.
    """
    ratio = eta[1] / eta[0]
    u = ratio * (1 / p[0] - 1) - (1 / p[1] - 1) + eta[1] * (loss[0] - loss[1])
    root = (abs(u) + math.sqrt(u * u + 4 * ratio)) / 2
    first, second = (ratio, root) if u >= 0 else (root, 1.0)
    p[0], p[1] = first / (first + second), second / (first + second)


@compiled
def _solve_by_newton(p: Floats, loss: Floats, eta: Floats) -> None:
    """Take the step for any number of bases, by Newton's method on λ.

    The sum F(λ) has poles and false roots, but none while every denominator is at least 1. There
    1/F is concave, so Newton's method on it, started right of the root, falls to it monotonically.
    The first-order solution Σηp²ℓ/Σηp² lies right of the root, and is close.
    """
    moment, mass, limit = 0.0, 0.0, math.inf
    for i in range(len(p)):
        pull = eta[i] * p[i] * p[i]
        moment += pull * loss[i]
        mass += pull
        p[i] = 1 / p[i]  # until the last loop, p holds the denominators
    shift = moment / mass
    for i in range(len(p)):
        if p[i] + eta[i] * (loss[i] - shift) < 1:
            limit = min(limit, loss[i] + (p[i] - 1) / eta[i])
    shift = min(shift, limit)
    for i in range(len(p)):
        p[i] = max(1.0, p[i] + eta[i] * (loss[i] - shift))

    for _ in range(MAX_ITERATIONS):
        total, slope, steepest = 0.0, 0.0, 0.0
        for i in range(len(p)):
            q = 1 / p[i]
            total += q
            slope += eta[i] * q * q
            steepest = max(steepest, eta[i] * q)
        shift = (total - 1) / slope
        if abs(shift) * steepest < LAST_CORRECTION:
            for i in range(len(p)):
                q = 1 / p[i]
                p[i] = q - eta[i] * q * q * shift
            return
        for i in range(len(p)):
            p[i] += eta[i] * shift * total
    raise ArithmeticError("the log-barrier step did not converge")


@compiled
@out_of_line
def log_barrier_step(p: ArrayLike, loss: ArrayLike, eta: ArrayLike) -> Floats:
    """Return the distribution after `p`, given a loss and a learning rate for each coordinate.

    It is CORRAL's mirror step, and a compiled class may call it.

    Example:
        >>> log_barrier_step([0.5, 0.3, 0.2], [0, 2, 0], [0.1, 0.2, 0.4])
        array([0.51443683, 0.27616071, 0.20940246])
    """
    next_p = np.asarray(p, np.float64).copy()
    losses, rates = np.asarray(loss, np.float64), np.asarray(eta, np.float64)
    if next_p.ndim != 1 or next_p.shape != losses.shape or next_p.shape != rates.shape:
        raise ValueError("p, loss and eta must be sequences of one length")
    if not (np.all(next_p > 0) and abs(next_p.sum() - 1) < 1e-6):
        raise ValueError("p must be positive and sum to 1")
    if not np.all(np.isfinite(losses)):
        raise ValueError("loss must be finite")
    if not np.all((rates > 0) & np.isfinite(rates)):
        raise ValueError("eta must be positive and finite")
    losses = losses - losses.min()  # a common offset only costs precision
    pull = math.log(rates.max()) + math.log(max(1.0, losses.max()))
    spread = math.log(rates.max()) - math.log(rates.min()) - math.log(next_p.min())
    if max(pull, spread) > LARGEST_LOGARITHM:
        raise ValueError("the step would overflow: eta, loss and 1/p are too large")
    mirror_step(next_p, losses, rates)
    return next_p
