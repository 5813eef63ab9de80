"""Assembling one run: an environment, the bases as they meet it, and the master over them."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from corral.algorithms.adapters import InCells, NeverRestarted, OnArms, WithFeatures
from corral.algorithms.masters.alone import Alone, Induced
from corral.algorithms.masters.sharing import ArrayListener, NumberListener
from corral.algorithms.policies import AllMaps, PolicyClass, complexity
from corral.core.protocols import Base, declared
from corral.core.schema import Invalid
from corral.core.seeds import seed_global_generators, stream
from corral.environments.guards import guard_environment
from corral.environments.instance import Instance, TableInstance
from corral.environments.open_families import OpenInstance
from corral.simulate.agreeing import AgreeingGame
from corral.simulate.channels import is_agreeing
from corral.simulate.exact import Game, OpenGame
from corral.simulate.leaping import LeapingGame
from corral.simulate.modes import EXACT, SKIP, Mode
from corral.simulate.skipping import SkippingGame
from corral.simulate.specs import BaseSpec, LearnerSpec
from corral.user_code.classes import ClassSpec
from corral.user_code.faults import Watch
from corral.user_code.guards import Counted, guarded, offered_to, will_compile

AnyGame = Game | OpenGame | LeapingGame | SkippingGame


class Run(NamedTuple):
    """All that decides one run."""

    learner: LearnerSpec
    instance: Instance
    seed: int
    name: tuple[object, ...]
    mode: Mode = EXACT

    @property
    def specs(self) -> tuple[ClassSpec, ...]:
        """The specs of its algorithms, and of its environment if that is a class."""
        if isinstance(self.instance, OpenInstance):
            return *self.learner.algorithms, self.instance.spec
        return self.learner.algorithms

    def stream(self, part: int | str) -> np.random.Generator:
        """Return the generator of a base's index, or of "master", "environment" or "global"."""
        shared = self.learner.paired and part in ("environment", "global")
        owner = "paired" if shared else self.learner.fingerprint
        name = self.name if self.mode == EXACT else (*self.name, {"tolerance": self.mode.tolerance})
        return stream(self.seed, owner, self.instance.label, self.instance.horizon, name, part)


def new_game(
    learner: LearnerSpec,
    instance: Instance,
    seed: int,
    *name: object,
    guards: list[Watch] | None = None,
    mode: Mode = EXACT,
) -> AnyGame:
    """Assemble a fresh game, in which each part has its own stream."""
    run = Run(learner, instance, seed, name, mode)
    return assemble(run, run.stream, [] if guards is None else guards)


def assemble(
    run: Run,
    stream_of: Callable[[int | str], np.random.Generator],
    guards: list[Watch],
    counted: bool = False,
) -> AnyGame:
    """Build a run's environment, bases and master, and return the game that plays them.

    The guards of users' classes are added to `guards`, even if one of them fails to start.
    """
    learner, instance, _, _, mode = run
    if watched := learner.is_user_code or instance.is_user_code:
        seed_global_generators(stream_of("global"))
    compiles = watched and will_compile(run.specs)
    # First, so that paired learners meet the same one even if it draws from a global generator.
    environment = environment_of(learner, instance, stream_of("environment"))
    if watched and isinstance(instance, OpenInstance):
        is_read = any(map(reads_features, learner.bases))
        environment = guard_environment(environment, instance, compiles, is_read)
        guards.append(environment)
    specs = [copy for spec in learner.bases for copy in spec.copies(instance)]
    bases = [
        build_base(spec, instance, stream_of(i), guards, learner.restarts, compiles)
        for i, spec in enumerate(specs)
    ]
    if master := learner.master:
        offered = offered_to(master, specs, bases)
        if counted and master.is_user_code and mode == EXACT:  # the others count by themselves
            bases = offered = list(map(Counted, offered))
        if master.shares:
            offered = [listener_for(base, instance) for base in offered]
        supplied: dict[str, Any] = {"bases": offered, **instance.sizes_for_constructors}
        if isinstance(instance, TableInstance):
            supplied["environment"] = environment
            classes = (policies_of(each, instance) for each in specs if each.needs("policies"))
            supplied["ln N"] = min(map(complexity, classes), default=None)
        player = master.build(instance.horizon, stream_of("master"), **supplied)
        player = guarded(player, master, instance.sizes_for_constructors, guards, compiles)
    elif learner.loss_range:
        player = Induced(bases[0], learner.loss_range, stream_of("master"))
    else:
        player = Alone(bases[0])
    if isinstance(instance, OpenInstance):
        return OpenGame(player, environment, bases)
    if mode == EXACT:
        return Game(player, environment, bases)
    weight = player.weight if isinstance(player, Induced) else np.ones(1)
    if mode == SKIP:
        return SkippingGame(player, bases, environment, weight)
    leaping_game = AgreeingGame if is_agreeing(player) else LeapingGame
    return leaping_game(player, bases, environment, mode.tolerance, weight)


