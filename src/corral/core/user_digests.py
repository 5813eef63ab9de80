"""Digests of a user's classes as they are in memory, with every value that their code names.

A file's text would not do: a notebook has none, and a constant may be read from anywhere when its
module is imported.
"""

import copyreg
import dis
import functools
import hashlib
import os
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, FunctionType, MappingProxyType, ModuleType
from typing import Any

import numpy as np

from corral.core import sources
from corral.core.marks import MARKED

PYTHON = f"{Path(random.__file__).parent}{os.sep}"  # the folder of the standard library
# Python sets these by itself, and not alike in every process.
BOOKKEEPING = {
    *("__builtins__", "__cached__", "__loader__", "__spec__", "__warningregistry__"),
    *("__compiled__", "__dict__", "__slotnames__", "__weakref__", "_abc_impl"),
    *("__firstlineno__", "__static_attributes__"),
}
# With these, code can reach what it does not name.
LOOK_UPS = {"__import__", "eval", "exec", "globals"}
LOOK_UP_ATTRIBUTES = {"import_module", "modules", "run_path", "spec_from_file_location"}
# Each run seeds the generators behind `random` and `numpy.random`.
SEEDED = [vars(random)["_inst"], vars(np.random.mtrand)["_rand"]]


class Unknowable(Exception):
    """Something that the code depends on cannot be digested. The text says what."""


def is_self_contained(cls: type) -> bool:
    """Say whether a class asks for its work to be kept. A subclass must ask for itself."""
    return vars(cls).get("self_contained") is True


def is_library(module: str) -> bool:
    """Say whether a module's name is that of this package, of Python or of an installed library."""
    package = module.partition(".")[0]
    if package == "__main__":  # in a worker, that is a library's file
        return False
    file = getattr(sys.modules.get(module), "__file__", None) or ""
    is_pythons = file.startswith(PYTHON) if file else package in sys.stdlib_module_names
    return package == "corral" or is_pythons or sources.is_installed(file)


