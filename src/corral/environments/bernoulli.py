"""Bernoulli arms."""

from typing import Annotated

import numpy as np
from pydantic import Field

from corral.core.limits import MAX_ARMS
from corral.core.schema import MeanLoss
from corral.environments.instance import Family, TableInstance


class Bernoulli(Family):
    """One instance, whose arms have the mean `losses`."""

    losses: Annotated[list[MeanLoss], Field(min_length=1, max_length=MAX_ARMS)]

    def instances(self, horizon: int) -> list[TableInstance]:
        return [TableInstance("bernoulli", np.array([[[self.losses]]]), np.array([horizon]))]
