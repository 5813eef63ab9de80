"""The skipping simulator: exact play that draws the wait for each loss. See docs/leaping.md."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from corral.core.counts import binomial, wait
from corral.core.leap import Channels, Leap, Leaper
from corral.core.marks import compiled
from corral.core.protocols import Base, Floats
from corral.core.schema import Invalid
from corral.environments.table import LossTable
from corral.simulate.channels import (
    check_feedback,
    contexts_in_law,
    is_agreeing,
    padded,
    shares_of,
    without_adapters,
)

LOSSES_PER_CALL = 2**18  # compiled code cannot be interrupted, so return to Python now and then


@compiled
class OneLossLeap:
    """A leap that holds a single loss, by which that loss is fed to an algorithm."""

    def __init__(self, contexts: int, arms: int, horizon: int) -> None:
        channels = Channels(contexts * arms + 2)  # padded, as the tables are
        self.leap = Leap(channels, 0, contexts, arms, 0.0, horizon)
        self.channel = 0

    def with_loss(self, channel: int, size: float, fed: float, chance: float) -> Leap:
        leap, channels = self.leap, self.leap.channels
        channels.counts[self.channel], self.channel = 0.0, channel
        channels.counts[channel], channels.jumps[channel] = 1.0, size / (fed * chance)
        leap.size, leap.probability, leap.rounds = size, fed, 1
        return leap


@compiled
class Outcomes:
    """What a round can bring: each base, context and arm, with a loss or with none."""

    def __init__(self, count: int) -> None:
        self.losing = np.zeros(count + 2)  # the probability of each, with a loss that is fed
        self.quiet = np.zeros(count + 2)  # and without one
        self.quiet_so_far = np.zeros(count + 2)
        self.gaps = np.zeros(count + 2)
        self.bases = np.zeros(count + 2, np.int64)


@compiled
class BaseOutcomes:
    """The outcomes of one base.

    Unlike `BaseChannels` it merges no contexts, since their regrets may differ.
    """

    def __init__(self, base: Base, environment: LossTable, first: int) -> None:
        self.base, own_arms, cell_of = without_adapters(base, environment)
        arms, contexts = len(own_arms), np.arange(len(cell_of))
        law_contexts = contexts_in_law(self.base, int(cell_of[-1]) + 1, arms)
        self.one_loss = OneLossLeap(law_contexts, arms, int(environment.ends[-1]))
        self.first, self.count = first, len(contexts) * arms

        means = environment.means
        own_means, best = means[:, :, own_arms], means[:, contexts, environment.comparator, None]
        self.channels = padded(cell_of[:, None] * (law_contexts > 1) * arms + np.arange(arms))
        self.shares = padded(np.repeat(shares_of(environment), arms))
        self.means = padded(own_means / environment.sizes[:, None, None])
        self.gaps = padded(own_means - best)

    def write_outcomes(self, outcomes: Outcomes, phase: int, drawn: float, fed: float) -> None:
        law = self.base.law()
        for k in range(self.count):
            at = phase * self.count + k
            chance = drawn * self.shares[at] * law.flat[self.channels[k]]
            outcomes.losing[self.first + k] = chance * fed * self.means[at]
            outcomes.quiet[self.first + k] = chance * (1 - fed * self.means[at])
            outcomes.gaps[self.first + k] = self.gaps[at]

    def feed_loss(self, outcome: int, size: float, fed: float) -> None:
        channel = self.channels[outcome - self.first]
        chance = self.base.law().flat[channel]
        self.base.absorb(self.one_loss.with_loss(channel, size, fed, chance))


@compiled
class SkippingGame:
    """One learner in one environment, as `Game`, for algorithms that change only at a loss.

    Until the next loss, all rounds have the same law. So the wait is geometric, and what was played
    in the meantime is multinomial. `weight` is as in `LeapingGame`.
    """

    def __init__(
        self, learner: Leaper, bases: Sequence[Base], environment: LossTable, weight: Floats
    ) -> None:
        contexts_in_law(learner, 1, len(bases))
        check_feedback(learner)
        if is_agreeing(learner):
            raise Invalid("a master cannot skip with feedback: agreeing, though it can leap")
        self.bases = deque(bases)
        self.learner = learner
        base_outcomes: list[BaseOutcomes] = []
        self.count = 0
        for base in bases:
            base_outcomes.append(BaseOutcomes(base, environment, self.count))
            self.count += base_outcomes[-1].count
        self.base_outcomes = tuple(base_outcomes)
        self.outcomes = Outcomes(self.count)
        for place, each in enumerate(base_outcomes):
            self.outcomes.bases[each.first :] = place
        self.one_loss = OneLossLeap(1, len(bases), int(environment.ends[-1]))
        self.ends = padded(environment.ends)
        self.sizes = padded(environment.sizes)
        self.rng = environment.rng
        self.weight = weight
        self.phase = 0
        self.round = 0
        self.losses = 0
        self.regret = 0.0
        self.draws = np.zeros(len(bases) + 2)

    def play(self, rounds: int) -> None:
        """Play so many more rounds, or else `LOSSES_PER_CALL` losses."""
        last, outcomes = self.round + rounds, self.outcomes
        for _ in range(LOSSES_PER_CALL):
            if self.round >= last:
                return
            while self.round >= self.ends[self.phase]:
                self.phase += 1
            law, losing = self.learner.law(), 0.0
            for i in range(len(self.base_outcomes)):
                self.base_outcomes[i].write_outcomes(
                    outcomes, self.phase, law.flat[i], 1 / self.weight[0]
                )
            for k in range(self.count):
                losing += outcomes.losing[k]
            left = min(last, self.ends[self.phase]) - self.round
            first = wait(losing, self.rng) if losing > 0 else np.inf
            if first > left:  # the wait has no memory, so it can be drawn again later
                self.play_without_loss(left)
            else:
                self.play_without_loss(int(first) - 1)
                self.play_loss(self.draw_outcome(losing))

    def play_without_loss(self, rounds: int) -> None:
        if rounds == 0:
            return
        outcomes, total, left = self.outcomes, 0.0, float(rounds)
        for k in range(self.count):
            total += outcomes.quiet[k]
            outcomes.quiet_so_far[k] = total
        for k in range(self.count - 1, -1, -1):
            if left > 0 and outcomes.quiet[k] > 0:
                count = binomial(left, outcomes.quiet[k] / outcomes.quiet_so_far[k], self.rng)
                self.tally(k, count)
                left -= count
        self.round += rounds

    def draw_outcome(self, losing: float) -> int:
        target, chosen = self.rng.random() * losing, 0
        for k in range(self.count):
            if self.outcomes.losing[k] > 0 and target >= 0:
                chosen, target = k, target - self.outcomes.losing[k]
        return chosen

    def play_loss(self, outcome: int) -> None:
        self.round += 1
        self.losses += 1
        self.tally(outcome, 1.0)
        drawn, size = self.outcomes.bases[outcome], self.sizes[self.phase]
        fed = self.learner.law().flat[drawn] / self.weight[0]
        self.base_outcomes[drawn].feed_loss(outcome, size, fed)
        self.learner.absorb(self.one_loss.with_loss(drawn, size, 1.0, fed))

    def tally(self, outcome: int, rounds: float) -> None:
        self.regret += rounds * self.outcomes.gaps[outcome]
        self.draws[self.outcomes.bases[outcome]] += rounds
