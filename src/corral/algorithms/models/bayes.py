"""Bayesian logistic regression on sparse terms, averaged over several priors."""

import itertools
import math

import numpy as np

from corral.algorithms.models.parts import Spread
from corral.algorithms.models.terms import Terms
from corral.core.marks import compiled, out_of_line

SLOTS, PROBES = 2**17, 8  # a weight lies in one of so many slots from the one that its key names
# The prior variance of a logit, from each group of terms in the order of `terms.GROUPS`.
PRIORS = (
    (0.05, 0.06, 0.003, 0.02, 0.003, 0.05),
    (0.05, 0.25, 0.003, 0.02, 0.003, 0.05),
    (0.05, 0.1, 0.06, 0.05, 0.06, 0.1),
    (0.1, 0.1, 0.3, 0.1, 0.1, 0.1),
    (0.05, 0.15, 0.01, 0.05, 0.3, 0.1),
    (1.0, 1.0, 8.0, 4.0, 4.0, 4.0),
)
DRIFTS = 0.0, 6e-4, 6e-3  # the share of its prior variance that a weight regains in a unit of time
SETTLED = 50.0  # the time until which the offset follows the mean loss
LAG = 12.0  # no model's log likelihood falls further behind the best, so that it can return
LONGEST_STEP = 3.0  # in a logit


@compiled
def logistic(logit: float) -> float:
    return 1 / (1 + math.exp(-max(-30.0, min(logit, 30.0))))


