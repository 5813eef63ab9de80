"""An algorithm's options: the parameters of its constructor that the engine does not fill in."""

import functools
import inspect
import typing
from typing import Any, NamedTuple

import pydantic

from corral.core.schema import Invalid, Tuning, as_tuning, parse_number

SUPPLIED = frozenset(
    {"arms", "bases", "contexts", "dimension", "environment", "horizon", "policies", "rng", "seed"}
)


class Option(NamedTuple):
    annotation: Any
    default: Any

    @property
    def required(self) -> bool:
        return self.default is inspect.Parameter.empty

    def takes(self, number: type) -> bool:
        return _mentions(self.annotation, number) or (
            self.annotation is Any and type(self.default) is number
        )

    def read(self, value: Any) -> Any:
        """A value as it was typed in a study. A real number becomes a tuning."""
        tuned = isinstance(value, dict) and value and value.keys() <= Tuning.model_fields.keys()
        if value is None and self.default is None:
            return None
        if self.takes(float) or (tuned and self.annotation is Any):
            return as_tuning(value)
        if self.takes(int):
            return parse_number(value)
        if self.annotation is Any and not isinstance(self.default, str):
            try:
                return parse_number(value)
            except Invalid:
                pass  # with no annotation to say otherwise, text that is no number stays text
        return value

    def check(self, value: Any) -> Any:
        return _adapter(self.annotation).validate_python(value)


ANY_OPTION = Option(Any, None)


@functools.cache
def parameters(cls: type) -> dict[str, inspect.Parameter]:
    try:
        return dict(inspect.signature(cls, eval_str=True).parameters)
    except NameError:  # an annotation that exists for type checkers only
        return dict(inspect.signature(cls).parameters)


@functools.cache
def options_of(cls: type) -> dict[str, Option]:
    return {
        name: Option(Any if _is_vague(each.annotation) else each.annotation, each.default)
        for name, each in parameters(cls).items()
        if name not in SUPPLIED and each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL)
    }


def takes_any_option(cls: type) -> bool:
    return any(each.kind is each.VAR_KEYWORD for each in parameters(cls).values())


def _is_vague(annotation: Any) -> bool:
    return annotation is inspect.Parameter.empty or isinstance(annotation, str)


def _mentions(annotation: Any, number: type) -> bool:
    if typing.get_origin(annotation) is typing.Annotated:
        return _mentions(typing.get_args(annotation)[0], number)
    members = typing.get_args(annotation)
    return annotation is number or (type(None) in members and _mentions(members[0], number))


@functools.cache
def _adapter(annotation: Any) -> pydantic.TypeAdapter[Any]:
    config = pydantic.ConfigDict(arbitrary_types_allowed=True, allow_inf_nan=False)
    return pydantic.TypeAdapter(annotation, config=config)
