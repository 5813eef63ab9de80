"""The bait family: a rival leads early, so that a master starves the base that wins later."""

import itertools
from collections.abc import Iterator
from typing import Annotated

import numpy as np
from pydantic import Field

from corral.environments.contextual import OverPolicies
from corral.environments.grids import Tunings, edge, gaps_at, halvings, rounds_at
from corral.environments.instance import Instance
from corral.schema import MeanLoss, Section, Whole, within

RIVAL = 2


class Grid(Section):
    """Every pair of a bait's length and a gap, with one loss for the rival."""

    gaps: Tunings
    rival: MeanLoss
    baits: Tunings | None = None

    def lengths(self, horizon: int) -> list[int]:
        """The listed baits, or else 0 and T/2, T/4, … down to √T/2."""
        if self.baits:
            return rounds_at(self.baits, horizon, "baits")
        return halvings(horizon)

    def points(self, horizon: int) -> Iterator[tuple[int, float, str]]:
        """Each bait and gap, with the edges of the grid on which they lie."""
        lengths, gaps = self.lengths(horizon), gaps_at(self.gaps, horizon)
        baited = [length for length in lengths if length]
        for length, gap in itertools.product(lengths, gaps):
            edges = [
                edge(length, baited, "shortest bait", "longest bait"),
                edge(gap, gaps, "smallest gap", "largest gap"),
            ]
            yield length, gap, ", ".join(filter(None, edges))


class Bait(OverPolicies):
    """Three arms: 0 and 1 for a learner, 2 for its rival.

                        arms 0 and 1                             arm 2
        first b rounds  0.5 and 0.5                              0
        afterwards      0.5 ± gap, the good one drawn per run    rival

    With several contexts, the good arm is that of a target policy. The comparators are the
    learner's policies and the rival's arm.
    """

    contexts: Annotated[Whole, Field(ge=1, le=64)] = 1
    grids: Annotated[list[Grid], Field(min_length=1, max_length=8)]

    def instances(self, horizon: int) -> list[Instance]:
        signs, table, features = self.signs(), self.table(), self.features()
        if table is not None:
            table = np.vstack([table, np.full(self.contexts, RIVAL)])
        found: dict[str, Instance] = {}
        for index, grid in enumerate(self.grids):
            with within("grids", index):
                for length, gap, edges in grid.points(horizon):
                    means = np.full((len(signs), 2, self.contexts, 3), 0.5)
                    means[:, 1, :, :RIVAL] += gap * signs
                    means[:, :, :, RIVAL] = [[0.0], [grid.rival]]
                    label = f"bait={length} gap={gap:.6g} rival={grid.rival:g}"
                    ends = np.array([length, horizon])
                    instance = Instance(
                        label, means, ends, features, table, edges, own_comparator=True
                    )
                    found.setdefault(label, instance)
        return list(found.values())
