"""Python's integers have no limit, and compiled ones have 64 bits. So a user's are checked."""

import functools
import operator
from collections.abc import Callable
from pathlib import Path
from typing import Any

from numba.core import ir, types
from numba.core.registry import cpu_target
from numba.core.rewrites import Rewrite, register_rewrite
from numba.extending import overload

from corral.core.marks import MARKED
from corral.core.sources import is_ours

CHECKED = {
    operator.mul: operator.mul,
    operator.imul: operator.mul,
    operator.pow: operator.pow,
    operator.ipow: operator.pow,
}
LIMIT = 2.0**63


def is_users(function: Callable[..., Any]) -> bool:
    """Whether it is marked, or is a method of a marked class, and is not this package's."""
    classes = (base for each in MARKED if isinstance(each, type) for base in each.__mro__)
    members = (getattr(each, "fget", each) for cls in classes for each in vars(cls).values())
    library = str(function.__module__).startswith("numba")
    return not (library or is_ours(function)) and (
        function in MARKED or any(each is function for each in members)
    )


@functools.cache
def _checked(given: Callable[[Any, Any], Any], where: str) -> Callable[[Any, Any], Any]:
    plain, is_power = CHECKED[given], CHECKED[given] is operator.pow
    too_large = f"a whole number passes 2^63, the limit in compiled code; use floats ({where})"
    negative = f"compiled code has no negative powers of whole numbers; write 2.0 for 2 ({where})"

    def operation(left: Any, right: Any) -> Any:
        return given(left, right)

    @overload(operation, jit_options={"error_model": "numpy"})
    def _(left: Any, right: Any) -> Any:
        def on_integers(left: Any, right: Any) -> Any:
            if is_power and right < 0:
                raise OverflowError(negative)
            if abs(plain(float(left), float(right))) >= LIMIT:
                raise OverflowError(too_large)
            return plain(left, right)

        def in_place(left: Any, right: Any) -> Any:
            return given(left, right)

        def anew(left: Any, right: Any) -> Any:
            return plain(left, right)

        if all(isinstance(each, types.Integer) and each.signed for each in (left, right)):
            return on_integers
        return in_place if left.mutable else anew

    cpu_target.typing_context.refresh()  # a compilation is under way, and must learn of it
    return operation


@register_rewrite("before-inference")
class _CheckIntegers(Rewrite):
    def match(self, function: Any, block: Any, typemap: Any, calltypes: Any) -> bool:
        if is_users(function.func_id.func):
            for operation in block.find_exprs():
                if operation.op in ("binop", "inplace_binop") and operation.fn in CHECKED:
                    operation.fn = _checked(operation.fn, place(operation.loc))
                    if operation.op == "inplace_binop":
                        operation.immutable_fn = operation.fn
        return False


def place(location: ir.Loc) -> str:
    return f"{Path(location.filename).name}, line {location.line}"


@overload(float)
def _float_of_a_comparison(value: Any) -> Any:
    """Numba lacks float(x < y), which is how most people write a Bernoulli loss."""

    def convert(value: Any) -> float:
        return 1.0 if value else 0.0

    return convert if isinstance(value, types.Boolean) else None
