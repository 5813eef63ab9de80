"""How a study names an algorithm, and how its options reach the constructor."""

import functools
import inspect
import json
import typing
from typing import Annotated, Any, ClassVar, Self

import pydantic
from pydantic import Field

from corral.bases import BASES
from corral.masters import MASTERS
from corral.schema import Invalid, Section, Tuning, Whole, as_tuning, locate, unknown, within

# Constructor parameters that the engine fills in. All others are the study's to set.
SUPPLIED = frozenset({"arms", "bases", "dimension", "environment", "horizon", "policies", "rng"})


class Algorithm(Section):
    """A `kind`, an optional `title` for figures, and the options of that kind's class."""

    model_config = pydantic.ConfigDict(extra="allow")
    registry: ClassVar[dict[str, type]]

    kind: str
    title: str | None = None

    @pydantic.model_validator(mode="after")
    def _check_names(self) -> Self:
        if self.kind not in self.registry:
            raise Invalid(unknown("kind", self.kind, self.registry), "kind")
        known = [*_options_model(self.cls).model_fields, *type(self).model_fields]
        for name in self.model_extra or {}:
            if name not in known:
                raise Invalid(unknown("key", name, known), name)
        return self

    @property
    def cls(self) -> type:
        return self.registry[self.kind]

    @property
    def options(self) -> dict[str, Any]:
        """The options as given, with every real number as a tuning."""
        options = dict(self.model_extra or {})
        for name in options.keys() & _real_options(self.cls):
            with within(name):
                options[name] = as_tuning(options[name])
        return options

    def needs(self, name: str) -> bool:
        return name in _parameters(self.cls)

    def arguments(self, horizon: int) -> dict[str, Any]:
        """The options at one horizon, checked against the constructor's annotations."""
        options = self.options
        values = {
            name: value.at(horizon) if isinstance(value, Tuning) else value
            for name, value in options.items()
        }
        try:
            checked = _options_model(self.cls).model_validate(values)
        except pydantic.ValidationError as error:
            key, message = locate(error)
            if getattr(options.get(str(key[0])), "power", 0):
                message += f" (at horizon {horizon})"
            raise Invalid(message, *key) from None
        return {name: getattr(checked, name) for name in values}

    def build(self, horizon: int, **supplied: Any) -> Any:
        wanted = {
            name: value
            for name, value in {"horizon": horizon, **supplied}.items()
            if self.needs(name)
        }
        return self.cls(**wanted, **self.arguments(horizon))

    def scaled(self, option: str, factor: float) -> Self:
        """The same algorithm with one constant multiplied by `factor`."""
        if option not in _real_options(self.cls):
            raise Invalid(unknown("constant", option, sorted(_real_options(self.cls))))
        value = self.options.get(option, _parameters(self.cls)[option].default)
        if value is None:
            raise Invalid(f"give {option} a value, so that it can be halved and doubled")
        tuning = as_tuning(value)
        return self.model_copy(update={option: {**dict(tuning), "scale": tuning.scale * factor}})

    def identity(self) -> dict[str, Any]:
        """What the algorithm is, apart from its names. Seeds are keyed on this."""
        described = {**self.model_dump(exclude_none=True), **self.options}
        described = {
            key: value for key, value in described.items() if key not in {"label", "title"}
        }
        return dict(json.loads(json.dumps(described, default=dict)))


class MasterSpec(Algorithm):
    registry = MASTERS


class BaseSpec(Algorithm):
    """A base may also have a `label` for tables, keep to some of the `arms`, and take as its
    policies all maps from so many equal `cells` of the contexts.
    """

    registry = BASES

    label: str | None = None
    cells: Annotated[Whole, Field(ge=1)] | None = None
    arms: Annotated[list[Annotated[Whole, Field(ge=0)]], Field(min_length=1)] | None = None


@functools.cache
def _parameters(cls: type) -> dict[str, inspect.Parameter]:
    return dict(inspect.signature(cls, eval_str=True).parameters)


@functools.cache
def _options_model(cls: type) -> type[pydantic.BaseModel]:
    fields: dict[str, Any] = {
        name: (each.annotation, ... if each.default is each.empty else each.default)
        for name, each in _parameters(cls).items()
        if name not in SUPPLIED
    }
    return pydantic.create_model(cls.__name__, **fields)


@functools.cache
def _real_options(cls: type) -> frozenset[str]:
    return frozenset(name for name, each in _parameters(cls).items() if _is_real(each.annotation))


def _is_real(annotation: Any) -> bool:
    if typing.get_origin(annotation) in (list, tuple, dict):
        return False
    return annotation is float or any(map(_is_real, typing.get_args(annotation)))
