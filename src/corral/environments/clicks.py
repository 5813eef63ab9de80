"""Simulated click traffic: rare clicks, revenue, drift, delay, and items that come and go."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from corral.core.marks import compiled
from corral.core.protocols import Floats
from corral.core.schema import Invalid, unknown

HEAD = 4  # a context's first row starts with the delay, two counts of features, and the turnover
NONE = np.zeros((1, 0))


class Traffic(NamedTuple):
    """All the rounds of one run. An array with one row holds for every round, or every item."""

    rates: Floats  # [round, place]: the probability of a click
    users: Floats = NONE  # [round, feature]
    items: Floats = NONE  # [item, feature]
    turnover: int = 0  # the rounds after which a new item replaces the oldest, if it ever does
    prices: Floats | None = None  # [place]: a click pays a uniform share of this, and else 1
    delay: int = 0  # the decisions that a learner must make before it is told a loss


def flat(
    rounds: int, rng: Generator, arms: int = 10, low: float = 0.02, high: float = 0.04
) -> Traffic:
    return Traffic(rng.permutation(np.linspace(low, high, arms))[None])


def segments(rounds: int, rng: Generator) -> Traffic:
    table = expit(-3.7 + rng.normal(0, 0.25, 10) + rng.normal(0, 0.4, (8, 10)))
    kinds = rng.integers(8, size=rounds)
    return Traffic(table[kinds], np.eye(8)[kinds])


def logistic(rounds: int, rng: Generator) -> Traffic:
    users = rng.normal(size=(rounds, 10))
    tastes = users @ rng.normal(0, 0.16, (10, 20))
    return Traffic(expit(-3.9 + rng.normal(0, 0.25, 20) + tastes), users)


def abrupt(rounds: int, rng: Generator) -> Traffic:
    rates = flat(rounds, rng, 10, 0.01, 0.05).rates
    return Traffic(np.where(np.arange(rounds)[:, None] < rounds / 2, rates, 0.06 - rates))


def swinging(rounds: int, rng: Generator) -> Traffic:
    phases = np.arange(rounds)[:, None] / rounds + rng.random(10)
    return Traffic(0.03 + 0.02 * np.sin(2 * np.pi * phases))


def news(rounds: int, rng: Generator, features: int = 4, turnover: int = 1000) -> Traffic:
    offered = _offered(rounds, 10, turnover)
    users, items = (rng.normal(size=(count, features)) for count in (rounds, offered.max() + 1))
    tastes = users @ rng.normal(0, 0.125, (features, features))
    scores = np.einsum("tf,tkf->tk", tastes, items[offered])
    quality = rng.normal(0, 0.5, len(items))
    return Traffic(expit(-3.6 + scores + quality[offered]), users, items, turnover)


def skewed(rounds: int, rng: Generator, arms: int, mean: float) -> Traffic:
    return Traffic(rng.gamma(4, mean / 4, (1, arms)))


def additive(rounds: int, rng: Generator) -> Traffic:
    """Make rates that are linear in six correlated features."""
    users = 0.6 * rng.uniform(-1, 1, (rounds, 1)) + rng.uniform(-1, 1, (rounds, 6))
    rates = rng.uniform(0.03, 0.05, 8) + users @ rng.normal(0, 0.008, (6, 8))
    return Traffic(rates.clip(0.002, 1), users)


def thresholds(rounds: int, rng: Generator) -> Traffic:
    """Make rates that double inside a box of two of five features, a different one for each arm."""
    users = rng.normal(size=(rounds, 5))
    first, second = (
        users[:, rng.integers(5, size=6)] * rng.choice([-1, 1], 6) > rng.normal(0, 0.5, 6)
        for _ in range(2)
    )
    return Traffic(rng.uniform(0.025, 0.04, 6) * (1 + (first & second)), users)


def audiences(rounds: int, rng: Generator) -> Traffic:
    """Make 16 kinds of user, of unequal sizes, each with one arm that it likes twice as much."""
    kinds = rng.choice(16, rounds, p=rng.dirichlet(np.ones(16)))
    table = rng.uniform(0.01, 0.05, (16, 1)) * (1 + np.eye(6)[rng.integers(6, size=16)])
    return Traffic(table[kinds], np.eye(16)[kinds])


def shop(rounds: int, rng: Generator) -> Traffic:
    """Make revenue, where the dearer of 12 products sell less often."""
    prices = rng.uniform(0.05, 0.5, 12)
    return Traffic(rng.uniform(0.007, 0.02, (1, 12)) / prices**0.7, prices=prices)


def wandering(rounds: int, rng: Generator) -> Traffic:
    walks = rng.normal(0, 0.02 / rounds**0.5, (rounds, 8)).cumsum(axis=0)
    return Traffic(0.005 + abs(rng.uniform(0.01, 0.04, 8) + walks))


def fading(rounds: int, rng: Generator) -> Traffic:
    """Make items that have only ids, and lose half of their appeal while they are on offer."""
    offered = _offered(rounds, 8, 1500)
    ages = (np.arange(rounds)[:, None] / 1500 + 7 - offered) / 8
    return Traffic(rng.gamma(3, 0.015, offered.max() + 1)[offered] * 0.5**ages, turnover=1500)


def embeddings(rounds: int, rng: Generator) -> Traffic:
    """Make users and items of 8 numbers each. A rate rises with their cosine, if it is positive."""
    offered = _offered(rounds, 8, 2000)
    users, items = (rng.normal(size=(count, 8)) for count in (rounds, offered.max() + 1))
    users, items = (each / np.linalg.norm(each, axis=1, keepdims=True) for each in (users, items))
    cosines = np.einsum("tf,tkf->tk", users, items[offered])
    rates = rng.uniform(0.01, 0.04, len(items))[offered] + 0.06 * cosines.clip(0)
    return Traffic(rates, users, items, 2000)


def expit(logits: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-logits)))


def _offered(rounds: int, places: int, turnover: int) -> np.ndarray:
    return np.arange(rounds)[:, None] // turnover + np.arange(places)


World = Callable[[int, Generator], Traffic]
WORLDS: dict[str, World] = {
    "flat": flat,
    "many-arms": partial(flat, arms=50, low=0.005, high=0.015),
    "useless-features": lambda t, rng: flat(t, rng)._replace(users=rng.normal(size=(t, 10))),
    "segments": segments,
    "logistic": logistic,
    "abrupt": abrupt,
    "swinging": swinging,
    "news": news,
    "news-ids": partial(news, features=0, turnover=500),
    "revenue": lambda t, rng: flat(t, rng)._replace(prices=np.full(10, 0.2)),
    "flat-1000-late": lambda t, rng: flat(t, rng)._replace(delay=1000),
    "flat-10000-late": lambda t, rng: flat(t, rng)._replace(delay=10_000),
    # The sealed worlds were committed before `corral.auto` was tuned, and took no part in that.
    "rare": partial(skewed, arms=20, mean=0.008),
    "additive": additive,
    "thresholds": thresholds,
    "audiences": audiences,
    "shop": shop,
    "wandering": wandering,
    "fading": fading,
    "embeddings": embeddings,
    "skewed-1000-late": lambda t, rng: skewed(t, rng, 12, 0.025)._replace(delay=1000),
    "skewed-10000-late": lambda t, rng: skewed(t, rng, 12, 0.025)._replace(delay=10_000),
}


@compiled
class Clicks:
    """One `world` of click traffic. A loss is 1 less the click, or less what the click paid.

    The context is a matrix. Its first row holds the delay, the number of the user's features, that
    of an item's, the turnover, and then the user's features. Each further row is an arm, and holds
    the id of the item that is on offer there, and then its features. A learner must keep to the
    delay by itself. Regret is the expected reward that is lost against the best arm of each round.
    """

    def __init__(self, horizon: int, rng: Generator, *, world: str = "flat") -> None:
        if world not in WORLDS:
            raise Invalid(unknown("world", world, WORLDS), "world")
        rates, users, items, self.turnover, prices, delay = WORLDS[world](horizon, rng)
        self.arms = rates.shape[1]
        self.rates, self.users = np.ascontiguousarray(rates), np.ascontiguousarray(users)
        self.rolls = rng.random(horizon)
        self.shares = np.ones(horizon) if prices is None else rng.random(horizon)
        self.prices = np.ones(self.arms) if prices is None else prices
        self.worths = self.prices if prices is None else prices / 2  # of a click, on average
        self.best = (rates * self.worths).max(axis=1)
        count = self.arms + (horizon // self.turnover if self.turnover else 0)
        self.items = np.zeros((count, HEAD + max(users.shape[1], items.shape[1])))
        self.items[:, 0] = np.arange(count)
        self.items[: len(items), 1 : 1 + items.shape[1]] = items
        self.context = np.vstack([np.zeros(self.items.shape[1]), self.items[: self.arms]])
        self.context[0, :HEAD] = delay, users.shape[1], items.shape[1], self.turnover
        self.round = -1
        self.lost = 0.0

    def observe(self) -> Floats:
        self.round += 1
        for i in range(self.users.shape[1]):
            self.context[0, HEAD + i] = self.users[self.round, i]
        if self.turnover and self.round % self.turnover == 0:
            for place in range(self.arms):
                for i in range(self.items.shape[1]):
                    self.context[1 + place, i] = self.items[self.round // self.turnover + place, i]
        return self.context

    def loss(self, arm: int) -> float:
        if not 0 <= arm < self.arms:
            raise ValueError("the proposed action is not an arm")
        row = self.round % len(self.rates)
        self.lost += self.best[row] - self.rates[row, arm] * self.worths[arm]
        if self.rolls[self.round] < self.rates[row, arm]:
            return float(1 - self.shares[self.round] * self.prices[arm])
        return 1.0

    def regret(self) -> float:
        return float(self.lost)
