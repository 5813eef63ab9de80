"""A user's master in a live loop. Its own attributes are pickled, and our parts are rebuilt."""

import io
import pickle
from collections.abc import Mapping, Sequence
from typing import Any

from corral.algorithms.masters.band import Band
from corral.core.options import parameters
from corral.live import saving


def check(cls: type, horizon: int | None) -> None:
    """Refuse a class that cannot be a live master."""
    named = parameters(cls)
    if not ("bases" in named and all(hasattr(cls, each) for each in ("propose", "update"))):
        raise TypeError(f"{cls.__name__} must take bases, and have the methods propose and update")
    if "environment" in named:
        raise TypeError(f"{cls.__name__} asks for the environment, which only a study has")
    if horizon is None:
        raise ValueError(f"give {cls.__name__} a horizon: only built-in masters play without one")


def _parts(master: Any, bases: Sequence[Any]) -> list[Any]:
    """List the objects that are rebuilt, and so are pickled only as their places in this list."""
    bands = [each for each in vars(master).values() if isinstance(each, Band)]
    return [master, *bases, *bands, *(band.probabilities for band in bands)]


def save(master: Any, bases: Sequence[Any]) -> dict[str, Any]:
    parts = _parts(master, bases)
    places = {id(part): place for place, part in enumerate(parts)}

    class Pickler(pickle.Pickler):
        def persistent_id(self, value: Any) -> int | None:
            return places.get(id(value))

    Pickler(attributes := io.BytesIO()).dump(vars(master))
    bands = [
        saving.save(each) | {"probabilities": each.probabilities.tolist()}
        for each in parts
        if isinstance(each, Band)
    ]
    return {"attributes": attributes.getvalue(), "bands": bands}


def restore(master: Any, bases: Sequence[Any], state: Mapping[str, Any]) -> None:
    """Fill a newly built master with its saved state."""
    parts = _parts(master, bases)

    class Unpickler(pickle.Unpickler):
        def persistent_load(self, place: int) -> Any:
            return parts[place]

    bands = [each for each in parts if isinstance(each, Band)]
    for band, saved in zip(bands, state["bands"], strict=True):
        saving.restore(band, saved)
        band.probabilities[:] = saved["probabilities"]
    vars(master).update(Unpickler(io.BytesIO(state["attributes"])).load())
