"""The `@compiled` mark. Importing it does not load Numba."""

from collections.abc import Callable
from typing import Any, TypeVar

Definition = TypeVar("Definition", bound=Callable[..., Any])

MARKED: set[Callable[..., Any]] = set()


def compiled(definition: Definition) -> Definition:
    """Allow the engine to compile a class or a function, which stays ordinary Python.

    `__init__` is never compiled. Other methods must be code that Numba accepts, and may use
    attributes that are numbers, arrays, NumPy generators, compiled objects or lists of those
    objects. Only numbers can be assigned to; arrays are changed in place.
    """
    MARKED.add(definition)
    return definition
