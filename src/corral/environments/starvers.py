"""Attacks with no noise, on an EXP3 master of the learning rate η that never restarts its bases.

Each returns the ends of its phases, and in each phase the losses of the learner's bad arm, of its
good arm, and of the rival.
"""

import functools
import math

import numpy as np

from corral.algorithms.masters.lone_losses import steps_to
from corral.core.protocols import Floats, Integers

TAPER_BLOCKS = 64
LADDERS = {2**13: (0.33, 0.7), 2**20: (0.45, 8), math.inf: (0.45, 12)}  # c and m, up to each T
EXACT_STEPS = 300  # the master's last steps, which are too large to count by `steps_to`


def _taper(rate: float, horizon: int) -> tuple[Integers, Floats]:
    """Starve the learner while the rival gains only about ln(T)/η.

    Here ε_t = min{1, 2/(ηt)}, averaged over blocks.

        up to T/4       ε_t   ε_t       0
        up to T/2       1     0         0
        afterwards      1     0         1
    """
    last, knee = max(1, horizon // 4), 2 / rate
    blocks = np.geomspace(np.clip(knee, 1, last), last, TAPER_BLOCKS).round().astype(np.int64)
    ends = np.unique(np.append(np.minimum(blocks[:-1], last), last))
    totals = np.minimum(ends, knee) + knee * np.log(np.maximum(ends / knee, 1))
    losses = np.vstack([_level_losses(ends, totals), (1, 0, 0), (1, 0, 1)])
    return np.append(ends, (horizon // 2, horizon)), losses


def _trap(rate: float, horizon: int) -> tuple[Integers, Floats]:
    """Taper until the learner's odds are 1 : P, and then take them to 1 : 0.4T with one loss.

    That loss is on its good arm, and so also teaches it to prefer the bad one. Here
    P = max{T/10⁴, J/η}, J = ln(0.4T/P), and ε_t = 2/(η(t + t₀)) with t₀ = 0.2T/(√P − 1).

        up to 0.2T      ε_t   ε_t       0
        6P rounds       0     J/(ηP)    0
        up to 0.6T      1     0         0
        afterwards      1     0         1
    """
    from scipy.special import lambertw

    # This P solves P = J/η, at which the one loss has the largest size, 1.
    odds = max(4.0, horizon / 10**4, lambertw(0.4 * horizon * rate).real / rate)
    size = np.clip(math.log(0.4 * horizon / odds) / (rate * odds), 1e-300, 1)
    last, late = max(1, horizon // 5), max(1, 3 * horizon // 5)
    start = last / (math.sqrt(odds) - 1)
    blocks = np.geomspace(start, start + last, TAPER_BLOCKS + 1)[1:-1] - start
    ends = np.unique(np.append(blocks.round().clip(1, last).astype(np.int64), last))
    totals = 2 / rate * np.log1p(ends / start)
    losses = np.vstack([_level_losses(ends, totals), (0, size, 0), (1, 0, 0), (1, 0, 1)])
    return np.append(ends, (min(late, last + round(6 * odds)), late, horizon)), losses


def _ladder(rate: float, horizon: int) -> tuple[Integers, Floats]:
    """Teach the learner its bad arm, with losses of a size s that land its odds on 1 : cT.

    One more draw then shuts it out for good. `LADDERS` gives c and m.

        up to (ln T + m)/η    0     s     0
        up to 0.55T           s     0     0
        afterwards            1     0     1
    """
    share, margin = next(shape for last, shape in LADDERS.items() if horizon <= last)
    size, late = _landing_size(rate, max(2.0, share * horizon)), round(0.55 * horizon)
    lesson = (math.log(horizon) + margin) / rate
    losses = np.array([(0, size, 0), (size, 0, 0), (1, 0, 1)])
    return np.array([round(min(lesson, late)), late, horizon]), losses


@functools.cache
def _landing_size(rate: float, odds: float) -> float:
    """Return the largest size of loss, up to 1, whose steps take even odds exactly to `odds`."""
    from scipy import optimize, special

    last_steps = int(min(EXACT_STEPS, 0.5 / rate))

    def steps(size: float) -> float:
        step, log_odds = rate * size, math.log(odds)
        for _ in range(last_steps):  # undo  y → y + step·(1 + e^y)
            log_odds -= step
            log_odds -= special.wrightomega(math.log(step) + log_odds).real
        return last_steps + steps_to(log_odds, step) - steps_to(0.0, step)

    whole, least = math.ceil(steps(1.0)), 0.01 / (1 + rate)
    return float(optimize.brentq(lambda size: steps(size) - whole, least, 1.0, xtol=1e-16))


def _level_losses(ends: Integers, totals: Floats) -> Floats:
    """Give both of the learner's arms the losses that reach each total at its end."""
    sizes = np.minimum(1, np.diff(totals, prepend=0) / np.diff(ends, prepend=0))
    return np.column_stack([sizes, sizes, np.zeros(len(sizes))])


ATTACKS = {"taper": _taper, "trap": _trap, "ladder": _ladder}
