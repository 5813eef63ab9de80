"""Compile a method only as far as LLVM's intermediate code, since it is only ever inlined.

Numba would optimise each method and make machine code for it, and again inside each caller. That
is two thirds of the time of a build.
"""

from types import SimpleNamespace
from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _Unfinished(JITCodeLibrary):
    @property
    def codegen(self) -> Any:
        # Nothing is loaded, so there is no address at which to put a function's environment.
        return SimpleNamespace(set_env=lambda name, environment: None)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalize_dynamic_globals()
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0


class ForInlining(Compiler):
    def __init__(self, typing: Any, target: Any, library: Any, *others: Any) -> None:
        super().__init__(typing, target, _Unfinished(target.codegen(), "inlined"), *others)
