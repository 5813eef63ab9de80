"""An algorithm's options: the parameters of its constructor that the engine does not fill in."""

import functools
import inspect
import typing
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
import pydantic

from corral.core.limits import MAX_CONSTANT
from corral.core.schema import (
    Formula,
    Invalid,
    Tuning,
    as_tuning,
    parse_number,
    parse_whole,
    unknown,
    within,
)
from corral.core.sources import is_ours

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
        """Parse a value as it was typed in a study. A real number becomes a tuning."""
        tuned = isinstance(value, dict) and value and value.keys() <= Tuning.model_fields.keys()
        if value is None and self.default is None:
            return None
        if self.takes(float) and isinstance(value, dict) and "times" in value:
            return Formula.model_validate(value)
        if self.takes(float) or (tuned and self.annotation is Any):
            return as_tuning(value)
        if self.takes(int):
            return parse_whole(value)
        if self.annotation is Any and not isinstance(self.default, str):
            try:
                return parse_number(value)
            except Invalid:
                pass  # with no annotation to say otherwise, text that is no number stays text
        return value

    def check(self, value: Any) -> Any:
        return _adapter(self.annotation).validate_python(value)


ANY_OPTION = Option(Any, None)


class Configured(NamedTuple):
    """A class, and the options that it was `given`, as they were typed."""

    cls: type
    given: Mapping[str, Any]
    supplied: frozenset[str] = SUPPLIED  # the names that are not options

    def check_names(self, other_keys: Iterable[str] = ()) -> None:
        known = options_of(self.cls, self.supplied)
        for name in self.given:
            if name not in known and not takes_any_option(self.cls):
                raise Invalid(unknown("key", name, [*known, *other_keys]), name)
        for name, option in known.items():
            if option.required and name not in self.given:
                raise Invalid("this key is required", name)

    @property
    def options(self) -> dict[str, Any]:
        """The options, with every real number as a tuning."""
        known, options = options_of(self.cls, self.supplied), {}
        for name, value in self.given.items():
            with within(name):
                options[name] = known.get(name, ANY_OPTION).read(value)
        return options

    def arguments(self, horizon: int, sizes: Mapping[str, float] | None = None) -> dict[str, Any]:
        """Return the options at one horizon, checked against the constructor's annotations.

        Until the `sizes` are known, a formula stands for itself.
        """
        known, arguments = options_of(self.cls, self.supplied), {}
        for name, value in self.options.items():
            tuned = isinstance(value, Tuning)
            suffix = f" (at horizon {horizon})" if tuned and value.power else ""
            with within(name, suffix=suffix):
                option = known.get(name, ANY_OPTION)
                if not isinstance(value, Formula):
                    arguments[name] = option.check(value.at(horizon) if tuned else value)
                elif sizes is None:
                    arguments[name] = value
                else:
                    arguments[name] = option.check(value.given(horizon, sizes))
                if isinstance(size := arguments[name], float) and is_ours(self.cls):
                    _check_constant(size)
        return arguments

    def wanted(self, horizon: int, rng: np.random.Generator, **supplied: Any) -> dict[str, Any]:
        """Return those of the engine's values that the constructor names."""
        supplied |= {"horizon": horizon, "rng": rng}
        named = parameters(self.cls)
        if "seed" in self.supplied & named.keys():
            supplied["seed"] = int(rng.integers(2**31))
        return {name: value for name, value in supplied.items() if name in named}

    def build(self, horizon: int, rng: np.random.Generator, **supplied: Any) -> Any:
        options = self.arguments(horizon, sizes_in(supplied))
        arguments = self.wanted(horizon, rng, **supplied) | options
        try:
            return self.cls(**arguments)
        except Invalid:
            raise
        except ValueError as error:
            raise Invalid(str(error)) from None


def _check_constant(value: float) -> None:
    if abs(value) > MAX_CONSTANT:
        raise Invalid(f"is {value:g}, and past {MAX_CONSTANT:g} the arithmetic would overflow")


def sizes_in(supplied: Mapping[str, Any]) -> dict[str, float]:
    """Return the sizes that a formula may name, given what the engine supplies."""
    sizes = {"M": len(supplied.get("bases", ())), "K": supplied.get("arms")}
    sizes |= {"d": supplied.get("dimension"), "ln N": supplied.get("ln N")}
    return {name: size for name, size in sizes.items() if size}


@functools.cache
def parameters(cls: type) -> dict[str, inspect.Parameter]:
    try:
        return dict(inspect.signature(cls, eval_str=True).parameters)
    except NameError:  # an annotation that exists for type checkers only
        return dict(inspect.signature(cls).parameters)


@functools.cache
def options_of(cls: type, supplied: frozenset[str] = SUPPLIED) -> dict[str, Option]:
    return {
        name: Option(Any if _is_vague(each.annotation) else each.annotation, each.default)
        for name, each in parameters(cls).items()
        if name not in supplied and each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL)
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
