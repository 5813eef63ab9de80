"""The interface between an algorithm and the leaping simulator. See docs/leaping.md."""

import math
from typing import Protocol

import numpy as np

from corral.core.counts import binomial
from corral.core.marks import compiled
from corral.core.protocols import Floats, Integers

# A frozen law lags behind a drift, which biases a run to first order, while noise does so only to
# second order. So drift may use just this share of a slack.
DRIFT_SHARE = 0.25
# With more contexts than this, a loss that moves the law of just one does not end a leap. The leap
# is only so short that few contexts meet such a loss.
MANY_CONTEXTS = 256


class Leaper(Protocol):
    """A base or a master that has opted in to leaping. A master's arms are its bases."""

    def law(self) -> Floats:
        """Return each arm's probability: [arm], or [context, arm] if it depends on the context."""

    def slack(self, leap: "Leap") -> None:
        """Tell `leap` how far the sums of losses may move before that law is out of date."""

    def absorb(self, leap: "Leap") -> None:
        """Learn from the losses of the leap, and let its rounds pass."""


@compiled
class Channels:
    """The kinds of loss that a round can bring: one for each algorithm, context and arm."""

    def __init__(self, count: int) -> None:
        self.rates = np.zeros(count)  # the probability that a round brings it
        self.jumps = np.zeros(count)  # what it then adds to a sum
        self.critical = np.zeros(count, np.bool_)  # whether one such loss must end the leap
        self.counts = np.zeros(count)
        self.longest = 0.0  # the rounds that every slack so far allows
        self.noisy = True  # or else each count is its expectation, as the adversary would have it


