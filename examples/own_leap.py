"""Your own base, made to leap. Take it to T = 2^48 with  corral run examples/own_leap.yaml"""

import numpy as np
from own_base import ExploreFirst

import corral


@corral.compiled
class LeapingExploreFirst(ExploreFirst):
    def law(self):
        arms = len(self.totals)
        chances = np.full(arms, 1 / arms)
        if self.rounds_left <= 0:
            chances[:] = 0.0
            chances[self.totals.argmin()] = 1.0
        return chances

    def slack(self, leap):
        if self.rounds_left > 0:  # only the clock can change its law
            leap.end_within(self.rounds_left)

    def absorb(self, leap):
        if self.rounds_left > 0:
            arms = len(self.totals)
            for arm in range(arms):
                # `total` divides by the arm's chance, 1/arms, which `update` does not.
                self.totals[arm] += leap.total(arm) / arms
            self.rounds_left -= leap.rounds
