"""Reading a service's contexts: as names and values, as vectors, and as sparse features."""

import copy
import functools
import hashlib
import numbers
import zlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

import numpy as np

from corral.core.protocols import Floats

LARGEST = 1e300  # differences of larger numbers could overflow
FEWEST_PLACES, MOST_PLACES = 32, 256  # for named features, unless a width is given
MOST_FLAGS = 256  # that one context keeps apart by their keys


def by_name(context: Any) -> Mapping[Any, Any] | None:
    """Return a context's features by name, or None if they are known only by their order.

    A pandas Series has names unless its index is numbers, and so has a DataFrame of one row. The
    names of a wide sparse row are the numbers of its columns.
    """
    if isinstance(context, list | np.ndarray):  # the commonest, and the quickest to tell
        return None
    if isinstance(context, Mapping):
        return context
    if hasattr(context, "tocoo"):
        if context.ndim == 2 and context.shape[0] != 1:
            raise ValueError(f"a sparse context must be one row, not {context.shape[0]}")
        if context.shape[-1] <= MOST_PLACES:
            return None
        entries = context.tocoo(copy=True)
        entries.sum_duplicates()
        return dict(zip(entries.col.tolist(), entries.data.tolist(), strict=True))
    if not hasattr(context, "iloc"):
        return None
    if context.ndim == 2 and len(context) != 1:
        raise ValueError(f"a DataFrame as a context must be one row, not {len(context)}")
    names = context.axes[-1]
    if names.dtype.kind in "iu":
        return None
    if not names.is_unique:
        raise ValueError("the context has two features of one name")
    return dict(zip(names, context.to_numpy(object).ravel(), strict=True))


def split(context: Mapping[Any, Any]) -> tuple[dict[str, float], list[str]]:
    """Return the numbers of a context by name, and its texts as flags called key=text."""
    found, flags = {}, []
    for key, value in context.items():
        if isinstance(value, str):
            flags.append(f"{key}={value}")
        elif isinstance(value, float | numbers.Real | np.bool_) and _is_in_range(value):
            found[str(key)] = float(value)
        elif value is not None:
            shown = "a larger number" if isinstance(value, int) else repr(value)
            rule = f"a finite number or text, not {shown}; the limit is {LARGEST:g}"
            raise ValueError(f"the feature {key!r} must be {rule}")
    return found, flags


def _is_in_range(value: Any) -> bool:
    try:
        return abs(float(value)) < LARGEST
    except OverflowError:
        return False


class Vectoriser:
    """A converter from contexts to vectors, whose width and names the first context sets.

    A sequence is read as it is, and so is a sparse row of at most 256 columns. In a mapping, a
    number is a feature, a text is a flag called key=text, and what is left out is 0. Names take the
    free places as they come. Once none is free, further names share places by their hashes. An
    empty context sets nothing.
    """

    stored_fields: tuple[str, ...] = ("width", "places", "closed")

    def __init__(self, width: int | None = None) -> None:
        self.width = width
        self.places: dict[str, int] | None = None
        self.closed = False  # whether it takes no new names

    def name(self, names: Sequence[str]) -> None:
        """Fix the features' names, if it has none and its width allows.

        A context may then use these names, or be a sequence in their order.
        """
        if names and self.places is None and self.width in (None, len(names)):
            self.width, self.closed = len(names), True
            self.places = {name: place for place, name in enumerate(names)}

    def __call__(self, context: Any) -> Floats:
        """Return the context as a new array. A context that is refused changes nothing."""
        named = self._split(context)
        return self._from_sequence(context) if named is None else self._from_names(*named)

    def _split(self, context: Any) -> tuple[dict[str, float], list[str]] | None:
        """Return what `split` does, or None if the context is to be read by its order."""
        if context is None and not self.closed:
            return {}, []
        if hasattr(context, "tocoo") and context.shape in ((self.width,), (1, self.width)):
            return None
        if (named := by_name(context)) is None:
            return None
        found, flags = split(named)
        if hasattr(context, "iloc") and len(found) == len(named):  # sequences may follow it
            self.name(list(found))
        return found, flags

    def _from_sequence(self, context: Any) -> Floats:
        if hasattr(context, "tocoo") or hasattr(context, "iloc"):
            context = np.ravel(context.toarray() if hasattr(context, "tocoo") else context)
        try:
            values = np.array(() if context is None else context, float, ndmin=1)
        except (TypeError, ValueError):
            raise ValueError("a context must be numbers, or a dict if some are text") from None
        except OverflowError:
            raise ValueError(f"a context's numbers must lie below {LARGEST:g}") from None
        width = len(values) if self.width is None else self.width
        if values.shape != (width,) or not abs(values).max(initial=0) < LARGEST:
            form = "a dict, as before, or " if self.places and not self.closed else ""
            raise ValueError(f"the context must be {form}{width} finite numbers, below {LARGEST:g}")
        if width:
            self.width, self.closed = width, self.closed or self.places is None
        return values

    def _from_names(self, found: dict[str, float], flags: list[str]) -> Floats:
        features = found | dict.fromkeys(flags, 1.0)
        if not features:
            return np.zeros(self.width or 0)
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