@compiled
class Leap:
    """One algorithm's view of a leap.

    Each context and arm has a sum of importance-weighted losses, as in EXP3: each loss is divided
    by the probability of playing that arm.

    Attributes:
        tolerance: The share by which a law may change within a leap.
        probability: The probability that the algorithm is fed in a round. Under agreeing feedback
            that varies, and this is only a typical value.
        size: The size of a loss, which is 1 except in a taper.
        negligible: A probability so small that its event would not come up before the horizon.
        rounds: In `absorb`, the length of the leap.
    """

    def __init__(
        self,
        channels: Channels,
        first: int,
        contexts: int,
        arms: int,
        tolerance: float,
        horizon: int,
    ) -> None:
        self.channels = channels
        self.first = first
        self.last = first + contexts * arms  # a spare channel, for losses that it does not learn of
        self.contexts = contexts
        self.arms = arms
        self.shares = np.zeros(max(3, contexts))  # of each context; no shorter, for one build
        self.tolerance = float(tolerance)
        self.negligible = 1e-3 / horizon
        self.probability = 1.0
        self.size = 1.0
        self.rounds = 0
        self.thins = True  # False for a master, whose sums come from its bases' counts

    # For `slack`

    def keep(self, arm: int, other: int, distance: float) -> None:
        """Keep the difference of two arms' sums within `distance` of where it is."""
        self.keep_in(self._only_context(), arm, other, distance)

    def keep_in(self, context: int, arm: int, other: int, distance: float) -> None:
        """Keep the difference of two arms' sums in one context within `distance`."""
        loosely = self.contexts > MANY_CONTEXTS
        drift, variance = self._drift_and_variance(context, arm, other, distance, loosely)
        self._limit(drift, variance, distance)

    def keep_policies(self, policy: Integers, other: Integers, distance: float) -> None:
        """Keep the difference of two policies' sums within `distance`.

        A policy gives an arm for every context.
        """
        drift, variance = 0.0, 0.0
        for x in range(self.contexts):
            its_drift, its_variance = self._drift_and_variance(
                x, policy[x], other[x], distance, False
            )
            drift, variance = drift + its_drift, variance + its_variance
        self._limit(drift, variance, distance)

    def falls_behind(self, arm: int, other: int, distance: float) -> bool:
        """Say whether an arm's sum gains so steadily on another's that noise is small beside that.

        The difference then seldom falls back by as much as `distance`.
        """
        drift, variance = self._drift_and_variance(self._only_context(), arm, other, distance, True)
        return variance < drift * distance / 2

    def end_within(self, rounds: float) -> None:
        """End the leap after at most so many rounds, as at the end of an epoch."""
        if not rounds >= 0:
            raise ValueError("a leap cannot end within fewer than 0 rounds")
        self.channels.longest = min(self.channels.longest, float(rounds))

    def lead_slack(self, lead: float, noise: float) -> float:
        """Return the distance for a law that jumps when a `lead` is lost: a share of that lead.

        A tie has no slack at all, so it is resolved only to a share of the sums' own `noise`.
        """
        return max(math.sqrt(self.tolerance) * lead, self.tolerance * noise)

    def keep_evidence(self, law: Floats, on_loss: Floats, on_none: Floats, distance: float) -> None:
        """Keep within `distance` a sum to which each fed round adds, by its arm and its outcome.

        A round with no loss cannot end a leap, so a leap is just short enough that a step beyond
        the distance is unlikely.
        """
        self._only_context()
        drift, variance, most = 0.0, 0.0, distance * distance / self.tolerance
        for arm in range(self.arms):
            if on_loss[arm] != 0 or on_none[arm] != 0:
                losing = self.channels.rates[self.first + arm]
                quiet = max(0.0, self._probability_fed(arm, law[arm]) - losing)
                drift += losing * on_loss[arm] + quiet * on_none[arm]
                variance += losing * min(on_loss[arm] ** 2, most)
                variance += quiet * min(on_none[arm] ** 2, most)
        self._limit(drift, variance, distance)

    def ways(self, context: int, arm: int) -> int:
        """Count the different probabilities with which a loss on this arm can be fed.

        There is one, except under agreeing feedback.
        """
        return 1

    def chance_fed(self, context: int, arm: int, way: int) -> float:
        return self.probability

    def thin_way(self, context: int, arm: int, way: int, chance: float, jump: float) -> None:
        """Apply `thin` to the losses that are fed in one of the `ways`."""
        self.thin(context, arm, chance, jump)

    def thin(self, context: int, arm: int, chance: float, jump: float) -> None:
        """Learn of a loss on this arm only with probability `chance`, and then add `jump`.

        Call it before `keep`.
        """
        if not self.thins:
            raise ValueError("only a base can thin its losses")
        channels, channel = self.channels, self._channel(context, arm)
        missed = channels.rates[channel] * (1 - min(1.0, chance))
        channels.rates[channel] *= min(1.0, chance)
        channels.rates[self.last] += missed
        channels.jumps[channel] = jump

    # For `absorb`

    def total(self, arm: int) -> float:
        """Return what the leap adds to an arm's sum."""
        return self.total_in(self._only_context(), arm)

    def total_in(self, context: int, arm: int) -> float:
        """Return what the leap adds to an arm's sum in one context."""
        channel = self._channel(context, arm)
        count = self.channels.counts[channel]
        return float(count * self.channels.jumps[channel]) if count > 0 else 0.0

    def squares(self, arm: int) -> float:
        """Return the sum of the squares of the terms of `total`."""
        return self.total(arm) * float(self.channels.jumps[self._channel(0, arm)])

    def count_rounds(
        self, law: Floats, losing: Floats, quiet: Floats, rng: np.random.Generator
    ) -> None:
        """Write how many fed rounds each arm had with a loss, and draw how many it had without."""
        self._only_context()
        channels, rounds, chance = self.channels, float(self.rounds), 1.0
        for arm in range(self.arms):
            losing[arm] = channels.counts[self.first + arm]
            rounds, chance = rounds - losing[arm], chance - channels.rates[self.first + arm]
        for arm in range(self.arms):
            rate = self._probability_fed(arm, law[arm]) - channels.rates[self.first + arm]
            quiet[arm] = 0.0
            if rate > 0 and rounds > 0:
                share = rate / chance if chance > rate else 1.0
                quiet[arm] = binomial(rounds, share, rng) if channels.noisy else rounds * share
                rounds, chance = rounds - quiet[arm], chance - rate

    def add_visits(self, visits: Floats, rng: np.random.Generator) -> None:
        """Draw how many rounds had each context, given the losses, and add that to `visits`."""
        channels, rounds, chance = self.channels, float(self.rounds), 1.0
        for channel in range(self.first, self.last):
            rounds -= channels.counts[channel]
            chance -= channels.rates[channel]
        for x in range(self.contexts):
            quiet = self.shares[x]
            for channel in range(self._channel(x, 0), self._channel(x, 0) + self.arms):
                visits[x] += channels.counts[channel]
                quiet -= channels.rates[channel]
            drawn = binomial(rounds, quiet / chance if chance > quiet + 1e-12 else 1.0, rng)
            visits[x] += drawn
            rounds, chance = rounds - drawn, chance - quiet

    def _only_context(self) -> int:
        if self.contexts > 1:
            raise ValueError("its law has a row for each context, so use total_in and keep_in")
        return 0

    def _channel(self, context: int, arm: int) -> int:
        if not (0 <= context < self.contexts and 0 <= arm < self.arms):
            raise IndexError("the law has no such context or arm")
        return self.first + context * self.arms + arm

    def _probability_fed(self, arm: int, chance: float) -> float:
        """Return the probability that a round feeds it an arm that it proposes with `chance`."""
        return self.probability * chance

    def _drift_and_variance(
        self, context: int, arm: int, other: int, distance: float, loosely: bool
    ) -> tuple[float, float]:
        """Return the drift and variance per round of the difference of two arms' sums.

        A channel whose jump exceeds the distance is marked as critical and left out, unless
        `loosely` is set or the leap has no noise.
        """
        channels, drift, variance = self.channels, 0.0, 0.0
        for side in range(2 if arm != other else 0):
            channel = self._channel(context, other if side else arm)
            rate, jump = channels.rates[channel], channels.jumps[channel]
            if rate > 0 and jump > distance and channels.noisy and not loosely:
                channels.critical[channel] = True
            elif rate > 0:
                drift += -rate * jump if side else rate * jump
                variance += rate * jump * self._capped_jump(jump, distance)
        return drift, variance

    def _capped_jump(self, jump: float, distance: float) -> float:
        """Return a jump's weight in the variance.

        The weight is capped, since a jump far past the distance need only be unlikely.
        """
        most = distance * distance / self.tolerance
        return most / jump if jump > distance and jump * jump > most else jump

    def _limit(self, drift: float, variance: float, distance: float) -> None:
        if not distance >= 0:
            raise ValueError("a distance must be a number, and not negative")
        if variance > 0 and self.channels.noisy:
            self.end_within(distance * distance / variance)
        if drift != 0:
            self.end_within(DRIFT_SHARE * distance / abs(drift))
