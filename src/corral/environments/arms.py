"""Families of arms with no context and no phases."""

import itertools
import math
from typing import Annotated

import numpy as np
from pydantic import Field

from corral.algorithms.bases.brittle import BAD_PAIR, GOOD_PAIR
from corral.core.limits import MAX_ARMS
from corral.core.schema import MeanLoss, Number
from corral.environments.grids import Counts, edge
from corral.environments.instance import Family, TableInstance


class Bernoulli(Family):
    """One instance, whose arms have the mean `losses`."""

    losses: Annotated[list[MeanLoss], Field(min_length=1, max_length=MAX_ARMS)]

    def instances(self, horizon: int) -> list[TableInstance]:
        return [TableInstance("bernoulli", np.array([[[self.losses]]]), np.array([horizon]))]


class Gaussian(Family):
    """One instance, whose arms have the mean `losses` and the standard deviation `sd`."""

    losses: Annotated[
        list[Annotated[Number, Field(ge=-1e6, le=1e6)]], Field(min_length=1, max_length=MAX_ARMS)
    ]
    sd: Annotated[Number, Field(ge=0, le=1e6)] = 1.0

    def instances(self, horizon: int) -> list[TableInstance]:
        return [
            TableInstance("gaussian", np.array([[[self.losses]]]), np.array([horizon]), sd=self.sd)
        ]


class Needle(Family):
    """K arms of mean loss 0.5, but for one, drawn per run, which is better by a gap.

    There is an instance for each K in `arms` and c in `multiples`, with the gap
    min{0.5, c·√(K/T)}.
    """

    arms: Counts
    multiples: Annotated[list[Annotated[Number, Field(gt=0)]], Field(min_length=1, max_length=16)]

    def instances(self, horizon: int) -> list[TableInstance]:
        multiples = sorted(set(self.multiples))
        return [
            TableInstance(
                f"arms={arms} multiple={multiple:.10g}",
                0.5 - min(0.5, multiple * math.sqrt(arms / horizon)) * np.eye(arms)[:, None, None],
                np.array([horizon]),
                edge=edge(multiple, multiples, "smallest gap", "largest gap"),
            )
            for arms in sorted(set(self.arms))
            for multiple in multiples
        ]


class Pairs(Family):
    """Four arms with fixed losses. Each run draws which pair is good, and the order in each."""

    def instances(self, horizon: int) -> list[TableInstance]:
        losses = [
            [*first, *second]
            for pairs in itertools.permutations([GOOD_PAIR, BAD_PAIR])
            for first, second in itertools.product(*map(itertools.permutations, pairs))
        ]
        means, ends = np.array(losses)[:, None, None], np.array([horizon])
        return [TableInstance("pairs", means, ends, own_comparator=True, sd=0.0)]
