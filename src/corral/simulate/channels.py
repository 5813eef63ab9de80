"""The link from one base to the channels of a leap, and the helpers that skipping shares."""

from typing import Any

import numpy as np

from corral.algorithms.adapters import InCells, OnArms, WithFeatures, unwrap
from corral.algorithms.masters.agreeing import AgreeingBand
from corral.algorithms.masters.band import Band
from corral.algorithms.masters.sharing import SharingBand
from corral.core.leap import Leap, Leaper
from corral.core.marks import compiled
from corral.core.protocols import Floats, Integers
from corral.core.schema import Invalid
from corral.environments.table import LossTable


def padded(table: np.ndarray) -> np.ndarray:
    """Flatten and pad a table, since the length of a short array would need a build of its own."""
    return np.append(table, (0, 0))


def contexts_in_law(algorithm: Leaper, contexts: int, arms: int) -> int:
    """Count the contexts that an algorithm's law distinguishes: all of them, or just one."""
    name, shape = type(unwrap(algorithm)).__name__, algorithm.law().shape
    if shape not in ((arms,), (1, arms), (contexts, arms)):
        choices = f"({arms},) or ({contexts}, {arms})" if contexts > 1 else f"({arms},)"
        raise Invalid(f"{name} gave a law of shape {shape}, which should be {choices}")
    return shape[0] if len(shape) == 2 else 1


def is_agreeing(learner: object) -> bool:
    return isinstance(getattr(unwrap(learner), "band", None), AgreeingBand)


def check_feedback(learner: object) -> None:
    """Refuse a master whose feedback or step cannot be leapt.

    A subclass can choose these in its constructor, where no check of a study's keys sees it.
    """
    master = unwrap(learner)
    band, from_mixed = (getattr(master, name, None) for name in ("band", "from_mixed"))
    raw = isinstance(band, Band) and not band.weighted
    if isinstance(band, SharingBand):
        raise Invalid(f"{type(master).__name__} cannot leap with feedback: shared")
    if raw or from_mixed:
        option = "feedback: raw" if raw else "step_from: mixed"
        raise Invalid(f"{type(master).__name__} cannot leap with {option}")


def without_adapters(base: Any, environment: LossTable) -> tuple[Leaper, Integers, Integers]:
    """Return the base itself, the arms that it plays, and the cell of each context."""
    cell_of, own_arms = map(np.arange, environment.means.shape[1:])
    while isinstance(base, OnArms | InCells | WithFeatures):
        if isinstance(base, OnArms):
            own_arms = base.arms
        elif isinstance(base, InCells):
            cell_of = base.cell_of
        base = base.base
    return base, own_arms, cell_of


def shares_of(environment: LossTable) -> Floats:
    """Return the probability that a round has each context, as [phase, context]."""
    schedule, count = environment.schedule[:, None], environment.means.shape[1]
    return np.asarray(np.where(schedule < 0, 1 / count, schedule == np.arange(count)))


def channel_tables(base: Any, law_contexts: int, environment: LossTable) -> list[Floats]:
    """Return the shares, means and gaps of a base whose law has so many contexts."""
    _, own_arms, cell_of = without_adapters(base, environment)
    means, shares = environment.means, shares_of(environment)[:, :, None]
    own_means = means[:, :, own_arms]
    best = means[:, np.arange(len(cell_of)), environment.comparator, None]
    tables = (
        shares,
        shares * own_means / environment.sizes[:, None, None],
        shares * (own_means - best),
    )
    starts = cell_of.searchsorted(np.arange(law_contexts))
    return [padded(np.add.reduceat(table, starts, axis=1)) for table in tables]


@compiled
class BaseChannels:
    """The channels of one base.

    Contexts that its law does not distinguish are merged, which changes no sum. `means` and `gaps`
    are by phase, context and arm: the probability of a loss there in a round, and its expected
    regret, if that arm is certain to be played.
    """

    leap: Leap

    def __init__(self, base: Any, environment: LossTable) -> None:
        self.base, own_arms, cell_of = without_adapters(base, environment)
        self.arms = len(own_arms)
        self.contexts = contexts_in_law(self.base, int(cell_of[-1]) + 1, self.arms)
        self.sizes = padded(environment.sizes)
        self.shares, self.means, self.gaps = channel_tables(base, self.contexts, environment)

    def freeze(self, phase: int, probability: float) -> tuple[float, float]:
        """Set the channels from the base's law.

        Return the probability that a round feeds it a loss, and the regret of a round that it
        plays.
        """
        law, leap = self.base.law(), self.leap
        channels, size = leap.channels, self.contexts * self.arms
        losses, gap = 0.0, 0.0
        leap.size = self.sizes[phase]
        for k in range(size):
            chance = probability * law.flat[k]
            channels.rates[leap.first + k] = chance * self.means[phase * size + k]
            channels.jumps[leap.first + k] = leap.size / chance if chance > 1e-300 else 1e300
            losses += channels.rates[leap.first + k]
            gap += law.flat[k] * self.gaps[phase * size + k]
        channels.rates[leap.last] = 0.0
        for x in range(self.contexts):
            leap.shares[x] = self.shares[phase * self.contexts + x]
        leap.probability = probability
        return losses, gap

    def copy_law(self, laws: Floats, places: Integers, first: int, count: int) -> None:
        """Fill `count` entries of `laws` with the probabilities at `places`, or 0 at a −1."""
        law = self.base.law()
        for k in range(first, first + count):
            laws[k] = law.flat[places[k]] if places[k] >= 0 else 0.0

    def slack(self) -> None:
        self.base.slack(self.leap)

    def absorb(self) -> None:
        self.base.absorb(self.leap)