def listener_for(base: Base, instance: Instance) -> Base:
    """Wrap a base so that it can take shared feedback.

    Compiled code can hold a context only in a place that was made for its type.
    """
    if not instance.arms:
        raise Invalid("shared needs an environment with arms", "feedback")
    if not isinstance(instance, OpenInstance):
        return NumberListener(base)
    return ArrayListener(base, instance.context_shape) if instance.context_shape else base


def own_arms(learner: LearnerSpec, instance: Instance) -> list[int] | None:
    """Return the arms to which a learner's comparator keeps, or None if it may use them all."""
    if isinstance(instance, TableInstance) and instance.own_comparator and not learner.master:
        return learner.bases[0].arms
    return None


def environment_of(learner: LearnerSpec, instance: Instance, rng: np.random.Generator) -> Any:
    if isinstance(instance, TableInstance):
        return instance.start(rng, own_arms(learner, instance))
    assert isinstance(instance, OpenInstance)
    return instance.start(rng)


def policies_of(spec: BaseSpec, table: TableInstance) -> PolicyClass:
    arms = spec.arms or range(table.arms)
    return AllMaps(spec.cells, len(arms)) if spec.cells else table.policies(arms)


def build_base(
    spec: BaseSpec,
    instance: Instance,
    rng: np.random.Generator,
    guards: list[Watch],
    restarts: bool = True,
    compiles: bool = False,
) -> Base:
    check_fit(spec, instance)
    spec = spec.with_prior(instance)
    sizes = dict(instance.sizes_for_constructors)
    if spec.arms:
        sizes["arms"] = len(spec.arms)
    supplied: dict[str, Any] = dict(sizes)
    table = instance if isinstance(instance, TableInstance) else None
    if table and spec.needs("policies"):
        supplied["policies"] = policies_of(spec, table)
        supplied["ln N"] = complexity(supplied["policies"])
    base: Base = spec.build(instance.horizon, rng=rng, **supplied)
    base = guarded(base, spec, sizes, guards, compiles)
    if not restarts:
        base.restart(1.0)
        base = NeverRestarted(base)
    if table and spec.cells:
        base = InCells(base, len(table.features), spec.cells)
    elif table and (spec.needs("dimension") or (spec.is_user_code and not spec.needs("policies"))):
        base = WithFeatures(base, table.features)
    return OnArms(base, spec.arms) if spec.arms else base


def reads_features(spec: BaseSpec) -> bool:
    """Return whether this is a built-in base that takes features from the context."""
    return not spec.is_user_code and spec.needs("dimension") and spec.needs("arms")


def check_fit(spec: BaseSpec, instance: Instance) -> None:
    """Refuse a base that would misread the environment's contexts, or play what it cannot take."""
    form, sizes = declared(spec.cls).action_form, instance.sizes_for_constructors
    if form == "vectors" and instance.arms:
        raise Invalid(f"{spec.name} plays vectors, and this environment has arms")
    if spec.arms:
        if not instance.arms:
            raise Invalid("needs arms", "arms")
        if max(spec.arms) >= instance.arms:
            raise Invalid(f"should be distinct arms from 0 to {instance.arms - 1}", "arms")
    if form == "arm features" and (spec.arms or isinstance(instance, TableInstance)):
        need = "all the arms of an environment that has features for each, such as action_sets"
        raise Invalid(f"{spec.name} needs {need}")
    if isinstance(instance, OpenInstance) and instance.arms and reads_features(spec):
        dimension = sizes.get("dimension", "d")
        shape = (instance.arms, dimension) if form == "arm features" else (dimension,)
        if instance.context_shape != shape:
            gave = "no array as its context"
            if instance.context_shape:
                gave = f"a context of shape {instance.context_shape}"
            need = f"{spec.name} needs one of shape {shape}".replace("'", "")
            raise Invalid(f"{instance.spec.name} gave {gave} in round 1, but {need}")
