"""The learners of a study, and the game that each run of one plays."""

import functools
import hashlib
import json
from dataclasses import dataclass, replace

import numpy as np

from corral.bases.adapters import OnArms, WithFeatures
from corral.engine.game import Game
from corral.engine.seeds import stream
from corral.environments.instance import Instance
from corral.masters.alone import Alone
from corral.protocol import Base
from corral.studies.algorithms import Algorithm, BaseSpec, MasterSpec


@dataclass(frozen=True)
class LearnerSpec:
    """A master over a set of bases, or one base alone."""

    base_set: str
    label: str
    title: str
    bases: tuple[BaseSpec, ...]
    master: MasterSpec | None = None
    variant_of: str = ""  # the learner whose constant this one halves or doubles

    @property
    def lead(self) -> Algorithm:
        """The algorithm that the learner is named after."""
        return self.master or self.bases[0]

    @property
    def kind(self) -> str:
        return self.lead.kind if self.master else f"alone:{self.lead.kind}"

    @property
    def classes(self) -> frozenset[type]:
        return frozenset(spec.cls for spec in (self.lead, *self.bases))

    @functools.cached_property
    def fingerprint(self) -> str:
        """A hash of what the learner is, whatever it is called."""
        parts = [self.master and self.master.identity(), [base.identity() for base in self.bases]]
        return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()

    def scaled(self, option: str, factor: float) -> "LearnerSpec":
        suffix = f" ({option}×{factor:g})"
        named = replace(
            self, label=self.label + suffix, title=self.title + suffix, variant_of=self.label
        )
        if self.master:
            return replace(named, master=self.master.scaled(option, factor))
        return replace(named, bases=(self.bases[0].scaled(option, factor),))

    def new_game(self, instance: Instance, seed: int, *run: object) -> Game:
        """A fresh game. Each part has its own stream, keyed on the learner, instance and `run`."""
        horizon = int(instance.ends[-1])
        part = functools.partial(stream, seed, self.fingerprint, instance.label, horizon, run)
        bases = [build_base(spec, instance, part(i)) for i, spec in enumerate(self.bases)]
        if self.master is None:
            own_arms = self.bases[0].arms if instance.own_comparator else None
            return Game(Alone(bases[0]), instance.start(part("environment"), own_arms))
        master = self.master.build(horizon, bases=bases, rng=part("master"))
        return Game(master, instance.start(part("environment")))


def build_base(spec: BaseSpec, instance: Instance, rng: np.random.Generator) -> Base:
    arms = spec.arms or range(instance.arms)
    base: Base = spec.build(
        int(instance.ends[-1]),
        arms=len(arms),
        dimension=instance.features.shape[1],
        policies=instance.policies(arms) if spec.needs("policies") else None,
        rng=rng,
    )
    if spec.needs("dimension"):
        base = WithFeatures(base, instance.features)
    return OnArms(base, spec.arms) if spec.arms else base
