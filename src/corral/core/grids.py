"""A `grid`: every combination of some options' values, and the labels that it makes."""

import itertools
import math
import re
from collections.abc import Container
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from corral.core.limits import MAX_BASES
from corral.core.schema import Invalid, as_tuning, unknown, within

Grid = Annotated[dict[str, Annotated[list[Any], Field(min_length=1)]], Field(min_length=1)]


def grid_points(grid: Any, fixed: Container[str], known: list[str] | None) -> list[dict[str, Any]]:
    """List every combination of a grid's values. Its keys must be `known`, and not `fixed`."""
    with within("grid"):
        grid = TypeAdapter[dict[str, list[Any]]](Grid).validate_python(grid)
        for key in grid:
            if key in fixed:
                raise Invalid("is also set beside the grid: keep one of the two", key)
            if known is not None and key not in known:
                raise Invalid(unknown("option", key, known), key)
        if math.prod(map(len, grid.values())) > MAX_BASES:
            raise Invalid(f"has more points than the limit of {MAX_BASES:,}")
    return [dict(zip(grid, values, strict=True)) for values in itertools.product(*grid.values())]


def shown(value: Any) -> str:
    """Format an option's value for a label."""
    try:
        tuning = as_tuning(value)
    except ValueError:
        if isinstance(value, bool):
            return str(value).lower()
        return getattr(value, "__name__", str(value))
    return str(tuning) if tuning.power else f"{tuning.scale:.10g}"


def stem(label: str) -> str:
    """Strip from a label what a grid added to it, such as  (eta=0.1)."""
    return re.sub(r" \(\w+=.*\)$", "", label)