class Features(NamedTuple):
    """A context or a candidate, as the models of `auto` read it."""

    dense: Floats  # from a `Vectoriser`, in which names may share a place
    numbers: Floats  # the numbers alone, each in a place of its own
    keys: tuple[int, ...] = ()  # of the texts, and of the numbers for which no place was left
    values: tuple[float, ...] = ()


class Reader(Vectoriser):
    """A converter from contexts to `Features`, in which no two names are confused."""

    stored_fields = (*Vectoriser.stored_fields, "numeric")

    def __init__(self, role: str, width: int | None = None) -> None:
        super().__init__(width)
        self.role = role  # it keeps a context's keys apart from a candidate's
        self.numeric: dict[str, int] = {}  # the place of each name among the `numbers`

    def copy(self) -> Self:
        other = copy.copy(self)
        other.places, other.numeric = copy.copy(self.places), dict(self.numeric)
        return other

    def read(self, context: Any) -> Features:
        if (named := self._split(context)) is None:
            dense = self._from_sequence(context)
            return Features(dense, dense)
        found, flags = self._with_known_numbers(*named)
        keyed = dict.fromkeys(sorted(flags), 1.0)
        if self.closed and self.places:  # its places are all taken, so new names get only keys
            placed = {name: value for name, value in found.items() if name in self.places}
            dense = own = self._from_names(placed, [])
        else:
            dense, placed = self._from_names(found, flags), {}
            own = np.zeros(len(dense))
            for name, value in sorted(found.items()):
                if name in self.numeric or len(self.numeric) < len(own):
                    own[self.numeric.setdefault(name, len(self.numeric))] = placed[name] = value
        for name, value in sorted(found.items()):
            if value and name not in placed:
                keyed[name] = max(-1.0, min(value, 1.0))  # its scale is not known
        keys = tuple(key_of(f"{self.role}: {name}") for name in keyed)
        return Features(dense, own, keys[:MOST_FLAGS], tuple(keyed.values())[:MOST_FLAGS])

    def _with_known_numbers(
        self, found: dict[str, float], flags: list[str]
    ) -> tuple[dict[str, float], list[str]]:
        """Read a text of digits as a number, if its name has been one. A CSV log makes it so."""
        known, texts = (self.places or {}) if self.closed else self.numeric, []
        for flag in flags:
            name, _, text = flag.rpartition("=")
            if name in known and text.isdecimal() and _is_in_range(text):
                found = found | {name: float(text)}
            else:
                texts.append(flag)
        return found, texts


@functools.lru_cache(2**14)
def key_of(name: str) -> int:
    return digest_of(name.encode(errors="surrogatepass"))


def digest_of(data: bytes) -> int:
    """Hash bytes to 62 bits, alike in every process."""
    return int.from_bytes(hashlib.blake2b(data, digest_size=8).digest()) >> 2
