"""The losses of a leap under agreeing feedback, where one loss can reach several bases.

A *coalition* is a context, an arm, and the set of bases that propose that arm there. When it is
played, each member is fed at the members' summed probability. So a sum no longer has one size of
jump, but a *term* for each coalition that adds to it.
"""

from collections.abc import Sequence

import numpy as np

from corral.algorithms.bases.fixed import Fixed
from corral.core.counts import binomial, wait
from corral.core.leap import Channels, Leap
from corral.core.limits import MAX_SHARED_TERMS
from corral.core.marks import compiled
from corral.core.schema import Invalid
from corral.environments.table import LossTable
from corral.simulate.channels import BaseChannels, padded, shares_of, without_adapters
from corral.simulate.leaping import LeapingGame, LossSampler


@compiled
class Coalitions:
    """The coalitions of one leap, and their terms.

    A coalition's terms are adjacent, and a channel's terms form a linked list.
    """

    def __init__(self, most: int, most_terms: int, channels: int) -> None:
        # Padded, since a short array's length would need a build of its own.
        most, most_terms = most + 2, most_terms + 2
        self.count = 0
        self.plays = np.zeros(most)  # the probability that a round plays it
        self.rates = np.zeros(most)  # and also brings a loss
        self.fed = np.zeros(most)  # its members' summed probability
        self.critical_rates = np.zeros(most)  # the part of its rate that would end the leap
        self.starts = np.zeros(most, np.int64)  # of its terms, which end where the next one's start
        self.owners = np.zeros(most_terms, np.int64)
        self.channels = np.zeros(most_terms, np.int64)
        self.kept = np.zeros(most_terms)  # the probability that a loss is learnt from
        self.jumps = np.zeros(most_terms)
        self.critical = np.zeros(most_terms, np.bool_)
        self.links = np.zeros(most_terms, np.int64)  # the channel's next term, or −1
        self.heads = np.zeros(channels, np.int64)
        self.totals = np.zeros(channels)
        self.squares = np.zeros(channels)

    def clear(self) -> None:
        self.count = 0
        for channel in range(len(self.heads)):
            self.heads[channel], self.totals[channel], self.squares[channel] = -1, 0.0, 0.0

    def add(self, plays: float, rate: float, fed: float) -> None:
        self.plays[self.count], self.rates[self.count], self.fed[self.count] = plays, rate, fed
        self.count += 1
        self.starts[self.count] = self.starts[self.count - 1]

    def add_term(self, channel: int, jump: float) -> None:
        """Add a term to the coalition that was added last."""
        term = self.starts[self.count]
        self.starts[self.count] += 1
        self.owners[term], self.channels[term] = self.count - 1, channel
        self.kept[term], self.jumps[term], self.critical[term] = 1.0, jump, False
        self.links[term], self.heads[channel] = self.heads[channel], term

    def critical_probability(self, coalition: int, first: int) -> float:
        """Return the probability that a loss reaches a critical term, from term `first` on."""
        chance = 0.0
        for term in range(first, self.starts[coalition + 1]):
            if self.critical[term]:
                chance += (1 - chance) * self.kept[term]
        return chance


@compiled
class SharedLeap(Leap):
    """One algorithm's view of a leap under agreeing feedback."""

    coalitions: Coalitions

    def ways(self, context: int, arm: int) -> int:
        ways, term = 0, self.coalitions.heads[self._channel(context, arm)]
        while term >= 0:
            ways, term = ways + 1, self.coalitions.links[term]
        return ways

    def chance_fed(self, context: int, arm: int, way: int) -> float:
        return float(self.coalitions.fed[self.coalitions.owners[self._term(context, arm, way)]])

    def thin_way(self, context: int, arm: int, way: int, chance: float, jump: float) -> None:
        if not self.thins:
            raise ValueError("only a base can thin its losses")
        each, term = self.coalitions, self._term(context, arm, way)
        each.kept[term], each.jumps[term] = min(1.0, chance), jump
        missed = each.rates[each.owners[term]] * (1 - each.kept[term])
        self.channels.rates[each.channels[term]] -= missed

    def thin(self, context: int, arm: int, chance: float, jump: float) -> None:
        raise ValueError("under agreeing feedback its chance varies, so it must call thin_way")

    def total_in(self, context: int, arm: int) -> float:
        return float(self.coalitions.totals[self._channel(context, arm)])

    def squares(self, arm: int) -> float:
        self._only_context()
        return float(self.coalitions.squares[self._channel(0, arm)])

    def _term(self, context: int, arm: int, way: int) -> int:
        term = self.coalitions.heads[self._channel(context, arm)]
        while term >= 0 and way > 0:
            term, way = self.coalitions.links[term], way - 1
        if term < 0 or way < 0:
            raise IndexError("a loss there is not fed in so many ways")
        return int(term)

    def _probability_fed(self, arm: int, chance: float) -> float:
        each, total = self.coalitions, 0.0
        term = each.heads[self.first + arm]
        while term >= 0:
            total, term = total + each.plays[each.owners[term]], each.links[term]
        return total

    def _drift_and_variance(
        self, context: int, arm: int, other: int, distance: float, loosely: bool
    ) -> tuple[float, float]:
        """Add up the drift and variance of each term.

        A loss that reaches both sums counts twice in the variance, which only shortens leaps.
        """
        each, drift, variance = self.coalitions, 0.0, 0.0
        for side in range(2 if arm != other else 0):
            term = each.heads[self._channel(context, other if side else arm)]
            while term >= 0:
                rate, jump = each.rates[each.owners[term]] * each.kept[term], each.jumps[term]
                if rate > 0 and jump > distance and self.channels.noisy and not loosely:
                    each.critical[term] = True
                elif rate > 0:
                    drift += -rate * jump if side else rate * jump
                    variance += rate * jump * self._capped_jump(jump, distance)
                term = each.links[term]
        return drift, variance