class Digest:
    """A digest of a value, and of all the user's code and data that it reaches.

    One that is `for_a_build` also covers files and lines, which compiled code holds for its error
    messages. Any other covers the modules that functions import, and so imports them.
    """

    def __init__(self, value: object, for_a_build: bool = False) -> None:
        self.for_a_build = for_a_build
        self.definitions: dict[Any, int] = {}  # the functions, classes and modules that it met
        try:
            self.text = sources.name_of(self._of([value, *_overloads()]))
        except Unknowable:
            raise
        except Exception as error:
            raise Unknowable(f"a part of it cannot be read ({error})") from None

    def _of(self, value: Any) -> Any:
        kind = type(value)
        if value is None or value is ... or kind in (bool, int, float, complex, str):
            return repr(value)
        if kind in (bytes, bytearray):
            return hashlib.sha256(value).hexdigest()
        if kind in (list, tuple):
            return [kind.__name__, *map(self._of, value)]
        if kind in (set, frozenset):
            return [kind.__name__, *sorted(sources.name_of(self._of(each)) for each in value)]
        if kind in (dict, MappingProxyType):
            return ["dict", *map(self._of, value.items())]
        if isinstance(value, type | FunctionType | ModuleType):
            if value in self.definitions:
                return self.definitions[value]
            self.definitions[value] = len(self.definitions)
            return self._of(self._parts_of_definition(value))
        return [kind.__name__, self._of(self._parts_of_object(value))]

    def _parts_of_definition(self, value: Any) -> Any:
        if isinstance(value, ModuleType):
            return _release(value.__name__) if is_library(value.__name__) else _members(value)
        if isinstance(value, type):
            module, name, cells = value.__module__, value.__qualname__, []
        else:  # not its __module__, which a decorator may have copied from another function
            module, name = value.__globals__.get("__name__", ""), value.__code__.co_qualname
            cells = [each.cell_contents for each in value.__closure__ or ()]
        is_marked = value in MARKED and not sources.is_ours(value)
        is_made_on_demand = isinstance(value, type) and "<locals>" in name
        if is_library(module) and not is_marked and not is_made_on_demand:
            return _release(module), name, cells
        if isinstance(value, type):
            return value.__name__, is_marked, type(value), value.__bases__, _members(value)
        defaults, named = (value.__defaults__, value.__kwdefaults__), list(self._named_by(value))
        return is_marked, value.__code__, cells, defaults, named, _members(value)

    def _named_by(self, function: FunctionType) -> Iterator[Any]:
        """Yield the globals that a function reads, and the modules that it imports."""
        known, pending = function.__globals__, [function.__code__]
        for code in pending:
            pending += [each for each in code.co_consts if isinstance(each, CodeType)]
            steps = [each for each in dis.get_instructions(code) if each.opname != "EXTENDED_ARG"]
            for place, step in enumerate(steps):
                name, is_global = step.argval, step.opname in ("LOAD_GLOBAL", "LOAD_NAME")
                looks_up = LOOK_UPS | {"import_module"} if is_global else LOOK_UP_ATTRIBUTES
                if step.opcode in dis.hasname and name in looks_up:
                    raise Unknowable(f"{function.__qualname__} uses {name}")
                if is_global and name in known:
                    yield name, known[name]
                elif step.opname == "IMPORT_NAME" and not self.for_a_build:
                    level, names = (each.argval for each in steps[place - 2 : place])
                    yield __import__(name, known, None, names, level)

    def _parts_of_object(self, value: Any) -> Any:
        if isinstance(value, CodeType):
            counts = value.co_argcount, value.co_posonlyargcount, value.co_kwonlyargcount
            names = value.co_names, value.co_varnames, value.co_freevars, value.co_cellvars
            steps = value.co_code, value.co_consts, value.co_exceptiontable, value.co_flags
            place = value.co_filename, value.co_firstlineno, value.co_linetable
            return counts, names, steps, place if self.for_a_build else None
        if isinstance(value, property):
            return value.fget, value.fset
        if isinstance(value, staticmethod | classmethod):
            return value.__func__
        if isinstance(value, functools.cached_property):
            return value.func
        if any(value is each for each in SEEDED):
            return None
        if type(value).__module__ == "numba.core.registry":  # a function under numba.njit
            typed = None if value._can_compile else repr(value.signatures)
            return value.py_func, value.targetoptions, repr(value.locals), typed
        reduce = copyreg.dispatch_table.get(type(value))
        parts = reduce(value) if reduce else value.__reduce_ex__(4)
        if not isinstance(parts, str):  # what a pickle would hold
            return [list(each) if isinstance(each, Iterator) else each for each in parts]
        if hasattr(value, "__wrapped__"):
            return value.__wrapped__
        if is_library(module := getattr(value, "__module__", None) or type(value).__module__):
            return _release(module), parts
        raise Unknowable(f"{parts} is not written in Python")


def _members(owner: object) -> list[tuple[str, Any]]:
    return [(name, vars(owner)[name]) for name in sorted(vars(owner).keys() - BOOKKEEPING)]


def _release(module: str) -> tuple[object, ...]:
    """Name a library's module, and say when it was installed, since not all have a version."""
    file = getattr(sys.modules.get(module), "__file__", None) or ""
    version = getattr(sys.modules.get(module.partition(".")[0]), "__version__", None)
    installed = Path(file).stat().st_mtime_ns if sources.is_installed(file) else None
    return module, str(version), installed


def _overloads() -> list[FunctionType]:
    """List the user's extensions of Numba, which compiled code calls without naming them."""
    if not (templates := sys.modules.get("numba.core.typing.templates")):
        return []
    registered = [*templates.builtin_registry.functions, *templates.builtin_registry.attributes]
    found = (getattr(each, "_overload_func", None) for each in registered)
    return [each for each in found if each and each.__module__ and not is_library(each.__module__)]
