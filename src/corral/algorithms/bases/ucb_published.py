"""The UCB of the published table of Pacchiano, Dann and Gentile."""

import math

from corral.algorithms.bases.ucb import Ucb
from corral.core.marks import compiled
from corral.core.sampling import argmin, uniform


@compiled
class UcbPublished(Ucb):
    """Two uniform pulls, and then the arm of greatest

        mean reward_a + scale · √(ln((n + 1)/0.1)/(n_a + 10⁻¹⁰))

    An arm that was never pulled has the mean reward 0. So at scale 0 it is greedy, and may never
    try its best arm.
    """

    title = "UCB, as published"

    def propose(self, context: object) -> int:
        if self.rounds < 2:
            self.arm = uniform(len(self.pulls), self.rng)
            return self.arm
        radius = self.scale * math.sqrt(math.log((self.rounds + 1) / 0.1))
        for arm in range(len(self.pulls)):
            pulled = self.pulls[arm] > 0
            self.bounds[arm] = (
                self.means[arm] - radius * self.widths[arm] if pulled else 1 - radius * 1e5
            )
        self.arm = argmin(self.bounds, self.rng)
        return self.arm