@compiled
class SharedSampler(LossSampler):
    """A sampler that draws each coalition's losses, and then how many each of its terms keeps."""

    channels: Channels

    def __init__(
        self,
        coalitions: Coalitions,
        base_channels: Sequence[BaseChannels],
        tolerance: float,
        horizon: int,
        rng: np.random.Generator,
    ) -> None:
        self.coalitions = coalitions
        super().__init__(base_channels, tolerance, horizon, rng)

    def view(self, first: int, contexts: int, arms: int, tolerance: float, horizon: int) -> Leap:
        leap = SharedLeap(self.channels, first, contexts, arms, tolerance, horizon)
        leap.coalitions = self.coalitions
        return leap

    def draw_leap(self) -> int:
        each, critical_rate = self.coalitions, 0.0
        for k in range(each.count):
            each.critical_rates[k] = each.rates[k] * each.critical_probability(k, each.starts[k])
            critical_rate += each.critical_rates[k]
        rounds = max(1, int(self.channels.longest))
        quiet, left = float(rounds), 1 - critical_rate
        first = wait(critical_rate, self.rng) if critical_rate > 0 else np.inf
        if first <= quiet:
            rounds, quiet = int(first), first - 1
            self.draw_critical_loss(critical_rate)
        for k in range(each.count):
            rate = each.rates[k] - each.critical_rates[k]
            if quiet > 0 and rate > 0:
                count = self.draw(quiet, rate / left if left > rate else 1.0)
                quiet, left = quiet - count, left - rate
                for term in range(each.starts[k], each.starts[k + 1]):
                    if count > 0 and not each.critical[term]:
                        kept = each.kept[term]
                        self.credit(term, count if kept == 1 else self.draw(count, kept))
        for i in range(len(self.bases)):
            self.bases[i].rounds = rounds
        self.master.rounds = rounds
        return rounds

    def draw(self, trials: float, chance: float) -> float:
        return binomial(trials, chance, self.rng) if self.channels.noisy else trials * chance

    def draw_critical_loss(self, critical_rate: float) -> None:
        """Draw the loss that ends the leap, given that some critical term keeps it."""
        each, target, chosen = self.coalitions, self.rng.random() * critical_rate, 0
        for k in range(each.count):
            if each.critical_rates[k] > 0 and target >= 0:
                chosen, target = k, target - each.critical_rates[k]
        pending = True
        for term in range(each.starts[chosen], each.starts[chosen + 1]):
            chance = each.kept[term]
            if pending and each.critical[term]:
                chance /= each.critical_probability(chosen, term)
            if self.rng.random() < chance:
                self.credit(term, 1.0)
                pending = pending and not each.critical[term]

    def credit(self, term: int, count: float) -> None:
        each = self.coalitions
        channel, jump = each.channels[term], each.jumps[term]
        self.channels.counts[channel] += count
        each.totals[channel] += count * jump
        each.squares[channel] += count * jump * jump


