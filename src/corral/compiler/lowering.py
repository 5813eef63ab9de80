"""Teach Numba the objects that `memory` lays out: their attributes, methods and tuples."""

import functools
import inspect
import operator
from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils, types
from numba.core import ir as numba_ir
from numba.core.errors import TypingError
from numba.core.imputils import (
    RefType,
    iternext_impl,
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
)
from numba.core.ir_utils import get_definition, guard
from numba.core.rewrites import Rewrite, register_rewrite
from numba.core.typing import signature as make_signature
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_getattr
from numba.extending import intrinsic, models, register_jitable, register_model, type_callable
from numba.np.arrayobj import populate_array

from corral.compiler import integers  # noqa: F401 (it registers its rewrite)
from corral.compiler.generators import GENERATOR
from corral.compiler.inlining import ForInlining
from corral.compiler.memory import Field, Layout, tag
from corral.core.marks import MARKED
from corral.core.sources import is_ours

WORD = ir.IntType(64)
NUMBERS = {"bool": types.boolean, "int": types.int64, "float": types.float64}
BIT_GENERATOR = types.NumPyRandomBitGeneratorType("NumPyRandomBitGeneratorType")


class Object(types.Type):
    """A pointer to an object that has one of `layouts`."""

    def __init__(self, layouts: tuple[Layout, ...]) -> None:
        self.layouts = layouts
        super().__init__("|".join(f"{each.cls.__name__}#{tag(each):x}" for each in layouts))

    def field(self, name: str) -> Field | None:
        fields = self.layouts[0].fields if len(self.layouts) == 1 else ()
        return next((field for field in fields if field.name == name), None)


class Objects(types.SimpleIterableType):
    """A tuple of objects. Its length is not part of its type, so M = 128 compiles as fast as 3."""

    def __init__(self, item: Object) -> None:
        self.item = item
        super().__init__(f"tuple of {item}", Cursor(f"cursor over {item}", item))


class Cursor(types.SimpleIteratorType):
    """It points to two words: the address of a tuple's next object, and that of the tuple's end."""


@register_model(Object)
@register_model(Objects)
@register_model(Cursor)
class _Pointer(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, WORD.as_pointer())


