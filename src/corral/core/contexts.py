"""Converting a service's contexts to vectors of one length."""

import numbers
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from corral.core.protocols import Floats

LARGEST = 1e300  # differences of larger numbers could overflow
FEWEST_PLACES, MOST_PLACES = 32, 256  # for named features, unless a width is given


class Vectoriser:
    """A converter from contexts to vectors, whose width and names the first context sets.

    A sequence is read as it is, and so is a sparse row of at most 256 columns. In a mapping, a
    number is a feature, a text is a flag called key=text, and what is left out is 0. Names take the
    free places as they come. Once none is free, further names share places by their hashes.
    """

    stored_fields = ("width", "places", "closed")

    def __init__(self, width: int | None = None) -> None:
        self.width = width
        self.places: dict[str, int] | None = None
        self.closed = False  # whether it takes no new names

    def name(self, names: Sequence[str]) -> None:
        """Fix the features' names, if nothing is settled yet.

        A context may then use these names, or be a sequence in their order.
        """
        if not self.closed and self.places is None and self.width in (None, len(names)):
            self.width, self.closed = len(names), True
            self.places = {name: place for place, name in enumerate(names)}

    def __call__(self, context: Any) -> Floats:
        """Return the context as a new array. A context that is refused changes nothing."""
        if hasattr(context, "tocoo"):
            context = self._from_sparse(context)
        if isinstance(context, Mapping):
            return self._from_names(context)
        try:
            values = np.array(() if context is None else context, float, ndmin=1)
        except (TypeError, ValueError):
            raise ValueError("a context must be numbers, or a dict if some are text") from None
        width = len(values) if self.width is None else self.width
        if values.shape != (width,) or not abs(values).max(initial=0) < LARGEST:
            form = "a dict, as before, or " if self.places and not self.closed else ""
            raise ValueError(f"the context must be {form}{width} finite numbers, below {LARGEST:g}")
        self.width, self.closed = width, self.closed or self.places is None
        return values

    def _from_sparse(self, row: Any) -> Any:
        if row.ndim == 2 and row.shape[0] != 1:
            raise ValueError(f"a sparse context must be one row, not {row.shape[0]}")
        if row.shape[-1] == self.width or (self.width is None and row.shape[-1] <= MOST_PLACES):
            return row.toarray().ravel()
        entries = row.tocoo(copy=True)
        entries.sum_duplicates()
        return dict(zip(entries.col.tolist(), entries.data.tolist(), strict=True))

    def _from_names(self, context: Mapping[Any, Any]) -> Floats:
        features = dict(_named(key, each) for key, each in context.items() if each is not None)
        if self.closed and (new := features.keys() - (self.places or {}).keys()):
            known = "has no such feature" if self.places else "was first given a sequence"
            if self.places and min(new).partition("=")[0] in self.places:
                known += "; if its log held that text as numbers, warm it with categorical=[…]"
            raise ValueError(f"the context has the key {min(new)!r}, but the learner {known}")
        if self.width is None:
            self.width = min(max(FEWEST_PLACES, 4 * len(features)), MOST_PLACES)
        places = self.places = self.places or {}
        values = np.zeros(self.width)
        for name, value in sorted(features.items()):
            if name not in places and len(places) < self.width:
                places[name] = len(places)
            place = places[name] if name in places else zlib.crc32(name.encode()) % self.width
            values[place] += value
        return values


def _named(key: Any, value: Any) -> tuple[str, float]:
    if isinstance(value, str):
        return f"{key}={value}", 1.0
    if not (isinstance(value, numbers.Real | np.bool_) and abs(float(value)) < LARGEST):
        rule = f"a finite number or text, not {value!r}; the limit is {LARGEST:g}"
        raise ValueError(f"the feature {key!r} must be {rule}")
    return str(key), float(value)
