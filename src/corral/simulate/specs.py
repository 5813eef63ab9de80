"""The specs of a study's bases and masters, and of the learners that it makes of them."""

import functools
import hashlib
import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import pydantic
from pydantic import Field

from corral.algorithms.bases import BASES
from corral.algorithms.masters import MASTERS
from corral.core.options import Option, options_of
from corral.core.protocols import Floats
from corral.core.schema import Invalid, Whole, as_tuning, unknown
from corral.environments.instance import Instance, TableInstance
from corral.user_code.classes import ClassSpec


class AlgorithmSpec(ClassSpec):
    """A base or a master, with a `title` for figures."""

    methods = ("propose", "update")

    title: str | None = None

    def check_options(self) -> None:
        for name, option in options_of(self.cls).items():
            if option.required and name in type(self).model_fields:
                raise Invalid(
                    f"is a key of studies, so {self.name} must call its option otherwise", name
                )
        super().check_options()

    def constant(self, name: str) -> Option:
        constants = {key: each for key, each in options_of(self.cls).items() if each.takes(float)}
        if name not in constants:
            raise Invalid(unknown("constant", name, constants))
        return constants[name]

    def scaled(self, option: str, factor: float) -> Self:
        """Return the same algorithm with one constant multiplied by `factor`."""
        value = self.configured.options.get(option, self.constant(option).default)
        if value is None:
            raise Invalid(f"give {option} a value, so that it can be halved and doubled")
        tuning = as_tuning(value)
        return self.model_copy(update={option: {**dict(tuning), "scale": tuning.scale * factor}})


class MasterSpec(AlgorithmSpec):
    registry = MASTERS

    @property
    def shares(self) -> bool:
        return (self.model_extra or {}).get("feedback") == "shared"


class BaseSpec(AlgorithmSpec):
    """A base, with the keys that any base may have.

    It may have a `label` for tables, keep to some of the `arms`, and take as its policies all maps
    from so many equal `cells` of the contexts.
    """

    registry = BASES

    label: str | None = None
    per_arm: Literal[True] | None = None  # a copy of the base on each single arm
    cells: Annotated[Whole, Field(ge=1)] | None = None
    arms: Annotated[list[Annotated[Whole, Field(ge=0)]], Field(min_length=1)] | None = None
    from_prior: Annotated[Whole, Field(ge=0)] | Literal["each"] | None = None  # the environment's

    @pydantic.field_validator("from_prior", mode="wrap")
    @classmethod
    def _explain_prior(cls, value: Any, handler: Any) -> Any:
        try:
            return handler(value)
        except pydantic.ValidationError:
            raise Invalid("should be each, or the number of a prior, counted from 0") from None

    @property
    def is_many(self) -> bool:
        """Whether it stands for as many bases as the instance calls for."""
        return bool(self.per_arm) or self.from_prior == "each"

    def with_prior(self, instance: Instance) -> Self:
        """Return the base with the prior that `from_prior` names as its option `models`."""
        if self.from_prior is None:
            return self
        priors = self._priors_of(instance)
        if self.from_prior not in range(len(priors)):
            raise Invalid(f"should be from 0 to {len(priors) - 1}", "from_prior")
        return self.model_copy(update={"models": priors[int(self.from_prior)].tolist()})

    def _priors_of(self, instance: Instance) -> Floats:
        if not self.needs("models") or self.arms or "models" in (self.model_extra or {}):
            need = "a base that takes the option models, and is given neither that nor arms"
            raise Invalid(f"needs {need}", "from_prior")
        if not isinstance(instance, TableInstance) or instance.priors is None:
            raise Invalid("needs an environment of the kind priors", "from_prior")
        return instance.priors

    def copies(self, instance: Instance) -> list[Self]:
        """List the bases that this spec stands for on an instance."""
        arms = instance.arms
        if self.from_prior == "each":
            priors = range(len(self._priors_of(instance)))
            return [self.model_copy(update={"from_prior": each}) for each in priors]
        if not self.per_arm:
            return [self]
        if not arms:
            raise Invalid("needs an environment with arms", "per_arm")
        return [self.model_copy(update={"arms": [arm]}) for arm in self.arms or range(arms)]


@dataclass(frozen=True)
class LearnerSpec:
    """A master over a set of bases, or one base alone."""

    base_set: str
    label: str
    title: str
    bases: tuple[BaseSpec, ...]
    master: MasterSpec | None = None
    variant_of: str = ""  # the learner whose constant this one changes
    loss_range: float | None = None  # in a study of stability, a base alone is fed 1 round in ρ
    swept: float | None = None  # the value that a sweep gives its master's option
    instances: tuple[str, ...] = ()  # it meets only those whose labels have all these words
    restarts: bool = True  # if not, its bases keep the range 1 whatever they are told
    paired: bool = False  # whether its environment draws the same numbers as other learners' do

    @property
    def lead(self) -> AlgorithmSpec:
        """The algorithm that the learner is named after."""
        return self.master or self.bases[0]

    @property
    def kind(self) -> str:
        if not self.master:
            return f"alone:{self.lead.name}"
        if self.master.shares:  # with shared feedback, it is not the algorithm of its paper
            return f"shared_{self.master.name}"
        return self.master.name

    @property
    def algorithms(self) -> tuple[AlgorithmSpec, ...]:
        return self.lead, *self.bases

    @functools.cached_property
    def is_user_code(self) -> bool:
        return any(spec.is_user_code for spec in self.algorithms)

    @functools.cached_property
    def kept_as(self) -> tuple[str | None, ...]:
        return tuple(spec.kept_as for spec in self.algorithms)

    def __getstate__(self) -> dict[str, Any]:
        """Leave out `kept_as`, since a worker reads the user's files for itself."""
        return {name: value for name, value in vars(self).items() if name != "kept_as"}

    @property
    def files(self) -> frozenset[Path]:
        """The source files of its algorithms."""
        return frozenset(spec.file for spec in self.algorithms)

    @functools.cached_property
    def fingerprint(self) -> str:
        """A hash of what the learner is, whatever it is called."""
        parts: list[object] = [
            self.master.identity() if self.master else None,
            [base.identity() for base in self.bases],
        ]
        if self.loss_range:
            parts.append({"loss_range": self.loss_range})
        if not self.restarts:
            parts.append({"restarts": False})
        return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()

    def meets(self, instance: Instance) -> bool:
        return set(self.instances) <= set(instance.label.split())

    def _variant(self, change: str) -> "LearnerSpec":
        label, title = (f"{name} ({change})" for name in (self.label, self.title))
        return replace(self, label=label, title=title, variant_of=self.label)

    def fed(self, loss_range: float) -> "LearnerSpec":
        return replace(self._variant(f"ρ={loss_range:.10g}"), loss_range=loss_range)

    def with_options(self, options: dict[str, float]) -> "LearnerSpec":
        master = self.master.model_copy(update=options) if self.master else None
        return replace(self, master=master)

    def at(self, option: str, value: float) -> "LearnerSpec":
        named = self._variant(f"{option}={value:.10g}")
        return replace(named.with_options({option: value}), swept=value)

    def scaled(self, option: str, factor: float) -> "LearnerSpec":
        named = self._variant(f"{option}×{factor:g}")
        if self.master:
            return replace(named, master=self.master.scaled(option, factor))
        return replace(named, bases=(self.bases[0].scaled(option, factor),))