def object_at(layout: Layout) -> Any:
    """A compiled function from an address to the object there."""

    @intrinsic
    def cast(_: Any, address: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            return builder.inttoptr(args[0], WORD.as_pointer())

        return Object((layout,))(address), emit

    for definition in MARKED:
        if inspect.isfunction(definition):
            _register_function(definition)
    return cast


def _options(function: Callable[..., Any]) -> dict[str, Any]:
    # A user's method may print, and its guard raises with a value. Both need a full compilation.
    inlined = is_ours(function) and not function.__module__.endswith(".guards")
    pipeline = {"pipeline_class": ForInlining} if inlined else {}
    return pipeline | {
        "error_model": "numpy",
        "forceinline": not hasattr(function, "__out_of_line__"),
        "no_cpython_wrapper": True,
        "no_cfunc_wrapper": True,
        # A slip in a user's class should raise an error, not corrupt memory.
        "boundscheck": not is_ours(function),
    }


@functools.cache
def _register_function(function: Callable[..., Any]) -> None:
    register_jitable(**_options(function))(function)


# Attributes


def _type_of(field: Field) -> Any:
    match field.kind:
        case "array":
            dtype, shape, writeable = field.detail
            return types.Array(numba.from_dtype(dtype), len(shape), "C", readonly=not writeable)
        case "generator":
            return GENERATOR
        case "object":
            return Object(field.detail)
        case "objects":
            return Objects(Object(field.detail))
    return NUMBERS[field.kind]


@infer_getattr
class _Attributes(AttributeTemplate):
    key = Object

    def generic_resolve(self, owner: Object, name: str) -> Any:
        if field := owner.field(name):
            return _type_of(field)
        members = [inspect.getattr_static(each.cls, name, None) for each in owner.layouts]
        if all(map(inspect.isfunction, members)):
            return types.BoundFunction(_method_template(owner, name), owner)
        if len(members) == 1 and isinstance(members[0], property):
            return _signatures(self.context, owner, name, ())[0].return_type
        return None


def _word(builder: Any, pointer: Any, offset: int | ir.Value) -> Any:
    """Load a word that never changes, which lets LLVM keep it in a register."""
    word = builder.load(builder.gep(pointer, [WORD(offset) if type(offset) is int else offset]))
    word.set_metadata("invariant.load", builder.module.add_metadata([]))
    return word


def _pointer(builder: Any, pointer: Any, offset: int | ir.Value) -> Any:
    return builder.inttoptr(_word(builder, pointer, offset), WORD.as_pointer())


def _number_slot(context: Any, builder: Any, owner: Any, field: Field) -> tuple[Any, Any]:
    stored = types.float64 if field.kind == "float" else types.int64
    slot = builder.gep(owner, [WORD(field.offset)])
    return builder.bitcast(slot, context.get_value_type(stored).as_pointer()), stored


@lower_getattr_generic(Object)
def _get(context: Any, builder: Any, owner_type: Any, owner: Any, name: str) -> Any:
    if not (field := owner_type.field(name)):  # a property
        (own,) = _signatures(context.typing_context, owner_type, name, ())
        return _call(context, builder, owner_type.layouts[0], name, own, [owner])
    kind = _type_of(field)
    match field.kind:
        case "object":
            return _pointer(builder, owner, field.offset)
        case "objects":
            return builder.gep(owner, [WORD(field.offset)])
        case "array":
            words = builder.gep(owner, [WORD(field.offset)])
            return _array(context, builder, kind, words, field.detail[1])
        case "generator":
            return _generator(context, builder, _pointer(builder, owner, field.offset))
    slot, stored = _number_slot(context, builder, owner, field)
    return context.cast(builder, builder.load(slot), stored, kind)


def _array(context: Any, builder: Any, kind: Any, words: Any, known: tuple[int | None, ...]) -> Any:
    array = context.make_array(kind)(context, builder)
    itemsize = WORD(context.get_abi_sizeof(context.get_data_type(kind.dtype)))
    shape = [
        _word(builder, words, 1 + axis) if length is None else WORD(length)
        for axis, length in enumerate(known)
    ]
    strides = [
        functools.reduce(builder.mul, shape[axis + 1 :], itemsize) for axis in range(kind.ndim)
    ]
    data = builder.inttoptr(_word(builder, words, 0), array.data.type)
    populate_array(array, data, shape, strides, itemsize, meminfo=None)
    return array._getvalue()


def _generator(context: Any, builder: Any, bitgen: Any) -> Any:
    """Build Numba's view of a generator from NumPy's public `bitgen_t` struct."""
    bits = context.make_helper(builder, BIT_GENERATOR)
    members = ["state", "fnptr_next_uint64", "fnptr_next_uint32", "fnptr_next_double"]
    for offset, member in enumerate(members):
        setattr(bits, member, _word(builder, bitgen, offset))
    generator = context.make_helper(builder, GENERATOR)
    generator.bit_generator = bits._getvalue()
    return generator._getvalue()


def _is_a_sum(function: Any, variable: Any) -> bool:
    source = guard(get_definition, function, variable)
    return getattr(source, "fn", None) in (operator.add, operator.iadd)


@register_rewrite("after-inference")
class _CheckAssignments(Rewrite):
    """Refuse what would not do as it does in Python. Numba would truncate a float silently."""

    def match(self, function: Any, block: Any, typemap: Any, calltypes: Any) -> bool:
        for statement in block.find_insts(numba_ir.SetAttr):
            owner, name = typemap[statement.target.name], statement.attr
            if isinstance(owner, Object):
                where = f"{owner.layouts[0].cls.__name__}.{name}"
                if not (field := owner.field(name)):
                    raise TypingError(
                        f"{where} is a property, and cannot be assigned", statement.loc
                    )
                value = typemap[statement.value.name]
                if field.kind not in NUMBERS:
                    problem = f"cannot be replaced: change it in place, as in {name}[:] = 0"
                    raise TypingError(f"{where} {problem}", statement.loc)
                if field.kind == "bool" and _is_a_sum(function, statement.value):
                    raise TypingError(
                        f"{where} counts, so start it as 0 and not as False", statement.loc
                    )
                if field.kind != "float" and isinstance(getattr(value, "type", value), types.Float):
                    problem = f"is given a float, so start it as one, as in {name} = 0.0"
                    raise TypingError(f"{where} {problem}", statement.loc)
        return False


@lower_setattr_generic(Object)
def _set(context: Any, builder: Any, signature: Any, args: Any, name: str) -> None:
    owner_type, value_type = signature.args
    field = owner_type.field(name)
    slot, stored = _number_slot(context, builder, args[0], field)
    builder.store(context.cast(builder, args[1], value_type, stored), slot)


# Methods


@functools.cache
def _dispatcher(layout: Layout, name: str) -> Any:
    # One dispatcher per layout, or a wrapper around another wrapper would look recursive.
    member = getattr(layout.cls, name)
    function: Any = member.fget if isinstance(member, property) else member
    return numba.njit(**_options(function))(function)


def _method(layout: Layout, name: str) -> Any:
    return types.Dispatcher(_dispatcher(layout, name))


def _signatures(context: Any, owner: Object, name: str, args: Any) -> list[Any]:
    plain = [types.unliteral(arg) for arg in args]
    return [
        _method(layout, name).get_call_type(context, (Object((layout,)), *plain), {})
        for layout in owner.layouts
    ]


@functools.cache
def _method_template(owner: Object, name: str) -> type:
    class Call(AbstractTemplate):
        key = (Object, name)

        def generic(self, args: Any, keywords: Any) -> Any:
            # Where several classes may stand here, only the first one's defaults would be known.
            whole = inspect.signature(getattr(owner.layouts[0].cls, name))
            seen = whole.replace(parameters=list(whole.parameters.values())[1:])
            given = seen.bind(*args, **keywords).arguments
            if len(owner.layouts) > 1 and (keywords or len(given) < len(seen.parameters)):
                raise TypingError(f"pass all the arguments of {name}, and by position")
            kinds = [
                types.unliteral(given[key]) if key in given else numba.typeof(each.default)
                for key, each in seen.parameters.items()
            ]
            results = [each.return_type for each in _signatures(self.context, owner, name, kinds)]
            result = self.context.unify_types(*results)
            return make_signature(result, *kinds, recvr=owner).replace(pysig=seen)

    _register_call(name)
    return Call


def _call(context: Any, builder: Any, layout: Layout, name: str, signature: Any, args: Any) -> Any:
    method = context.get_function(_method(layout, name), signature)
    context.add_linking_libs(method.libs)
    return method(builder, args)


@functools.cache
def _register_call(name: str) -> None:
    @lower_builtin((Object, name), Object, types.VarArg(types.Any))
    def call(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        """Switch on the object's tag, and call the method of the class that it names."""
        owner, *arg_types = signature.args
        signatures = _signatures(context.typing_context, owner, name, arg_types)
        result = cgutils.alloca_once(builder, context.get_value_type(signature.return_type))
        cases = [builder.append_basic_block() for _ in owner.layouts]
        done = builder.append_basic_block()
        switch = builder.switch(_word(builder, args[0], 0), cases[0])
        for layout, case, own in zip(owner.layouts, cases, signatures, strict=True):
            switch.add_case(WORD(tag(layout)), case)
            builder.position_at_end(case)
            value = _call(context, builder, layout, name, own, args)
            builder.store(
                context.cast(builder, value, own.return_type, signature.return_type), result
            )
            builder.branch(done)
        builder.position_at_end(done)
        return builder.load(result)


# Tuples of objects


@type_callable(len)
def _type_length(_: Any) -> Any:
    return lambda items: types.int64 if isinstance(items, Objects) else None


@lower_builtin(len, Objects)
def _length(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return _word(builder, args[0], 1)


@type_callable(operator.getitem)
def _type_item(_: Any) -> Any:
    return lambda items, index: items.item if isinstance(items, Objects) else None


@lower_builtin(operator.getitem, Objects, types.Integer)
def _item(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    index = context.cast(builder, args[1], signature.args[1], types.int64)
    with cgutils.if_unlikely(
        builder, builder.icmp_unsigned(">=", index, _word(builder, args[0], 1))
    ):
        context.call_conv.return_user_exc(builder, IndexError, ("no base has that number",))
    return _pointer(builder, _pointer(builder, args[0], 0), index)


@lower_builtin("getiter", Objects)
def _cursor(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    first, length = (_word(builder, args[0], offset) for offset in (0, 1))
    cursor = cgutils.alloca_once(builder, WORD, size=2)
    builder.store(first, cursor)
    builder.store(builder.add(first, builder.mul(length, WORD(8))), builder.gep(cursor, [WORD(1)]))
    return cursor


@lower_builtin("iternext", Cursor)
@iternext_impl(RefType.UNTRACKED)
def _next(context: Any, builder: Any, signature: Any, args: Any, result: Any) -> None:
    here, end = (builder.load(builder.gep(args[0], [WORD(offset)])) for offset in (0, 1))
    result.set_valid(valid := builder.icmp_unsigned("<", here, end))
    with builder.if_then(valid):
        result.yield_(_pointer(builder, builder.inttoptr(here, WORD.as_pointer()), 0))
        builder.store(builder.add(here, WORD(8)), args[0])
