"""The bait family: a rival leads early, so that a master starves the base that wins later."""

import math
from collections.abc import Iterator
from typing import Annotated

import numpy as np
from pydantic import Field

from corral.environments.instance import Family, Instance
from corral.schema import Invalid, MeanLoss, Section, Tuned, within


class Grid(Section):
    """Every pair of a bait's length and a gap, with one loss for the rival."""

    gaps: Annotated[list[Tuned], Field(min_length=1, max_length=32)]
    rival: MeanLoss
    baits: Annotated[list[Tuned], Field(min_length=1, max_length=32)] | None = None

    def lengths(self, horizon: int) -> list[int]:
        """The listed baits, or else 0 and T/2, T/4, … down to √T/2."""
        if self.baits is None:
            halvings = math.floor(math.log2(horizon) / 2) + 1
            return sorted({0, *(horizon >> k for k in range(1, halvings + 1))})
        for index, bait in enumerate(self.baits):
            if not 0 <= bait.at(horizon) <= horizon:
                raise Invalid(f"should lie between 0 and the horizon, {horizon}", "baits", index)
        return sorted({round(bait.at(horizon)) for bait in self.baits})

    def points(self, horizon: int) -> Iterator[tuple[int, float, str]]:
        """Each bait and gap, with the edges of the grid on which they lie."""
        for index, tuning in enumerate(self.gaps):
            if not 0 <= (gap := tuning.at(horizon)) <= 0.5:
                message = f"is {gap:.3g} at horizon {horizon}, so 0.5 ± gap leaves [0, 1]"
                raise Invalid(message, "gaps", index)
        lengths = self.lengths(horizon)
        gaps = sorted({tuning.at(horizon) for tuning in self.gaps})
        baited = [length for length in lengths if length]
        for length in lengths:
            for gap in gaps:
                edges = [
                    _edge(length, baited, "shortest bait", "longest bait"),
                    _edge(gap, gaps, "smallest gap", "largest gap"),
                ]
                yield length, gap, ", ".join(filter(None, edges))


def _edge(value: float, grid: list[int] | list[float], first: str, last: str) -> str:
    return {grid[0]: first, grid[-1]: last}.get(value, "") if len(grid) > 1 else ""


class Bait(Family):
    """Three arms: 0 and 1 for a learner, 2 for its rival.

                    arms 0 and 1                             arm 2
    first b rounds  0.5 and 0.5                              0
    afterwards      0.5 ± gap, the good one drawn per run    rival
    """

    grids: Annotated[list[Grid], Field(min_length=1, max_length=8)]

    def instances(self, horizon: int) -> list[Instance]:
        found: dict[str, Instance] = {}
        for index, grid in enumerate(self.grids):
            with within("grids", index):
                points = list(grid.points(horizon))
            for length, gap, edge in points:
                label = f"bait={length} gap={gap:.6g} rival={grid.rival:g}"
                means = [
                    [[[0.5, 0.5, 0.0]], [[0.5 - signed, 0.5 + signed, grid.rival]]]
                    for signed in (gap, -gap)
                ]
                ends = np.array([length, horizon])
                instance = Instance(label, np.array(means), ends, edge=edge, own_comparator=True)
                found.setdefault(label, instance)
        return list(found.values())
