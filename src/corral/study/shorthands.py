"""Entries that stand for several algorithms: `repeat` and `grid`."""

from collections.abc import Iterator
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from corral.core.grids import grid_points, shown
from corral.core.limits import MAX_BASES
from corral.core.options import options_of, takes_any_option
from corral.core.schema import Invalid, Section, Whole, within
from corral.simulate.specs import AlgorithmSpec, BaseSpec, MasterSpec
from corral.user_code.classes import name_in


class Repeated(Section):
    """An entry in a list of bases that stands for several copies of one base."""

    repeat: Annotated[Whole, Field(ge=1, le=MAX_BASES)]
    base: BaseSpec


def write_out_bases(entries: Any) -> Any:
    if not isinstance(entries, list | tuple):
        return entries
    bases: list[BaseSpec] = []
    for place, entry in enumerate(entries):
        with within(place):
            if (
                isinstance(entry, dict)
                and "kind" not in entry
                and entry.keys() & {"repeat", "base"}
            ):
                repeated = Repeated.model_validate(entry)
                bases += [repeated.base.model_copy() for _ in range(repeated.repeat)]
                continue
            for suffix, each in _points(entry, BaseSpec):
                if suffix:
                    each["label"] = f"{each.get('label') or name_in(each['kind'])}{suffix}"
                bases.append(BaseSpec.model_validate(each))
        if len(bases) > MAX_BASES:
            break  # the list's own limit refuses it
    return bases


def write_out_masters(entries: Any) -> Any:
    if not isinstance(entries, dict):
        return entries
    masters: dict[str, MasterSpec] = {}
    for label, entry in entries.items():
        with within(str(label)):
            for suffix, each in _points(entry, MasterSpec):
                if (name := f"{label}{suffix}") in masters:
                    raise Invalid(f"two masters have the label {name!r}")
                masters[name] = MasterSpec.model_validate(each)
    return masters


def _points(entry: Any, spec: type[AlgorithmSpec]) -> Iterator[tuple[str, Any]]:
    """Yield a suffix for the label, and an entry, for each point of an entry's grid."""
    if not _has_a_grid(entry, spec):
        yield "", entry
        return
    fixed = {key: value for key, value in entry.items() if key != "grid"}
    cls = spec.class_of(entry["kind"])
    known = [*options_of(cls), *sorted(spec.model_fields.keys() & {"arms", "cells"})]
    for point in grid_points(entry["grid"], fixed, None if takes_any_option(cls) else known):
        suffix = f" ({', '.join(f'{key}={shown(value)}' for key, value in point.items())})"
        title = {"title": f"{fixed['title']}{suffix}"} if fixed.get("title") else {}
        yield suffix, fixed | point | title


def _has_a_grid(entry: Any, spec: type[AlgorithmSpec]) -> bool:
    """Say whether an entry's `grid` is the shorthand, and not an option of a user's class."""
    if not (isinstance(entry, dict) and entry.keys() >= {"grid", "kind"}):
        return False
    with within("kind"):
        cls = spec.class_of(entry["kind"])
    looks_like_a_grid = isinstance(entry["grid"], dict) and all(
        isinstance(each, list | tuple | range | np.ndarray) for each in entry["grid"].values()
    )
    return "grid" not in options_of(cls) and (looks_like_a_grid or not takes_any_option(cls))
