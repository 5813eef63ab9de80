"""Modules under the names that saved pickles import them by."""

import importlib
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# The first that matches applies, to a module and to all that lie under it.
MOVED = {
    "corral.bases.adapters": "corral.algorithms.adapters",
    "corral.bases": "corral.algorithms.bases",
    "corral.built_in": "corral.live.built_in",
    "corral.engine.marks": "corral.core.marks",
    "corral.engine": "corral.compiler",
    "corral.errors": "corral.core.errors",
    "corral.exponential_weights": "corral.algorithms.exponential_weights",
    "corral.masters": "corral.algorithms.masters",
    "corral.policies": "corral.algorithms.policies",
    "corral.protocol": "corral.core.protocols",
    "corral.sampling": "corral.algorithms.sampling",
}


def _new_name(name: str) -> str | None:
    olds = (old for old in MOVED if f"{name}.".startswith(f"{old}."))
    return next((MOVED[old] + name.removeprefix(old) for old in olds), None)


class _Alias:
    """A finder and loader that gives the new module itself, so that each class exists once."""

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if _new_name(name) else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(str(_new_name(module.__name__)))


sys.meta_path.insert(0, _Alias())
