"""The grids of gaps and times from which families build their instances."""

import math
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from corral.core.schema import Invalid, Tuned, Tuning, Whole

Tunings = Annotated[list[Tuned], Field(min_length=1, max_length=32)]
Counts = Annotated[list[Annotated[Whole, Field(ge=2, le=1024)]], Field(min_length=1, max_length=16)]


def gaps_at(gaps: Sequence[Tuning], horizon: int) -> list[float]:
    for index, tuning in enumerate(gaps):
        if not 0 <= (gap := tuning.at(horizon)) <= 0.5:
            message = f"is {gap:.3g} at horizon {horizon}, so the mean loss 0.5 ± gap leaves [0, 1]"
            raise Invalid(message, "gaps", index)
    return sorted({as_labelled(tuning.at(horizon)) for tuning in gaps})


def as_labelled(gap: float) -> float:
    """Round a gap to the digits that its label shows."""
    return float(f"{gap:.6g}")


def gap_limits(horizon: int) -> tuple[float, float]:
    return 1 / horizon, 0.5


def rounds_at(times: Sequence[Tuning], horizon: int, key: str) -> list[int]:
    for index, time in enumerate(times):
        if not 0 <= time.at(horizon) <= horizon:
            raise Invalid(f"should lie between 0 and the horizon, {horizon}", key, index)
    return sorted({round(time.at(horizon)) for time in times})


def halvings(horizon: int) -> list[int]:
    """Return 0 and T/2, T/4, … down to √T/2, in increasing order."""
    count = math.floor(math.log2(horizon) / 2) + 1
    return sorted({0, *(horizon >> k for k in range(1, count + 1))})


def edge(value: float, grid: Sequence[float], first: str, last: str) -> str:
    """Return `first` or `last` if the value lies at that end of a grid of several values."""
    if len(grid) > 1 and value == grid[-1]:
        return last
    if len(grid) > 1 and value == grid[0]:
        return first
    return ""
