"""The leaping simulator: τ-leaping, as in chemical kinetics. See docs/leaping.md."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from corral.core.counts import binomial, wait
from corral.core.leap import Channels, Leap, Leaper
from corral.core.marks import compiled
from corral.core.protocols import Base, Floats
from corral.environments.table import LossTable
from corral.simulate.channels import (
    BaseChannels,
    channel_tables,
    check_feedback,
    contexts_in_law,
    padded,
)

LONGEST_LEAP = 2**52  # so that floats count its rounds and losses exactly
LEAPS_PER_CALL = 2**15  # compiled code cannot be interrupted, so return to Python now and then


@compiled
class LossSampler:
    """The sampler of a leap's losses. It knows no algorithm, so every game shares its build.

    The bases' channels come first. Then the master has one for each base, which sums that base's.
    """

    def __init__(
        self,
        base_channels: Sequence[BaseChannels],
        tolerance: float,
        horizon: int,
        rng: np.random.Generator,
    ) -> None:
        shapes = [(each.contexts, each.arms) for each in base_channels] + [(1, len(base_channels))]
        self.channels = Channels(sum(contexts * arms + 1 for contexts, arms in shapes))
        leaps, first = [], 0
        for shape in shapes:
            leaps.append(self.view(first, *shape, tolerance, horizon))
            first = leaps[-1].last + 1
        self.bases, self.master = tuple(leaps[:-1]), leaps[-1]
        self.master.shares[0] = 1.0
        self.master.thins = False
        self.rng = rng

    def view(self, first: int, contexts: int, arms: int, tolerance: float, horizon: int) -> Leap:
        return Leap(self.channels, first, contexts, arms, tolerance, horizon)

    def clear(self, rounds: int) -> None:
        channels = self.channels
        channels.longest = float(min(rounds, LONGEST_LEAP))
        for channel in range(len(channels.counts)):
            channels.critical[channel], channels.counts[channel] = False, 0.0

    def draw_leap(self) -> int:
        """Draw the leap's losses, and return its length.

        A leap is never rejected once it is drawn, since that would bias the sums.
        """
        channels, master = self.channels, self.master
        critical_rate = self.mark_critical()
        rounds = max(1, int(channels.longest))
        quiet = float(rounds)
        first = wait(critical_rate, self.rng) if critical_rate > 0 else np.inf
        if first <= quiet:
            rounds, quiet = int(first), first - 1
            channels.counts[self.draw_critical_channel(critical_rate)] = 1.0
        left = 1 - critical_rate
        for i in range(len(self.bases)):
            leap = self.bases[i]
            for channel in range(leap.first, leap.last + 1):
                rate = channels.rates[channel]
                if quiet > 0 and rate > 0 and not channels.critical[channel]:
                    chance = rate / left if left > rate else 1.0
                    count = binomial(quiet, chance, self.rng) if channels.noisy else quiet * chance
                    channels.counts[channel], quiet, left = count, quiet - count, left - rate
                channels.counts[master.first + i] += channels.counts[channel]
            leap.rounds = rounds
        master.rounds = rounds
        return rounds

    def mark_critical(self) -> float:
        """Mark the channels that are critical to a base or the master, and sum their rates."""
        channels, critical_rate = self.channels, 0.0
        for i in range(len(self.bases)):
            for channel in range(self.bases[i].first, self.bases[i].last + 1):
                if channels.critical[channel] or channels.critical[self.master.first + i]:
                    channels.critical[channel] = True
                    critical_rate += channels.rates[channel]
        return critical_rate

    def draw_critical_channel(self, critical_rate: float) -> int:
        channels, target, chosen = self.channels, self.rng.random() * critical_rate, 0
        for channel in range(self.master.first):
            if channels.critical[channel] and channels.rates[channel] > 0 and target >= 0:
                chosen, target = channel, target - channels.rates[channel]
        return chosen


@compiled
class LeapingGame:
    """One learner in one environment, as `Game`, but many rounds at a time.

    A leap freezes every law, for as many rounds as all the slacks allow. It then draws how many
    losses each base met on each arm, and feeds them as sums. One round in `weight[0]` gives
    any feedback. That is above 1 only in a study of stability.
    """

    def __init__(
        self,
        learner: Leaper,
        bases: Sequence[Base],
        environment: LossTable,
        tolerance: float,
        weight: Floats,
    ) -> None:
        contexts_in_law(learner, 1, len(bases))
        check_feedback(learner)
        self.bases = deque(bases)
        self.learner = learner
        self.base_channels = tuple(BaseChannels(base, environment) for base in bases)
        self.sampler = self.new_sampler(environment, tolerance)
        for channels, leap in zip(self.base_channels, self.sampler.bases, strict=True):
            channels.leap = leap
        self.ends = padded(environment.ends)
        self.weight = weight
        self.phase = 0
        self.round = 0
        self.leaps = 0
        self.regret = 0.0
        self.draws = np.zeros(len(bases) + 2)  # expected numbers; padded too
        self.chances = np.zeros(len(bases) + 2)  # the master's law

    def new_sampler(self, environment: LossTable, tolerance: float) -> LossSampler:
        return LossSampler(
            self.base_channels, tolerance, int(environment.ends[-1]), environment.rng
        )

    def move_to(self, environment: LossTable) -> None:
        """Take the means and ends of another environment of the same shape."""
        self.ends[: len(environment.ends)] = environment.ends
        for base, channels in zip(self.bases, self.base_channels, strict=True):
            _, channels.means[:], channels.gaps[:] = channel_tables(
                base, channels.contexts, environment
            )

    def play(self, rounds: int) -> None:
        """Leap until so many more rounds have passed, or else for `LEAPS_PER_CALL` leaps."""
        last = self.round + rounds
        for _ in range(LEAPS_PER_CALL):
            if self.round >= last:
                return
            while self.round >= self.ends[self.phase]:
                self.phase += 1
            self.sampler.clear(min(last, self.ends[self.phase]) - self.round)
            gap = self.freeze()
            length = self.sampler.draw_leap()
            self.round += length
            self.leaps += 1
            self.regret += length * gap
            for i in range(len(self.base_channels)):
                self.draws[i] += length * self.chances[i]
                self.base_channels[i].absorb()
            self.learner.absorb(self.sampler.master)  # last, since it may restart a base

    def freeze(self) -> float:
        """Set every channel, apply every slack, and return the expected regret of a round."""
        law, master = self.learner.law(), self.sampler.master
        channels, gap = master.channels, 0.0
        for i in range(len(self.base_channels)):
            probability = max(law.flat[i] / self.weight[0], 1e-300)
            losses, its_gap = self.base_channels[i].freeze(self.phase, probability)
            self.base_channels[i].slack()
            self.chances[i] = law.flat[i]
            channels.rates[master.first + i] = losses
            master.size = self.sampler.bases[i].size
            channels.jumps[master.first + i] = master.size / probability
            gap += law.flat[i] * its_gap
        self.learner.slack(master)
        return gap
