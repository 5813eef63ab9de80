"""How a study names an algorithm, and how its options reach the constructor."""

import json
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
import pydantic
from pydantic import Field

from corral.core import sources
from corral.algorithms.bases import BASES
from corral.core.marks import MARKED
from corral.algorithms.masters import MASTERS
from corral.core.schema import Invalid, Section, Tuning, Whole, as_tuning, find_file, unknown, within
from corral.core.options import ANY_OPTION, Option, options_of, parameters, takes_any_option
from corral.spec.own_classes import describe, load_class


class Algorithm(Section):
    """A `kind` or  file.py:Class,  a `title` for figures, and the options of that class."""

    model_config = pydantic.ConfigDict(extra="allow")
    registry: ClassVar[dict[str, type]]

    kind: str
    title: str | None = None
    _file: Path | None = None

    @pydantic.model_validator(mode="after")
    def _check_names(self) -> Self:
        with within("kind"):
            if ":" in self.kind:
                self._file = self._file or find_file(self.kind.rpartition(":")[0].strip())
            elif self.kind not in self.registry:
                choices = [*self.registry, "file.py:Class"]
                raise Invalid(unknown("kind", self.kind, choices))
            options = options_of(self.cls)
        given = self.model_extra or {}
        for name in given:
            if name not in options and not takes_any_option(self.cls):
                raise Invalid(unknown("key", name, [*options, *type(self).model_fields]), name)
        for name, option in options.items():
            if option.required and name not in given:
                raise Invalid("this key is required", name)
        return self

    @property
    def name(self) -> str:
        """The kind, or the name of the user's class."""
        return self.kind.rpartition(":")[2].strip()

    @property
    def cls(self) -> type:
        return self.registry.get(self.kind) or load_class(self.file, self.name)

    @property
    def file(self) -> Path:
        return self._file or sources.source_of(self.cls)

    @property
    def is_foreign(self) -> bool:
        """Whether it runs code from outside this project, which the engine must watch."""
        return self.registry.get(self.kind) not in MARKED

    @property
    def options(self) -> dict[str, Any]:
        """The options as given, with every real number as a tuning."""
        known, options = options_of(self.cls), {}
        for name, value in (self.model_extra or {}).items():
            with within(name):
                options[name] = known.get(name, ANY_OPTION).read(value)
        return options

    def needs(self, name: str) -> bool:
        return name in parameters(self.cls)

    def arguments(self, horizon: int) -> dict[str, Any]:
        """The options at one horizon, checked against the constructor's annotations."""
        known, arguments = options_of(self.cls), {}
        for name, value in self.options.items():
            tuned = isinstance(value, Tuning)
            with within(name, suffix=f" (at horizon {horizon})" if tuned and value.power else ""):
                option = known.get(name, ANY_OPTION)
                arguments[name] = option.check(value.at(horizon) if tuned else value)
        return arguments

    def build(self, horizon: int, rng: np.random.Generator, **supplied: Any) -> Any:
        supplied |= {"horizon": horizon, "rng": rng}
        named = parameters(self.cls)
        if "seed" in named:
            supplied["seed"] = int(rng.integers(2**31))
        wanted = {name: value for name, value in supplied.items() if name in named}
        arguments = self.arguments(horizon)
        try:
            return self.cls(**wanted, **arguments)
        except Exception as error:
            if self._file:
                raise Invalid(
                    f"{self.name} could not be built: {describe(error, self._file)}"
                ) from None
            if isinstance(error, ValueError):
                raise Invalid(str(error), *getattr(error, "key", ())) from None
            raise

    def constant(self, name: str) -> Option:
        constants = {key: each for key, each in options_of(self.cls).items() if each.takes(float)}
        if name not in constants:
            raise Invalid(unknown("constant", name, constants))
        return constants[name]

    def scaled(self, option: str, factor: float) -> Self:
        """The same algorithm with one constant multiplied by `factor`."""
        value = self.options.get(option, self.constant(option).default)
        if value is None:
            raise Invalid(f"give {option} a value, so that it can be halved and doubled")
        tuning = as_tuning(value)
        return self.model_copy(update={option: {**dict(tuning), "scale": tuning.scale * factor}})

    def identity(self) -> dict[str, Any]:
        """What the algorithm is, apart from its labels and its folder. Seeds are keyed on this."""
        described = self.model_dump(exclude_none=True, exclude={"label", "title"})
        described |= self.options | {"kind": self.name}
        return dict(json.loads(json.dumps(described, default=_plain)))


def _plain(value: object) -> object:
    return dict(value) if isinstance(value, Tuning) else str(value)


class MasterSpec(Algorithm):
    registry = MASTERS


class BaseSpec(Algorithm):
    """A base may also have a `label` for tables, keep to some of the `arms`, and take as its
    policies all maps from so many equal `cells` of the contexts.
    """

    registry = BASES

    label: str | None = None
    per_arm: Literal[True] | None = None  # a copy of the base on each single arm
    cells: Annotated[Whole, Field(ge=1)] | None = None
    arms: Annotated[list[Annotated[Whole, Field(ge=0)]], Field(min_length=1)] | None = None

    def copies(self, arms: int) -> list[Self]:
        if not self.per_arm:
            return [self]
        return [self.model_copy(update={"arms": [arm]}) for arm in self.arms or range(arms)]
