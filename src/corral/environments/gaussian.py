"""Gaussian arms. Their losses are not confined to [0, 1]."""

from typing import Annotated

import numpy as np
from pydantic import Field

from corral.core.limits import MAX_ARMS
from corral.core.schema import Number
from corral.environments.instance import Family, TableInstance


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
