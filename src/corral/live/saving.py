"""An algorithm's state as plain numbers, lists and dictionaries.

Each class lists in `stored_fields` the attributes that play changes and a later call reads. A field
is a number, an array, a generator, or a part with `stored_fields` of its own, or a tuple of parts.
Everything else is rebuilt by the constructor. Those names are the format, so adding or renaming
one takes a step in `migrations`. A step may give a field as None, which leaves it as it was built.
"""

import zlib
from collections.abc import Mapping
from typing import Any

import numpy as np

LARGE = 4096  # cells, past which an array is stored as bytes


def save(owner: Any) -> dict[str, Any]:
    return {name: _saved(getattr(owner, name)) for name in owner.stored_fields}


def _saved(value: Any) -> Any:
    if hasattr(value, "stored_fields"):
        return save(value)
    if isinstance(value, tuple):
        return [save(part) for part in value]
    if isinstance(value, np.ndarray) and value.size > LARGE:  # many are mostly 0
        filled = value != 0
        cells = value[filled].astype(value.dtype.newbyteorder("<"))
        return {"filled": zlib.compress(np.packbits(filled).data, 1), "cells": cells.tobytes()}
    return plain(value.bit_generator.state if isinstance(value, np.random.Generator) else value)


def restore(owner: Any, state: Mapping[str, Any]) -> None:
    """Fill a newly built object. Arrays and generators change in place, as others share them."""
    for name in owner.stored_fields:
        if name not in state:
            raise ValueError(f"the saved state of {type(owner).__name__} has no {name}")
        current, value = getattr(owner, name), state[name]
        if value is None:
            continue
        if hasattr(current, "stored_fields"):
            restore(current, value)
        elif isinstance(current, tuple):
            for part, its_state in zip(current, value, strict=True):
                restore(part, its_state)
        elif isinstance(current, np.ndarray) and isinstance(value, dict):
            bits = np.unpackbits(np.frombuffer(zlib.decompress(value["filled"]), np.uint8))
            filled = bits[: current.size].view(bool).reshape(current.shape)
            current[current != 0] = 0  # so that no memory is touched without need
            current[filled] = np.frombuffer(value["cells"], current.dtype.newbyteorder("<"))
        elif isinstance(current, np.ndarray):
            current[...] = value
        elif isinstance(current, np.random.Generator):
            current.bit_generator.state = value
        else:
            setattr(owner, name, value)


def plain(value: Any) -> Any:
    """Return a copy that holds none of NumPy's types."""
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list):
        return [plain(each) for each in value]
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value
