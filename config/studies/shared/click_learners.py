"""The learners of the studies of click traffic. Each reads the matrix that `clicks` shows it."""

import math

import numpy as np

import corral

HEAD = 4  # the first row starts with the delay, two counts of features, and the turnover
MOST_ITEMS, MOST_FEATURES = 1024, 17


class Served:
    """`corral.auto`, called as a service would call it. Under a delay it hears only of clicks."""

    sees_every_round = False

    def __init__(self, arms, seed):
        self.arms, self.seed, self.learner, self.offer = arms, seed, None, (None, None)

    def propose(self, context):
        self.delay, users, features, turnover = map(int, context[0, :HEAD].tolist())
        if self.learner is None:
            late = {"default_loss": 1, "most_open": self.delay} if self.delay else {}
            arms = None if turnover else self.arms
            self.learner = corral.auto(arms, self.seed, log_size=0, **late)
        if turnover and self.offer[0] != context[1, 0]:
            ids = [{"id": f"{each:.0f}"} for each in context[1:, 0]]
            self.offer = context[1, 0], context[1:, 1 : 1 + features] if features else ids
        user = context[0, HEAD : HEAD + users] if users else None
        self.decision = self.learner.decide(user, self.offer[1])
        return self.decision.action

    def update(self, feedback):
        if feedback.loss < 1 or not self.delay:
            self.learner.learn(self.decision.id, feedback.loss)


@corral.compiled
class Rival:
    """A learner with a model for each item, which learns each round once its delay has passed."""

    sees_every_round = False

    def __init__(self, horizon):
        self.users, self.items = np.zeros((horizon, MOST_FEATURES)), np.zeros(horizon, np.int64)
        self.rewards = np.zeros(horizon)
        self.round = self.delay = self.width = 0

    def propose(self, context):
        self.delay, self.width = int(context[0, 0]), 1 + int(context[0, 1])
        user, best, most = self.users[self.round], 0, -math.inf
        user[0] = 1.0
        for i in range(1, self.width):
            user[i] = context[0, HEAD + i - 1]
        for turn in range(len(context) - 1):
            place = (self.round + turn) % (len(context) - 1)  # so that ties are taken in turn
            score = self.score(int(context[1 + place, 0]), user)
            if score > most:
                best, most = place, score
        self.items[self.round] = int(context[1 + best, 0])
        return best

    def update(self, feedback):
        self.rewards[self.round] = 1 - feedback.weighted_loss
        due = self.round - self.delay
        if due >= 0:
            self.take(self.items[due], self.users[due], self.rewards[due])
        self.round += 1


@corral.compiled
class Thompson(Rival):
    """Thompson sampling with a Beta posterior for each item, and each kind of a one-hot user.

    Each reward and each miss counts `weight` times, and fades by 1/e in `memory` rounds.
    """

    def __init__(self, horizon, rng, weight=1.0, memory=1e18):
        super().__init__(horizon)
        self.rng, self.weight, self.memory = rng, float(weight), float(memory)
        self.counts = np.zeros((MOST_ITEMS, MOST_FEATURES, 3))  # rewards, misses, and their round

    def posterior(self, item, user):
        kind = 0
        for i in range(1, self.width):
            kind = i if user[i] == 1 else kind
        counts = self.counts[item, kind]
        kept = math.exp((counts[2] - self.round) / self.memory)
        counts[0], counts[1], counts[2] = kept * counts[0], kept * counts[1], self.round
        return counts

    def score(self, item, user):
        counts = self.posterior(item, user)
        return self.rng.beta(1 + counts[0], 1 + counts[1])

    def take(self, item, user, reward):
        counts = self.posterior(item, user)
        counts[0] += self.weight * reward
        counts[1] += self.weight * (1 - reward)


@corral.compiled
class LinUcb(Rival):
    """Disjoint LinUCB, with the penalty 1 on the constant and `ridge` on the user's features."""

    def __init__(self, horizon, alpha=0.2, ridge=1.0):
        super().__init__(horizon)
        self.alpha = float(alpha)
        self.inverses = np.tile(
            np.diag([1] + [1 / ridge] * (MOST_FEATURES - 1)), (MOST_ITEMS, 1, 1)
        )
        self.fits, self.lever = np.zeros((MOST_ITEMS, MOST_FEATURES)), np.zeros(MOST_FEATURES)

    def moments(self, item, user):
        mean, variance, inverse = 0.0, 0.0, self.inverses[item]
        for i in range(self.width):
            lever = 0.0
            for j in range(self.width):
                lever += inverse[i, j] * user[j]
            self.lever[i] = lever
            mean, variance = mean + self.fits[item, i] * user[i], variance + lever * user[i]
        return mean, variance

    def score(self, item, user):
        mean, variance = self.moments(item, user)
        return mean + self.alpha * math.sqrt(variance)

    def take(self, item, user, reward):
        mean, variance = self.moments(item, user)
        for i in range(self.width):
            gain = self.lever[i] / (1 + variance)
            self.fits[item, i] += gain * (reward - mean)
            for j in range(self.width):
                self.inverses[item, i, j] -= gain * self.lever[j]