@compiled
class AgreeingGame(LeapingGame):
    """A leaping game under agreeing feedback.

    Given the context, the bases propose independently. So each leap lists every coalition.
    """

    sampler: SharedSampler

    def new_sampler(self, environment: LossTable, tolerance: float) -> SharedSampler:
        self.contexts, self.arms = environment.means.shape[1:]
        # By base, context and arm: the place of that proposal in the base's law, or −1.
        places = np.full((len(self.base_channels), self.contexts, self.arms), -1)
        undecided, proposers = np.zeros((2, self.arms))
        for base, channels, its_places in zip(self.bases, self.base_channels, places, strict=True):
            inner, own_arms, cell_of = without_adapters(base, environment)
            rows = cell_of[:, None] * (channels.contexts > 1)
            its_places[:, own_arms] = rows * channels.arms + np.arange(channels.arms)
            proposers[own_arms] += 1
            undecided[own_arms] += channels.arms > 1 and type(inner) is not Fixed
        sets = self.contexts * 2.0 ** np.minimum(undecided, 64)
        if (terms := 2 * sets @ proposers) > MAX_SHARED_TERMS:
            problem = (
                f"{undecided.max():.0f} bases may or may not propose one arm, which is too many"
            )
            raise Invalid(f"{problem} to leap with feedback: agreeing: use the exact simulator")
        self.places = padded(places).astype(np.int64)
        self.laws = np.zeros(len(self.places))
        self.shares = padded(shares_of(environment))
        self.means = padded(environment.means / environment.sizes[:, None, None])
        self.members = np.zeros(len(self.base_channels) + 2, np.int64)
        channel_count = (
            sum(channels.contexts * channels.arms + 2 for channels in self.base_channels) + 1
        )
        coalitions = Coalitions(int(sets.sum()), int(terms), channel_count)
        horizon = int(environment.ends[-1])
        return SharedSampler(coalitions, self.base_channels, tolerance, horizon, environment.rng)

    def move_to(self, environment: LossTable) -> None:
        super().move_to(environment)
        self.means[:] = padded(environment.means / environment.sizes[:, None, None])

    def freeze(self) -> float:
        law, gap, size = self.learner.law(), 0.0, self.contexts * self.arms
        for i in range(len(self.base_channels)):
            self.chances[i] = max(law.flat[i], 1e-300)
            _, its_gap = self.base_channels[i].freeze(self.phase, self.chances[i])
            gap += law.flat[i] * its_gap
            self.base_channels[i].copy_law(self.laws, self.places, i * size, size)
        self.sampler.master.size = self.sampler.bases[0].size
        self.sampler.channels.rates.fill(0.0)
        self.sampler.coalitions.clear()
        for k in range(size):
            share = self.shares[self.phase * self.contexts + k // self.arms]
            if share > 0:
                self.add_coalitions(k, share)
        for i in range(len(self.base_channels)):
            self.sampler.bases[i].probability = self.typical_probability(i)
            self.base_channels[i].slack()
        self.learner.slack(self.sampler.master)
        return gap

    def add_coalitions(self, at: int, share: float) -> None:
        """Add each set of bases that might propose one arm in one context."""
        size, undecided = self.contexts * self.arms, 0
        for i in range(len(self.base_channels)):
            undecided += 1 if 0 < self.laws[i * size + at] < 1 else 0
        for subset in range(1 << undecided):
            count, bits, chance, fed = 0, subset, share, 0.0
            for i in range(len(self.base_channels)):
                proposes = self.laws[i * size + at]
                member = proposes >= 1
                if 0 < proposes < 1:
                    member, bits = bits & 1 == 1, bits >> 1
                    chance *= proposes if member else 1 - proposes
                if member:
                    self.members[count], count, fed = i, count + 1, fed + self.chances[i]
            if chance * fed > 0:
                self.add_coalition(at, count, chance * fed, min(1.0, fed))

    def add_coalition(self, at: int, count: int, plays: float, fed: float) -> None:
        """Add the coalition of the first `count` members, with their terms and the master's."""
        sampler, size = self.sampler, self.contexts * self.arms
        rate, weighted = plays * self.means[self.phase * size + at], sampler.master.size / fed
        sampler.coalitions.add(plays, rate, fed)
        for k in range(count):
            i = self.members[k]
            channel = sampler.bases[i].first + self.places[i * size + at]
            sampler.coalitions.add_term(channel, min(weighted / self.laws[i * size + at], 1e150))
            sampler.coalitions.add_term(sampler.master.first + i, min(weighted, 1e150))
            sampler.channels.rates[channel] += rate
            sampler.channels.rates[sampler.master.first + i] += rate

    def typical_probability(self, i: int) -> float:
        """Return the constant probability of feedback that matches base i's noisiest sum."""
        each, leap, least = self.sampler.coalitions, self.sampler.bases[i], 1.0
        for channel in range(leap.first, leap.last):
            proposed, weighted, term = 0.0, 0.0, each.heads[channel]
            while term >= 0:
                plays, fed = each.plays[each.owners[term]], each.fed[each.owners[term]]
                proposed, weighted = proposed + plays / fed, weighted + plays / fed / fed
                term = each.links[term]
            least = min(least, proposed / weighted) if weighted > 0 else least
        return max(least, float(self.chances[i]))
