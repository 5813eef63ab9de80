"""The step of exponential weights with no floor, over a leap in which only one base loses.

Each loss of that base moves its log odds against, y, to y + h(1 + e^y), where h is the rate times
the loss. So y keeps to one sequence of values. Its last few steps are huge, and their sizes depend
on every earlier one. A leap that left the sequence would miss the regret at any tolerance.
"""

import math

import numpy as np

from corral.algorithms.exponential_weights import ExponentialWeights
from corral.core.leap import Leap
from corral.core.marks import compiled

MOST_SINGLE_STEPS = 64
NEWTON_STEPS = 4
SMALLEST_STEP = 1e-12  # below which floats cannot count the steps


@compiled
def absorb_lone_losses(weights: ExponentialWeights, leap: Leap, rng: np.random.Generator) -> bool:
    """Take in the leap's losses, if only one base has any. Say whether it did so."""
    loser, losers, others = 0, 0, 0.0
    for i in range(len(weights.losses)):
        if leap.total(i) > 0:
            loser, losers = i, losers + 1
        else:
            others += weights.weights[i]
    count = leap.channels.counts[leap.first + loser]
    if losers != 1 or count < 2 or others == 0 or not leap.channels.noisy:
        return False
    before = weights.rate * weights.losses[loser] + math.log(others)
    aim = before + weights.rate * leap.total(loser)
    after = on_the_sequence(before, aim, weights.rate * leap.size, rng.random())
    weights.losses[loser] += (after - before) / weights.rate
    weights.recentre()
    return True


@compiled
def on_the_sequence(start: float, aim: float, step: float, uniform: float) -> float:
    """Round `aim` up or down to a value of the sequence from `start`, so that its mean is kept."""
    if step < SMALLEST_STEP:
        return aim
    steps = steps_to(aim, step) - steps_to(start, step)
    if steps <= MOST_SINGLE_STEPS:
        below, above = start, start
        while above < aim:
            below, above = above, above + step * (1 + math.exp(above))
        return above if below + uniform * (above - below) <= aim else below
    target, log_odds = steps_to(start, step) + np.floor(steps + uniform), aim
    for _ in range(NEWTON_STEPS):
        log_odds += (target - steps_to(log_odds, step)) * step * (1 + math.exp(log_odds))
    return log_odds


@compiled
def steps_to(log_odds: float, step: float) -> float:
    """Return the map's Abel function, which each step raises by 1, to second order in the step."""
    small = math.log1p(math.exp(-abs(log_odds)))
    return -(max(-log_odds, 0.0) + small) / step + (max(log_odds, 0.0) + small) / 2
