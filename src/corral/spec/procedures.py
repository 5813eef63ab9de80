"""The sections of a study that say how to search, tune and trace."""

import math
from typing import Annotated

from pydantic import Field

from corral.core.schema import Invalid, Number, Section, Tuned, Whole

MAX_VALUES = 100


class Search(Section):
    """Try about `points` instances near the grid's worst, with `runs` runs on each."""

    points: Annotated[Whole, Field(ge=3, le=1000)] = 12
    runs: Annotated[Whole, Field(ge=1, le=10_000)] = 2
    extend: bool = True  # whether it may leave the range of the grid
    # The share by which another instance may still be worse, once the pick is settled.
    doubt: Annotated[Number, Field(gt=0, le=1)] = 0.04


class Range(Section):
    """The values  most, most/factor, most/factor², …  down to `least`."""

    least: Tuned
    most: Tuned
    factor: Annotated[Number, Field(gt=1)] = 2.0

    def values(self, horizon: int) -> list[float]:
        least, most = self.least.at(horizon), self.most.at(horizon)
        if not 0 < least <= most:
            raise Invalid(f"needs 0 < least ≤ most, which fails at horizon {horizon}")
        steps = int(math.log(most / least) / math.log(self.factor) + 1e-9)
        if steps >= MAX_VALUES:
            raise Invalid(f"has more than {MAX_VALUES} values: raise its factor")
        return [most / self.factor**step for step in range(steps + 1)]


class Trace(Section):
    """Record the inside of the first `runs` runs at the longest horizon, at `points` rounds."""

    runs: Annotated[Whole, Field(ge=1, le=1000)] = 1
    points: Annotated[Whole, Field(ge=2, le=10_000)] = 200