@compiled
class Bayes:
    """A model of an item's loss in a context, which knows how uncertain it is.

    The logit of the loss is an offset, plus a weight for each term. Each weight has a
    Gaussian posterior of its own, which takes one step of an extended Kalman filter in each round.
    There is a copy for each prior and each rate of drift, and they are averaged by likelihood.

    A loss need not be 0 or 1. Its variance is taken to be a fixed share of a coin's with that mean,
    so revenue is explored at its own scale. Time is counted in the rounds' Fisher information.

    An open decision narrows the uncertainty as if its loss had come, so that a long delay does not
    make one item be tried again and again. Once the slots run short, the weight that was learnt
    longest ago gives up its own.
    """

    stored_fields = (
        *("terms", "spread", "clock", "offset", "scores"),
        *("keys", "stamps", "waiting", "means", "explained"),
    )

    def __init__(self, terms: Terms) -> None:
        priors, drifts = zip(*itertools.product(PRIORS, DRIFTS), strict=True)
        self.terms = terms
        self.priors = np.ascontiguousarray(np.transpose(priors))  # [group, copy]
        self.drifts = np.array(drifts)
        self.spread = Spread()
        self.clock = self.offset = 0.0
        self.scores = np.zeros(len(drifts))  # log likelihoods, less the best
        # The last slot is never taken. It stands for each weight that is still at its prior.
        self.keys = np.zeros(SLOTS + 1, np.int64)
        self.stamps = np.zeros(SLOTS + 1)  # the time at which each was last learnt
        self.waiting = np.zeros(SLOTS + 1)  # the open decisions that hold each
        self.means = np.zeros((SLOTS + 1, len(drifts)))
        self.explained = np.zeros((SLOTS + 1, len(drifts)))  # the share of the prior variance
        self.slots = np.zeros(len(terms.keys), np.int64)  # of the present terms
        self.weights, self.shared, self.logits, self.variances, self.steps, self.gains = np.zeros(
            (6, len(drifts))
        )
        self.information = self.logit = self.deviation = 0.0

    def find(self, key: int) -> int:
        for probe in range(PROBES):
            slot = (key + probe) & (SLOTS - 1)
            if self.keys[slot] == key:
                return slot
            if self.keys[slot] == 0:
                break
        return SLOTS

    @out_of_line
    def claim(self, key: int) -> int:
        """Return the slot of a key, and give it one if it has none."""
        chosen = self.find(key)
        if chosen < SLOTS:
            return chosen
        least = math.inf
        for probe in range(PROBES):
            slot = (key + probe) & (SLOTS - 1)
            used = self.clock if self.waiting[slot] else self.stamps[slot]
            used = used if self.keys[slot] else -1.0
            if used < least:
                chosen, least = slot, used
        self.keys[chosen], self.stamps[chosen], self.waiting[chosen] = key, self.clock, 0.0
        for c in range(len(self.drifts)):
            self.means[chosen, c] = self.explained[chosen, c] = 0.0
        return chosen

    @out_of_line
    def read_context(self) -> None:
        """Work out all that the items of a round have in common."""
        self.terms.read_context()
        mean, total = self.spread.smoothed_mean(), 0.0
        self.information = mean * (1 - mean) / self.spread.dispersion()
        for c in range(len(self.drifts)):
            self.weights[c] = math.exp(self.scores[c])
            total += self.weights[c]
            self.logits[c], self.variances[c] = self.offset, 0.0
        self.add_up(0, self.terms.shared, 0.0)
        for c in range(len(self.drifts)):
            self.weights[c] /= total
            self.shared[c] = self.logits[c]

    @out_of_line
    def add_up(self, start: int, stop: int, information: float) -> None:
        """Add some terms to each copy's logit and variance. An open decision has `information`."""
        terms, logits, variances, drifts = self.terms, self.logits, self.variances, self.drifts
        for k in range(start, stop):
            slot, value = self.find(terms.keys[k]), terms.values[k]
            means, explained = self.means[slot], self.explained[slot]
            priors, age = self.priors[terms.groups[k]], self.clock - self.stamps[slot]
            coming = information * self.waiting[slot]
            for c in range(len(logits)):
                logits[c] += means[c] * value
            for c in range(len(logits)):
                left = 1 - max(0.0, explained[c] - drifts[c] * age)
                variance = priors[c] * left * value * value
                variances[c] += variance / (1 + coming * variance)

    @out_of_line
    def predict(self, item: int) -> None:
        """Set the `logit` of an item's loss, and its standard `deviation`, after `read_context`."""
        self.terms.read_item(item)
        for c in range(len(self.drifts)):
            self.logits[c], self.variances[c] = self.shared[c], 0.0
        self.add_up(self.terms.shared, self.terms.count, self.information)
        logit = variance = 0.0
        for c in range(len(self.drifts)):
            logit += self.weights[c] * self.logits[c]
            variance += self.weights[c] * self.variances[c]
        self.logit, self.deviation = logit, math.sqrt(variance)

    @out_of_line
    def wait(self, item: int, change: float) -> None:
        """Count one more open decision for an item in this context, or one fewer."""
        terms = self.terms
        terms.read_context()
        terms.read_item(item)
        for k in range(terms.shared, terms.count):
            slot = self.claim(terms.keys[k]) if change > 0 else self.find(terms.keys[k])
            self.waiting[slot] = max(0.0, self.waiting[slot] + change)

    @out_of_line
    def learn(self, item: int, loss: float) -> float:
        """Learn an item's loss in this context, and return what was predicted for it."""
        terms, spread = self.terms, self.spread
        self.read_context()  # it leaves the context's own terms in the sums
        terms.read_item(item)
        self.add_up(terms.shared, terms.count, 0.0)
        spread.add(loss)
        dispersion, best, logit = spread.dispersion(), -math.inf, 0.0
        for c in range(len(self.drifts)):
            logit += self.weights[c] * self.logits[c]
            p = logistic(self.logits[c])
            self.scores[c] += (loss * math.log(p) + (1 - loss) * math.log(1 - p)) / dispersion
            best = max(best, self.scores[c])
            total = dispersion + p * (1 - p) * self.variances[c]
            step = (loss - p) / total
            self.steps[c] = step / max(1.0, abs(step) * self.variances[c] / LONGEST_STEP)
            self.gains[c] = p * (1 - p) / total
        for c in range(len(self.drifts)):
            self.scores[c] = max(self.scores[c] - best, -LAG)
        for k in range(terms.count):
            self.move(self.claim(terms.keys[k]), terms.values[k], terms.groups[k])
        terms.add(item)
        self.clock += self.information
        if self.clock < SETTLED:
            mean = spread.smoothed_mean()
            self.offset = math.log(mean / (1 - mean))
        return logistic(logit)

    def move(self, slot: int, value: float, group: int) -> None:
        means, explained, priors = self.means[slot], self.explained[slot], self.priors[group]
        age, self.stamps[slot] = self.clock - self.stamps[slot], self.clock
        for c in range(len(means)):
            left = 1 - max(0.0, explained[c] - self.drifts[c] * age)
            lever = priors[c] * left * value
            means[c] += lever * self.steps[c]
            explained[c] = 1 - left * (1 - lever * value * self.gains[c])
