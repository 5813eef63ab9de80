"""Between one base and the channels: its law, and the environment as that base sees it."""

from typing import Any

import numpy as np

from corral.algorithms.adapters import InCells, OnArms, WithFeatures, unwrap
from corral.core.leap import Leap, Leaper
from corral.core.marks import compiled
from corral.core.protocols import Floats
from corral.core.schema import Invalid
from corral.environments.table import LossTable


def contexts_in_law(algorithm: Leaper, contexts: int, arms: int) -> int:
    """How many contexts the law tells apart: all of them, or just one."""
    name, shape = type(unwrap(algorithm)).__name__, algorithm.law().shape
    if shape not in ((arms,), (1, arms), (contexts, arms)):
        choices = f"({arms},) or ({contexts}, {arms})" if contexts > 1 else f"({arms},)"
        raise Invalid(f"{name} gave a law of shape {shape}, which should be {choices}")
    return shape[0] if len(shape) == 2 else 1


@compiled
class Lane:
    """One base. Contexts that its law does not tell apart are merged, which changes no sum.

    `means` and `gaps` are by phase, context and arm: the chance of a loss there in a round, and
    its expected regret, if that arm is certain to be played.
    """

    leap: Leap

    def __init__(self, base: Any, environment: LossTable) -> None:
        means = environment.means
        own_arms, contexts = np.arange(means.shape[2]), np.arange(means.shape[1])
        cell_of = contexts
        while isinstance(base, OnArms | InCells | WithFeatures):
            own_arms = base.arms if isinstance(base, OnArms) else own_arms
            cell_of = base.cell_of if isinstance(base, InCells) else cell_of
            base = base.base
        self.base: Leaper = base
        self.arms = len(own_arms)
        self.contexts = contexts_in_law(base, int(cell_of[-1]) + 1, self.arms)
        starts = cell_of.searchsorted(np.arange(self.contexts))

        def merged(table: Floats) -> Floats:
            # Flat and padded, since a short array's length would need a build of its own.
            return np.concatenate([np.add.reduceat(table, starts, axis=1).ravel(), (0.0, 0.0)])

        schedule = environment.schedule[:, None]
        shares = np.where(schedule < 0, 1 / len(contexts), schedule == contexts)
        own, best = means[:, :, own_arms], means[:, contexts, environment.comparator, None]
        self.shares = merged(shares)
        self.sizes = np.append(environment.sizes, (1.0, 1.0))
        self.means = merged(shares[:, :, None] * own / environment.sizes[:, None, None])
        self.gaps = merged(shares[:, :, None] * (own - best))

    def freeze(self, phase: int, probability: float) -> tuple[float, float]:
        """Set the channels from the base's law, and apply its slack.

        Returns the chance that a round feeds it a loss, and the regret of a round that it plays.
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
        self.base.slack(leap)
        return losses, gap

    def absorb(self) -> None:
        self.base.absorb(self.leap)
