"""The `@compiled` mark. Importing it does not load Numba."""

import contextlib
from collections.abc import Callable
from typing import Any, TypeVar

Definition = TypeVar("Definition", bound=Callable[..., Any])

MARKED: set[Callable[..., Any]] = set()  # every marked definition that this process has met


class _Mark:
    """An attribute of a definition, which travels with it to another process.

    It names its owner, so a subclass that inherits the attribute is not marked.
    """

    def __init__(self, owner: Callable[..., Any]) -> None:
        self.owner = owner
        MARKED.add(owner)

    def __reduce__(self) -> tuple[Any, ...]:
        return _Mark, (self.owner,)


def compiled(definition: Definition) -> Definition:
    """Allow the engine to compile a class or a function, which stays ordinary Python.

    `__init__` is never compiled. Other methods must be code that Numba accepts, and may use
    attributes that are numbers, arrays, NumPy generators, compiled objects or lists of those
    objects. Only numbers can be assigned to; arrays are changed in place.
    """
    with contextlib.suppress(AttributeError):  # a property takes no attributes, and needs no mark
        definition.__compiled__ = _Mark(definition)  # type: ignore[attr-defined]
    return definition


def out_of_line(function: Definition) -> Definition:
    """Make compiled code call a long function, since inlining it would make a build slow."""
    function.__out_of_line__ = True  # type: ignore[attr-defined]
    return function
