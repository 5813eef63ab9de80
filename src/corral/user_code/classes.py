"""The spec of a class that a study names, built in or the user's own, with its options."""

import contextlib
import copy
import inspect
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self

import numpy as np
import pydantic

from corral.core import sources
from corral.core.marks import MARKED
from corral.core.options import Configured, parameters, sizes_in
from corral.core.schema import Invalid, Section, Tuning, find_file, unknown, within
from corral.core.user_digests import Digest, Unknowable, is_self_contained
from corral.user_code.folders import in_folder
from corral.user_code.importing import describe, digest_of, load_class

# The arguments that not every environment can supply, and how the refusal ends for each.
UNMET_NEEDS = {
    "arms": "arms, and this environment has no attribute arms, so its actions are vectors",
    "contexts": "numbered contexts, which only a table of losses has",
    "dimension": "a dimension: give the environment an attribute dimension",
    "environment": "the loss of every arm, which only a table of losses shows",
    "policies": "a class of policies, which only a table of losses has",
}


def _text_or_class(kind: Any) -> str | type:
    if not isinstance(kind, str | type):
        raise Invalid(f"should be a kind's name, file.py:Class or a class, not {kind!r}")
    return kind


class ClassSpec(Section):
    """A `kind`, and the options of that class.

    The kind is a built-in name,  file.py:Class,  or in Python the class itself.
    """

    model_config = pydantic.ConfigDict(extra="allow")
    registry: ClassVar[Mapping[Any, type]]
    methods: ClassVar[tuple[str, ...]]

    kind: Annotated[str | type, pydantic.PlainValidator(_text_or_class)]
    _file: Path | None = None

    @pydantic.model_validator(mode="after")
    def _check_class(self) -> Self:
        with within("kind"):
            self._file = self._file or _file_in(self.kind)
            for method in self.methods:
                if not callable(getattr(self.cls, method, None)):
                    raise Invalid(f"{self.name} needs a method called {method}")
        self.check_options()
        return self

    def check_options(self) -> None:
        self.configured.check_names(type(self).model_fields)

    @classmethod
    def class_of(cls, kind: Any, file: Path | None = None) -> type:
        if isinstance(kind := _text_or_class(kind), type):
            return kind
        if file := file or _file_in(kind):
            return load_class(file, name_in(kind))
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
        """The file that defines its class. For a notebook's class, that names a notebook cell."""
        if isinstance(self.kind, type):
            methods = [each for each in vars(self.kind).values() if inspect.isfunction(each)]
            return Path(methods[0].__code__.co_filename if methods else self.name)
        return self._file or sources.source_of(self.cls)

    @property
    def folder(self) -> str | None:
        """The folder in which its imports look, if the study names it by its file."""
        return str(self._file.parent) if self._file else None

    @property
    def is_user_code(self) -> bool:
        """Whether it runs code from outside this project, which is watched as it plays."""
        return self.registry.get(self.kind) not in MARKED

    def digest(self) -> str:
        """Digest a user's class with its options, or raise `Unknowable`."""
        with in_folder(self.folder):
            options = Digest(self.model_extra).text
        return sources.name_of(digest_of(self.cls, self.folder), options)

    @property
    def kept_as(self) -> str | None:
        """What its runs add to their key in the store, or None if they may not be kept there."""
        if not self.is_user_code:
            return ""
        if is_self_contained(self.cls):
            with contextlib.suppress(Unknowable):
                return self.digest()
        return None

    @property
    def needs_a_new_process(self) -> bool:
        """Whether a process that has run it might keep some of its old code or constants."""
        return self._file is not None or (self.is_user_code and self.cls in MARKED)

    @property
    def configured(self) -> Configured:
        return Configured(self.cls, self.model_extra or {})

    def needs(self, name: str) -> bool:
        return name in parameters(self.cls)

    def build(self, horizon: int, rng: np.random.Generator, **supplied: Any) -> Any:
        for name, need in UNMET_NEEDS.items():
            parameter = parameters(self.cls).get(name)
            is_required = parameter is not None and parameter.default is parameter.empty
            if is_required and name in self.configured.supplied and name not in supplied:
                raise Invalid(f"{self.name} needs {need}")
        if self.kind in self.registry:
            return self.configured.build(horizon, rng, **supplied)
        arguments = self.configured.arguments(horizon, sizes_in(supplied))
        try:  # on copies, so that no run can leave its state in an option
            asked = self.configured.wanted(horizon, rng, **supplied)
            with in_folder(self.folder):
                return self.cls(**asked, **copy.deepcopy(arguments))
        except Exception as error:
            raise Invalid(f"{self.name} could not be built: {describe(error, self.file)}") from None

    def settings(self) -> dict[str, Any]:
        """Return the keys that change what it does."""
        given = {key: value for key, value in self if key not in ("kind", "label", "title")}
        given = {key: value for key, value in given.items() if value is not None}
        return given | self.configured.options

    def resolved(self, horizon: int) -> str:
        """Return as JSON the class and the arguments of a built-in kind at one horizon."""
        arguments = self.configured.arguments(horizon)
        return json.dumps([self.cls.__qualname__, _with_text_keys(arguments)], default=_plain)

    def identity(self) -> dict[str, Any]:
        """Return its kind and settings, without its labels or folder. Seeds are keyed on this."""
        settings = _with_text_keys(self.settings()) | {"kind": self.name}
        return dict(json.loads(json.dumps(settings, default=_plain)))


def name_in(kind: str | type) -> str:
    return kind.__name__ if isinstance(kind, type) else kind.rpartition(":")[2].strip()


def _file_in(kind: str | type) -> Path | None:
    if isinstance(kind, str) and ":" in kind:
        return find_file(kind.rpartition(":")[0].strip())
    return None


def _with_text_keys(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return list(map(_with_text_keys, value))
    if not isinstance(value, dict):
        return value
    simple = str | int | float | None
    return {
        key if isinstance(key, simple) else str(key): _with_text_keys(each)
        for key, each in value.items()
    }


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Tuning):
        return dict(value)
    # An address differs from one process to the next, and would change the seeds.
    return re.sub(r" at 0x\w+", "", str(value))
