"""The learners of a study, and the game that each run of one plays."""

import functools
import hashlib
import json
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from corral.algorithms.adapters import InCells, NeverRestarted, OnArms, WithFeatures
from corral.algorithms.masters.alone import Alone
from corral.algorithms.masters.induced import Induced
from corral.core.policies import AllMaps
from corral.core.protocols import Base
from corral.core.seeds import seed_global_generators, stream
from corral.environments.instance import Instance
from corral.simulate.exact import Game
from corral.simulate.leaping import LeapingGame
from corral.spec.algorithms import AlgorithmSpec, BaseSpec, MasterSpec
from corral.spec.guards import CheckedFeedback, Guard, guard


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

    @property
    def lead(self) -> AlgorithmSpec:
        """The algorithm that the learner is named after."""
        return self.master or self.bases[0]

    @property
    def kind(self) -> str:
        return self.lead.name if self.master else f"alone:{self.lead.name}"

    @property
    def algorithms(self) -> tuple[AlgorithmSpec, ...]:
        return self.lead, *self.bases

    @functools.cached_property
    def is_foreign(self) -> bool:
        return any(spec.is_foreign for spec in self.algorithms)

    @property
    def files(self) -> frozenset[Path]:
        """The source files of its algorithms."""
        return frozenset(spec.file for spec in self.algorithms)

    @functools.cached_property
    def fingerprint(self) -> str:
        """A hash of what the learner is, whatever it is called."""
        parts: list[object] = [
            self.master and self.master.identity(),
            [base.identity() for base in self.bases],
        ]
        parts += [{"loss_range": self.loss_range}] if self.loss_range else []
        parts += [] if self.restarts else [{"restarts": False}]
        return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()

    def meets(self, instance: Instance) -> bool:
        return set(self.instances) <= set(instance.label.split())

    def _variant(self, change: str) -> "LearnerSpec":
        label, title = (f"{name} ({change})" for name in (self.label, self.title))
        return replace(self, label=label, title=title, variant_of=self.label)

    def fed(self, loss_range: float) -> "LearnerSpec":
        return replace(self._variant(f"ρ={loss_range:.10g}"), loss_range=loss_range)

    def with_options(self, options: dict[str, float]) -> "LearnerSpec":
        return replace(self, master=self.master and self.master.model_copy(update=options))

    def at(self, option: str, value: float) -> "LearnerSpec":
        named = self._variant(f"{option}={value:.10g}")
        return replace(named.with_options({option: value}), swept=value)

    def scaled(self, option: str, factor: float) -> "LearnerSpec":
        named = self._variant(f"{option}×{factor:g}")
        if self.master:
            return replace(named, master=self.master.scaled(option, factor))
        return replace(named, bases=(self.bases[0].scaled(option, factor),))

    def new_game(
        self,
        instance: Instance,
        seed: int,
        *run: object,
        guards: list[Guard] | None = None,
        tolerance: float | None = None,
    ) -> Game | LeapingGame:
        """A fresh game, which leaps if it has a `tolerance`.

        Each part has its own stream, keyed on the learner, instance, `run` and any tolerance.
        The guards of foreign classes are added to `guards`, even if one fails to start.
        """
        guards = [] if guards is None else guards
        horizon = int(instance.ends[-1])
        run += ({"tolerance": tolerance},) if tolerance else ()
        part = functools.partial(stream, seed, self.fingerprint, instance.label, horizon, run)
        if self.is_foreign:
            seed_global_generators(part("global"))
        specs = [copy for spec in self.bases for copy in spec.copies(instance.arms)]
        bases = [
            build_base(spec, instance, part(i), guards, self.restarts)
            for i, spec in enumerate(specs)
        ]
        own_arms = self.bases[0].arms if instance.own_comparator and not self.master else None
        environment = instance.start(part("environment"), own_arms)
        if self.master:
            offered = [
                CheckedFeedback(base)
                if self.master.is_foreign and spec.kind in spec.registry
                else base
                for spec, base in zip(specs, bases, strict=True)
            ]
            supplied = {"bases": offered, "arms": instance.arms, "environment": environment}
            supplied["contexts"], supplied["dimension"] = instance.features.shape
            learner = self.master.build(horizon, part("master"), **supplied)
            if self.master.is_foreign:
                guards.append(learner := guard(learner, self.master, instance.arms))
        elif self.loss_range:
            learner = Induced(bases[0], self.loss_range, part("master"))
        else:
            learner = Alone(bases[0])
        if tolerance:
            return LeapingGame(learner, bases, environment, tolerance, 1 / (self.loss_range or 1))
        return Game(learner, environment, bases)


def build_base(
    spec: BaseSpec,
    instance: Instance,
    rng: np.random.Generator,
    guards: list[Guard],
    restarts: bool = True,
) -> Base:
    arms = spec.arms or range(instance.arms)
    policies = None
    if spec.needs("policies"):
        policies = AllMaps(spec.cells, len(arms)) if spec.cells else instance.policies(arms)
    base: Base = spec.build(
        int(instance.ends[-1]),
        arms=len(arms),
        dimension=instance.features.shape[1],
        contexts=len(instance.features),
        policies=policies,
        rng=rng,
    )
    if spec.is_foreign:
        guards.append(base := guard(base, spec, len(arms)))
    if not restarts:
        base.restart(1.0)
        base = NeverRestarted(base)
    if spec.cells:
        base = InCells(base, len(instance.features), spec.cells)
    elif spec.needs("dimension") or (spec.is_foreign and not spec.needs("policies")):
        base = WithFeatures(base, instance.features)
    return OnArms(base, spec.arms) if spec.arms else base
