"""Nested models: each instance needs policies of one resolution, and no coarser."""

import itertools
from typing import Annotated, Self

import numpy as np
import pydantic
from pydantic import Field

from corral.core.schema import Invalid, Number, Whole
from corral.environments.instance import Family, TableInstance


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
        if any(
            fine % (2 * coarse) for coarse, fine in zip(self.cells, self.cells[1:], strict=False)
        ):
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
