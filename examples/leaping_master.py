"""Your own master, made to leap. Attack it with  corral run examples/leaping_master.yaml"""

import numpy as np

import corral


@corral.compiled
class Refund:
    """CORRAL's log barrier and restarts, at a learning rate that never rises.

    A base that is restarted with the loss range ρ may have a regret of about bound·√(ρT). That
    much is taken off its loss, an idea of Foster, Gentile, Mohri and Zimmert (2020).
    """

    self_contained = True  # it reads no file as it plays, so its builds and runs may be kept

    def __init__(self, bases, horizon, rng, scale=0.125, bound=2.0):
        self.band, self.rng = corral.Band(bases, horizon), rng
        self.rates = np.full(len(bases), scale * (len(bases) / horizon) ** 0.5)
        self.refund = bound * horizon**0.5
        self.probabilities = np.full(len(bases), 1 / len(bases))
        self.losses = np.zeros(len(bases))  # since the last step
        self.ranges = self.band.thresholds.copy()

    def step(self):
        stepped = corral.log_barrier_step(self.probabilities, self.losses, self.rates)
        for i in range(len(stepped)):
            self.probabilities[i], self.losses[i] = stepped[i], 0.0

    def learn_from_losses(self):
        self.step()
        self.band.follow(self.probabilities)
        for i in range(len(self.ranges)):
            if self.band.thresholds[i] > self.ranges[i]:  # the band has restarted it
                self.ranges[i] = self.band.thresholds[i]
                self.losses[i] = -self.refund * self.ranges[i] ** 0.5
                self.step()

    # One round at a time.

    def propose(self, context):
        return self.band.play(context, self.probabilities, self.rng)

    def update(self, loss):
        self.losses[self.band.drawn] = self.band.feed(loss)
        self.learn_from_losses()

    # Many rounds at once.

    def law(self):
        return self.probabilities

    def slack(self, leap):
        # A loss x moves a probability p by the share rate·p·x, which must stay below the tolerance.
        leader = self.probabilities.argmax()
        for i in range(len(self.rates)):
            leap.keep(i, leader, leap.tolerance / (self.rates[i] * self.probabilities[i]))

    def absorb(self, leap):
        for i in range(len(self.losses)):
            self.losses[i] = leap.total(i)
        self.learn_from_losses()
