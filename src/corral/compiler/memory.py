"""Lay Python objects out as 8-byte words, so that compiled code can reach them by address.

Arrays and generators are shared with Python, not copied, and carry no reference count: Python
keeps them alive. Counting them would cost several times the algorithms' own work.
"""

import functools
import hashlib
import struct
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from corral.compiler.keeping import first_digest
from corral.core.marks import MARKED
from corral.core.reachable import attributes
from corral.core.sources import is_ours

READERS = {
    kind: struct.Struct(code).unpack_from
    for kind, code in {"bool": "?", "int": "q", "float": "d"}.items()  # Numba is little-endian
}
BOOLS, INTEGERS, FLOATS = (bool, np.bool_), (int, np.integer), (float, np.floating)
# Lengths up to this are compiled in. Entering a loop of unknown length costs more than two turns.
SHORT = 2


class PlainPython(Exception):
    """Some learner is not marked as compiled, so the run has to be interpreted."""


class Field(NamedTuple):
    name: str
    offset: int  # in words
    kind: str  # bool, int, float, array, generator, object or objects
    detail: (
        Any  # an array's dtype, short lengths and writeability; the layouts that an object may have
    )


@dataclass(frozen=True, eq=False)
class Layout:
    """An object's class, and where its attributes lie. Word 0 holds the layout's tag."""

    cls: type
    fields: tuple[Field, ...]


@functools.cache
def _layout(cls: type, fields: tuple[tuple[str, int, str, Any], ...]) -> Layout:
    """Equal layouts are one object, since to compare them in depth would slow every run's start."""
    return Layout(cls, tuple(map(Field._make, fields)))


@functools.cache
def tag(layout: Layout) -> int:
    """A number that tells layouts apart, and is the same in every process.

    A user's class may be defined again under the same name, so its code is part of the number.
    """
    code: object = is_ours(layout.cls)
    if not code:
        code = digest.text if (digest := first_digest(layout.cls)) else id(layout.cls)
    inner = [each.detail for each in layout.fields if each.kind.startswith("object")]
    parts = layout, [list(map(tag, each)) for each in inner], code
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:7])


class Image:
    """The words of an object and of all the objects inside it."""

    def __init__(self, root: object) -> None:
        self.classes: set[type] = set()
        self._placed: dict[int, tuple[object, Layout, np.ndarray, int]] = {}
        self._tables: list[np.ndarray] = []
        self._writeable: list[np.ndarray] = []
        self._numbers: list[tuple[object, str, Callable[..., Any], np.ndarray, int]] = []
        self.layout, self.address = self._place(root)

    @property
    def memory(self) -> list[np.ndarray]:
        """All that compiled code can change, but for the states of generators."""
        return [words for _, _, words, _ in self._placed.values()] + self._writeable

    def write_back(self) -> None:
        """Copy the numbers that compiled code may have changed to their Python objects."""
        for owner, name, read, words, offset in self._numbers:
            setattr(owner, name, read(words, offset)[0])

    def _place(self, owner: object) -> tuple[Layout, int]:
        cls: type = type(owner)
        if cls not in MARKED:
            raise PlainPython
        if id(owner) not in self._placed:
            fields, content = [], [0]
            for name, value in (_class_constants(cls) | attributes(owner)).items():
                if encoded := self._encode(value):
                    kind, detail, value_words = encoded
                    fields.append((name, len(content), kind, detail))
                    content += value_words
            layout = _layout(cls, tuple(fields))
            content[0] = tag(layout)
            self.classes.add(cls)
            words = np.array(content, np.int64)
            self._placed[id(owner)] = owner, layout, words, words.ctypes.data
            self._numbers += [
                (owner, name, READERS[kind], words, 8 * offset)
                for name, offset, kind, _ in fields
                if kind in READERS and _can_hold(owner, name)
            ]
        _, layout, _, address = self._placed[id(owner)]
        return layout, address

    def _encode(self, value: Any) -> tuple[str, Any, list[int]] | None:
        """A value's kind, detail and words; None if compiled code cannot use it."""
        if isinstance(value, BOOLS):
            return "bool", None, [int(value)]
        if isinstance(value, INTEGERS) and -(2**63) <= value < 2**63:
            return "int", None, [int(value)]
        if isinstance(value, FLOATS):
            return "float", None, list(struct.unpack("q", struct.pack("d", value)))
        if isinstance(value, np.ndarray) and value.flags.c_contiguous:
            if value.flags.writeable:
                self._writeable.append(value)
            return (
                "array",
                _array_detail(value.dtype, value.shape, value.flags.writeable),
                [value.ctypes.data, *value.shape],
            )
        if isinstance(value, np.random.Generator):
            return "generator", None, [value.bit_generator.ctypes.bit_generator.value]
        if _is_object(value):
            layout, address = self._place(value)
            return "object", (layout,), [address]
        if isinstance(value, tuple | list) and any(map(_is_object, value)):
            layouts, addresses = zip(*map(self._place, value), strict=True)
            self._tables.append(np.array(addresses, np.int64))
            distinct = tuple(sorted({tag(each): each for each in layouts}.values(), key=tag))
            return "objects", distinct, [self._tables[-1].ctypes.data, len(value)]
        return None


@functools.cache
def _array_detail(dtype: np.dtype, shape: tuple[int, ...], writeable: bool) -> object:
    return dtype, tuple(length if length <= SHORT else None for length in shape), writeable


def _can_hold(owner: object, name: str) -> bool:
    """An object with slots has no place for a constant of its class."""
    cls: type = type(owner)
    return hasattr(owner, "__dict__") or name not in _class_constants(cls)


def _is_object(value: object) -> bool:
    return type(value) in MARKED or hasattr(value, "propose") or hasattr(value, "observe")


@functools.cache
def _class_constants(cls: type) -> dict[str, Any]:
    values = {name: getattr(cls, name) for name in dir(cls) if not name.startswith("__")}
    return {name: value for name, value in values.items() if isinstance(value, int | float)}
