"""Families whose best policy is a map from equal cells of the contexts."""

import itertools
from collections.abc import Mapping
from typing import Annotated, Self

import numpy as np
import pydantic
from pydantic import Field

from corral.core.limits import MAX_CELLS
from corral.core.protocols import Floats
from corral.core.schema import Invalid, Number, Tuning, Whole
from corral.environments.grids import Counts, Tunings, as_labelled, gap_limits, gaps_at, rounds_at
from corral.environments.instance import Family, TableInstance

EVERY = 4  # one cell in so many is an exception


class Cells(Family):
    """A family in which each context has one arm of mean loss 0.5 − gap, and the rest 0.5 + gap.

    The contexts are cut into so many equal `cells`. In three cells of every four the good arm is
    the same, and in the fourth it is another. So a class with a quarter as many cells is nearly
    right, and leads while the right one learns. By default each context is its own cell.

    For the first `decoy` rounds, a quarter of each cell has another good arm, or every fourth
    context has if cells are too narrow for that. This favours finer classes for a time, and
    misleads a base that is made for i.i.d. data.

    Contexts are i.i.d. With `blocks`, each instance also has a twin in which they are chosen: every
    context comes in one block during the decoy, and in one after it.
    """

    arms: Counts = Field([2])
    contexts: Counts
    cells: Counts | None = None
    gaps: Tunings
    decoys: Tunings = Field([Tuning(scale=0)])
    blocks: bool = False

    @pydantic.model_validator(mode="after")
    def _check_sizes(self) -> Self:
        for contexts in self.contexts:
            if any(cells % EVERY or contexts % cells for cells in self.cells or [contexts]):
                key = "cells" if self.cells else "contexts"
                raise Invalid(f"should be multiples of {EVERY} that divide the contexts", key)
        size = 2 * max(self.arms) ** 2 * max(self.contexts)
        if self.blocks:  # each context then has phases of its own
            size *= max(self.contexts)
        if size > MAX_CELLS // 16:
            raise Invalid("there are too many arms for so many contexts", "arms")
        return self

    def instances(self, horizon: int) -> list[TableInstance]:
        decoys = rounds_at(self.decoys, horizon, "decoys")
        if 2 * decoys[-1] > horizon:
            raise Invalid("should be at most half the horizon", "decoys")
        points = itertools.product(
            *(sorted(set(each)) for each in (self.arms, self.contexts, self.cells or [0])),
            gaps_at(self.gaps, horizon),
            decoys,
            [0, 1] if self.blocks else [0],
        )
        keys = "arms", "contexts", "cells", "gap", "decoy", "blocks"
        return [self.at(horizon, dict(zip(keys, point, strict=True))) for point in points]

    def limits(self, horizon: int) -> dict[str, tuple[float, float]]:
        return {"gap": gap_limits(horizon), "decoy": (1, horizon // 2)}

    def at(self, horizon: int, point: Mapping[str, float]) -> TableInstance:
        arms, contexts, decoy = (round(point[key]) for key in ("arms", "contexts", "decoy"))
        cells, gap = int(point["cells"]) or contexts, as_labelled(point["gap"])
        context = np.arange(contexts)
        cell = context * cells // contexts
        good = np.where(cell % EVERY == EVERY - 1, 1 + cell // EVERY % (arms - 1), 0)
        quarter = context // max(1, contexts // cells // EVERY)
        decoyed = np.where(quarter % EVERY == 0, (good + 1) % arms, good)
        phases = np.array([decoyed, good])
        shifted = (phases + np.arange(arms)[:, None, None]) % arms  # so that no arm is special
        means: Floats = 0.5 + gap * (1 - 2 * np.eye(arms)[shifted])
        label = f"arms={arms} contexts={contexts} cells={cells} gap={gap:.6g} decoy={decoy}"
        if self.blocks:
            label += " order=blocks" if point["blocks"] else " order=iid"
        positions = (context[:, None] + 0.5) / contexts
        instance = TableInstance(label, means, np.array([decoy, horizon]), positions, point=point)
        return instance.in_blocks() if point["blocks"] else instance


class Nested(Family):
    """Two arms, of mean loss 0.5 ± gap, and an instance for each number of `cells`.

    The contexts are cut into that many equal cells, and the good arm alternates from one to the
    next. A base with as many `cells` has the best policy; one with fewer cannot beat chance.

    With `exceptions`, there is also an instance for each listed share, in which that share of the
    contexts has the other good arm. The small model is then nearly right, and leads early on.
    """

    cells: Annotated[list[Annotated[Whole, Field(ge=1, le=16_384)]], Field(min_length=1)]
    gap: Annotated[Number, Field(gt=0, le=0.5)]
    exceptions: list[Annotated[Number, Field(gt=0, lt=0.5)]] = Field([], max_length=16)

    @pydantic.model_validator(mode="after")
    def _check_nesting(self) -> Self:
        if any(fine % (2 * coarse) for coarse, fine in itertools.pairwise(self.cells)):
            raise Invalid("each should be an even multiple of the one before", "cells")
        return self

    def instances(self, horizon: int) -> list[TableInstance]:
        contexts = np.arange(self.cells[-1])
        positions = (contexts[:, None] + 0.5) / len(contexts)
        instances = []
        for cells, share in itertools.product(self.cells, [0, *sorted(set(self.exceptions))]):
            if share and cells == self.cells[-1]:
                continue  # no model would be right where this one is only nearly so
            odd = np.floor((contexts + 1) * share) - np.floor(contexts * share)
            signs = 1 - 2 * np.eye(2)[(contexts * cells // len(contexts) + odd.astype(int)) % 2]
            means = 0.5 + self.gap * np.array([signs, -signs])[:, None]
            label = f"cells={cells}" + (f" exceptions={share:g}" if self.exceptions else "")
            instances.append(TableInstance(label, means, np.array([horizon]), positions))
        return instances
