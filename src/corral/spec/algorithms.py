"""How a study names an algorithm."""

import copy
import inspect
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
import pydantic
from pydantic import Field

from corral.algorithms.bases import BASES
from corral.algorithms.masters import MASTERS
from corral.core import sources
from corral.core.marks import MARKED
from corral.core.options import Configured, Option, options_of, parameters
from corral.core.schema import (
    Invalid,
    Section,
    Tuning,
    Whole,
    as_tuning,
    find_file,
    unknown,
    within,
)
from corral.spec.plugins import describe, load_class, return_names


def _text_or_class(kind: Any) -> str | type:
    if not isinstance(kind, str | type):
        raise Invalid(f"should be a kind's name, file.py:Class or a class, not {kind!r}")
    return kind


class AlgorithmSpec(Section):
    """A `kind`, a `title` for figures, and the options of that class.

    The kind is a built-in name,  file.py:Class,  or in Python the class itself.
    """

    model_config = pydantic.ConfigDict(extra="allow")
    registry: ClassVar[Mapping[Any, type]]

    kind: Annotated[str | type, pydantic.PlainValidator(_text_or_class)]
    title: str | None = None
    _file: Path | None = None

    @pydantic.model_validator(mode="after")
    def _check_names(self) -> Self:
        with within("kind"):
            self._file = self._file or _file_in(self.kind)
            for method in "propose", "update":
                if not callable(getattr(self.cls, method, None)):
                    raise Invalid(f"{self.name} needs a method called {method}")
        for name, option in options_of(self.cls).items():
            if option.required and name in type(self).model_fields:
                raise Invalid(
                    f"is a key of studies, so {self.name} must call its option otherwise", name
                )
        self.configured.check_names(type(self).model_fields)
        return self

    @classmethod
    def class_of(cls, kind: Any, file: Path | None = None) -> type:
        if isinstance(kind := _text_or_class(kind), type):
            return kind
        if file := file or _file_in(kind):
            return load_class(file, kind.rpartition(":")[2].strip())
        if kind not in cls.registry:
            raise Invalid(unknown("kind", kind, [*cls.registry, "file.py:Class"]))
        return cls.registry[kind]

    @property
    def name(self) -> str:
        """The kind, or the name of the user's class."""
        return name_in(self.kind)

    @property
    def cls(self) -> type:
        return self.registry.get(self.kind) or self.class_of(self.kind, self._file)

    @property
    def file(self) -> Path:
        """Where its class is written. For a notebook's class, that names a cell."""
        if isinstance(self.kind, type):
            methods = [each for each in vars(self.kind).values() if inspect.isfunction(each)]
            return Path(methods[0].__code__.co_filename if methods else self.name)
        return self._file or sources.source_of(self.cls)

    @property
    def is_foreign(self) -> bool:
        """Whether it runs code from outside this project, which is watched and never stored."""
        return self.registry.get(self.kind) not in MARKED

    @property
    def needs_a_new_process(self) -> bool:
        """Whether a process that has run it might keep some of its old code or constants."""
        return self._file is not None or (self.is_foreign and self.cls in MARKED)

    @property
    def configured(self) -> Configured:
        return Configured(self.cls, self.model_extra or {})

    def needs(self, name: str) -> bool:
        return name in parameters(self.cls)

    def build(self, horizon: int, rng: np.random.Generator, **supplied: Any) -> Any:
        if self.kind in self.registry:
            return self.configured.build(horizon, rng, **supplied)
        arguments = self.configured.arguments(horizon)
        try:  # on copies, so that no run can leave its state in an option
            return self.cls(
                **self.configured.wanted(horizon, rng, **supplied), **copy.deepcopy(arguments)
            )
        except Exception as error:
            raise Invalid(f"{self.name} could not be built: {describe(error, self.file)}") from None
        finally:
            return_names()

    def constant(self, name: str) -> Option:
        constants = {key: each for key, each in options_of(self.cls).items() if each.takes(float)}
        if name not in constants:
            raise Invalid(unknown("constant", name, constants))
        return constants[name]

    def scaled(self, option: str, factor: float) -> Self:
        """The same algorithm with one constant multiplied by `factor`."""
        value = self.configured.options.get(option, self.constant(option).default)
        if value is None:
            raise Invalid(f"give {option} a value, so that it can be halved and doubled")
        tuning = as_tuning(value)
        return self.model_copy(update={option: {**dict(tuning), "scale": tuning.scale * factor}})

    def settings(self) -> dict[str, Any]:
        """The keys that change what it does."""
        given = {key: value for key, value in self if key not in ("kind", "label", "title")}
        return {key: each for key, each in given.items() if each is not None} | (
            self.configured.options
        )

    def identity(self) -> dict[str, Any]:
        """What the algorithm is, apart from its labels and its folder. Seeds are keyed on this."""
        return dict(
            json.loads(
                json.dumps(_with_text_keys(self.settings()) | {"kind": self.name}, default=_plain)
            )
        )


def name_in(kind: str | type) -> str:
    return kind.__name__ if isinstance(kind, type) else kind.rpartition(":")[2].strip()


def _file_in(kind: str | type) -> Path | None:
    in_a_file = isinstance(kind, str) and ":" in kind
    return find_file(str(kind).rpartition(":")[0].strip()) if in_a_file else None


def _with_text_keys(value: Any) -> Any:
    if not isinstance(value, dict):
        return list(map(_with_text_keys, value)) if isinstance(value, list | tuple) else value
    simple = str | int | float | None
    return {
        key if isinstance(key, simple) else str(key): _with_text_keys(each)
        for key, each in value.items()
    }


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    # An address differs from one process to the next, and would change the seeds.
    return dict(value) if isinstance(value, Tuning) else re.sub(r" at 0x\w+", "", str(value))


class MasterSpec(AlgorithmSpec):
    registry = MASTERS


class BaseSpec(AlgorithmSpec):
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
